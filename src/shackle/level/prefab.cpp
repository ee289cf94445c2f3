#include "shackle/level/prefab.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/collision/brush.hpp"

namespace shackle {
namespace {

void check_corners(const std::string& key, const Corners& corners, Complaints& complaints) {
  if (!glm::all(glm::greaterThan(box_of(corners).size(), Vec3{0}))) {
    complaints.add(key, "expected x, y, z of the least corner, then a greater x, y, z");
  }
}

}  // namespace

void PrefabPart::prepare(Complaints& complaints) const {
  int kinds = 0;
  for (const auto& [key, corners] : {std::pair{"box", &box},
                                     {"wall", &wall},
                                     {"room", &room},
                                     {"ramp", &ramp},
                                     {"stairs", &stairs},
                                     {"gable", &gable},
                                     {"prism", &prism}}) {
    if (!corners->has_value()) continue;
    check_corners(key, **corners, complaints);
    ++kinds;
  }
  for (const bool given : {beam.has_value(), !hull.empty(), loot.has_value(), start.has_value(), !use.empty(),
                           !one_of.empty()}) {
    kinds += given ? 1 : 0;
  }
  if (kinds != 1) {
    complaints.add("",
                   "expected exactly one of: box, wall, room, ramp, stairs, gable, prism, beam, hull, loot, "
                   "start, use, one_of");
  }
  for (std::size_t index = 0; index < cut.size(); ++index) {
    check_corners(fmt::format("cut[{}]", index), cut[index], complaints);
  }
  if (beam && glm::length(box_of(*beam).size()) < 0.01F) complaints.add("beam", "expected two points apart");
  if (!hull.empty() && hull_of(hull).empty()) complaints.add("hull", "expected points that enclose a volume");
  if (loot && ((*loot)[0] > (*loot)[2] || (*loot)[1] > (*loot)[3])) {
    complaints.add("loot", "expected x, z of the least corner, then x, z of the greatest");
  }
  if (!cut.empty() && !box && !wall && !room) complaints.add("cut", "only a box, wall or room can be cut");
  if (!holes.empty() && !wall) complaints.add("holes", "only a wall has holes");
  if (north.size() + west.size() + south.size() + east.size() > 0 && !room) {
    complaints.add("", "only a room has north, west, south and east");
  }
  if (std::ranges::any_of(swap, [](const auto& choices) { return choices.empty(); })) {
    complaints.add("swap", "expected at least one material to swap to");
  }
  for (int axis = 0; axis < 3; ++axis) {
    if (count[static_cast<std::size_t>(axis)] > 1 && step[axis] == 0 && jitter == Vec3{0}) {
      complaints.add("count", "expected a step along each axis that has copies");
    }
  }
}

void Prefab::prepare(Complaints& complaints) const {
  if (hole && ((*hole)[0] <= 0 || (*hole)[1] >= (*hole)[2])) {
    complaints.add("hole", "expected a width, a bottom, and a top above it");
  }
}

}  // namespace shackle
