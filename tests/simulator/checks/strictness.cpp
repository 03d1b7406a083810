// Trips each of the simulator's checks with a program from scenarios.hip, and reads the report.
// CUDA_TO_HIP_SIM_ARCH chooses the target.
#include <catch2/generators/catch_generators.hpp>
#include <fstream>
#include <set>

#include "command.h"

namespace {

Result run(const std::string& scenario, const std::string& options = "", const std::string& environment = "") {
  return launch(options + " " + quote(SCENARIOS) + " " + scenario, environment);
}

// Checks that the valid form of a scenario passes in silence and that the faulty form stops, and returns the report.
std::string report_of(const std::string& scenario, const std::string& environment = "") {
  const Result valid = run(scenario + " valid", "", environment);
  CHECK_THAT(valid.output, ContainsSubstring("finished") && !ContainsSubstring("simulator:"));
  CHECK(valid.status == 0);
  const Result faulty = run(scenario + " faulty", "", environment);
  CHECK_THAT(faulty.output, !ContainsSubstring("finished"));
  CHECK(faulty.status == 1);
  return faulty.output;
}

std::string source_line(const std::string& marker) {
  std::ifstream source(SCENARIOS_SOURCE);
  int number = 1;
  for (std::string line; std::getline(source, line); ++number) {
    if (line.find("// marker: " + marker) != std::string::npos) {
      return "scenarios.hip:" + std::to_string(number) + ":";
    }
  }
  FAIL("no line is marked " << marker);
  return {};
}

// The address that the program said it would use.
std::string address_in(const std::string& output) {
  const std::string label = "address ";
  const auto begin = output.find(label) + label.size();
  const std::string address = output.substr(begin, output.find('\n', begin) - begin);
  return address == "(nil)" ? "0x0" : address;
}

bool is_simulating(const std::set<std::string>& names) {
  const char* const chosen = std::getenv("CUDA_TO_HIP_SIM_ARCH");
  return names.count(chosen != nullptr ? chosen : "gfx942") != 0;
}

const std::string chosen_thread = "block (2, 0, 0), thread (5, 1, 0)";

}  // namespace

TEST_CASE("a bad store is reported with its kernel, thread, address and source line") {
  const auto [scenario, place] = GENERATE(table<std::string, std::string>({
      {"past-device", "just past the end of a 1000-byte device allocation"},
      {"past-whole-page", "just past the end of a 4096-byte device allocation"},
      {"past-pinned", "just past the end of a 1000-byte pinned host allocation"},
      {"past-managed", "just past the end of a 1000-byte managed allocation"},
      {"past-stream-ordered", "just past the end of a 1000-byte device allocation"},
      {"past-registered", "just past the end of a 1000-byte host registration"},
      {"past-mapped", "just past the end of a 4096-byte virtual memory mapping"},
      {"before-device", "4 bytes before the start of a 1000-byte device allocation"},
      {"freed-device", "in a freed 1000-byte device allocation"},
      {"freed-then-allocated", "in a freed 1000-byte device allocation"},
      {"freed-pinned", "in a freed 1000-byte pinned host allocation"},
      {"freed-managed", "in a freed 1000-byte managed allocation"},
      {"freed-stream-ordered", "in a freed 1000-byte device allocation"},
      {"freed-registered", "in host memory that is no longer registered"},
      {"freed-mapped", "in a freed 4096-byte virtual memory mapping"},
      {"read-only", "0 bytes into a 4096-byte read-only virtual memory mapping"},
      {"unregistered", "in host memory that is not registered"},
      {"null", "through a null pointer"},
  }));
  CAPTURE(scenario);
  const std::string report = report_of(scenario);
  CHECK_THAT(report, ContainsSubstring("invalid 4-byte store at " + address_in(report) + ": " + place));
  CHECK_THAT(report, ContainsSubstring("store(int*)") && ContainsSubstring(chosen_thread));
  CHECK_THAT(report, ContainsSubstring(source_line("store")));
}

TEST_CASE("a load that only ends outside its allocation is reported") {
  const std::string report = report_of("straddle");
  CHECK_THAT(report, ContainsSubstring("invalid 8-byte load at " + address_in(report)));
  CHECK_THAT(report, ContainsSubstring("past the end of a 4-byte device allocation"));
  CHECK_THAT(report, ContainsSubstring(chosen_thread) && ContainsSubstring(source_line("load")));
}

TEST_CASE("a copy engine does not write past an allocation") {
  CHECK_THAT(report_of("copy"), ContainsSubstring("a copy of 1001 bytes writes to") &&
                                    ContainsSubstring("just past the end of a 1000-byte device allocation"));
}

TEST_CASE("a store beyond the workgroup's LDS is reported") {
  const std::string report = report_of("lds");
  CHECK_THAT(report, ContainsSubstring("invalid 4-byte store at LDS address 1000: the workgroup has 1000 bytes"));
  CHECK_THAT(report, ContainsSubstring("store_to_lds(int, int*)") && ContainsSubstring(chosen_thread));
  CHECK_THAT(report, ContainsSubstring(source_line("lds")));
}

TEST_CASE("fresh device memory holds poison") {
  const std::string poison = "values fff5a5a5\n";
  CHECK(run("poisoned-memory valid").output == poison + poison + poison + poison + "finished\n");
}

TEST_CASE("each workgroup's LDS, scratch and registers hold poison") {
  const std::string poison = " deadbeef deadbeef deadbeef deadbeef";
  CHECK(run("poisoned-wave valid", "", "CUDA_TO_HIP_SIM_THREADS=1").output ==
        "values" + poison + poison + "\nfinished\n");
}

