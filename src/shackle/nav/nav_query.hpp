#pragma once

#include <memory>
#include <optional>

#include "shackle/core/fixed_vector.hpp"
#include "shackle/nav/nav_mesh.hpp"
#include "shackle/nav/path_search.hpp"

namespace shackle {

/// A way over the mesh, straight from corner to corner.
struct NavPath {
  enum class Reach : std::uint8_t {
    none,       ///< There is no way, and no corners.
    whole,      ///< The last corner is the goal.
    first_leg,  ///< The way is longer than one path holds: ask again from its end.
  };
  struct Corner {
    Vec3 position{0};
    const NavLink* link = nullptr;  ///< The mesh's link that starts here, and ends at the next corner.
  };

  Reach reach = Reach::none;
  FixedVector<Corner, 64> corners;  ///< Without the start.
};

/// Asks a mesh questions. Threads may share the const ones; `path` uses scratch memory, so needs one each.
class NavQuery {
 public:
  /// Borrows the mesh.
  explicit NavQuery(const NavMesh& mesh);
  NavQuery(NavQuery&& other) noexcept;
  NavQuery& operator=(NavQuery&& other) noexcept;
  ~NavQuery();

  const NavGraph& graph() const { return mesh_->graph(); }

  /// The nearest point of the mesh, if that is within a box of that half size.
  std::optional<NavPoint> nearest(Vec3 position, Vec3 reach = Vec3{1}) const;
  /// The same, counting only the main ground.
  std::optional<NavPoint> nearest_connected(Vec3 position, Vec3 reach = Vec3{1}) const;
  /// The same, counting only places from which that body can get to the main ground.
  std::optional<NavPoint> nearest_with_way_back(Vec3 position, Physique physique, Vec3 reach = Vec3{1}) const;
  /// The same, counting only places that one of those bodies can get to from the main ground, and back.
  std::optional<NavPoint> nearest_in_range(Vec3 position, PhysiqueSet physiques, Vec3 reach = Vec3{1}) const;

  /// A short way, not always the shortest. It never searches the main ground only to answer `none`.
  NavPath path(const NavPoint& from, const NavPoint& to, const Traveller& traveller = {});
  /// How far a straight walk towards `to` gets before the mesh ends, as a fraction. 1 if all the way. The
  /// height of `to` is ignored: the walk may end on another storey.
  float straight_walk(const NavPoint& from, Vec3 to) const;

 private:
  struct Data;
  std::optional<NavPoint> nearest_with(std::uint16_t flags, Vec3 position, Vec3 reach) const;
  bool add_walk(Vec3 from, Vec3 to, std::span<const PathSearch::Step> steps, NavPath& path);

  const NavMesh* mesh_;
  std::unique_ptr<Data> data_;
};

}  // namespace shackle
