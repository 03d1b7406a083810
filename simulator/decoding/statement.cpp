#include "decoding/statement.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <utility>

namespace simulator {
namespace {

bool strip(std::string_view& text, std::string_view prefix, std::string_view suffix = "") {
  if (text.size() < prefix.size() + suffix.size() || !text.starts_with(prefix) || !text.ends_with(suffix)) {
    return false;
  }
  text = text.substr(prefix.size(), text.size() - prefix.size() - suffix.size());
  return true;
}

bool starts_with_digit(std::string_view text) { return !text.empty() && std::isdigit(text.front()) != 0; }

// Splits at the spaces and commas that lie outside brackets.
std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  int depth = 0;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    const char c = i < text.size() ? text[i] : ' ';
    depth += static_cast<int>(c == '(' || c == '[') - static_cast<int>(c == ')' || c == ']');
    if (depth == 0 && (std::isspace(c) != 0 || c == ',')) {
      if (i > start) {
        words.push_back(text.substr(start, i - start));
      }
      start = i + 1;
    }
  }
  return words;
}

bool is_modifier(std::string_view word) {
  constexpr std::string_view flags[] = {
      "clamp", "glc",   "slc",   "dlc", "scc", "sc0", "sc1",        "nt",
      "nv",    "offen", "idxen", "gds", "lds", "tfe", "row_mirror", "row_half_mirror"};
  return word.find(':') < word.find('[') || std::ranges::find(flags, word) != std::end(flags);
}

std::optional<Operand> parse_named(std::string_view text) {
  constexpr std::pair<std::string_view, u16> registers[] = {
      {"vcc", reg::vcc}, {"exec", reg::exec},   {"flat_scratch", reg::flat_scratch},
      {"m0", reg::m0},   {"src_scc", reg::scc},
  };
  constexpr std::pair<std::string_view, u64> constants[] = {
      {"null", 0},
      {"off", 0},
      {"src_shared_base", shared_aperture},
      {"src_shared_limit", shared_aperture + low_bits(32)},
      {"src_private_base", private_aperture},
      {"src_private_limit", private_aperture + low_bits(32)},
  };
  for (const auto& [name, value] : constants) {
    if (text == name) {
      return Operand{.value = value};
    }
  }
  const bool high = strip(text, "", "_hi");
  strip(text, "", "_lo");
  for (const auto& [name, index] : registers) {
    if (text == name) {
      return Operand::scalar_register(index + (high ? 1 : 0));
    }
  }
  return std::nullopt;
}

// v7, v7.h, s[4:5], a3, ttmp2
std::optional<Operand> parse_numbered(std::string_view text) {
  Operand operand{.kind = Operand::Kind::vector};
  if (strip(text, "a")) {
    operand.index = reg::first_accumulator;
  } else if (strip(text, "s")) {
    operand = Operand::scalar_register(0);
  } else if (strip(text, "ttmp")) {
    operand = Operand::scalar_register(reg::ttmp);
  } else if (!strip(text, "v")) {
    return std::nullopt;
  }
  operand.shift = strip(text, "", ".h") ? 16 : 0;
  strip(text, "", ".l");
  strip(text, "[", "]");
  if (!starts_with_digit(text)) {
    return std::nullopt;
  }
  const std::size_t colon = text.find(':');
  const i64 first = parse_integer(text.substr(0, colon));
  operand.index += first;
  if (colon != std::string_view::npos) {
    operand.words = parse_integer(text.substr(colon + 1)) - first + 1;
  }
  return operand;
}

// Constants take the format of the operand. A 32-bit literal is the top half of a double.
Operand parse_constant(std::string_view text, Type type) {
  if (text.find('.') != std::string_view::npos) {
    f64 real = 0;
    std::from_chars(text.data(), text.data() + text.size(), real);
    const bool is_half = type.bytes == 2 && type.is_float;
    const u64 narrow = is_half ? to_bits(static_cast<f16>(real)) : to_bits(static_cast<f32>(real));
    return {.spelling = Operand::Spelling::real, .value = type.bytes == 8 ? to_bits(real) : narrow};
  }
  u64 value = parse_integer(text);
  if (!text.starts_with("0x")) {
    return {.value = value};
  }
  if (type.bytes == 8 && value <= low_bits(32)) {
    if (type.is_float) {
      value <<= 32;
    } else if (type.is_signed) {
      value = static_cast<i64>(static_cast<i32>(value));
    }
  }
  return {.spelling = Operand::Spelling::literal, .value = value};
}

