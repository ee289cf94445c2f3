#pragma once

// Ground items are many and rarely change, so a client is sent only the map cells around it, and a whole cell
// again whenever anything in it changes.

#include <map>
#include <unordered_map>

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
  /// How many changes there have been.
  std::uint64_t changes() const { return changes_; }
  /// The cell of one of those, counting from 0. None if it was too long ago.
  std::optional<Cell> changed(std::uint64_t change) const;

 private:
  struct CellHash {
    std::size_t operator()(Cell cell) const {
      return static_cast<std::size_t>(cell.x) * 1021 + static_cast<std::size_t>(cell.z);
    }
  };

  std::unordered_map<Cell, Contents, CellHash> cells_;  ///< Never gone through.
  std::uint64_t changes_ = 0;
  std::array<Cell, 256> latest_changed_{};  ///< A ring.
};

/// The cells that one client holds.
class ItemInterest {
 public:
  /// What brings the client up to date around its viewpoints, and has it forget what is far from all of them.
  /// A flood is spread over several calls.
  std::vector<CellItems> update(const ItemCells& cells, const World& world, std::span<const Vec3> viewpoints);

 private:
  using Centres = FixedVector<Cell, max_local_seats>;

  /// Whether there can be nothing to send, which is most of the time.
  bool is_up_to_date(const ItemCells& cells, const Centres& centres) const;

  std::map<Cell, std::uint32_t> versions_;
  std::optional<Centres> centres_;  ///< Around which the last update left nothing unsent.
  std::uint64_t changes_seen_ = 0;
};

}  // namespace shackle
