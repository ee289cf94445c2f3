#include "shackle/lab/scenario_level.hpp"

#include "shackle/parkour/ledge_finder.hpp"
#include "shackle/parkour/low_area_finder.hpp"
#include "shackle/server/game.hpp"

namespace shackle::lab {
namespace {

// Only leaps need a navigation mesh, whose cost grows with its area. A wider scenario goes without them.
constexpr float widest_mesh_metres = 320;

Level draft_of(const ScenarioFile& file) {
  Level level;
  level.materials.add("solid", {});
  level.materials.add("glass", {.pattern = Pattern::glass, .blocks_sight = false});
  level.materials.add("grating", {.pattern = Pattern::grating, .blocks_shots = false, .blocks_sight = false});
  for (const ScenarioBox& box : file.boxes) {
    const Box bounds{box.min, box.max};
    Solid solid{planes_of(bounds), level.materials.find(name_of(box.kind))};
    if (box.yaw != 0 || box.pitch != 0) {
      const Transform turn =
          Transform{bounds.centre(), rotation_of(box.yaw, box.pitch)} * Transform{-bounds.centre()};
      for (Plane& plane : solid.planes) plane = turn.to_world(plane);
    }
    if (box.slide) {
      level.doors.push_back({{solid}, *box.slide});
    } else {
      level.solids.push_back(solid);
    }
  }
  return level;
}

/// The part of the solids that the actors' input can take them to. Empty if nobody moves.
Box roaming_area(const ScenarioFile& file, const Polyhedra& solids, const Tables& tables) {
  Box built;
  for (const Polyhedron& solid : solids.all()) built.include(solid.bounds);
  Box area;
  for (const ScenarioActor& actor : file.actors) {
    float seconds = 0;
    for (const ScenarioInput& input : file.inputs) {
      if (input.actor == actor.name && input.move && input.ticks[0] < file.ticks)
        seconds += static_cast<float>(std::min(input.ticks[1], file.ticks) - input.ticks[0]) * tick_seconds;
    }
    if (seconds == 0 || built.empty()) continue;
    const Vec3 range{seconds * tables.movement.sprint_speed * tables.physiques[actor.body].speed_share};
    area.include(Box{built.nearest_to(actor.at - range), built.nearest_to(actor.at + range)});
  }
  return area;
}

}  // namespace

Level level_of(const ScenarioFile& file, const Tables& tables) {
  Level level = draft_of(file);
  const Polyhedra solids = fixed_solids_of(level);
  level.ledges = find_all_ledges(solids, tables.body);
  level.low_areas = find_low_areas(solids, tables.body);

  const Box area = roaming_area(file, solids, tables);
  if (area.empty() || std::max(area.size().x, area.size().z) > widest_mesh_metres) return level;
  Level draft = draft_of(file);
  draft.boundary = {map_point(area.min), Vec2{area.max.x, area.min.z}, map_point(area.max),
                    Vec2{area.min.x, area.max.z}};
  // Boxes too intricate to mesh also go without leaps.
  const auto baked = bake_level(std::move(draft), bake_rules_of(tables), {});
  if (!baked) return level;
  for (const Ledge& meshed : (*baked)->level.ledges) {
    if (!meshed.leap) continue;
    for (Ledge& ledge : level.ledges) ledge.leap = ledge.leap || (ledge.a == meshed.a && ledge.b == meshed.b);
  }
  return level;
}

}  // namespace shackle::lab
