#include "shackle/core/random.hpp"

#include <bit>
#include <limits>
#include <numbers>

#include "shackle/core/hash.hpp"
#include "shackle/core/sip_hash.hpp"

namespace shackle {
namespace {

std::uint64_t first_state(std::uint64_t seed, std::string_view stream, std::uint64_t index) {
  Hasher hasher;
  hasher.add(seed);
  hasher.add_text(stream);
  hasher.add(index);
  return hasher.value();
}

}  // namespace

Random::Random(std::uint64_t seed, std::string_view stream, std::uint64_t index)
    : state_(first_state(seed, stream, index)) {}

Random Random::secret(std::uint64_t seed, std::string_view stream, std::uint64_t index) {
  return Random{sip_hash({seed, 0}, std::array{first_state(0, stream, index)})};
}

std::uint64_t Random::next_seed() {
  const std::uint64_t high = next();
  return (high << 32) | next();
}

std::uint32_t Random::next() {
  const std::uint64_t old = state_;
  state_ = old * 6364136223846793005ULL + 1442695040888963407ULL;
  return std::rotr(static_cast<std::uint32_t>(((old >> 18) ^ old) >> 27), static_cast<int>(old >> 59));
}

std::size_t Random::below(std::size_t count) {
  SHACKLE_ASSERT(count > 0 && count <= std::numeric_limits<std::int32_t>::max());
  const auto bound = static_cast<std::uint32_t>(count);
  const std::uint32_t uneven_remainder = (0U - bound) % bound;
  std::uint32_t value = next();
  while (value < uneven_remainder) value = next();
  return value % bound;
}

int Random::between(int low, int high) {
  return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
}

float Random::unit() { return static_cast<float>(next() >> 8) * 0x1p-24F; }

float Random::bell() {
  float sum = 0;
  for (int draw = 0; draw < 4; ++draw) sum += unit();
  return (sum - 2) * std::numbers::sqrt3_v<float>;
}

Vec2 Random::in_disc(float radius) {
  const float angle = uniform(0, 360);
  const float distance = radius * std::sqrt(unit());
  return Vec2{cos_degrees(angle), sin_degrees(angle)} * distance;
}

}  // namespace shackle
