#include "shackle/modes/royale/server/bot_goals.hpp"

#include <algorithm>

namespace shackle::royale {
namespace {

constexpr int most_landing_draws = 24;
// The share of the parachute's longest glide that a landing may need.
constexpr float glide_share = 0.6F;
// Jumping this much before the nearest point costs little distance, and saves waiting.
constexpr float jump_lead_share = 0.15F;
constexpr float least_safe_radius = 3;
constexpr float ample_seconds = 3600;

Vec2 nearest_jump(const Flight& flight, Vec2 point) {
  const Vec2 first = map_point(flight.position_at(static_cast<float>(flight.first_jump)));
  const Vec2 last = map_point(flight.position_at(static_cast<float>(flight.last_jump)));
  const Vec2 along = normalized_or(last - first);
  return first + along * std::clamp(glm::dot(point - first, along), 0.0F, glm::distance(first, last));
}

// When the closing wall passes a point that is outside the safe circle.
float seconds_until_wall(const ZoneStage& zone, Vec2 point, Tick now) {
  const float inside_start = zone.from.radius - glm::distance(point, zone.from.centre);
  const float outside_end = glm::distance(point, zone.safe.centre) - zone.safe.radius;
  if (inside_start <= 0) return 0;
  const float share = fraction_between(0, inside_start + outside_end, inside_start);
  return std::max(
      glm::mix(to_seconds(zone.shrink_start), to_seconds(zone.shrink_end), share) - to_seconds(now), 0.0F);
}

}  // namespace

Goals::Goals(const State& state, const ZoneSettings& zone, const Pace& pace) : state_(&state), pace_(pace) {
  for (const ZonePhase& phase : zone.phases)
    zone_seconds_ += phase.delay_seconds + phase.wait_seconds + phase.shrink_seconds;
}

// Evenly over the ground, not at the best loot: a hundred bots on the same few roofs would be fifty in a
// minute.
Vec3 Goals::choose_landing(const World& world, Random& random) const {
  const Flight& flight = state_->flight;
  const std::vector<Vec3>& ground = world.level.footholds;
  const GlideSettings& parachute = world.tables.movement.parachute;
  for (int draw = 0; draw < most_landing_draws && !ground.empty(); ++draw) {
    const Vec3 landing = ground[random.below(ground.size())];
    const float reach =
        (flight.height - landing.y) * parachute.steer_speed / parachute.sink_speed * glide_share;
    if (glm::distance(nearest_jump(flight, map_point(landing)), map_point(landing)) < reach) return landing;
  }
  return at_height(glm::mix(flight.from, flight.to, random.uniform(0.3F, 0.7F)), 0);
}

bool Goals::should_jump(const World& world, Vec3 landing) const {
  const Flight& flight = state_->flight;
  const Vec3 ahead = landing - flight.position_at(static_cast<float>(world.tick));
  return world.tick >= flight.first_jump &&
         glm::dot(ahead, normalized_or(flight.velocity())) < flight.height * jump_lead_share;
}

std::optional<SafeArea> Goals::safe_area(const World& world, Vec2 position) const {
  const ZoneStage& zone = state_->zone;
  if (zone.phase == 0) return std::nullopt;
  // The last circle is a point, and there is a fight to be had around it.
  const Circle area{zone.safe.centre, std::max(zone.safe.radius, least_safe_radius)};
  return SafeArea{area,
                  area.contains(position) ? ample_seconds : seconds_until_wall(zone, position, world.tick)};
}

float Goals::boldness(const World& world) const {
  const auto alive = static_cast<float>(std::ranges::count_if(world.characters, &Character::alive));
  const float elapsed = fraction_between(0, zone_seconds_, to_seconds(world.tick));
  const float even =
      static_cast<float>(world.characters.size()) * (1 - fraction_between(0, pace_.finish_share, elapsed));
  const float lag = fraction_between(even * (1 - pace_.tolerance), even * (1 + pace_.tolerance), alive);
  return std::max(lag, pace_.least_boldness) *
         fraction_between(pace_.looting_share, pace_.equipped_share, elapsed);
}

}  // namespace shackle::royale
