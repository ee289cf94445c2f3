#pragma once

#include <optional>
#include <vector>

#include "shackle/sim/world.hpp"

namespace shackle {

/// Finds things by where they are: the ground and loot spots that a regular player has learnt, and the items
/// that lie about now, which a bot must still see before it wants one.
class Atlas {
 public:
  /// Borrows the level.
  explicit Atlas(const Level& level);

  /// Follows the world's items. Cheap if it was called after the step before too.
  void update(const World& world);

  /// On the map, and no further off than `reach` along either axis.
  std::optional<Vec3> foothold_near(Vec2 point, float reach) const;

  /// Calls `visit(centre)` for the loot spots in a square.
  void each_spot_near(Vec2 point, float reach, auto&& visit) const {
    spots_.each_in(column_at(point, reach),
                   [&](std::uint32_t index) { visit(level_->loot_spots[index].centre); });
  }

  /// Calls `visit(handle)` for the items in a square, and some beyond it.
  void each_item_near(Vec2 point, float reach, auto&& visit) const {
    const glm::ivec2 first = item_cell_of(point - reach);
    const glm::ivec2 last = item_cell_of(point + reach);
    for (int row = first.y; row <= last.y; ++row) {
      for (int column = first.x; column <= last.x; ++column) {
        for (ItemHandle item = first_items_[item_bucket_of({column, row})]; item;
             item = filings_[item.index].next)
          visit(item);
      }
    }
  }

 private:
  struct Filing {
    ItemHandle next;
    std::optional<std::uint16_t> bucket;
  };

  /// Takes whatever was in the item's slot out of its bucket, and files the item if it is still there.
  void refile(ItemHandle handle, const World& world);
  static Box column_at(Vec2 point, float reach);
  static glm::ivec2 item_cell_of(Vec2 point);
  static std::size_t item_bucket_of(glm::ivec2 cell);

  const Level* level_;
  CellGrid footholds_;
  CellGrid spots_;
  std::vector<ItemHandle> first_items_;  ///< By bucket. Each starts a list, so that filing needs no memory.
  std::vector<Filing> filings_;          ///< By an item's slot.
  std::optional<Tick> items_tick_;
};

}  // namespace shackle
