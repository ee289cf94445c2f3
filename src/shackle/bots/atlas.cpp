#include "shackle/bots/atlas.hpp"

namespace shackle {
namespace {

constexpr float atlas_cell_metres = 8;
// The item grid wraps round, so it covers a level of any size.
constexpr unsigned item_cells_a_side = 64;
constexpr float any_height = 1e4F;

template <class Range>
CellGrid grid_of(const Range& things, auto position_of) {
  std::vector<Box> boxes;
  boxes.reserve(things.size());
  for (const auto& thing : things) boxes.push_back(Box::around(std::invoke(position_of, thing), Vec3{0}));
  return {boxes, atlas_cell_metres};
}

}  // namespace

Atlas::Atlas(const Level& level)
    : level_(&level),
      footholds_(grid_of(level.footholds, std::identity{})),
      spots_(grid_of(level.loot_spots, &LootSpot::centre)),
      items_(std::size_t{item_cells_a_side} * item_cells_a_side) {}

Box Atlas::column_at(Vec2 point, float reach) {
  return Box::around(at_height(point, 0), {reach, any_height, reach});
}

glm::ivec2 Atlas::item_cell_of(Vec2 point) { return glm::floor(point / atlas_cell_metres); }

std::size_t Atlas::item_bucket_of(glm::ivec2 cell) {
  const glm::uvec2 wrapped = glm::uvec2{cell} % item_cells_a_side;
  return std::size_t{wrapped.y} * item_cells_a_side + wrapped.x;
}

void Atlas::update(const World& world) {
  const auto bucket_at = [&](Vec3 position) -> auto& {
    return items_[item_bucket_of(item_cell_of(map_point(position)))];
  };
  if (items_tick_ == world.tick - 1) {
    for (const World::ItemChange& change : world.item_changes) {
      std::erase(bucket_at(change.position), change.handle);
      if (world.items.find(change.handle) != nullptr) bucket_at(change.position).push_back(change.handle);
    }
  } else {
    for (auto& bucket : items_) bucket.clear();
    world.items.each(
        [&](ItemHandle handle, const GroundItem& item) { bucket_at(item.position).push_back(handle); });
  }
  items_tick_ = world.tick;
}

std::optional<Vec3> Atlas::foothold_near(Vec2 point, float reach) const {
  std::optional<Vec3> nearest;
  const auto gap = [&](Vec3 foothold) { return length_squared(map_point(foothold) - point); };
  footholds_.each_in(column_at(point, reach), [&](std::uint32_t index) {
    const Vec3 foothold = level_->footholds[index];
    if (!nearest || gap(foothold) < gap(*nearest)) nearest = foothold;
  });
  return nearest;
}

}  // namespace shackle
