// Replays the generated kernels against recording.txt, which holds what they gave on NVIDIA: a digest for each exact
// form, and a sample of the results for each approximate one.
//
// To see the operands behind a wrong digest, run the case "[values]" on both machines and compare the files.
#include <cuda_to_hip.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

#include "pools.h"
#include "support/device_buffer.h"

namespace {

// Coprime to the number of edges, so that the sample has each of them.
constexpr unsigned kSampleStep = 11;

template <class Visit>
void for_each_form(Visit visit) {
  const DeviceBuffer<Word> pools(Pools::make()), cells(kThreads * kCellWords);
  for (const Batch& batch : kBatches) {
    const DeviceBuffer<Word> out(batch.forms.size() * kThreads);
    Word* pointers[] = {pools.data(), cells.data(), out.data()};
    void* arguments[] = {&pointers[0], &pointers[1], &pointers[2]};
    REQUIRE_SUCCESS(cudaLaunchKernel(batch.kernel, dim3(8, 2), dim3(16, 4, 2), arguments, 48, nullptr));
    const std::vector<Word> results = out.read();
    for (size_t i = 0; i < batch.forms.size(); ++i) visit(batch.forms[i], &results[i * kThreads]);
  }
}

std::vector<Word> summary(const Form& form, const Word* results) {
  if (*form.approximate != '\0') {
    std::vector<Word> sample;
    for (unsigned i = 0; i < kThreads; i += kSampleStep) sample.push_back(results[i]);
    return sample;
  }
  Word hash = 0;
  for (unsigned i = 0; i < kThreads; ++i) {
    hash = (hash ^ results[i]) * 0x9e3779b97f4a7c15 + i;
    hash ^= hash >> 32;
  }
  return {hash};
}

std::map<std::string, std::vector<Word>> read_recording() {
  std::ifstream file(RECORDING);
  std::string line;
  REQUIRE(std::getline(file, line));
  std::map<std::string, std::vector<Word>> recording;
  while (std::getline(file, line)) {
    const size_t tab = line.find('\t');
    std::istringstream words(line.substr(tab));
    for (Word word = 0; words >> std::hex >> word;) recording[line.substr(0, tab)].push_back(word);
  }
  return recording;
}

struct Format {
  int exponent_bits, fraction_bits;

  int bias() const { return (1 << (exponent_bits - 1)) - 1; }

  long double value(Word bits) const {
    const Word unit = Word{1} << fraction_bits, fraction = bits % unit;
    const int exponent = static_cast<int>(bits / unit % (2 * bias() + 2));
    const long double size = exponent > 2 * bias() ? (fraction == 0 ? INFINITY : NAN)
        : std::ldexp(static_cast<long double>(fraction + (exponent == 0 ? 0 : unit)), std::max(exponent, 1) - bias() - fraction_bits);
    return bits >> (exponent_bits + fraction_bits) & 1 ? -size : size;
  }
};

// The errors that PTX's manual allows, as powers of two.
struct Bound {
  const char* form;
  double relative, absolute;
};
constexpr Bound kBounds[] = {
    {"rcp.approx.ftz.f64", -19, -INFINITY}, {"rsqrt.approx.ftz.f64", -19, -INFINITY}, {"rsqrt.approx.f64", -51, -INFINITY},
    {"ex2.approx.f16", -9.9, -INFINITY}, {"ex2.approx.ftz.bf16", -7, -INFINITY},
    {"tanh.approx.f16", -INFINITY, -10.987}, {"tanh.approx.bf16", -INFINITY, -8}, {"tanh", -11, -INFINITY},
    {"rcp", -23, -INFINITY}, {"div", -22, -INFINITY}, {"sqrt", -23, -INFINITY}, {"rsqrt", -22.9, -INFINITY},
    {"sin", -INFINITY, -20.5}, {"cos", -INFINITY, -20.5}, {"lg2", -22, -22}, {"ex2", -22, -INFINITY},
};

// Either result may be as far as the bound from the truth.
bool within_bound(const Form& form, Word ours, Word theirs) {
  const std::string name = form.name, type = form.approximate;
  const Bound& bound = *std::find_if(std::begin(kBounds), std::end(kBounds), [&](const Bound& b) { return name.rfind(b.form, 0) == 0; });
  const Format format = type == "f64" ? Format{11, 52} : type == "f32" ? Format{8, 23} : type[0] == 'f' ? Format{5, 10} : Format{8, 7};
  for (int shift = 0; shift <= (type.find("x2") != std::string::npos ? 16 : 0); shift += 16) {
    const long double a = format.value(ours >> shift), b = format.value(theirs >> shift);
    const long double allowed = std::max({std::abs(b) * std::exp2(bound.relative), std::exp2l(bound.absolute), format.value(1)});
    const bool is_special = !std::isfinite(b) || (b == 0 && std::isinf(bound.absolute));
    const bool same = std::isnan(b) ? std::isnan(a) : a == b && std::signbit(a) == std::signbit(b);
    if (is_special ? !same : !(std::abs(a - b) <= 2 * allowed)) return false;
  }
  return true;
}

}  // namespace

TEST_CASE("each form gives NVIDIA's results") {
  const auto recording = read_recording();
  for_each_form([&](const Form& form, const Word* results) {
    INFO(form.name);
    const auto recorded = recording.find(form.name);
    REQUIRE(recorded != recording.end());
    const std::vector<Word> ours = summary(form, results), &theirs = recorded->second;
    REQUIRE(ours.size() == theirs.size());
    std::ostringstream wrong;
    for (size_t i = 0; i < ours.size(); ++i) {
      if (*form.approximate != '\0' ? within_bound(form, ours[i], theirs[i]) : ours[i] == theirs[i]) continue;
      wrong << "result " << std::dec << i * kSampleStep << ": " << std::hex << ours[i] << " for " << theirs[i] << "; ";
    }
    CHECK(wrong.str() == "");
  });
}

#if !CUDA_TO_HIP_AMD
TEST_CASE("write recording.txt in the current folder", "[.record]") {
  cudaDeviceProp device;
  REQUIRE_SUCCESS(cudaGetDeviceProperties(&device, 0));
  std::ofstream file("recording.txt");
  file << "# Generated by `ptx_forms '[record]'` on " << device.name << " with CUDA " << CUDART_VERSION / 1000 << '.'
       << CUDART_VERSION % 1000 / 10 << ". Do not edit.\n" << std::hex;
  for_each_form([&](const Form& form, const Word* results) {
    file << form.name;
    for (const Word word : summary(form, results)) file << '\t' << word;
    file << '\n';
  });
  REQUIRE(file.flush());
}
#endif

TEST_CASE("write the pools, and then each form's name and results, to values.bin", "[.values]") {
  std::ofstream file("values.bin", std::ios::binary);
  const std::vector<Word> pools = Pools::make();
  file.write(reinterpret_cast<const char*>(pools.data()), static_cast<std::streamsize>(pools.size() * sizeof(Word)));
  for_each_form([&](const Form& form, const Word* results) {
    (file << form.name << '\n').write(reinterpret_cast<const char*>(results), kThreads * sizeof(Word));
  });
  REQUIRE(file.flush());
}
