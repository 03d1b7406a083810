// Device printf with strings, whose widths and precisions leave the other arguments alone.
#include <cuda_to_hip.h>

#include "printed.h"
#include "support/device_buffer.h"

namespace {

__host__ __device__ void print_row(const char* name, int count) { std::printf("[%-8s] %d\n", name, count); }

__global__ void print_all(const char* format) {
  char word[] = "100%";
  printf("[%-8s] %d [%6s] %.1f\n", "pear", 12, "fig", 0.5F);
  printf("%.4s|%*s|%*s|%ld\n", "abcdefghijklmnopqrstuvwxyz", 12, word, -5, "a", -7L);
  printf("%70s|%*d|%c|%%|%.0s|%s\n", "", 4, 7, 'x', "gone", "end");
  printf("%s %d\n", "plain", 1);
  printf(format, "late", 3);
  print_row("plum", 4);
}

__global__ void print_by_lane() {
  if (threadIdx.x % 31 < 2) printf("%*s%d\n", static_cast<int>(3 * threadIdx.x), "x", threadIdx.x);
}

}  // namespace

TEST_CASE("printf takes a width and a precision for a string") {
  const char format[] = "%s:%d\n";
  const DeviceBuffer<char> on_device(std::vector<char>(format, format + sizeof format));
  const std::string text = printed_to(stdout, [&] {
    print_all<<<1, 1>>>(on_device.data());
    cudaDeviceSynchronize();
    print_row("host", 5);
  });
  CHECK(text == "[pear    ] 12 [   fig] 0.5\nabcd|        100%|a    |-7\n" + std::string(70, ' ') +
                    "|   7|x|%||end\nplain 1\nlate:3\n[plum    ] 4\n[host    ] 5\n");
}

TEST_CASE("the lanes of a warp print strings of different lengths") {
  const std::string text = "\n" + printed_to(stdout, [] {
                             print_by_lane<<<1, 64>>>();
                             cudaDeviceSynchronize();
                           });
  for (const int lane : {0, 1, 31, 32, 62, 63}) {
    const std::string line = std::string(lane ? 3 * lane - 1 : 0, ' ') + "x" + std::to_string(lane);
    CHECK(text.find("\n" + line + "\n") != std::string::npos);
  }
}
