// NVTX's events reach roctx. On AMD this program exports functions of roctx's names, as a profiler's library would.
#include <string>
#include <type_traits>
#include <vector>

#include "every_nvtx_name.h"
#include "support/catch.h"

extern "C" void annotate_from_c();

namespace {

std::vector<std::string> events;

struct Domain {
  [[maybe_unused]] static constexpr const char* name = "solver";
};
struct Message {
  static constexpr const char* message = "registered";
};

void annotated() {
  NVTX3_FUNC_RANGE();
  const nvtx3::scoped_range_in<Domain> range(nvtx3::rgb(1, 2, 3), nvtx3::registered_string_in<Domain>::get<Message>(),
                                             nvtx3::payload(4));
  nvtx3::mark(L"\u00e9\u20ac");
  nvtx3::unique_range first("moved");
  const nvtx3::unique_range second(std::move(first));
}

}  // namespace

#if CUDA_TO_HIP_AMD
extern "C" {
void roctxMarkA(const char* text) { events.push_back(std::string("mark ") + text); }
int roctxRangePushA(const char* text) { return events.push_back(std::string("push ") + text), 0; }
int roctxRangePop() { return events.emplace_back("pop"), 0; }
uint64_t roctxRangeStartA(const char* text) { return events.push_back(std::string("start ") + text), 7; }
void roctxRangeStop(uint64_t id) { events.push_back("stop " + std::to_string(id)); }
}
#endif

TEST_CASE("Ranges and marks arrive in order with their text") {
  events.clear();
  annotate_from_c();
  annotated();
  const std::vector<std::string> heard{
      "push from C", "pop", "push annotated", "push registered", "mark \u00e9\u20ac", "start moved", "stop 7",
      "pop",         "pop"};
  CHECK(events == (CUDA_TO_HIP_AMD ? heard : std::vector<std::string>()));
}

TEST_CASE("Attributes have NVTX's layout and values") {
  const nvtx3::event_attributes attributes("text", nvtx3::argb(1, 2, 3, 4), nvtx3::category(5), nvtx3::payload(6.0));
  const nvtxEventAttributes_t& event = *attributes.get();
  CHECK(std::vector<long>{event.size, event.color, event.category, event.payloadType, event.messageType} ==
        std::vector<long>{48, 0x01020304, 5, 3, 1});
  CHECK(event.payload.dValue == 6);
}

TEST_CASE("Every function may be called with nothing") { CHECK_NOTHROW(call_every_function()); }
