#include "shackle/core/wire.hpp"

#include <cmath>

namespace shackle::wire {
namespace {

int step_bits(const Limits& limits) {
  return static_cast<int>(std::bit_width(rounded_steps(limits.max, limits)));
}

}  // namespace

float from_steps(BitReader& reader, std::uint64_t steps, const Limits& limits) {
  if (steps > rounded_steps(limits.max, limits)) {
    reader.fail();
    steps = 0;
  }
  return value_of_steps(steps, limits);
}

void write_float(BitWriter& writer, float value, const Limits& limits) {
  if (limits.precision > 0) {
    writer.write(to_steps(value, limits), step_bits(limits));
  } else {
    const float clamped = std::clamp(value, static_cast<float>(limits.min), static_cast<float>(limits.max));
    writer.write(std::bit_cast<std::uint32_t>(clamped), 32);
  }
}

float read_float(BitReader& reader, const Limits& limits) {
  if (limits.precision > 0) return from_steps(reader, reader.read(step_bits(limits)), limits);
  const auto value = std::bit_cast<float>(static_cast<std::uint32_t>(reader.read(32)));
  if (std::isfinite(value) && value >= static_cast<float>(limits.min) &&
      value <= static_cast<float>(limits.max)) {
    return value;
  }
  reader.fail();
  return 0;
}

std::size_t read_count(BitReader& reader, std::size_t longest) {
  const std::uint64_t count = reader.read_varying();
  if (count <= longest && count <= reader.bits_left()) return static_cast<std::size_t>(count);
  reader.fail();
  return 0;
}

Error damaged(std::string_view what) { return {std::string{what} + " is damaged"}; }

}  // namespace shackle::wire
