#pragma once

#include <memory>
#include <optional>

#include "shackle/core/fixed_vector.hpp"
#include "shackle/nav/nav_mesh.hpp"

namespace shackle {

struct NavPoint {
  Vec3 position{0};
  std::uint32_t polygon = 0;
  /// Part of the main ground, which anyone can walk to and from. A roof with no stairs is not.
  bool connected = false;
};

struct NavPath {
  enum class Reach : std::uint8_t {
    none,       ///< There is no way, and no corners.
    whole,      ///< The last corner is the goal.
    first_leg,  ///< The way is longer than one path holds: ask again from its end.
  };

  Reach reach = Reach::none;
  FixedVector<Vec3, 64> corners;  ///< Without the start.
};

/// Asks a mesh questions. Threads may share the const ones; `path` uses scratch memory, so needs one each.
class NavQuery {
 public:
  /// Borrows the mesh.
  explicit NavQuery(const NavMesh& mesh);
  NavQuery(NavQuery&& other) noexcept;
  NavQuery& operator=(NavQuery&& other) noexcept;
  ~NavQuery();

  /// The nearest point of the mesh, if that is within a box of that half size.
  std::optional<NavPoint> nearest(Vec3 position, Vec3 reach = Vec3{1}) const;
  /// The same, counting only the main ground.
  std::optional<NavPoint> nearest_connected(Vec3 position, Vec3 reach = Vec3{1}) const;
  /// A short way, not always the shortest. Answers `none` at once, without searching, when the two are on
  /// separate parts of the mesh.
  NavPath path(const NavPoint& from, const NavPoint& to);
  /// How far a straight walk towards `to` gets before the mesh ends, as a fraction. 1 if all the way. The
  /// height of `to` is ignored: the walk may end on another storey.
  float straight_walk(const NavPoint& from, Vec3 to) const;

 private:
  struct Data;
  std::optional<NavPoint> nearest_with(std::uint16_t flags, Vec3 position, Vec3 reach) const;

  const NavMesh* mesh_;
  std::unique_ptr<Data> data_;
};

}  // namespace shackle
