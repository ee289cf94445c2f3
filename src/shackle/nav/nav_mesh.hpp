#pragma once

#include <memory>
#include <string>
#include <vector>

#include "shackle/core/progress.hpp"
#include "shackle/core/result.hpp"
#include "shackle/level/level.hpp"
#include "shackle/movement/body.hpp"
#include "shackle/nav/nav_graph.hpp"

class dtNavMesh;

namespace shackle {

struct BorderEdge;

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

/// Where a body can walk in a level, with every door open, and the links between those places. Never changes
/// once baked, so matches and threads share one.
class NavMesh {
 public:
  using Outline = FixedVector<Vec3, 6>;

  /// Both give a mesh with no links.
  static Result<NavMesh> bake(const Level& level, const Body& body, const Progress& progress = {});
  static Result<NavMesh> load(const NavTiles& baked);
  /// For the bake, which finds them with the help of this mesh. Refuses links that were made for a larger
  /// one.
  Status set_links(std::vector<NavLink> links);
  /// For a level whose largest ground is not where it is played, such as its roof.
  void set_main_ground(std::uint32_t polygon);

  std::size_t polygon_count() const { return graph_.polygon_count(); }
  const NavGraph& graph() const { return graph_; }
  std::span<const NavLink> links() const { return graph_.links(); }
  /// The corners of every polygon, for drawing.
  std::vector<Outline> outlines() const;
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
  void number_polygons();
  void build_graph();
  void flag_polygons();
  std::uint32_t polygon_of(std::uint32_t detour_id) const;

  std::unique_ptr<dtNavMesh, Release> detour_;
  std::vector<std::uint32_t> tile_starts_;  ///< The number of each tile's first polygon.
  std::vector<std::uint32_t> detour_ids_;   ///< By polygon.
  NavGraph graph_;
  float top_ = 0;
};

}  // namespace shackle
