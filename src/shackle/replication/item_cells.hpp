#pragma once

// Ground items are many and rarely change, so a client is sent only the map cells around it, and a whole cell
// again whenever anything in it changes.

#include <map>

#include "shackle/replication/protocol.hpp"

namespace shackle {

inline constexpr float cell_metres = 8;
/// Items within this distance, over the map, are sent.
inline constexpr float item_interest_metres = 48;

Cell cell_of(Vec3 position);

/// A match's ground items, by cell.
class ItemCells {
 public:
  struct Contents {
    std::vector<ItemHandle> items;
    std::uint32_t version = 0;
  };

  explicit ItemCells(const World& world);
  /// Call after every step.
  void follow(const World& world);

  /// Null for a cell that has never held anything.
  const Contents* find(Cell cell) const;

 private:
  std::map<Cell, Contents> cells_;
};

/// The cells that one client holds.
class ItemInterest {
 public:
  /// What brings the client up to date around its viewpoints, and has it forget what is far from all of them.
  /// A flood is spread over several calls.
  std::vector<CellItems> update(const ItemCells& cells, const World& world, std::span<const Vec3> viewpoints);

 private:
  std::map<Cell, std::uint32_t> versions_;
};

}  // namespace shackle
