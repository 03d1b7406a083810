// The launcher's options, and its refusals.
#include <catch2/generators/catch_generators.hpp>
#include <utility>

#include "command.h"

TEST_CASE("the program's arguments, output and status pass through") {
  const Result result = launch(
      "--arch gfx1100 --seed=7 --counts --devices 2 sh -c "
      "'echo $1 $CUDA_TO_HIP_SIM_ARCH $CUDA_TO_HIP_SIM_SEED $CUDA_TO_HIP_SIM_COUNTS "
      "$CUDA_TO_HIP_SIM_DEVICES; exit 9' sh --arch");
  CHECK(result.output == "--arch gfx1100 7 1 2\n");
  CHECK(result.status == 9);
}

TEST_CASE("an option may come from the environment, and the command line wins") {
  const std::string print = "printenv CUDA_TO_HIP_SIM_ARCH";
  CHECK(launch(print, "CUDA_TO_HIP_SIM_ARCH=gfx90a").output == "gfx90a\n");
  CHECK(launch("--arch gfx942 " + print, "CUDA_TO_HIP_SIM_ARCH=gfx90a").output == "gfx942\n");
}

TEST_CASE("a bad command line gives one clear error") {
  static const std::string choices =
      "choose one of: gfx90a gfx942 gfx950 gfx1030 gfx1031 gfx1032 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 "
      "gfx1103 gfx1150 gfx1151 gfx1152 gfx1200 gfx1201";
  const auto [arguments, message] = GENERATE(table<std::string, std::string>({
      {"", "no program given; see --help"},
      {"true", "no --arch given; " + choices},
      {"--arch gfx803 true", "cannot simulate 'gfx803'; " + choices},
      {"--arch", "--arch needs a value"},
      {"--arch gfx942 --seed -1 true", "--seed needs a whole number, not '-1'"},
      {"--arch gfx942 --fast true", "unknown option --fast; see --help"},
      {"--arch gfx942 ./absent", "cannot run ./absent: no such program"},
  }));
  const Result result = launch(arguments, "CUDA_TO_HIP_SIM_ARCH=");
  CHECK(result.output == "cuda-to-hip-sim: " + message + "\n");
  CHECK(result.status == 125);
}

TEST_CASE("a binary runs only on a target that it has code for") {
  const std::string program = GENERATE(PLAIN_GFX942_PROGRAM, COMPRESSED_GFX942_PROGRAM);
  CAPTURE(program);
  const Result accepted = launch("--arch gfx942 " + quote(program));
  CHECK(accepted.output.empty());
  CHECK(accepted.status == 42);

  const Result refused = launch("--arch gfx1100 " + quote(program));
  CHECK_THAT(refused.output, ContainsSubstring("it has no device code for gfx1100"));
  CHECK_THAT(refused.output, ContainsSubstring("build it with --offload-arch=gfx1100"));
  CHECK(refused.status == 125);
}

TEST_CASE("too many devices are refused") {
  const Result result = launch("--arch gfx942 --devices 9 " + quote(PLAIN_GFX942_PROGRAM));
  CHECK(result.output == "simulator: CUDA_TO_HIP_SIM_DEVICES is '9', not a number from 1 to 8\n");
  CHECK(result.status == 1);
}

TEST_CASE("instruction counts are reported for each kernel") {
  const Result result = launch("--arch gfx942 --counts " + quote(PLAIN_GFX942_PROGRAM));
  CHECK_THAT(result.output, ContainsSubstring("write_answer(int*) executed"));
  CHECK_THAT(result.output, ContainsSubstring(" s_endpgm=1"));
}
