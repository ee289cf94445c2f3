#include "shackle/bots/destinations.hpp"

#include "shackle/bots/gear.hpp"
#include "shackle/bots/scramble.hpp"

namespace shackle {
namespace {

constexpr int most_item_rays = 24;
constexpr float item_sight_height = 0.15F;
constexpr float least_appeal_a_metre = 0.006F;
constexpr float stooping_metres = 3;  // Picking up takes as long as walking this far.
constexpr float climb_cost = 4;       // Stairs are seldom straight ahead.
constexpr std::array<float, 2> search_reaches{30, 120};
constexpr float searched_metres = 6;
constexpr float shunned_metres = 30;
constexpr int ground_samples = 6;
constexpr int cover_samples = 12;
constexpr Vec3 sample_reach{1.5F, 1.5F, 1.5F};
constexpr Vec3 loot_reach{1.5F, 1.2F, 1.5F};
constexpr float foothold_reach = 12;
constexpr float roaming_metres = 45;

/// Keeps the cheapest of the points that it is offered.
struct Cheapest {
  std::optional<Vec3> point;
  float cost = std::numeric_limits<float>::max();

  void offer(Vec3 candidate, float candidate_cost) {
    if (candidate_cost < cost) *this = {candidate, candidate_cost};
  }
};

float walk_metres(const Situation& at, Vec3 to) {
  return glm::length(map_point(to - at.feet)) + climb_cost * std::abs(to.y - at.feet.y);
}

float appeal_to(const Situation& at, Stack stack) {
  constexpr float token_appeal = 0.6F;
  const Item& item = at.tables.items[stack.item];
  const Upgraded& upgraded = at.self.upgraded;
  if (item.token)
    return next_level(upgraded, upgraded.path, at.tables.upgrades) != nullptr ? token_appeal : 0;
  if (item.healing && item.touch)
    return at.health_share() < at.tactics.heal_below ? 2 * (1 - at.health_share()) : 0;
  return appeal_of(stack, at.self.inventory, at.tables.items);
}

// None for loot on a roof that only another body can climb to.
std::optional<NavPoint> stand_by(const Situation& at, Vec3 loot) { return at.ground_near(loot, loot_reach); }

// The detour that a bot would make, to keep this far from the enemies that it knows of.
float crowding_metres(const Situation& at, const Memory& memory, Vec3 point) {
  float metres = 0;
  for (const Contact& contact : memory.contacts)
    metres += std::max(shunned_metres - glm::distance(contact.position, point), 0.0F);
  return 3 * metres * (1 - at.commons.boldness);
}

}  // namespace

ItemHandle best_item_in_sight(const Situation& at, const Memory& memory, const Circle& bounds) {
  ItemHandle best;
  float most = least_appeal_a_metre;
  int rays = 0;
  at.commons.atlas.each_item_near(map_point(at.feet), at.senses.item_metres, [&](ItemHandle handle) {
    const GroundItem* item = at.world.items.find(handle);
    if (item == nullptr || rays == most_item_rays) return;
    const float metres = walk_metres(at, item->position);
    if (metres > at.senses.item_metres || !bounds.contains(map_point(item->position))) return;
    const float merit = appeal_to(at, item->stack) / (metres + stooping_metres);
    if (merit <= most || memory.tried.any([&](ItemHandle tried) { return tried == handle; })) return;
    ++rays;
    if (!at.world.sees(at.eyes, item->position + up * item_sight_height) || !stand_by(at, item->position))
      return;
    most = merit;
    best = handle;
  });
  return best;
}

std::optional<Vec3> spot_to_search(const Situation& at, const Memory& memory, const Circle& bounds) {
  Cheapest best;
  for (const float reach : search_reaches) {
    at.commons.atlas.each_spot_near(map_point(at.feet), reach, [&](Vec3 spot) {
      const float metres = walk_metres(at, spot);
      if (metres * at.tactics.roof_share >= best.cost || metres < searched_metres ||
          !bounds.contains(map_point(spot)))
        return;
      const auto covers = [&](Vec3 searched) {
        return length_squared((searched - spot) * Vec3{1, climb_cost, 1}) < square(searched_metres);
      };
      if (memory.searched.any(covers)) return;
      const auto ground = stand_by(at, spot);
      if (!ground) return;
      const float share = ground->connected ? 1 : at.tactics.roof_share;
      best.offer(spot, metres * share * at.random.uniform(1, 1.5F) + crowding_metres(at, memory, spot));
    });
    if (best.cost < 2 * reach) break;
  }
  return best.point;
}

std::optional<Vec3> cover_from(const Situation& at, Vec3 threat) {
  const Vec3 threat_eyes = threat + up * at.tables.body.eye_height;
  const float first_yaw = at.random.uniform(-180, 180);
  const auto footing = footing_at(at, at.feet);
  if (!footing) return std::nullopt;
  Cheapest best;
  for (int sample = 0; sample < cover_samples; ++sample) {
    const float yaw = first_yaw + 360.0F * static_cast<float>(sample) / cover_samples;
    const auto point = at.ground_near(at.feet + forward_of(yaw) * at.random.uniform(2, 11), sample_reach);
    if (!point || !at.world.space().ray(threat_eyes, point->position + up * at.tables.body.crouched_height,
                                        Blocks::shots))
      continue;
    // The far side of a wall is good cover, but may be a long way round.
    const float detour = 3 - 2 * at.commons.nav.straight_walk(*footing, point->position);
    const float closing = std::max(at.distance_to(threat) - glm::distance(point->position, threat), 0.0F);
    best.offer(point->position, walk_metres(at, point->position) * detour + 2 * closing);
  }
  return best.point;
}

std::optional<Vec3> ground_away_from(const Situation& at, Vec3 threat, float distance, const Circle& bounds) {
  const float away = yaw_of(at.feet - threat);
  Cheapest best;
  for (int sample = 0; sample < ground_samples; ++sample) {
    const Vec3 wanted = at.feet + forward_of(away + at.random.uniform(-80, 80)) * distance;
    const auto point = at.ground_near(wanted, 2.0F * sample_reach);
    if (point && bounds.contains(map_point(point->position)))
      best.offer(point->position, -glm::distance(point->position, threat));
  }
  return best.point;
}

std::optional<Vec3> way_into(const Situation& at, const Memory& memory, const Circle& area) {
  const Vec2 outwards = normalized_or(map_point(at.feet) - area.centre);
  Cheapest best;
  for (int sample = 0; sample < ground_samples; ++sample) {
    const Vec2 wanted =
        area.centre + outwards * (area.radius * 0.55F) + at.random.in_disc(area.radius * 0.35F);
    const auto ground = at.commons.atlas.foothold_near(wanted, foothold_reach);
    if (ground && area.contains(map_point(*ground)))
      best.offer(*ground, walk_metres(at, *ground) + crowding_metres(at, memory, *ground));
  }
  return best.point ? best.point : at.commons.atlas.foothold_near(area.centre, area.radius + foothold_reach);
}

std::optional<Vec3> place_to_roam(const Situation& at, const Memory& memory, const Circle& bounds) {
  Cheapest best;
  for (int sample = 0; sample < ground_samples; ++sample) {
    const Vec2 from = bounds.radius < roaming_metres ? bounds.centre : map_point(at.feet);
    const auto ground = at.commons.atlas.foothold_near(
        from + at.random.in_disc(std::min(roaming_metres, bounds.radius)), foothold_reach);
    if (!ground || !bounds.contains(map_point(*ground))) continue;
    const float from_middle = glm::distance(map_point(*ground), bounds.centre) * at.commons.boldness;
    best.offer(*ground,
               from_middle + crowding_metres(at, memory, *ground) + at.random.uniform(0, roaming_metres));
  }
  return best.point;
}

}  // namespace shackle
