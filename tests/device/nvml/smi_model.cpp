// AMD SMI as its header describes it, for a machine with a Radeon and an MI300 that is divided in two.
#include <amd_smi/amdsmi.h>

#include <cstdio>

namespace {

struct Gpu {
  bool is_radeon;
  uint64_t place;
};
Gpu gpus[] = {{true, 0x0300}, {false, 0x1c108}, {false, 0x1c109}};
int users = 0;

bool is_radeon(amdsmi_processor_handle handle) { return static_cast<Gpu*>(handle)->is_radeon; }

template <class T>
amdsmi_status_t answer(T* place, T value) {
  *place = value;
  return users > 0 ? AMDSMI_STATUS_SUCCESS : AMDSMI_STATUS_NOT_INIT;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
amdsmi_status_t amdsmi_init(uint64_t flags) {
  users += flags == AMDSMI_INIT_AMD_GPUS;
  return AMDSMI_STATUS_SUCCESS;
}
amdsmi_status_t amdsmi_shut_down() { return users-- > 0 ? AMDSMI_STATUS_SUCCESS : AMDSMI_STATUS_NOT_INIT; }

amdsmi_status_t amdsmi_get_socket_handles(uint32_t* count, amdsmi_socket_handle* sockets) {
  for (int i = 0; i < 2; ++i) sockets[i] = &gpus[i];
  return answer(count, 2u);
}
amdsmi_status_t amdsmi_get_processor_handles(amdsmi_socket_handle socket, uint32_t* count,
                                             amdsmi_processor_handle* all) {
  const unsigned found = is_radeon(socket) ? 1 : 2;
  for (unsigned i = 0; i < found; ++i) all[i] = static_cast<Gpu*>(socket) + i;
  return answer(count, found);
}
amdsmi_status_t amdsmi_get_gpu_device_bdf(amdsmi_processor_handle gpu, amdsmi_bdf_t* place) {
  return answer(&place->as_uint, static_cast<Gpu*>(gpu)->place);
}
amdsmi_status_t amdsmi_get_gpu_driver_info(amdsmi_processor_handle, amdsmi_driver_info_t* driver) {
  return answer(driver, {"6.12.1", "", "amdgpu"});
}
amdsmi_status_t amdsmi_get_gpu_asic_info(amdsmi_processor_handle gpu, amdsmi_asic_info_t* chip) {
  std::snprintf(chip->market_name, sizeof chip->market_name, "%s", is_radeon(gpu) ? "Radeon" : "Instinct");
  chip->vendor_id = chip->subvendor_id = 0x1002;
  return answer<uint64_t>(&chip->device_id, 0x74a1);
}
amdsmi_status_t amdsmi_get_gpu_device_uuid(amdsmi_processor_handle, unsigned* room, char* uuid) {
  if (*room < AMDSMI_GPU_UUID_SIZE) return AMDSMI_STATUS_INVAL;
  return answer<unsigned>(room, std::snprintf(uuid, *room, "00ff74a1-0000-1000-8001-0123456789ab"));
}
amdsmi_status_t amdsmi_get_gpu_memory_total(amdsmi_processor_handle, amdsmi_memory_type_t type, uint64_t* bytes) {
  return answer<uint64_t>(bytes, type == AMDSMI_MEM_TYPE_VRAM ? 24ull << 30 : 0);
}
amdsmi_status_t amdsmi_get_gpu_memory_usage(amdsmi_processor_handle, amdsmi_memory_type_t type, uint64_t* bytes) {
  return answer<uint64_t>(bytes, type == AMDSMI_MEM_TYPE_VRAM ? 5ull << 30 : 0);
}
amdsmi_status_t amdsmi_get_gpu_activity(amdsmi_processor_handle gpu, amdsmi_engine_usage_t* usage) {
  usage->umc_activity = 30;
  return answer(&usage->gfx_activity, is_radeon(gpu) ? 90u : 0xffffu);
}
amdsmi_status_t amdsmi_get_temp_metric(amdsmi_processor_handle gpu, amdsmi_temperature_type_t sensor,
                                       amdsmi_temperature_metric_t metric, int64_t* degrees) {
  const int above = metric == AMDSMI_TEMP_CRITICAL ? 40 : metric == AMDSMI_TEMP_EMERGENCY ? 45 : 0;
  if (sensor != AMDSMI_TEMPERATURE_TYPE_EDGE) return answer<int64_t>(degrees, 70 + above);
  return is_radeon(gpu) ? answer<int64_t>(degrees, 55 + above) : AMDSMI_STATUS_NOT_SUPPORTED;
}
amdsmi_status_t amdsmi_get_power_info(amdsmi_processor_handle gpu, amdsmi_power_info_t* power) {
  power->average_socket_power = is_radeon(gpu) ? 120 : 0xffff;
  return answer(&power->current_socket_power, is_radeon(gpu) ? 0xffffu : 600u);
}
amdsmi_status_t amdsmi_get_power_cap_info(amdsmi_processor_handle, uint32_t, amdsmi_power_cap_info_t* limits) {
  return answer<uint64_t>(&limits->power_cap, 355'000'000);
}
amdsmi_status_t amdsmi_get_energy_count(amdsmi_processor_handle, uint64_t* steps, float* each, uint64_t* time) {
  *each = 15.25f;
  *time = 1;
  return answer<uint64_t>(steps, 4'000'000'000'000);
}
amdsmi_status_t amdsmi_get_clock_info(amdsmi_processor_handle, amdsmi_clk_type_t type, amdsmi_clk_info_t* clock) {
  clock->max_clk = 2500;
  return answer(&clock->clk, type == AMDSMI_CLK_TYPE_GFX ? 1900u : type == AMDSMI_CLK_TYPE_MEM ? 1250u : ~0u);
}
amdsmi_status_t amdsmi_get_gpu_fan_speed(amdsmi_processor_handle gpu, uint32_t, int64_t* speed) {
  return is_radeon(gpu) ? answer<int64_t>(speed, 102) : AMDSMI_STATUS_NOT_SUPPORTED;
}
amdsmi_status_t amdsmi_get_gpu_fan_speed_max(amdsmi_processor_handle, uint32_t, uint64_t* full) {
  return answer<uint64_t>(full, 255);
}
amdsmi_status_t amdsmi_get_gpu_metrics_info(amdsmi_processor_handle gpu, amdsmi_gpu_metrics_t* metrics) {
  return answer<uint64_t>(&metrics->indep_throttle_status, is_radeon(gpu) ? 1ull << 36 | 1 : ~0ull);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
