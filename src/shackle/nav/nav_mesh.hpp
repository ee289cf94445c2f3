#pragma once

#include <memory>
#include <string>
#include <vector>

#include "shackle/core/progress.hpp"
#include "shackle/core/result.hpp"
#include "shackle/level/level.hpp"
#include "shackle/movement/body.hpp"
#include "shackle/nav/border_edge.hpp"

class dtNavMesh;

namespace shackle {

/// A baked mesh as plain data, for the cache. Detour trusts a tile's bytes: never take them from a stranger.
struct NavTiles {
  static constexpr float tile_metres = 32;
  /// Tiles and their polygons share 22 bits of an id. This leaves a tile 1,024 polygons at the least.
  static constexpr std::size_t most_tiles = 4096;

  Vec3 origin{0};
  std::vector<std::string> tiles;

  bool operator==(const NavTiles&) const = default;
  static void fields(auto& field) {
    field("origin", &NavTiles::origin);
    field("tiles", &NavTiles::tiles, at_most(1 << 24));
  }
};

/// Bakes on all cores. The result does not depend on their number.
Result<NavTiles> bake_nav_tiles(const Level& level, const Body& body, const Progress& progress = {});

/// Where a body can walk in a level, with every door open. Never changes, so matches and threads share one.
class NavMesh {
 public:
  static Result<NavMesh> bake(const Level& level, const Body& body, const Progress& progress = {});
  static Result<NavMesh> load(const NavTiles& baked);

  std::size_t polygon_count() const { return parts_.size(); }
  /// The height of the highest walkable point.
  float top() const { return top_; }
  /// The sides of polygons that lead to no other.
  std::vector<BorderEdge> border_edges() const;

 private:
  friend class NavQuery;

  struct Release {
    void operator()(dtNavMesh* mesh) const;
  };

  NavMesh() = default;
  void label_parts();
  float flood(std::uint32_t start, std::uint32_t part);
  std::size_t index_of(std::uint32_t polygon) const;
  std::uint32_t part_of(std::uint32_t polygon) const { return parts_[index_of(polygon)]; }

  std::unique_ptr<dtNavMesh, Release> detour_;
  std::vector<std::size_t> tile_starts_;  ///< Where each tile's polygons start in `parts_`.
  std::vector<std::uint32_t> parts_;      ///< Polygons with the same number are joined. Counts from 1.
  std::uint32_t main_part_ = 0;           ///< The one with the most area.
  float top_ = 0;
};

}  // namespace shackle
