#include "shackle/replication/item_cells.hpp"

#include <cmath>

namespace shackle {
namespace {

constexpr int cells_in_reach = static_cast<int>(item_interest_metres / cell_metres) + 1;
/// Further than they are sent from, so that pacing over a cell's edge sends nothing.
constexpr int cells_remembered = cells_in_reach + 2;
/// An update stops adding cells once it holds this many items.
constexpr std::size_t items_per_update = 160;

bool within(Cell a, Cell b, int reach) {
  return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z) <= reach * reach;
}

}  // namespace

Cell cell_of(Vec3 position) {
  const auto index = [](float metres) {
    return static_cast<int>(std::clamp(std::floor(metres / cell_metres), -500.0F, 500.0F));
  };
  return {index(position.x), index(position.z)};
}

ItemCells::ItemCells(const World& world) {
  world.items.each([&](ItemHandle handle, const GroundItem& item) {
    cells_[cell_of(item.position)].items.push_back(handle);
  });
}

void ItemCells::follow(const World& world) {
  for (const World::ItemChange& change : world.item_changes) {
    const Cell cell = cell_of(change.position);
    Contents& contents = cells_[cell];
    ++contents.version;
    latest_changed_[changes_++ % latest_changed_.size()] = cell;
    std::erase(contents.items, change.handle);
    const GroundItem* const item = world.items.find(change.handle);
    if (item != nullptr && cell_of(item->position) == cell) contents.items.push_back(change.handle);
  }
}

const ItemCells::Contents* ItemCells::find(Cell cell) const {
  const auto found = cells_.find(cell);
  return found == cells_.end() ? nullptr : &found->second;
}

std::optional<Cell> ItemCells::changed(std::uint64_t change) const {
  if (changes_ - change > latest_changed_.size()) return std::nullopt;
  return latest_changed_[change % latest_changed_.size()];
}

bool ItemInterest::is_up_to_date(const ItemCells& cells, const Centres& centres) const {
  if (centres_ != centres) return false;
  for (std::uint64_t change = changes_seen_; change < cells.changes(); ++change) {
    const std::optional<Cell> cell = cells.changed(change);
    if (!cell ||
        std::ranges::any_of(centres, [&](Cell centre) { return within(centre, *cell, cells_remembered); }))
      return false;
  }
  return true;
}

std::vector<CellItems> ItemInterest::update(const ItemCells& cells, const World& world,
                                            std::span<const Vec3> viewpoints) {
  Centres centres;
  for (const Vec3 viewpoint : viewpoints) centres.push_back(cell_of(viewpoint));
  const bool up_to_date = is_up_to_date(cells, centres);
  changes_seen_ = cells.changes();
  if (up_to_date) return {};

  std::vector<CellItems> changes;
  std::erase_if(versions_, [&](const auto& held) {
    if (std::ranges::any_of(centres,
                            [&](Cell centre) { return within(centre, held.first, cells_remembered); }))
      return false;
    changes.push_back({held.first, {}});
    return true;
  });

  std::size_t sent = 0;
  const auto offer = [&](Cell cell) {
    const ItemCells::Contents* const contents = cells.find(cell);
    if (contents == nullptr || sent >= items_per_update) return;
    const auto [held, is_new] = versions_.try_emplace(cell);
    if (!is_new && held->second == contents->version) return;
    held->second = contents->version;
    CellItems& change = changes.emplace_back(CellItems{cell, {}});
    for (const ItemHandle handle : contents->items) {
      if (const GroundItem* const item = world.items.find(handle)) change.items.push_back({handle, *item});
    }
    sent += change.items.size();
  };
  for (const Cell centre : centres) {
    for (int x = centre.x - cells_remembered; x <= centre.x + cells_remembered; ++x) {
      for (int z = centre.z - cells_remembered; z <= centre.z + cells_remembered; ++z) {
        const Cell cell{x, z};
        if (within(centre, cell, cells_in_reach) ||
            (within(centre, cell, cells_remembered) && versions_.contains(cell)))
          offer(cell);
      }
    }
  }
  centres_ = sent < items_per_update ? std::optional{centres} : std::nullopt;
  return changes;
}

}  // namespace shackle
