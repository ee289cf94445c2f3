#include "shackle/modes/royale/island/island_plan.hpp"

#include <cmath>

#include <fmt/format.h>

namespace shackle::royale {
namespace {

bool in_steps_of(Vec2 value, float step) { return glm::fract(value / step) == Vec2{0}; }

}  // namespace

void Plot::prepare(Complaints& complaints) const {
  if (!in_steps_of(at, ground_cell_metres)) {
    complaints.add("at", fmt::format("expected multiples of {}", ground_cell_metres));
  }
  if (!in_steps_of(size, 2 * ground_cell_metres)) {
    complaints.add("size", fmt::format("expected multiples of {}", 2 * ground_cell_metres));
  }
}

void Road::prepare(Complaints& complaints) const {
  if (through.size() < 2) complaints.add("through", "expected at least two points");
  for (std::size_t index = 1; index < through.size(); ++index) {
    if (glm::distance(through[index - 1], through[index]) < 1) {
      complaints.add(fmt::format("through[{}]", index), "expected a point at least 1 m from the one before");
    }
  }
}

float IslandPlan::reach() const {
  return (std::ceil((half_width + shore.y) / ground_cell_metres) + 1) * ground_cell_metres;
}

void IslandPlan::prepare(Complaints& complaints) const {
  if (shore.x > shore.y) complaints.add("shore", "expected the least, then the most");
  if (hills.x > hills.y) complaints.add("hills", "expected the lowest, then the highest");
  if (outposts.empty() && outpost_count > 0) complaints.add("outposts", "expected at least one prefab");
  for (std::size_t index = 0; index < places.size(); ++index) {
    const Plot& place = places[index];
    const std::string key = fmt::format("places[{}].at", index);
    if (glm::any(glm::greaterThanEqual(glm::abs(place.at) + place.size / 2.0F, Vec2{reach()}))) {
      complaints.add(key, fmt::format("expected all of it less than {} m from the middle", reach()));
    }
    for (const Plot& other : std::span{places}.first(index)) {
      if (place.crowds(other, ground_cell_metres)) {
        complaints.add(
            key, fmt::format("expected at least {} m between it and {}", ground_cell_metres, other.name));
      }
    }
  }
}

void IslandPlan::check_names(const Catalogue<Prefab>& prefabs, const Catalogue<Material>& materials,
                             Complaints& complaints) const {
  const auto material = [&](const std::string& key, const std::string& name) {
    complaints.resolve("island." + key, "material", name, materials);
  };
  const auto prefab = [&](const std::string& key, const std::string& name) {
    complaints.resolve("island." + key, "prefab", name, prefabs);
  };
  for (std::size_t index = 0; index < count_of<Terrain>; ++index) {
    material(fmt::format("ground.{}", names_of(Terrain{})[index]), ground.values[index]);
  }
  material("seabed", seabed);
  material("barrier", barrier);
  for (std::size_t index = 0; index < places.size(); ++index) {
    prefab(fmt::format("places[{}].prefab", index), places[index].prefab);
    material(fmt::format("places[{}].ground", index), places[index].ground);
  }
  for (std::size_t index = 0; index < roads.size(); ++index) {
    material(fmt::format("roads[{}].ground", index), roads[index].ground);
  }
  for (std::size_t index = 0; index < road_furniture.size(); ++index) {
    prefab(fmt::format("road_furniture[{}].prefab", index), road_furniture[index].prefab);
  }
  for (std::size_t index = 0; index < outposts.size(); ++index) {
    prefab(fmt::format("outposts[{}]", index), outposts[index]);
  }
  for (std::size_t index = 0; index < scatter.size(); ++index) {
    prefab(fmt::format("scatter[{}].prefab", index), scatter[index].prefab);
  }
}

}  // namespace shackle::royale
