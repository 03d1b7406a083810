// AQL queues. Each has a thread that runs its packets in order, so queues overlap and packets of one queue do not.
#include <hsa/amd_hsa_queue.h>

#include <bit>
#include <new>
#include <thread>

#include "execution/dispatch.h"
#include "loader/code_object.h"
#include "memory/pages.h"
#include "memory/registry.h"
#include "runtime/part.h"
#include "runtime/signal.h"
#include "runtime/topology.h"

namespace simulator {
namespace {

using ErrorCallback = void (*)(hsa_status_t, hsa_queue_t*, void*);

union Packet {
  uint16_t header;
  hsa_kernel_dispatch_packet_t dispatch;
  hsa_barrier_and_packet_t barrier_and;
  hsa_amd_barrier_value_packet_t barrier_value;
};

class Queue;

// What kernels and HIP see. The ring of packets starts on the next page.
struct QueueMemory {
  amd_queue_t shared;
  Queue* owner;
};

QueueMemory& memory_of(const hsa_queue_t* queue) { return *static_cast<QueueMemory*>(pointer_to(address_of(queue))); }
uint64_t memory_size(uint32_t packet_count) { return page_size + uint64_t{packet_count} * sizeof(Packet); }

std::atomic_ref<uint64_t> atomic(volatile uint64_t& index) { return std::atomic_ref(const_cast<uint64_t&>(index)); }

class Queue {
 public:
  Queue(amd_queue_t& shared, ErrorCallback on_error, void* error_data)
      : shared_(shared), on_error_(on_error), error_data_(error_data), thread_([this] { run(); }) {}

  // Lets a running kernel finish, and abandons the packets after it.
  ~Queue() {
    closing_ = true;
    doorbell().notify();
    thread_.join();
  }

 private:
  Signal& doorbell() const { return Signal::from(shared_.hsa_queue.doorbell_signal); }

  void run() {
    auto* ring = static_cast<Packet*>(shared_.hsa_queue.base_address);
    for (uint64_t index = 0;; ++index) {
      Packet& packet = ring[index % shared_.hsa_queue.size];
      const std::atomic_ref header(packet.header);
      const auto type = [&] { return header.load() & 0xff; };
      doorbell().wait([&] { return closing_ || type() != HSA_PACKET_TYPE_INVALID; });
      if (closing_) {
        return;
      }
      const uint64_t start = process(type(), packet, index);
      // The slot is released only now, because a kernel reads its packet in place.
      const hsa_signal_t completion = packet.dispatch.completion_signal;  // Every type has it at this offset.
      header = HSA_PACKET_TYPE_INVALID;
      atomic(shared_.read_dispatch_id) = index + 1;
      complete(completion, start);
    }
  }

  // Returns the time at which the packet's work began.
  uint64_t process(int type, const Packet& packet, uint64_t index) {
    const uint64_t start = timestamp();
    if (type == HSA_PACKET_TYPE_KERNEL_DISPATCH) {
      launch(packet.dispatch, index);
    } else if (type == HSA_PACKET_TYPE_BARRIER_AND) {
      for (hsa_signal_t dependency : packet.barrier_and.dep_signal) {
        await(dependency, -1, HSA_SIGNAL_CONDITION_EQ, 0);
      }
    } else if (type == HSA_PACKET_TYPE_VENDOR_SPECIFIC &&
               packet.barrier_value.header.AmdFormat == HSA_AMD_PACKET_TYPE_BARRIER_VALUE) {
      const auto& barrier = packet.barrier_value;
      await(barrier.signal, barrier.mask, static_cast<hsa_signal_condition_t>(barrier.cond), barrier.value);
    } else {
      stop("AQL packet type " + std::to_string(type) + " (format " +
           std::to_string(packet.barrier_value.header.AmdFormat) + ") is not supported");
    }
    return start;
  }

  void await(hsa_signal_t handle, hsa_signal_value_t mask, hsa_signal_condition_t condition,
             hsa_signal_value_t operand) {
    if (handle.handle != 0) {
      Signal& signal = Signal::from(handle);
      signal.poll([&] { return closing_ || satisfies(signal.value() & mask, condition, operand); });
    }
  }

