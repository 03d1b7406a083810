- Rule: rule_context
  Kind: API
  Priority: Takeover
  In: current_context
  Out: use($context, $device)
  Includes: []
