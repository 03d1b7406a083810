// Compares each product of matrices with arithmetic on the host.
#include <algorithm>
#include <array>
#include <cfenv>
#include <cstdio>
#include <functional>
#include <map>
#include <random>
#include <string>

#include "places.h"
#include "support/device_buffer.h"

namespace {

#ifdef __HIP_PLATFORM_AMD__
constexpr bool kIsAmd = true;
#else
constexpr bool kIsAmd = false;
#endif

using Random = std::mt19937_64;
using Rounds = std::vector<unsigned>;
// The bits of an element, from its role, type and place.
using Make = std::function<std::uint64_t(Role, Type, unsigned row, unsigned column, Random&)>;

// One element of a result, with what it should be.
struct Outcome {
  double actual, exact;
  // The sum of the magnitudes of the terms.
  double scale;
};

// On wave64: two warps in step, one beside a neighbour in another branch, one beside a neighbour that has left the
// loop, and one with no neighbour.
const Rounds kUneven = {2, 2, 0, 1, 3, 1, 1};

std::string describe(const Product& product) {
  std::string text = product.name;
  if (product.layout != Layout::memory) return text;
  for (const unsigned size : {product.m, product.n, product.k}) text += " " + std::to_string(size);
  for (const Type type : {product.d, product.a, product.c}) text += std::string(" ") + format_of(type).name;
  return text;
}

std::vector<Product> every_product() {
  std::vector<Product> products = fragment_products();
  for (const Product& product : instruction_products()) products.push_back(product);
  return products;
}

// Doubles are added one by one. For the other types the sum is as good as exact, until it is made an integer.
double add_terms(const Product& product, const std::vector<std::array<double, 2>>& terms, double addend) {
  if (product.d == Type::f64) {
    const int roundings[] = {FE_TONEAREST, FE_TONEAREST, FE_TOWARDZERO, FE_DOWNWARD, FE_UPWARD};
    double (*const volatile fused)(double, double, double) = std::fma;
    std::fesetround(roundings[static_cast<int>(product.mode)]);
    for (const auto& [a, b] : terms) addend = fused(a, b, addend);
    std::fesetround(FE_TONEAREST);
    return addend;
  }
  for (const auto& [a, b] : terms) addend += a * b;
  if (product.d != Type::s32) return addend;
  if (product.mode == Mode::saturating) return std::clamp(addend, -0x1p31, 0x1p31 - 1);
  return static_cast<std::int32_t>(static_cast<std::int64_t>(addend));
}

class Trial {
 public:
  Trial(const Product& product, unsigned order, const Rounds& rounds)
      : product_(product), order_(order), rounds_(rounds) {
    slots_.fill(std::vector<unsigned char>(rounds.size() * kSlotBytes));
  }

  std::vector<Outcome> run(const Make& make) {
    Random random(product_.m * product_.k + order_);
    for (const Role role : {kA, kB, kC}) {
      for_each(role, [&](const Element& at) {
        const Type type = type_of(product_, role);
        const std::uint64_t bits = make(role, type, at.row, at.column, random) ^ flip(role);
        std::memcpy(&slots_[role][offset(role, at)], &bits, format_of(type).bytes);
      });
    }
    launch();
    std::vector<Outcome> outcomes;
    for_each(kD, [&](const Element& at) { outcomes.push_back(outcome(at)); });
    return outcomes;
  }

 private:
  struct Element {
    unsigned warp, copy, row, column;
  };

  void for_each(Role role, const std::function<void(const Element&)>& visit) const {
    const unsigned rows = role == kB ? product_.k : product_.m, columns = role == kA ? product_.k : product_.n;
    const unsigned copies = product_.layout == Layout::quad_pairs ? 4 : 1;
    for (unsigned i = 0; i < rounds_.size() * copies * rows * columns; ++i) {
      visit({i / columns / rows / copies, i / columns / rows % copies, i / columns % rows, i % columns});
    }
  }

  unsigned offset(Role role, const Element& at) const {
    return at.warp * kSlotBytes + offset_of(product_, order_, role, at.copy, at.row, at.column);
  }

  std::uint64_t flip(Role role) const {
    return product_.layout == Layout::memory && role != kD ? format_of(type_of(product_, role)).sign() : 0;
  }

  double value(Role role, const Element& at) const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &slots_[role][offset(role, at)], format_of(type_of(product_, role)).bytes);
    return value_of(type_of(product_, role), bits ^ flip(role));
  }

  void launch() {
    const DeviceBuffer<unsigned char> a(slots_[kA]), b(slots_[kB]), c(slots_[kC]), d(slots_[kD].size(), 0xff);
    const DeviceBuffer<unsigned> rounds(rounds_);
    Operands operands{a.data(), b.data(), c.data(), d.data(), rounds.data(), order_};
    void* arguments[] = {&operands};
    REQUIRE_SUCCESS(cudaLaunchKernel(reinterpret_cast<const void*>(product_.kernel), 1,
                                     static_cast<unsigned>(32 * rounds_.size()), arguments, 0, nullptr));
    slots_[kD] = d.read();
  }

  Outcome outcome(const Element& at) const {
    const double addend = value(kC, at);
    const bool accumulates = product_.c == product_.d;
    Outcome result{value(kD, at), accumulates ? addend : 0, std::fabs(addend)};
    std::vector<std::array<double, 2>> terms(product_.k);
    for (unsigned k = 0; k < product_.k; ++k) {
      terms[k] = {value(kA, {at.warp, at.copy, at.row, k}), value(kB, {at.warp, at.copy, k, at.column})};
      result.scale += std::fabs(terms[k][0] * terms[k][1]);
    }
    for (unsigned round = 0; round < rounds_[at.warp]; ++round) {
      result.exact = add_terms(product_, terms, accumulates ? result.exact : addend);
    }
    return result;
  }

  const Product& product_;
  unsigned order_;
  const Rounds& rounds_;
  std::array<std::vector<unsigned char>, 4> slots_;
};

