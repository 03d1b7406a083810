// Floating-point instructions on scalar registers. Each means what a vector instruction does, under the same MODE.
#include "instructions/table.h"
#include "instructions/vector_unit.h"

namespace simulator {
namespace {

// A # in `scalar` and in `vector` stands for each of `names` in turn.
void add_twins(Table& table, const std::string& scalar, const std::string& vector,
               std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    table.add(spell(scalar, name), [decode = table.find(spell(vector, name))](Statement& statement, Instruction& to) {
      decode(statement, to);
      to.run = run_on_scalars;
    });
  }
}

}  // namespace

void add_scalar_float(Table& table) {
  for (const std::string type : {"_f16", "_f32"}) {
    add_twins(table, "s_#" + type, "v_#" + type,
              {"add", "sub", "mul", "fmac", "min", "max", "min_num", "max_num", "minimum", "maximum", "ceil", "floor",
               "trunc", "rndne"});
    add_twins(table, "s_cmp_#" + type, "v_cmp_#" + type,
              {"lt", "eq", "le", "gt", "lg", "ge", "o", "u", "nge", "nlg", "ngt", "nle", "neq", "nlt"});
    add_twins(table, "v_s_#" + type, "v_#" + type, {"exp", "log", "rcp", "rsq", "sqrt"});
  }
  add_twins(table, "s_#_f32", "v_#_f32", {"fmaak", "fmamk"});
  add_twins(table, "s_cvt_#", "v_cvt_#",
            {"f32_i32", "f32_u32", "i32_f32", "u32_f32", "f16_f32", "f32_f16", "pk_rtz_f16_f32"});
  table.add("s_cvt_hi_f32_f16", [decode = table.find("s_cvt_f32_f16")](Statement& statement, Instruction& to) {
    decode(statement, to);
    to.sources[0].shift = 16;
    to.sources[0].modified = true;
  });
}

}  // namespace simulator