Operand parse_value(std::string_view text, Type type) {
  strip(text, "lit(", ")");
  if (starts_with_digit(text) || text.starts_with('-')) {
    return parse_constant(text, type);
  }
  if (const auto named = parse_named(text)) {
    return *named;
  }
  if (const auto numbered = parse_numbered(text)) {
    return *numbered;
  }
  throw Unsupported("unknown operand '" + std::string(text) + "'");
}

}  // namespace

i64 parse_integer(std::string_view text) {
  std::string_view digits = text;
  const bool negative = strip(digits, "-");
  const int base = strip(digits, "0x") ? 16 : 10;
  u64 value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (error != std::errc() || end != digits.data() + digits.size()) {
    throw Unsupported("unknown number '" + std::string(text) + "'");
  }
  return static_cast<i64>(negative ? 0 - value : value);
}

Statement::Statement(std::string_view text, u32 encoding) : encoding_(encoding) {
  const std::vector<std::string_view> words = split_words(text);
  // The disassembler puts a comment where the encoding holds something that the target lacks.
  if (words.empty() || text.find("/*") != std::string_view::npos) {
    throw Unsupported("an encoding that this target does not have");
  }
  std::string_view name = words.front();
  for (const std::string_view suffix : {"_dpp", "_sdwa", "_e32", "_e64"}) {
    strip(name, "", suffix);
  }
  mnemonic_ = name;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (!is_modifier(word)) {
      operands_.emplace_back(word);
      continue;
    }
    const std::size_t colon = std::min(word.find(':'), word.size());
    modifiers_.push_back(
        {std::string(word.substr(0, colon)), std::string(word.substr(std::min(colon + 1, word.size())))});
  }
}

Operand Statement::take_operand(Type type) {
  if (operands_left() == 0) {
    throw Unsupported("too few operands");
  }
  std::string_view text = operands_[next_operand_++];
  if (text.starts_with("hwreg(") || text.starts_with("sendmsg(") || text.starts_with("gpr_idx(")) {
    return {.type = type, .value = immediate()};
  }
  const bool negated = strip(text, "neg(", ")") || (!starts_with_digit(text.substr(1)) && strip(text, "-"));
  const bool absolute = strip(text, "|", "|") || strip(text, "abs(", ")");
  const bool sign_extends = strip(text, "sext(", ")");
  Operand operand = parse_value(text, type);
  operand.type = type;
  operand.absolute = absolute;
  operand.negated = negated ? (type.bytes == 2 ? 0x8000 : 0x80000000) : 0;
  operand.rest = sign_extends ? Operand::Rest::sign : Operand::Rest::zero;
  return operand;
}

bool Statement::has(std::string_view modifier) const {
  return std::ranges::find(modifiers_, modifier, &Modifier::name) != modifiers_.end();
}

bool Statement::has(std::string_view modifier, std::string_view part) const {
  const auto found = std::ranges::find(modifiers_, modifier, &Modifier::name);
  return found != modifiers_.end() && found->value.find(part) != std::string::npos;
}

std::optional<std::string> Statement::take(std::string_view modifier) {
  const auto found = std::ranges::find(modifiers_, modifier, &Modifier::name);
  if (found == modifiers_.end()) {
    return std::nullopt;
  }
  std::string value = std::move(found->value);
  modifiers_.erase(found);
  return value;
}

i64 Statement::take_number(std::string_view modifier, i64 otherwise) {
  const auto value = take(modifier);
  return value ? parse_integer(*value) : otherwise;
}

std::vector<unsigned> Statement::take_list(std::string_view modifier) {
  const std::string value = take(modifier).value_or("");
  std::string_view items = value;
  strip(items, "[", "]");
  std::vector<unsigned> list;
  for (const std::string_view item : split_words(items)) {
    list.push_back(parse_integer(item));
  }
  return list;
}

void Statement::discard_all() {
  next_operand_ = operands_.size();
  modifiers_.clear();
}

void Statement::finish() const {
  if (operands_left() != 0) {
    throw Unsupported("unknown operand '" + operands_[next_operand_] + "'");
  }
  if (!modifiers_.empty()) {
    throw Unsupported("unknown modifier '" + modifiers_.front().name + "'");
  }
}

}  // namespace simulator
