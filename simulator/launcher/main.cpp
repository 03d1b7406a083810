// cuda-to-hip-sim: runs a HIP program with the simulator in place of the HSA runtime.
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <filesystem>
#include <sstream>
#include <stdexcept>
#include <string>

#include "launcher/device_code.h"

namespace simulator {
namespace {

namespace fs = std::filesystem;

constexpr int launcher_failure = 125;  // As for env and timeout: unlikely to be the program's own status.

constexpr const char* usage =
    "usage: cuda-to-hip-sim --arch ARCH [--seed N] [--devices N] [--counts] PROGRAM [ARGS...]\n"
    "\n"
    "Runs a HIP program on a simulated AMD GPU. Each option may be given by its environment variable instead.\n"
    "\n"
    "  --arch ARCH   CUDA_TO_HIP_SIM_ARCH     the GPU to simulate\n"
    "  --seed N      CUDA_TO_HIP_SIM_SEED     vary the order in which waves run\n"
    "  --devices N   CUDA_TO_HIP_SIM_DEVICES  the number of GPUs (default 1)\n"
    "  --counts      CUDA_TO_HIP_SIM_COUNTS   report the instructions that each kernel executes\n";

struct Option {
  std::string_view flag;
  const char* variable;
};

constexpr Option arch_option{"--arch", "CUDA_TO_HIP_SIM_ARCH"};
constexpr Option seed_option{"--seed", "CUDA_TO_HIP_SIM_SEED"};
constexpr Option devices_option{"--devices", "CUDA_TO_HIP_SIM_DEVICES"};
constexpr std::array options_with_values{arch_option, seed_option, devices_option};

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

// Moves the options into the environment, and returns the program's command line.
char** read_options(char** arguments) {
  for (; *arguments != nullptr && **arguments == '-'; ++arguments) {
    const std::string argument = *arguments;
    const std::string flag = argument.substr(0, argument.find('='));
    const auto option = std::ranges::find(options_with_values, flag, &Option::flag);
    if (argument == "--") {
      return arguments + 1;
    }
    if (argument == "--help" || argument == "-h") {
      std::fputs(usage, stdout);
      std::exit(EXIT_SUCCESS);
    }
    if (argument == "--counts") {
      setenv("CUDA_TO_HIP_SIM_COUNTS", "1", 1);
    } else if (option == options_with_values.end()) {
      throw std::runtime_error("unknown option " + argument + "; see --help");
    } else {
      const char* value = flag != argument ? *arguments + flag.size() + 1 : *++arguments;
      if (value == nullptr || *value == '\0') {
        throw std::runtime_error(flag + " needs a value");
      }
      setenv(option->variable, value, 1);
    }
  }
  return arguments;
}

void check_number(const Option& option) {
  const std::string text = variable(option.variable);
  uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (!text.empty() && (error != std::errc() || *end != '\0')) {
    throw std::runtime_error(std::string(option.flag) + " needs a whole number, not '" + text + "'");
  }
}

const Target& chosen_target() {
  const std::string name = variable(arch_option.variable);
  if (const Target* found = find_target(name)) {
    return *found;
  }
  std::string message = name.empty() ? "no --arch given" : "cannot simulate '" + name + "'";
  message += "; choose one of:";
  for (const Target& known : targets) {
    message += ' ';
    message += known.name;
  }
  throw std::runtime_error(message);
}

// Searches PATH as a shell does.
fs::path find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    if (fs::is_regular_file(name)) {
      return name;
    }
  } else {
    std::istringstream folders(variable("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
      fs::path candidate = fs::path(folder) / name;
      if (access(candidate.c_str(), X_OK) == 0 && fs::is_regular_file(candidate)) {
        return candidate;
      }
    }
  }
  throw std::runtime_error("no such program" + (fs::is_regular_file(name) ? "; did you mean ./" + name + "?" : ""));
}

void put_simulator_first() {
  const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path() / "lib";
  if (!fs::exists(folder / "libhsa-runtime64.so.1")) {
    throw std::runtime_error("the simulator's libhsa-runtime64.so.1 is missing from " + folder.string());
  }
  const std::string others = variable("LD_LIBRARY_PATH");
  setenv("LD_LIBRARY_PATH", (folder.string() + (others.empty() ? "" : ":" + others)).c_str(), 1);
}

// HIP compiles its copy and fill kernels at every start, unless comgr has them in its cache.
void keep_compiled_kernels() {
  const std::string home = variable("HOME");
  const std::string cache_home = variable("XDG_CACHE_HOME");
  if (home.empty() && cache_home.empty()) {
    return;
  }
  const fs::path folder = (cache_home.empty() ? fs::path(home) / ".cache" : fs::path(cache_home)) / "cuda-to-hip/comgr";
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error) {
    setenv("AMD_COMGR_CACHE", "1", 0);
    setenv("AMD_COMGR_CACHE_DIR", folder.c_str(), 0);
  }
}

[[noreturn]] void launch(char** arguments) {
  char** command = read_options(arguments);
  if (*command == nullptr) {
    throw std::runtime_error("no program given; see --help");
  }
  const Target& target = chosen_target();
  check_number(seed_option);
  check_number(devices_option);
  put_simulator_first();
  keep_compiled_kernels();
  // HIP 7 would carve stream-ordered allocations out of large mappings, where their bounds cannot be seen.
  setenv("DEBUG_HIP_MEM_POOL_VMHEAP", "0", 0);

  try {
    const fs::path program = find_program(*command);
    check_device_code(program, target);
    execv(program.c_str(), command);
    throw std::runtime_error(std::strerror(errno));
  } catch (const std::exception& error) {
    throw std::runtime_error("cannot run " + std::string(*command) + ": " + error.what());
  }
}

}  // namespace
}  // namespace simulator

int main(int, char** argv) {
  try {
    simulator::launch(argv + 1);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "cuda-to-hip-sim: %s\n", error.what());
    return simulator::launcher_failure;
  }
}
