#include "shackle/movement/manoeuvre.hpp"

#include "shackle/core/ticks.hpp"

namespace shackle {
namespace {

struct PlaceOnLeg {
  std::size_t leg = 0;
  float fraction = 0;
};

PlaceOnLeg place_at(const Manoeuvre& manoeuvre, int tick) {
  for (std::size_t leg = 0; leg < Manoeuvre::legs; ++leg) {
    const int ticks = manoeuvre.leg_ticks[leg];
    if (tick < ticks) return {leg, static_cast<float>(tick) / static_cast<float>(ticks)};
    tick -= ticks;
  }
  return {Manoeuvre::legs - 1, 1};
}

float slowing(float t) { return 1 - square(1 - t); }
float quickening(float t) { return square(t); }
float from_rest_to_rest(float t) { return square(t) * (3 - 2 * t); }

}  // namespace

float Manoeuvre::progress() const {
  if (total_ticks() == 0) return 0;
  if (finished()) return 1;
  const auto [leg, fraction] = place_at(*this, elapsed_ticks);
  const auto used = std::ranges::count_if(leg_ticks, [](std::uint8_t ticks) { return ticks > 0; });
  return std::min((static_cast<float>(leg) + fraction) / static_cast<float>(used), 1.0F);
}

// A vault's height is two parabolas with a level stretch between, at a steady pace over the ground.
Vec3 Manoeuvre::position_at(Move kind, int tick) const {
  const auto [leg, t] = place_at(*this, tick);
  if (t == 1) return path[leg + 1];
  const std::array rise{slowing(t), from_rest_to_rest(t), quickening(t)};
  const float advance = kind == Move::vault ? t : slowing(t);
  const Vec3 way = path[leg + 1] - path[leg];
  return path[leg] + way * Vec3{advance, rise[leg], advance};
}

std::uint8_t leg_ticks_for(float seconds) {
  return static_cast<std::uint8_t>(std::clamp(to_ticks(std::min(seconds, 10.0F)), 1, 255));
}

}  // namespace shackle
