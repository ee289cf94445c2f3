#include "shackle/modes/factory/shared/workshop.hpp"

namespace shackle::factory {
namespace {

constexpr float site_grid_metres = 0.25F;
/// A site may be this far above or below the robot's feet.
constexpr float site_rise_metres = 1.3F;
/// Containers and levers are solid, so sight of one ends this far short of its middle.
constexpr float fixture_metres = 0.9F;
constexpr float hand_height_metres = 1;
/// A little behind, since near a wall a robot aims well to one side of where its camera looks.
constexpr float least_facing = -0.5F;

float worth_of(const Emplacement& turret, const Manual& manual) {
  int worth = 0;
  for (int level = 0; level < turret.level; ++level)
    worth += manual.turrets[turret.kind].levels[static_cast<std::size_t>(level)].cost;
  return static_cast<float>(worth);
}

/// Whether all of a turret's foot is on safe, level floor, with nothing in its way.
bool can_stand(Vec3 at, const BuildSettings& build, const Level& level, const Space& space) {
  constexpr float evenness_metres = 0.2F;
  const float half = build.radius * 0.7F;
  if (space.overlaps({at + Vec3{-half, evenness_metres, -half}, at + Vec3{half, build.height, half}}))
    return false;
  return std::ranges::all_of(
      std::array<Vec3, 4>{{{-half, 0, -half}, {half, 0, -half}, {-half, 0, half}, {half, 0, half}}},
      [&](Vec3 corner) {
        const Hit floor = space.ray(at + corner + up * evenness_metres, at + corner - up * evenness_metres,
                                    Blocks::movement);
        return floor && !floor.inside && level.materials[MaterialId{floor.surface}].damage_per_second == 0;
      });
}

}  // namespace

Prospect prospect_at(const Emplacement& turret, std::size_t index, float health_share, const Manual& manual) {
  using Deed = Prospect::Deed;
  const std::vector<TurretLevel>& levels = manual.turrets[turret.kind].levels;
  // Judged as the wire rounds it, so that the prompt and the server agree.
  constexpr float step = 1.0F / 255;
  const float missing = 1 - std::round(health_share / step) * step;
  if (missing > step / 2) {
    const float cost = std::ceil(worth_of(turret, manual) * manual.run.build.repair_share * missing);
    return {Deed::repair, turret.at, static_cast<int>(cost), {}, index};
  }
  if (turret.level == std::ssize(levels)) return {Deed::admire, turret.at, 0, {}, index};
  return {Deed::upgrade, turret.at, levels[static_cast<std::size_t>(turret.level)].cost, {}, index};
}

Site building_site(const Character& robot, float yaw, float pitch, TurretKindId kind, const Rules& rules,
                   const Setting& setting, const Space& space) {
  const BuildSettings& build = rules.run().build;
  const State& state = rules.state;
  const Vec3 feet = robot.mover.position;
  const Vec3 eye = eye_position(robot.mover, setting.tables->body);
  const Vec3 look = direction_of(yaw, std::min(pitch, -1.0F));
  // Short of a wall or a door, where the player can see it.
  const float berth = build.radius + site_grid_metres;
  const float sounded = build.metres[1] + berth;
  const Vec3 chest = feet + up * site_rise_metres;
  const float clear =
      space.ray(chest, chest + forward_of(yaw) * sounded, Blocks::movement).fraction * sounded - berth;
  const float metres =
      std::max(std::min((eye.y - feet.y) * glm::length(map_point(look)) / -look.y, clear), build.metres[0]);
  const Vec2 point =
      glm::round(map_point(feet + forward_of(yaw) * metres) / site_grid_metres) * site_grid_metres;
  const Vec3 above = at_height(point, feet.y + site_rise_metres);
  const Hit floor = space.ray(above, above - up * (2 * site_rise_metres), Blocks::movement);
  const bool found = floor && !floor.inside;
  Site site{found ? above - up * (2 * site_rise_metres * floor.fraction) : at_height(point, feet.y)};

  const auto crowds = [&](const Emplacement& other) {
    return glm::distance(other.at, site.at) < 2 * build.radius;
  };
  const auto left_behind = [&](const Emplacement& other) {
    return glm::distance(other.at, feet) > build.recall_metres;
  };
  if (!state.playing() || !state.has(kind) || !robot.standing()) {
    site.obstacle = Obstacle::locked;
  } else if (std::ssize(state.turrets) >= build.most && std::ranges::none_of(state.turrets, left_behind)) {
    site.obstacle = Obstacle::too_many;
  } else if (state.scrap < rules.manual().turrets[kind].levels[0].cost) {
    site.obstacle = Obstacle::too_dear;
  } else if (!found || space.ray(eye, site.at + up * build.height, Blocks::movement) ||
             !can_stand(site.at, build, *setting.level, space) ||
             std::ranges::any_of(state.turrets, crowds)) {
    site.obstacle = Obstacle::no_room;
  }
  return site;
}

Prospect prospect_of(const Character& robot, float yaw, const Rules& rules, const Space& space,
                     const std::function<float(std::uint16_t)>& health_of) {
  using Deed = Prospect::Deed;
  const State& state = rules.state;
  const Layout& layout = rules.layout();
  const RunSettings& run = rules.run();
  if (!state.playing() || !robot.standing()) return {};
  const Vec3 feet = robot.mover.position;
  const Vec3 hands = feet + up * hand_height_metres;

  Prospect best;
  float best_facing = least_facing;
  const auto nearer = [&](Vec3 at) {
    const Vec3 way = normalized_or(flattened(at - feet), forward_of(yaw));
    const float distance = glm::distance(at, feet);
    const float facing = glm::dot(way, forward_of(yaw));
    if (distance > run.reach || facing <= best_facing ||
        (distance > fixture_metres &&
         space.ray(hands, at + up * hand_height_metres - way * fixture_metres, Blocks::movement)))
      return false;
    best_facing = facing;
    return true;
  };

  if (const RoomId room = layout.room_at(feet)) {
    const Hall& hall = layout[room];
    const RoomState& known = state.rooms[room.index()];
    for (std::size_t index = 0; index < hall.containers.size(); ++index) {
      const Vec3 at = hall.containers[index].at;
      if (!known.is_emptied(index) && nearer(at)) best = {Deed::open_container, at, 0, room, index};
    }
    if (hall.lever && !known.lever_pulled && !state.teleporter_works() && nearer(hall.lever->at))
      best = {Deed::pull_lever, hall.lever->at, run.scrap.for_lever[static_cast<std::size_t>(state.levers)],
              room};
  }
  for (std::size_t index = 0; index < state.turrets.size(); ++index) {
    const Emplacement& turret = state.turrets[index];
    if (nearer(turret.at)) best = prospect_at(turret, index, health_of(turret.serial), rules.manual());
  }
  if (best.deed == Deed::none && state.teleporter_works() &&
      glm::distance(feet, layout.teleporter.at) <= run.teleporter_metres)
    best = {Deed::teleport, layout.teleporter.at};
  return best;
}

int refund_for(const Emplacement& turret, float health_share, const Manual& manual) {
  return static_cast<int>(worth_of(turret, manual) * manual.run.build.refund_share * health_share);
}

}  // namespace shackle::factory
