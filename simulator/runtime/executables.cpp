// Executables: sets of loaded code objects, and their symbols. Each handle is a pointer.
#include <vector>

#include "loader/code_object.h"
#include "loader/elf_file.h"
#include "memory/pages.h"
#include "runtime/api.h"
#include "runtime/part.h"

namespace simulator {
namespace {

struct Executable {
  SymbolTable externals;
  std::vector<std::shared_ptr<const LoadedCode>> code;
  bool frozen = false;
};

template <typename T, typename Handle>
T* object(Handle handle) {
  return static_cast<T*>(pointer_to(handle.handle));
}

void check_target(Bytes file) {
  const uint32_t machine = read_at<Elf64_Ehdr>(file, 0).e_flags & 0xff;
  if (machine != part().elf_machine && machine != part().generic_elf_machine) {
    throw std::runtime_error("it was not built for " + std::string(target().name));
  }
}

bool uses_dynamic_stack(const Symbol& kernel) {
  constexpr uint64_t properties_offset = 56;
  constexpr unsigned dynamic_stack_bit = 11;
  return (*static_cast<const uint16_t*>(pointer_to(kernel.address + properties_offset)) >> dynamic_stack_bit & 1) != 0;
}

}  // namespace

extern "C" {

hsa_status_t hsa_code_object_reader_create_from_memory(const void* file, size_t size,
                                                       hsa_code_object_reader_t* reader) {
  if (file == nullptr || size == 0) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  reader->handle = address_of(new Bytes(static_cast<const std::byte*>(file), size));
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_code_object_reader_destroy(hsa_code_object_reader_t reader) {
  delete object<Bytes>(reader);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_create_alt(hsa_profile_t, hsa_default_float_rounding_mode_t, const char*,
                                       hsa_executable_t* executable) {
  executable->handle = address_of(new Executable);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_destroy(hsa_executable_t executable) {
  delete object<Executable>(executable);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_agent_global_variable_define(hsa_executable_t executable, hsa_agent_t, const char* name,
                                                         void* address) {
  const bool is_new =
      object<Executable>(executable)->externals.emplace(name, Symbol{address_of(address), 0, false}).second;
  return is_new ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_VARIABLE_ALREADY_DEFINED;
}

hsa_status_t hsa_executable_load_agent_code_object(hsa_executable_t handle, hsa_agent_t,
                                                   hsa_code_object_reader_t reader, const char*,
                                                   hsa_loaded_code_object_t* loaded) {
  Executable& executable = *object<Executable>(handle);
  if (executable.frozen) {
    return HSA_STATUS_ERROR_FROZEN_EXECUTABLE;
  }
  try {
    check_target(*object<Bytes>(reader));
    executable.code.push_back(load_code(*object<Bytes>(reader), executable.externals));
  } catch (const std::exception& error) {
    report(std::string("cannot load a code object: ") + error.what());
    return HSA_STATUS_ERROR_INVALID_CODE_OBJECT;
  }
  if (loaded != nullptr) {
    loaded->handle = address_of(executable.code.back().get());
  }
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_freeze(hsa_executable_t executable, const char*) {
  object<Executable>(executable)->frozen = true;
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_get_symbol_by_name(hsa_executable_t executable, const char* name, const hsa_agent_t*,
                                               hsa_executable_symbol_t* symbol) {
  for (const auto& code : object<Executable>(executable)->code) {
    if (auto found = code->symbols.find(name); found != code->symbols.end()) {
      symbol->handle = address_of(&found->second);
      return HSA_STATUS_SUCCESS;
    }
  }
  return HSA_STATUS_ERROR_INVALID_SYMBOL_NAME;
}

hsa_status_t hsa_executable_iterate_symbols(hsa_executable_t executable,
                                            hsa_status_t (*callback)(hsa_executable_t, hsa_executable_symbol_t, void*),
                                            void* data) {
  for (const auto& code : object<Executable>(executable)->code) {
    for (const auto& [name, symbol] : code->symbols) {
      if (const hsa_status_t status = callback(executable, {address_of(&symbol)}, data); status != HSA_STATUS_SUCCESS) {
        return status;
      }
    }
  }
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_symbol_get_info(hsa_executable_symbol_t handle, hsa_executable_symbol_info_t attribute,
                                            void* value) {
  const Symbol& symbol = *object<const Symbol>(handle);
  switch (attribute) {
    case HSA_EXECUTABLE_SYMBOL_INFO_TYPE:
      return answer<hsa_symbol_kind_t>(value, symbol.is_kernel ? HSA_SYMBOL_KIND_KERNEL : HSA_SYMBOL_KIND_VARIABLE);
    case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT:
    case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS:
      return answer<uint64_t>(value, symbol.address);
    case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE:
      return answer<uint32_t>(value, symbol.size);
    case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_IS_CONST:
      return answer<bool>(value, symbol.is_constant);
    case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK:
      return answer<bool>(value, symbol.is_kernel && uses_dynamic_stack(symbol));
    default:
      return unsupported_attribute(__func__, attribute);
  }
}

}  // extern "C"
}  // namespace simulator
