#include "shackle/modes/royale/prison/prison_plan.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace shackle::royale {
namespace {

constexpr std::size_t quarters = 4;

void check_overlaps(const std::vector<PrisonPlot>& plots, Complaints& complaints) {
  std::vector<std::pair<FloorArea, std::size_t>> taken;
  for (std::size_t index = 0; index < plots.size(); ++index) {
    for (const FloorArea& area : plots[index].areas()) {
      const auto other =
          std::ranges::find_if(taken, [&](const auto& plot) { return plot.first.overlaps(area); });
      if (other != taken.end()) {
        complaints.add(
            fmt::format("plots[{}].area", index),
            fmt::format("it overlaps plots[{}], or a copy of that in another quarter", other->second));
        break;
      }
      taken.emplace_back(area, index);
    }
  }
}

}  // namespace

void WallStyle::prepare(Complaints& complaints) const {
  if (plain.empty()) complaints.add("plain", "expected at least one prefab");
  if (doorways.empty()) complaints.add("doorways", "expected at least one prefab");
  if (windows.empty() && window_chance > 0) complaints.add("windows", "expected at least one prefab");
}

void Ward::prepare(Complaints& complaints) const {
  if (rooms.empty()) complaints.add("rooms", "expected at least one room");
}

std::vector<FloorArea> PrisonPlot::areas() const {
  std::vector<FloorArea> copies{FloorArea{{area[0], area[1]}, {area[2], area[3]}}};
  while (!once && copies.size() < quarters) copies.push_back(copies.back().turned());
  return copies;
}

void PrisonPlot::prepare(Complaints& complaints) const {
  if (area[0] >= area[2] || area[1] >= area[3]) {
    complaints.add("area", "expected x, z of the least corner, then a greater x, z");
  }
  if (std::ranges::any_of(area, [](int metres) { return metres % panel_metres != 0; })) {
    complaints.add("area", fmt::format("expected multiples of {}", panel_metres));
  }
}

void PrisonPlan::prepare(Complaints& complaints) const {
  if (barrier_height <= roof_height) complaints.add("barrier_height", "expected more than roof_height");
  if (plots.empty()) complaints.add("plots", "expected at least one plot");
  for (const auto ward : wards.ids()) {
    complaints.resolve(fmt::format("wards.{}.walls", wards.name(ward)), "wall style", wards[ward].walls,
                       walls);
  }
  for (std::size_t index = 0; index < plots.size(); ++index) {
    complaints.resolve(fmt::format("plots[{}].ward", index), "ward", plots[index].ward, wards);
  }
  check_overlaps(plots, complaints);
}

void PrisonPlan::check_names(const Catalogue<Prefab>& prefabs, const Catalogue<Material>& materials,
                             Complaints& complaints) const {
  const auto material = [&](const std::string& key, const std::string& name) {
    complaints.resolve("prison." + key, "material", name, materials);
  };
  const auto prefab = [&](const std::string& key, const std::string& name) {
    complaints.resolve("prison." + key, "prefab", name, prefabs);
  };
  material("barrier", barrier);
  prefab("outer_wall", outer_wall);
  prefab("corner_post", corner_post);
  prefab("surroundings", surroundings);
  for (const auto id : walls.ids()) {
    const WallStyle& style = walls[id];
    for (const auto& [key, panels] :
         {std::pair{"plain", &style.plain}, {"doorways", &style.doorways}, {"windows", &style.windows}}) {
      for (std::size_t index = 0; index < panels->size(); ++index) {
        prefab(fmt::format("walls.{}.{}[{}]", walls.name(id), key, index), (*panels)[index]);
      }
    }
  }
  for (const auto id : wards.ids()) {
    const Ward& ward = wards[id];
    if (!ward.roof.empty()) material(fmt::format("wards.{}.roof", wards.name(id)), ward.roof);
    for (std::size_t index = 0; index < ward.rooms.size(); ++index) {
      const std::string key = fmt::format("wards.{}.rooms[{}]", wards.name(id), index);
      prefab(key + ".prefab", ward.rooms[index].prefab);
      material(key + ".floor", ward.rooms[index].floor);
    }
  }
}

}  // namespace shackle::royale
