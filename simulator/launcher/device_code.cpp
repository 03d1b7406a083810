#include "launcher/device_code.h"

#include <amd_comgr/amd_comgr.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <set>
#include <string>

#include "loader/elf_file.h"
#include "runtime/part.h"

namespace simulator {
namespace {

constexpr std::string_view plain_magic = "__CLANG_OFFLOAD_BUNDLE__";
constexpr std::string_view compressed_magic = "CCOB";

// The mapping lasts until the launcher replaces itself with the program.
Bytes map_file(const std::filesystem::path& path) {
  const auto size = std::filesystem::file_size(path);
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const void* view = file >= 0 ? mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0) : MAP_FAILED;
  return view != MAP_FAILED ? Bytes(static_cast<const std::byte*>(view), size) : Bytes();
}

Bytes bundles_of(Bytes program) {
  if (is_elf64(program)) {
    const ElfFile elf(program);
    for (const Elf64_Shdr& section : elf.sections) {
      if (section.sh_type == SHT_PROGBITS && elf.string(elf.header.e_shstrndx, section.sh_name) == ".hip_fatbin") {
        return elf.contents(section);
      }
    }
  }
  return {};
}

// A target ID is a processor and the features that the code insists on, as in "gfx942:xnack-".
bool runs_on(std::string_view id, const Target& target) {
  const std::string_view processor = id.substr(0, id.find(':'));
  if (processor != target.name && processor != part_for(target).generic_target && processor != "amdgcnspirv") {
    return false;
  }
  for (auto colon = id.find(':'); colon != std::string_view::npos; colon = id.find(':', colon + 1)) {
    if (target.isa_name.find(id.substr(colon, id.find(':', colon + 1) - colon)) == std::string_view::npos) {
      return false;
    }
  }
  return true;
}

// Adds the bundle's target IDs to `ids` and returns its size.
uint64_t read_plain_bundle(Bytes bundle, std::set<std::string>& ids) {
  struct Entry {
    uint64_t offset, size, name_size;
  };
  uint64_t position = plain_magic.size() + sizeof(uint64_t);
  uint64_t end = position;
  for (auto count = read_at<uint64_t>(bundle, plain_magic.size()); count != 0; --count) {
    const auto entry = read_at<Entry>(bundle, position);
    const std::string_view name = as_text(slice(bundle, position + sizeof(Entry), entry.name_size));
    if (const auto dashes = name.find("--"); name.starts_with("hip") && dashes != std::string_view::npos) {
      ids.emplace(name.substr(dashes + 2));
    }
    position += sizeof(Entry) + entry.name_size;
    end = std::max(end, entry.offset + entry.size);
  }
  return end;
}

// Version 1 does not record its size.
uint64_t compressed_size(Bytes bundle) {
  const auto version = read_at<uint16_t>(bundle, 4);
  return version == 1 ? bundle.size() : version == 2 ? read_at<uint32_t>(bundle, 8) : read_at<uint64_t>(bundle, 8);
}

void require(amd_comgr_status_t status) {
  if (status != AMD_COMGR_STATUS_SUCCESS) {
    throw std::runtime_error("its compressed device code cannot be read");
  }
}

// Asks comgr to extract the code for one target ID, as HIP does. The result is empty if there is none.
bool compressed_bundle_has(Bytes bundle, const std::string& entry) {
  amd_comgr_data_t input;
  amd_comgr_data_set_t inputs;
  amd_comgr_data_set_t outputs;
  amd_comgr_action_info_t action;
  const char* entry_name = entry.c_str();
  require(amd_comgr_create_data(AMD_COMGR_DATA_KIND_OBJ_BUNDLE, &input));
  require(amd_comgr_set_data(input, bundle.size(), reinterpret_cast<const char*>(bundle.data())));
  require(amd_comgr_set_data_name(input, "bundle"));
  require(amd_comgr_create_data_set(&inputs));
  require(amd_comgr_create_data_set(&outputs));
  require(amd_comgr_data_set_add(inputs, input));
  require(amd_comgr_create_action_info(&action));
  require(amd_comgr_action_info_set_bundle_entry_ids(action, &entry_name, 1));
  require(amd_comgr_do_action(AMD_COMGR_ACTION_UNBUNDLE, action, inputs, outputs));

  size_t count = 0;
  size_t size = 0;
  require(amd_comgr_action_data_count(outputs, AMD_COMGR_DATA_KIND_EXECUTABLE, &count));
  if (count != 0) {
    amd_comgr_data_t output;
    require(amd_comgr_action_data_get_data(outputs, AMD_COMGR_DATA_KIND_EXECUTABLE, 0, &output));
    require(amd_comgr_get_data(output, &size, nullptr));
    amd_comgr_release_data(output);
  }
  amd_comgr_destroy_action_info(action);
  amd_comgr_destroy_data_set(outputs);
  amd_comgr_destroy_data_set(inputs);
  amd_comgr_release_data(input);
  return size != 0;
}

bool compressed_bundle_runs_on(Bytes bundle, const Target& target) {
  const std::string generic(part_for(target).generic_target);
  const std::string features(target.isa_name.substr(std::min(target.isa_name.find(':'), target.isa_name.size())));
  return compressed_bundle_has(bundle, "hipv4-" + std::string(target.isa_name)) ||
         (!generic.empty() && compressed_bundle_has(bundle, "hipv4-amdgcn-amd-amdhsa--" + generic + features));
}

}  // namespace

void check_device_code(const std::filesystem::path& program, const Target& target) {
  const Bytes bundles = bundles_of(map_file(program));
  bool has_device_code = false;
  std::set<std::string> ids;
  // Each translation unit adds a bundle, and zeros pad the space between them.
  for (uint64_t offset = as_text(bundles).find_first_not_of('\0'); offset < bundles.size();) {
    const Bytes rest = bundles.subspan(offset);
    uint64_t size = 0;
    if (as_text(rest).starts_with(plain_magic)) {
      size = read_plain_bundle(rest, ids);
    } else if (as_text(rest).starts_with(compressed_magic)) {
      size = compressed_size(rest);
      if (compressed_bundle_runs_on(slice(rest, 0, size), target)) {
        return;
      }
    }
    if (size == 0) {
      return;  // An unknown format is for HIP to judge.
    }
    has_device_code = true;
    offset = as_text(bundles).find_first_not_of('\0', offset + slice(rest, 0, size).size());
  }
  if (!has_device_code || std::ranges::any_of(ids, [&](const std::string& id) { return runs_on(id, target); })) {
    return;
  }

  std::string found;
  for (const std::string& id : ids) {
    found += (found.empty() ? " (only for " : ", ") + id;
  }
  const std::string name(target.name);
  throw std::runtime_error("it has no device code for " + name + found + (found.empty() ? "" : ")") +
                           "; build it with --offload-arch=" + name);
}

}  // namespace simulator
