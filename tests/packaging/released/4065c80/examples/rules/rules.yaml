# Includes names the header that defines each name, so that it is read before the rules apply.
- Rule: lane_without_ptx
  Kind: Macro
  Priority: Takeover
  In: LANE
  Out: (threadIdx.x % warpSize)
  Includes: ["ptx_helpers.cuh"]

- Rule: bit_field_without_ptx
  Kind: API
  Priority: Takeover
  In: bit_field
  Out: $1 >> $2 & ((1u << $3) - 1)
  Includes: ["ptx_helpers.cuh"]
