#include "execution/fault.h"

#include <amd_comgr/amd_comgr.h>

#include <atomic>
#include <sstream>

#include "execution/workgroup.h"

namespace simulator {
namespace {

std::string coordinates(const Extent& at) {
  return "(" + std::to_string(at[0]) + ", " + std::to_string(at[1]) + ", " + std::to_string(at[2]) + ")";
}

// comgr's answer: a line with a function and a line with its file:line:column, for each level of inlining.
std::string symbolize(const LoadedCode& code, u64 address) {
  std::string answer;
  amd_comgr_data_t data{};
  if (amd_comgr_create_data(AMD_COMGR_DATA_KIND_EXECUTABLE, &data) != AMD_COMGR_STATUS_SUCCESS) {
    return answer;
  }
  const auto receive = [](const char* text, void* into) { *static_cast<std::string*>(into) += text; };
  amd_comgr_symbolizer_info_t symbolizer{};
  if (amd_comgr_set_data(data, code.elf.size(), reinterpret_cast<const char*>(code.elf.data())) ==
          AMD_COMGR_STATUS_SUCCESS &&
      amd_comgr_create_symbolizer_info(data, receive, &symbolizer) == AMD_COMGR_STATUS_SUCCESS) {
    amd_comgr_symbolize(symbolizer, address - code.load_base, true, &answer);
    amd_comgr_destroy_symbolizer_info(symbolizer);
  }
  amd_comgr_release_data(data);
  return answer;
}

std::string source_lines(const LoadedCode& code, u64 address) {
  std::istringstream frames(symbolize(code, address));
  std::string lines;
  for (std::string frame; std::getline(frames, frame);) {
    if (!frame.empty() && frame.find("??:") == std::string::npos && !frame.ends_with(":0:0")) {
      lines += "\n  source:      " + frame.substr(frame.find_first_not_of(' '));
    }
  }
  return lines.empty() ? "\n  source:      unknown (build with -g to see it)" : lines;
}

std::string describe(const Wave& wave, unsigned lane, const std::string& problem) {
  const Workgroup& group = *wave.group;
  const u64 address = wave.current != nullptr ? wave.current->address : wave.pc;
  const auto holder = find_code(address);
  const LoadedCode& code = holder ? *holder : *group.kernel().code;
  std::string report = problem;
  report += "\n  kernel:      " + group.kernel().dispatch.kernel_name;
  report += "\n  where:       block " + coordinates(group.id()) + ", thread " +
            coordinates(group.thread_id(wave.first_thread + lane));
  report += "\n  instruction: " + (wave.current != nullptr ? wave.current->text + " " : "") + "at " +
            hex(address - code.load_base);
  return report + source_lines(code, address);
}

}  // namespace

void fault(const Wave& wave, unsigned lane, const std::string& problem) { stop(describe(wave, lane, problem)); }

void warn(const Wave& wave, unsigned lane, const std::string& problem) {
  if (!std::atomic_ref(wave.current->has_warned).exchange(true)) {
    report(describe(wave, lane, "warning: " + problem));
  }
}

void fault(const Wave& wave, const std::string& problem) { fault(wave, wave.first_active_lane(), problem); }

}  // namespace simulator
