#include "decoding/dpp.h"

#include "target.h"

namespace simulator {
namespace {

// A row is 16 lanes, and a bank is 4 lanes of each row.
constexpr int row_start(int lane) { return lane & ~15; }
constexpr int within_row(int lane, int source) {
  return row_start(source) == row_start(lane) ? source : Dpp::out_of_range;
}

// The manuals give no source to the rows that a broadcast does not reach, so those lanes read poison.
constexpr int broadcast_source(int lane, int last) {
  if (lane <= last) {
    return Dpp::unspecified;
  }
  return last == 15 ? row_start(lane) - 1 : 31;
}

struct Control {
  std::string_view name;
  bool Target::* needs;
  int (*source)(int lane, int n);
};

constexpr Control controls[] = {
    {"row_shl", nullptr, [](int lane, int n) { return within_row(lane, lane + n); }},
    {"row_shr", nullptr, [](int lane, int n) { return within_row(lane, lane - n); }},
    {"row_ror", nullptr, [](int lane, int n) { return row_start(lane) + ((lane - n) & 15); }},
    {"row_mirror", nullptr, [](int lane, int) { return lane ^ 15; }},
    {"row_half_mirror", nullptr, [](int lane, int) { return lane ^ 7; }},
    {"wave_shl", &Target::has_dpp_wave_controls,
     [](int lane, int) { return lane < 63 ? lane + 1 : Dpp::out_of_range; }},
    {"wave_shr", &Target::has_dpp_wave_controls, [](int lane, int) { return lane > 0 ? lane - 1 : Dpp::out_of_range; }},
    {"wave_rol", &Target::has_dpp_wave_controls, [](int lane, int) { return (lane + 1) & 63; }},
    {"wave_ror", &Target::has_dpp_wave_controls, [](int lane, int) { return (lane - 1) & 63; }},
    {"row_bcast", &Target::has_dpp_wave_controls, broadcast_source},
    {"row_newbcast", &Target::has_dpp_wave_controls, [](int lane, int n) { return row_start(lane) + n; }},
    {"row_share", &Target::has_dpp_row_share, [](int lane, int n) { return row_start(lane) + n; }},
    {"row_xmask", &Target::has_dpp_row_share, [](int lane, int n) { return lane ^ n; }},
};

void require(bool Target::* capability, std::string_view name) {
  if (capability != nullptr && !(target().*capability)) {
    throw Unsupported(std::string(target().name) + " has no DPP control '" + std::string(name) + "'");
  }
}

// quad_perm and dpp8 list the source of each lane in a group.
bool take_permutation(Statement& statement, std::string_view name, Dpp& dpp) {
  const std::vector<unsigned> order = statement.take_list(name);
  if (order.empty()) {
    return false;
  }
  for (unsigned lane = 0; lane < max_lanes; ++lane) {
    dpp.source[lane] = static_cast<i8>(lane - lane % order.size() + order[lane % order.size()]);
  }
  dpp.control = name;
  return true;
}

bool take_control(Statement& statement, Dpp& dpp) {
  if (take_permutation(statement, "dpp8", dpp)) {
    require(&Target::has_dpp_row_share, "dpp8");
    dpp.zero_if_invalid = true;
    return true;
  }
  for (const Control& control : controls) {
    if (const auto argument = statement.take(control.name)) {
      require(control.needs, control.name);
      const int n = argument->empty() ? 0 : static_cast<int>(parse_integer(*argument));
      for (unsigned lane = 0; lane < max_lanes; ++lane) {
        dpp.source[lane] = static_cast<i8>(control.source(static_cast<int>(lane), n));
      }
      dpp.control = std::string(control.name) + (argument->empty() ? "" : ":" + *argument);
      return true;
    }
  }
  return take_permutation(statement, "quad_perm", dpp);
}

// The forms that compilers emit and the hardware does not execute as written: see docs/reference/vendor-faults.md.
void refuse_misread_forms(const Instruction& instruction) {
  const auto is = [&](std::string_view start) { return instruction.mnemonic.starts_with(start); };
  const bool reversed_subtraction = (is("v_subrev_") || is("v_subbrev_")) && !instruction.sources[0].type.is_float;
  const bool reversed_shift = is("v_lshlrev_") || is("v_lshrrev_") || is("v_ashrrev_");
  if (reversed_subtraction || (reversed_shift && target().misreads_dpp_shifts)) {
    throw Unsupported("a DPP control that the hardware applies to the other operand");
  }
  const Operand& second = instruction.sources[1];
  if (instruction.source_count > 1 && second.kind != Operand::Kind::vector && !target().has_dpp_scalar_operands) {
    throw Unsupported("DPP beside a scalar or constant operand, which " + std::string(target().name) +
                      " does not allow");
  }
}

}  // namespace

std::unique_ptr<Dpp> take_dpp(Statement& statement, const Instruction& instruction) {
  Dpp dpp;
  if (!take_control(statement, dpp)) {
    return nullptr;
  }
  refuse_misread_forms(instruction);
  const i64 rows = statement.take_number("row_mask", 0xf);
  const i64 banks = statement.take_number("bank_mask", 0xf);
  dpp.enabled = 0;
  for (unsigned lane = 0; lane < max_lanes; ++lane) {
    dpp.enabled |= static_cast<u64>((rows >> (lane / 16)) & (banks >> (lane / 4 % 4)) & 1) << lane;
  }
  // The bit is set whether the disassembler spells it bound_ctrl:1 or bound_ctrl:0.
  dpp.zero_if_invalid |= statement.take_flag("bound_ctrl");
  dpp.fetch_inactive = statement.take_number("fi") != 0;
  if (dpp.fetch_inactive) {
    require(&Target::has_dpp_row_share, "fi");
  }
  return std::make_unique<Dpp>(std::move(dpp));
}

}  // namespace simulator
