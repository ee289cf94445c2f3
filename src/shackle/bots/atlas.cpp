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
      first_items_(std::size_t{item_cells_a_side} * item_cells_a_side),
      filings_(most_ground_items) {}

Box Atlas::column_at(Vec2 point, float reach) {
  return Box::around(at_height(point, 0), {reach, any_height, reach});
}

glm::ivec2 Atlas::item_cell_of(Vec2 point) { return glm::floor(point / atlas_cell_metres); }

std::size_t Atlas::item_bucket_of(glm::ivec2 cell) {
  const glm::uvec2 wrapped = glm::uvec2{cell} % item_cells_a_side;
  return std::size_t{wrapped.y} * item_cells_a_side + wrapped.x;
}

void Atlas::refile(ItemHandle handle, const World& world) {
  Filing& filing = filings_[handle.index];
  if (filing.bucket) {
    ItemHandle* link = &first_items_[*filing.bucket];
    while (link->index != handle.index) link = &filings_[link->index].next;
    *link = std::exchange(filing, {}).next;
  }
  if (const GroundItem* const item = world.items.find(handle)) {
    const std::size_t bucket = item_bucket_of(item_cell_of(map_point(item->position)));
    filing = {std::exchange(first_items_[bucket], handle), static_cast<std::uint16_t>(bucket)};
  }
}

void Atlas::update(const World& world) {
  if (items_tick_ == world.tick - 1) {
    for (const World::ItemChange& change : world.item_changes) refile(change.handle, world);
  } else {
    std::ranges::fill(first_items_, ItemHandle{});
    std::ranges::fill(filings_, Filing{});
    world.items.each([&](ItemHandle handle, const GroundItem& /*item*/) { refile(handle, world); });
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
