#include "execution/late_threads.h"

#include "execution/fault.h"

namespace simulator {

void LateThreads::note_barrier(const Wave& wave) {
  if (wave.absent_lanes != 0) {
    late_lanes_.at(wave.first_thread / wave.lanes) |= wave.absent_lanes;
    any_ = true;
  }
}

void LateThreads::note_access(const Wave& wave, const Addresses& addresses, unsigned bytes, Access access) {
  // A load that bypasses the cache belongs to a synchronisation of the program's own.
  const bool polls = access == Access::load && wave.current->transfer.coherent;
  const u64 late_lanes = late_lanes_.at(wave.first_thread / wave.lanes);
  for_each_lane(addresses.active, [&](unsigned lane) {
    const u64 first = addresses.of_lane[lane];
    if (is_in(private_aperture, first) || (polls && !is_in(shared_aperture, first))) {
      return;
    }
    const bool is_late = has_lane(late_lanes, lane);
    u64 touched = low_bits(bytes) << first % 4;
    for (u64 word = first / 4; touched != 0; ++word, touched >>= 4) {
      auto& uses = uses_[word];
      uses[is_late][static_cast<int>(access)] |= touched & 0xf;
      for (const Access other : {Access::load, Access::store, Access::atomic}) {
        if (other != access && (uses[!is_late][static_cast<int>(other)] & touched) != 0) {
          fault(wave, lane,
                "a barrier opened while lanes of one wavefront were in another branch, and they share this memory with "
                "threads that passed it. NVIDIA waits for such lanes, and AMD cannot: let every thread reach the same "
                "barrier, and return after it");
        }
      }
    }
  });
}

}  // namespace simulator
