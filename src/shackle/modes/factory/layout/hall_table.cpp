#include "shackle/modes/factory/layout/hall_table.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace shackle::factory {
namespace {

void check_sockets(const HallKind& kind, Compass side, Complaints& complaints) {
  const int half = side == Compass::north || side == Compass::south ? kind.half().x : kind.half().y;
  const std::vector<int>& sockets = kind.sockets(side);
  for (std::size_t index = 0; index < sockets.size(); ++index) {
    const std::string key = fmt::format("{}[{}]", name_of(side), index);
    if (std::abs(sockets[index]) >= half || (sockets[index] + half) % bay_metres != bay_metres / 2) {
      complaints.add(key, fmt::format("expected the middle of a bay: from {} to {} in steps of {}",
                                      bay_metres / 2 - half, half - bay_metres / 2, bay_metres));
    } else if (index > 0 && sockets[index] <= sockets[index - 1]) {
      complaints.add(key, "expected more than the one before");
    }
  }
}

void check_door(const Prefab& door, Complaints& complaints) {
  if (!door.slide || !door.hole) {
    complaints.add("halls.door", "expected a prefab that has the keys 'slide' and 'hole'");
  } else if ((*door.hole)[0] >= bay_metres || (*door.hole)[1] != 0) {
    complaints.add(
        "halls.door",
        fmt::format("expected a hole that starts at the floor and is under {} m wide", bay_metres));
  }
}

}  // namespace

void Chamber::check_size(Complaints& complaints) const {
  if (size[0] % bay_metres != 0 || size[1] % bay_metres != 0) {
    complaints.add("size", fmt::format("expected multiples of {}", bay_metres));
  }
}

void Chamber::check_inside(const std::string& key, Vec3 point, Complaints& complaints) const {
  if (glm::any(glm::greaterThanEqual(glm::abs(map_point(point)), Vec2{half()})) || point.y < 0 ||
      point.y >= height) {
    complaints.add(key, "expected a point inside the room");
  }
}

const std::vector<int>& HallKind::sockets(Compass side) const {
  return *std::array{&north, &west, &south, &east}[static_cast<std::size_t>(side)];
}

void HallKind::prepare(Complaints& complaints) const {
  check_size(complaints);
  if (!complaints.empty()) return;
  for (const Compass side : {Compass::north, Compass::west, Compass::south, Compass::east}) {
    check_sockets(*this, side, complaints);
  }
  if (north.empty() && west.empty() && south.empty() && east.empty()) {
    complaints.add("", "expected a place for a door in one of: north, west, south, east");
  }
  check_inside("lever.at", lever.at, complaints);
  if (containers.empty()) complaints.add("containers", "expected at least one");
  for (std::size_t index = 0; index < containers.size(); ++index) {
    check_inside(fmt::format("containers[{}].at", index), containers[index].at, complaints);
  }
}

void ArenaKind::prepare(Complaints& complaints) const {
  check_size(complaints);
  check_inside("arrival.at", arrival.at, complaints);
  check_inside("boss.at", boss.at, complaints);
  for (std::size_t index = 0; index < building_points.size(); ++index) {
    check_inside(fmt::format("building_points[{}]", index), building_points[index], complaints);
  }
}

void HallTable::prepare(Complaints& complaints) {
  if (rooms[0] > rooms[1]) complaints.add("rooms", "expected the fewest, then the most");
  complaints.resolve("arena.walls", "kind of wall", arena.walls, walls);
  first_kind = complaints.resolve("first", "kind of room", first, kinds);
  if (first_kind) {
    kinds[first_kind].check_inside("start.at", start.at, complaints);
    kinds[first_kind].check_inside("teleporter.at", teleporter.at, complaints);
  }
  int others = 0;
  for (const HallKindId kind : kinds.ids()) {
    complaints.resolve(fmt::format("kinds.{}.walls", kinds.name(kind)), "kind of wall", kinds[kind].walls,
                       walls);
    if (kind != first_kind && kinds[kind].weight > 0) ++others;
  }
  if (const int needed = std::max(std::min(least_kinds, rooms[1]) - 1, 1); others < needed) {
    complaints.add("kinds", fmt::format("expected at least {} with a weight besides the first, found {}",
                                        needed, others));
  }
}

void HallTable::check_names(const Catalogue<Prefab>& prefabs, const Catalogue<Material>& materials,
                            Complaints& complaints) const {
  const auto material = [&](const std::string& key, const std::string& name) {
    complaints.resolve("halls." + key, "material", name, materials);
  };
  const auto prefab = [&](const std::string& key, const std::string& name) {
    return complaints.resolve("halls." + key, "prefab", name, prefabs);
  };
  if (const PrefabId leaf = prefab("door", door)) check_door(prefabs[leaf], complaints);
  prefab("ceiling", ceiling);
  material("roof", roof);
  material("blocker", blocker);
  for (const auto id : walls.ids()) {
    material(fmt::format("walls.{}.material", walls.name(id)), walls[id].material);
    prefab(fmt::format("walls.{}.bay", walls.name(id)), walls[id].bay);
    prefab(fmt::format("walls.{}.doorway", walls.name(id)), walls[id].doorway);
  }
  for (const HallKindId id : kinds.ids())
    prefab(fmt::format("kinds.{}.prefab", kinds.name(id)), kinds[id].prefab);
  prefab("arena.prefab", arena.prefab);
  prefab("arena.building_mark", arena.building_mark);
}

}  // namespace shackle::factory
