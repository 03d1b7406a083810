// What takes a second process: events that are shared, and a reset that the other cases must not suffer.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <catch2/interfaces/catch_interfaces_capture.hpp>
#include <cstdlib>
#include <cstring>

#include "scenario.h"

namespace {

constexpr const char* kFromParent = "SCENARIO_FROM_PARENT";

// Runs the current case again in a child, which is given some bytes. Says whether it passed there.
bool passes_in_child(const std::string& bytes) {
  const ScratchFile file(bytes);
  std::string program = std::filesystem::read_symlink("/proc/self/exe");
  std::string name = Catch::getResultCapture().getCurrentTestName();
  std::string setting = std::string(kFromParent) + "=" + file.path;
  char* arguments[] = {program.data(), name.data(), nullptr};
  std::vector<char*> environment{setting.data()};
  for (char** each = environ; *each; ++each) environment.push_back(*each);
  environment.push_back(nullptr);
  pid_t child = 0;
  int status = -1;
  REQUIRE(posix_spawn(&child, program.c_str(), nullptr, nullptr, arguments, environment.data()) == 0);
  return waitpid(child, &status, 0) == child && status == 0;
}

// In the child, reads what the parent gave it. Elsewhere, says that this is the parent.
template <class T>
bool received(T& value) {
  const char* path = std::getenv(kFromParent);
  if (path) REQUIRE(std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(&value), sizeof value).good());
  return path != nullptr;
}

}  // namespace

TEST_CASE_METHOD(Scenario, "another process opens events and finds them complete") {
  struct {
    cudaIpcEventHandle_t runtime;
    CUipcEventHandle driver;
  } handles{};
  cudaEvent_t first = nullptr, second = nullptr;
  if (received(handles)) {
    REQUIRE_OK(cudaIpcOpenEventHandle(&first, handles.runtime));
    REQUIRE_OK(cuIpcOpenEventHandle(&second, handles.driver));
    CHECK_OK(cudaEventSynchronize(first));
    CHECK_OK(cuEventQuery(second));
  } else {
    REQUIRE_OK(cudaEventCreateWithFlags(&first, cudaEventInterprocess | cudaEventDisableTiming));
    REQUIRE_OK(cuEventCreate(&second, CU_EVENT_INTERPROCESS | CU_EVENT_DISABLE_TIMING));
    REQUIRE_OK(cudaIpcGetEventHandle(&handles.runtime, first));
    REQUIRE_OK(cuIpcGetEventHandle(&handles.driver, second));
    CHECK(std::memcmp(&handles.runtime, &handles.driver, sizeof handles.driver) != 0);
    CHECK_OK(cudaEventRecord(first, stream));
    CHECK_OK(cudaEventRecord(second, stream));
    CHECK_OK(cudaStreamSynchronize(stream));
    CHECK(passes_in_child({reinterpret_cast<const char*>(&handles), sizeof handles}));
  }
  CHECK_OK(cudaEventDestroy(first));
  CHECK_OK(cudaEventDestroy(second));
}

TEST_CASE("a reset frees the device's memory and leaves the device ready for more") {
  if (char unused = 0; !received(unused)) {
    CHECK(passes_in_child("x"));
    return;
  }
  void* block = nullptr;
  REQUIRE_OK(cudaMalloc(&block, 1 << 20));
  CHECK_OK(cudaDeviceReset());
  CHECK(cudaFree(block) == cudaErrorInvalidValue);
  REQUIRE_OK(cudaMalloc(&block, 4));
  CHECK_OK(cudaMemset(block, 1, 4));
  CHECK(fetch(block, 1) == Words{0x01010101});
  CHECK_OK(cudaFree(block));
}
