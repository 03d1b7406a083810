// NVML's answers, in its units, over the machine of smi_model.cpp.
#include <nvml.h>

#include <catch2/catch_test_macros.hpp>
#include <string>

namespace {

struct Machine {
  nvmlDevice_t radeon = nullptr, instinct = nullptr;

  Machine() {
    REQUIRE(nvmlInit() == NVML_SUCCESS);
    REQUIRE(nvmlDeviceGetHandleByIndex(0, &radeon) == NVML_SUCCESS);
    REQUIRE(nvmlDeviceGetHandleByIndex(2, &instinct) == NVML_SUCCESS);
  }
  ~Machine() { nvmlShutdown(); }
};

// The reading, or the error's number made negative.
template <class Query, class... Arguments>
long long reading(Query query, Arguments... arguments) {
  unsigned value = 0;
  const nvmlReturn_t result = query(arguments..., &value);
  CHECK(query(arguments..., nullptr) == NVML_ERROR_INVALID_ARGUMENT);
  return result == NVML_SUCCESS ? value : -static_cast<long long>(result);
}

}  // namespace

TEST_CASE("Nothing answers before nvmlInit") {
  CHECK(reading(nvmlDeviceGetCount) == -NVML_ERROR_UNINITIALIZED);
  CHECK(std::string(nvmlErrorString(NVML_ERROR_UNINITIALIZED)) == "NVML_ERROR_UNINITIALIZED");
}

TEST_CASE_METHOD(Machine, "Devices are found by index and by place") {
  nvmlDevice_t found = nullptr;
  nvmlPciInfo_t pci{};
  CHECK(reading(nvmlDeviceGetCount) == 3);
  CHECK(reading(nvmlDeviceGetIndex, instinct) == 2);
  CHECK(nvmlDeviceGetHandleByIndex(3, &found) == NVML_ERROR_INVALID_ARGUMENT);
  REQUIRE(nvmlDeviceGetPciInfo(instinct, &pci) == NVML_SUCCESS);
  CHECK(std::string(pci.busId) == "00000001:C1:01.1");
  CHECK(pci.pciDeviceId == 0x74a11002);
  for (const char* text :
       {static_cast<const char*>(pci.busId), static_cast<const char*>(pci.busIdLegacy), "0001:c1:01.1"}) {
    CHECK(nvmlDeviceGetHandleByPciBusId(text, &found) == NVML_SUCCESS);
    CHECK(found == instinct);
  }
  CHECK(nvmlDeviceGetHandleByPciBusId("0000:04:00.0", &found) == NVML_ERROR_NOT_FOUND);
  CHECK(nvmlDeviceGetHandleByPciBusId("first", &found) == NVML_ERROR_INVALID_ARGUMENT);
}

TEST_CASE_METHOD(Machine, "Texts fit, or are refused") {
  char text[NVML_DEVICE_UUID_BUFFER_SIZE] = "";
  CHECK(nvmlDeviceGetName(radeon, text, 6) == NVML_ERROR_INSUFFICIENT_SIZE);
  CHECK((nvmlDeviceGetName(radeon, text, 7) == NVML_SUCCESS && std::string(text) == "Radeon"));
  CHECK((nvmlSystemGetDriverVersion(text, sizeof text) == NVML_SUCCESS && std::string(text) == "6.12.1"));
  CHECK(nvmlDeviceGetUUID(radeon, text, sizeof text) == NVML_SUCCESS);
  CHECK(std::string(text) == "GPU-00ff74a1-0000-1000-8001-0123456789ab");
}

TEST_CASE_METHOD(Machine, "Readings have NVML's units, and those that a GPU lacks are not supported") {
  nvmlMemory_t memory{};
  nvmlUtilization_t rates{};
  unsigned long long millijoules = 0;
  REQUIRE(nvmlDeviceGetMemoryInfo(radeon, &memory) == NVML_SUCCESS);
  CHECK((memory.total == 24ull << 30 && memory.used == 5ull << 30 && memory.free == 19ull << 30));
  CHECK((nvmlDeviceGetUtilizationRates(radeon, &rates) == NVML_SUCCESS && rates.gpu == 90 && rates.memory == 30));
  CHECK(nvmlDeviceGetUtilizationRates(instinct, &rates) == NVML_ERROR_NOT_SUPPORTED);
  CHECK((nvmlDeviceGetTotalEnergyConsumption(radeon, &millijoules) == NVML_SUCCESS && millijoules == 61'000'000'000));
  CHECK(reading(nvmlDeviceGetTemperature, radeon, NVML_TEMPERATURE_GPU) == 55);
  CHECK(reading(nvmlDeviceGetTemperature, instinct, NVML_TEMPERATURE_GPU) == 70);
  CHECK(reading(nvmlDeviceGetPowerUsage, radeon) == 120'000);
  CHECK(reading(nvmlDeviceGetPowerUsage, instinct) == 600'000);
  CHECK(reading(nvmlDeviceGetEnforcedPowerLimit, radeon) == 355'000);
  CHECK(reading(nvmlDeviceGetClockInfo, radeon, NVML_CLOCK_SM) == 1900);
  CHECK(reading(nvmlDeviceGetClockInfo, radeon, NVML_CLOCK_MEM) == 1250);
  CHECK(reading(nvmlDeviceGetClockInfo, radeon, NVML_CLOCK_VIDEO) == -NVML_ERROR_NOT_SUPPORTED);
  CHECK(reading(nvmlDeviceGetMaxClockInfo, radeon, NVML_CLOCK_GRAPHICS) == 2500);
  CHECK(reading(nvmlDeviceGetFanSpeed, radeon) == 40);
  CHECK(reading(nvmlDeviceGetFanSpeed, instinct) == -NVML_ERROR_NOT_SUPPORTED);
}

TEST_CASE_METHOD(Machine, "Limits, the causes of throttling and samples") {
  CHECK(reading(nvmlDeviceGetTemperatureThreshold, radeon, NVML_TEMPERATURE_THRESHOLD_SLOWDOWN) == 95);
  CHECK(reading(nvmlDeviceGetTemperatureThreshold, instinct, NVML_TEMPERATURE_THRESHOLD_SHUTDOWN) == 115);
  unsigned long long reasons = 0;
  CHECK(nvmlDeviceGetCurrentClocksThrottleReasons(instinct, &reasons) == NVML_ERROR_NOT_SUPPORTED);
  CHECK(nvmlDeviceGetCurrentClocksThrottleReasons(radeon, &reasons) == NVML_SUCCESS);
  CHECK(reasons == (nvmlClocksThrottleReasonSwPowerCap | nvmlClocksThrottleReasonSwThermalSlowdown));

  nvmlSample_t samples[4] = {};
  nvmlValueType_t type = NVML_VALUE_TYPE_DOUBLE;
  unsigned count = 4;
  REQUIRE(nvmlDeviceGetSamples(radeon, NVML_MEMORY_UTILIZATION_SAMPLES, 0, &type, &count, samples) == NVML_SUCCESS);
  CHECK((count == 1 && type == NVML_VALUE_TYPE_UNSIGNED_INT && samples[0].sampleValue.uiVal == 30));
  CHECK(nvmlDeviceGetSamples(radeon, NVML_TOTAL_POWER_SAMPLES, ~0ull, &type, &count, samples) == NVML_ERROR_NOT_FOUND);
  CHECK(nvmlDeviceGetSamples(radeon, NVML_ENC_UTILIZATION_SAMPLES, 0, &type, &count, samples) ==
        NVML_ERROR_NOT_SUPPORTED);
}
