#include <ranges>

#include "shackle/level/prefab_library.hpp"

namespace shackle {

/// Walks down through one prefab and those that it uses, adding what it finds to a level.
class PrefabLibrary::Placer {
 public:
  Placer(const PrefabLibrary& library, Random& random, Level& level)
      : library_(&library), random_(&random), level_(&level), solids_(&level.solids) {}

  void place(PrefabId id, const Placement& placement, bool trim) {
    const Prefab& prefab = library_->prefabs_[id];
    if (prefab.slide) {
      level_->doors.push_back({{}, placement.transform.rotation * *prefab.slide * placement.scale});
      solids_ = &level_->doors.back().solids;
    }
    for (std::size_t index = 0; index < prefab.parts.size(); ++index) {
      place_copies(prefab.parts[index], library_->linked_[id.index()][index], placement, trim);
    }
    if (prefab.slide) solids_ = &level_->solids;
  }

 private:
  void place_copies(const PrefabPart& part, const LinkedPart& linked, const Placement& parent, bool trim) {
    const auto [across, high, deep] = part.count;
    for (int copy = 0; copy < across * high * deep; ++copy) {
      if (part.chance < 1 && !random_->chance(part.chance)) continue;
      Vec3 position = part.at + part.step * Vec3{copy % across, copy / across % high, copy / (across * high)};
      for (int axis = 0; axis < 3; ++axis) position[axis] += stray(part.jitter[axis]);
      const Mat3 rotation = rotation_of(part.yaw + stray(part.spin), part.pitch, part.roll);
      const Placement placement = parent * Placement{{position, rotation}, part.scale};
      if (part.start) level_->starts.push_back(placement.to_world(at_height(*part.start, 0)));
      place_copy(linked, placement, trim || part.trim);
    }
  }

  void place_copy(const LinkedPart& linked, const Placement& placement, bool trim) {
    const std::size_t outer_swaps = swaps_.size();
    for (const Swap& swap : linked.swaps) swaps_.emplace_back(swap.from, drawn_from(swap.choices));
    for (const Convex& shape : linked.shapes) {
      Solid solid{shape, swapped(linked.material), trim};
      for (Plane& plane : solid.planes) plane = placement.to_world(plane);
      solids_->push_back(std::move(solid));
    }
    for (const Vec3 spot : linked.loot) {
      const float yaw = yaw_of(placement.transform.rotation * forward_of(0));
      level_->loot_spots.push_back({.centre = placement.to_world(spot), .yaw = yaw});
    }
    for (const Fitting& fitting : linked.fittings) place(fitting.prefab, placement * fitting.placement, trim);
    if (!linked.choices.empty()) place(drawn_from(linked.choices), placement, trim);
    swaps_.resize(outer_swaps);
  }

  // Innermost first, so that a prefab can swap what those inside it have swapped to.
  MaterialId swapped(MaterialId material) const {
    for (const auto& [from, to] : std::views::reverse(swaps_)) {
      if (material == from) material = to;
    }
    return material;
  }

  float stray(float most) { return most > 0 ? random_->uniform(-most, most) : 0; }

  template <class T>
  Id<T> drawn_from(const std::vector<Id<T>>& choices) {
    return choices[random_->below(choices.size())];
  }

  const PrefabLibrary* library_;
  Random* random_;
  Level* level_;
  std::vector<Solid>* solids_;  ///< The level's own, or those of the door that is being placed.
  std::vector<std::pair<MaterialId, MaterialId>> swaps_;
};

void PrefabLibrary::place(PrefabId prefab, const Placement& placement, Random& random, Level& level) const {
  Placer{*this, random, level}.place(prefab, placement, false);
}

}  // namespace shackle