  // After a trap the queue runs no more kernels. It still retires their packets, so that no wait hangs.
  void launch(const hsa_kernel_dispatch_packet_t& packet, uint64_t index) {
    if (trapped_) {
      return;
    }
    const Dispatch dispatch{.packet = packet,
                            .packet_address = &packet,
                            .queue = &shared_,
                            .id = index,
                            .kernel_name = kernel_name(packet.kernel_object),
                            .cooperative = shared_.hsa_queue.type == HSA_QUEUE_TYPE_COOPERATIVE};
    if (dispatch.kernel_name.empty()) {
      stop("a launch names " + hex(packet.kernel_object) + ", which is not a loaded kernel");
    }
    remove_unmapped_regions();
    trapped_ = run_dispatch(dispatch) == Outcome::trapped;
    if (trapped_) {
      if (on_error_ == nullptr) {
        stop("kernel " + dispatch.kernel_name + " trapped");
      }
      on_error_(HSA_STATUS_ERROR_EXCEPTION, &shared_.hsa_queue, error_data_);
    }
  }

  amd_queue_t& shared_;
  ErrorCallback on_error_;
  void* error_data_;
  bool trapped_ = false;
  std::atomic<bool> closing_{false};
  std::thread thread_;
};

}  // namespace

extern "C" {

hsa_status_t hsa_queue_create(hsa_agent_t agent, uint32_t size, hsa_queue_type32_t type, ErrorCallback on_error,
                              void* error_data, uint32_t, uint32_t, hsa_queue_t** queue) {
  static std::atomic<uint64_t> next_id{0};
  if (!is_gpu(agent) || !std::has_single_bit(size)) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  const Signal* doorbell = Signal::create(0);
  const uint64_t begin = doorbell != nullptr ? map_pages(memory_size(size), Contents::zeros) : 0;
  if (begin == 0) {
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  }
  add_region({{begin, begin + memory_size(size)}, MemoryKind::runtime});

  auto* ring = static_cast<Packet*>(pointer_to(begin + page_size));
  for (uint32_t slot = 0; slot < size; ++slot) {
    ring[slot].header = HSA_PACKET_TYPE_INVALID;
  }
  auto& memory = *new (pointer_to(begin)) QueueMemory{};
  hsa_queue_t& handle = memory.shared.hsa_queue;
  handle.type = type;
  handle.features = HSA_QUEUE_FEATURE_KERNEL_DISPATCH;
  handle.base_address = ring;
  handle.doorbell_signal = doorbell->handle();
  handle.size = size;
  handle.id = next_id++;
  memory.shared.max_cu_id = compute_units - 1;
  memory.owner = new Queue(memory.shared, on_error, error_data);
  *queue = &handle;
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_queue_destroy(hsa_queue_t* queue) {
  delete memory_of(queue).owner;
  Signal::from(queue->doorbell_signal).destroy();
  remove_region(address_of(queue), MemoryKind::runtime);
  unmap_pages(address_of(queue), memory_size(queue->size));
  return HSA_STATUS_SUCCESS;
}

uint64_t hsa_queue_add_write_index_screlease(const hsa_queue_t* queue, uint64_t count) {
  return atomic(memory_of(queue).shared.write_dispatch_id).fetch_add(count);
}

uint64_t hsa_queue_load_write_index_relaxed(const hsa_queue_t* queue) {
  return atomic(memory_of(queue).shared.write_dispatch_id);
}

uint64_t hsa_queue_load_read_index_relaxed(const hsa_queue_t* queue) {
  return atomic(memory_of(queue).shared.read_dispatch_id);
}

uint64_t hsa_queue_load_read_index_scacquire(const hsa_queue_t* queue) {
  return hsa_queue_load_read_index_relaxed(queue);
}

// A priority affects timing alone.
hsa_status_t hsa_amd_queue_set_priority(hsa_queue_t*, hsa_amd_queue_priority_t) { return HSA_STATUS_SUCCESS; }

}  // extern "C"
}  // namespace simulator