// The sign of a zero and the bits of a NaN are left open.
void check_exact(const Product& product, const Rounds& rounds, const Make& make) {
  for (const unsigned order : product.orders) {
    std::size_t wrong = 0, index = 0;
    std::string first;
    for (const Outcome& each : Trial(product, order, rounds).run(make)) {
      const bool agrees = each.actual == each.exact || (std::isnan(each.actual) && std::isnan(each.exact));
      if (!agrees && wrong++ == 0) {
        std::array<char, 100> text{};
        std::snprintf(text.data(), text.size(), "element %zu is %a instead of %a", index, each.actual, each.exact);
        first = text.data();
      }
      ++index;
    }
    INFO(describe(product) << ", order " << order << ": " << first);
    CHECK(wrong == 0);
  }
}

// Small enough that every floating-point sum is exact. Half of the integer sums start near a limit.
std::uint64_t whole_number(Role, Type type, unsigned, unsigned, Random& random) {
  const Format& format = format_of(type);
  if (type == Type::s32 && random() % 2 == 0) return format.sign() - 20000 + random() % 40000;
  if (format.is_integer()) return random();
  const std::uint64_t noise = random() % (std::uint64_t{1} << format.ignored());
  return bits_of(type, static_cast<double>(random() % 7) - 3) | noise;
}

std::uint64_t real_number(Role, Type type, unsigned, unsigned, Random& random) {
  const double significand = 1 + std::ldexp(static_cast<double>(random() >> 12), -52);
  const int exponent = static_cast<int>(random() % 9) - 5;
  return bits_of(type, std::ldexp(random() % 2 == 0 ? significand : -significand, exponent));
}

}  // namespace

TEST_CASE("products of whole numbers are exact, whatever the other warps do", "[whole]") {
  for (const Product& product : every_product()) {
    check_exact(product, kUneven, whole_number);
    check_exact(product, {2}, whole_number);
  }
}

TEST_CASE("denormals, infinities and NaNs reach their own sums and no others") {
  for (const Product& product : every_product()) {
    if (product.d == Type::s32) continue;
    for (const Role varied : {kA, kB}) {
      // Any bits at all, by a matrix that picks one element from each of their lines.
      check_exact(product, {1, 1, 1}, [&](Role role, Type type, unsigned row, unsigned column, Random& random) {
        const unsigned k = role == kA ? column : row, line = role == kA ? row : column;
        if (role != varied) return bits_of(type, role != kC && k == line * 5 % product.k ? 1 : 0);
        const Format& format = format_of(type);
        const std::uint64_t denormal = (format.sign() - 1) >> format.exponent_bits;
        const bool is_denormal = random() % 4 == 0;
        return std::uint64_t{random() & (is_denormal ? denormal : ~std::uint64_t{0})} >> format.ignored()
                                                                                             << format.ignored();
      });
    }
  }
}

TEST_CASE("doubles are added in the order of k, with one rounding for each term") {
  for (const Product& product : every_product()) {
    if (product.d == Type::f64) check_exact(product, kUneven, real_number);
  }
}

TEST_CASE("other sums are within the stated bound", "[bound]") {
  const Rounds rounds(7, 1);
  std::map<std::string, double> worst;
  for (const Product& product : every_product()) {
    if (product.d != Type::f32 && product.d != Type::f16) continue;
    double error = 0;
    for (const Outcome& each : Trial(product, product.orders[0], rounds).run(real_number)) {
      const double last_rounding = product.d == Type::f16 ? std::max(0x1p-11 * std::fabs(each.exact), 0x1p-25) : 0;
      const double relative = (std::fabs(each.actual - each.exact) - last_rounding) / (0x1p-24 * each.scale);
      if (!(relative <= error)) error = std::isnan(relative) ? HUGE_VAL : relative;
    }
    INFO(describe(product));
    // NVIDIA rounds a sum of 8-bit floats to a half before it is complete. AMD does not.
    const bool rounds_early = !kIsAmd && product.d == Type::f16 && format_of(product.a).bytes == 1;
    CHECK(error <= product.k + 1 + (rounds_early ? 0x1p13 * product.k / 16 : 0));
    double& of_types = worst[std::string(format_of(product.a).name) + " to " + format_of(product.d).name];
    of_types = std::max(of_types, error);
  }
  for (const auto& [types, error] : worst) std::printf("%s: %.2f of 2^-24 of the terms\n", types.c_str(), error);
}
