#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "shackle/core/assert.hpp"
#include "shackle/core/math.hpp"

namespace shackle {

/// A PCG generator with its own distributions, so that a seed means the same on every platform.
/// Never draw twice in one expression: compilers evaluate arguments in different orders.
class Random {
 public:
  Random() : Random(0) {}
  /// Each `stream` name, and each `index` within it, gives an unrelated sequence from the same seed.
  explicit Random(std::uint64_t seed, std::string_view stream = {}, std::uint64_t index = 0);

  /// A stream whose draws, however many are seen, tell nothing of the seed or of its other streams. They do
  /// give away the rest of this stream, so take a new one for each thing that has to stay unknown.
  static Random secret(std::uint64_t seed, std::string_view stream, std::uint64_t index = 0);

  std::uint32_t next();
  /// A seed for further streams.
  std::uint64_t next_seed();
  /// In [0, count), without bias. `count` is at least 1.
  std::size_t below(std::size_t count);
  /// In [low, high], both included.
  int between(int low, int high);
  /// In [0, 1).
  float unit();
  float uniform(float low, float high) { return low + (high - low) * unit(); }
  bool chance(float probability) { return unit() < probability; }
  /// Bell-shaped, with mean 0 and deviation 1, and never beyond 3.5.
  float bell();
  /// Uniform over the area of a disc around the origin.
  Vec2 in_disc(float radius);

  /// The index of one element, drawn in proportion to `weight_of(element)`. At least one weight is positive.
  template <class Range, class WeightOf>
  std::size_t weighted(const Range& range, WeightOf weight_of) {
    float total = 0;
    for (const auto& element : range) total += weight_of(element);
    SHACKLE_ASSERT(total > 0);
    float left = unit() * total;
    std::size_t chosen = 0;
    std::size_t index = 0;
    for (const auto& element : range) {
      const float weight = weight_of(element);
      if (weight > 0) chosen = index;
      left -= weight;
      if (left < 0) break;
      ++index;
    }
    return chosen;
  }

  template <class T>
  void shuffle(std::span<T> values) {
    for (std::size_t count = values.size(); count > 1; --count)
      std::swap(values[count - 1], values[below(count)]);
  }

  bool operator==(const Random&) const = default;
  static void fields(auto& field) { field("state", &Random::state_); }

 private:
  std::uint64_t state_;
};

}  // namespace shackle