TEST_CASE("an inactive lane reads as zero by ds_bpermute, not at all by DPP, and as itself by v_readlane") {
  CHECK(run("inactive-lane valid").output == "values 101 101 101\nfinished\n");
  CHECK(run("inactive-lane faulty").output == "values 0 -1 101\nfinished\n");
}

TEST_CASE("a kernel that waits for ever is reported") {
  const std::string report = report_of("no-progress", "CUDA_TO_HIP_SIM_PATIENCE=1");
  CHECK_THAT(report, ContainsSubstring("makes no progress") && ContainsSubstring("wait_for_block(int*, unsigned int)"));
  CHECK_THAT(report, ContainsSubstring(source_line("wait")));
}

TEST_CASE("a lane that waits for its own wavefront is reported with the cause") {
  const std::string report = report_of("waiting-lane", "CUDA_TO_HIP_SIM_PATIENCE=1");
  CHECK_THAT(report, ContainsSubstring("31 lanes of this wavefront are in another branch"));
  CHECK_THAT(report, ContainsSubstring("wait_for_lane(") && ContainsSubstring(source_line("lane")));
}

TEST_CASE("a store that a barrier did not wait for is reported") {
  const std::string report = report_of("late-thread");
  CHECK_THAT(report, ContainsSubstring("a barrier opened while lanes of one wavefront were in another branch"));
  CHECK_THAT(report, ContainsSubstring("store_after_barrier(") && ContainsSubstring(source_line("late")));
}

TEST_CASE("an atomic that the GPU would drop is reported, and the run goes on") {
  const std::string scenario = GENERATE("atomic-on-pinned", "atomic-on-managed");
  CHECK(run(scenario + " valid").output == "finished\n");
  const Result result = run(scenario + " faulty");
  CHECK(result.status == 0);
  if (is_simulating({"gfx942", "gfx950", "gfx1151", "gfx1201"})) {
    CHECK(result.output == "finished\n");
  } else {
    CHECK_THAT(result.output, ContainsSubstring("drops this atomic") && ContainsSubstring("raise_cell(int*)"));
  }
}

TEST_CASE("so is a floating-point atomic, which more GPUs drop") {
  CHECK(run("float-atomic-on-pinned valid").output == "finished\n");
  const Result result = run("float-atomic-on-pinned faulty");
  CHECK(result.status == 0);
  if (is_simulating({"gfx942", "gfx950", "gfx1201"})) {
    CHECK(result.output == "finished\n");
  } else {
    CHECK_THAT(result.output, ContainsSubstring("drops this atomic") && ContainsSubstring("raise_float(int*)"));
  }
}

TEST_CASE("DPP forms that the hardware misreads stop the run") {
  CHECK_THAT(report_of("reversed-subtraction"), ContainsSubstring("applies to the other operand"));
  CHECK_THAT(report_of("dpp-of-constant"), ContainsSubstring("a register that the kernel does not have"));
  CHECK(run("reversed-shift valid").status == (is_simulating({"gfx942", "gfx950", "gfx1030"}) ? 1 : 0));
}

TEST_CASE("DPP beside a scalar operand runs only where it is allowed") {
  if (!is_simulating({"gfx1100", "gfx1151", "gfx1201"})) {
    SKIP("no encoding has room for it");
  }
  const Result result = run("dpp-beside-scalar valid");
  if (is_simulating({"gfx1100"})) {
    CHECK_THAT(result.output, ContainsSubstring("which gfx1100 does not allow"));
  } else {
    CHECK(result.output == "finished\n");
  }
}

TEST_CASE("a barrier's signal and wait may be apart, and must alternate") {
  if (!is_simulating({"gfx1201"})) {
    SKIP("the barrier is one instruction");
  }
  CHECK(run("split-barrier valid").output == "values 0\nfinished\n");
  CHECK_THAT(report_of("split-barrier"), ContainsSubstring("a second signal to a barrier"));
}

TEST_CASE("seeds expose a missing barrier, and each seed repeats") {
  std::set<std::string> outcomes;
  for (int seed = 1; seed <= 4; ++seed) {
    const std::string option = "--seed " + std::to_string(seed);
    CHECK(run("missing-barrier valid", option).output == "values 0\nfinished\n");
    const Result racy = run("missing-barrier faulty", option);
    CHECK(racy.status == 0);
    CHECK(run("missing-barrier faulty", option).output == racy.output);
    outcomes.insert(racy.output);
  }
  CHECK(outcomes.size() > 1);
}

TEST_CASE("an unknown opcode names itself when it is reached") {
  CHECK_THAT(report_of("unknown-opcode"),
             ContainsSubstring("unknown opcode s_ttracedata") && ContainsSubstring("trace(bool)"));
}

TEST_CASE("an unknown modifier names itself when it is reached") {
  CHECK_THAT(report_of("unknown-modifier"), ContainsSubstring("unknown modifier 'clamp'"));
}

TEST_CASE("an unsupported HSA call names itself and fails") {
  const Result result = run("unsupported-call valid");
  CHECK_THAT(result.output, ContainsSubstring("simulator: hsa_amd_ipc_memory_create is not supported"));
  CHECK_THAT(result.output, ContainsSubstring("HIP error"));
}

TEST_CASE("kernels print, and a failed assertion fails the program") {
  const std::string greeting = "block 2 says hello and 1.50\n";
  CHECK(run("assert valid").output == greeting + "finished\n");
  const Result failed = run("assert faulty");
  CHECK_THAT(failed.output, ContainsSubstring(greeting) && ContainsSubstring("threadIdx.x < limit' failed"));
  CHECK_THAT(failed.output, !ContainsSubstring("finished"));
  CHECK(failed.status != 0);
}

TEST_CASE("a program may exit while a kernel runs, and handlers finish first") {
  const Result result = run("exit-while-busy valid");
  CHECK(result.output == "handled\n");
  CHECK(result.status == 7);
}
