#include "shackle/nav/nav_query.hpp"

#include <array>

#include <recastnavigation/DetourNavMeshQuery.h>

#include "shackle/nav/polygon_flags.hpp"

namespace shackle {
namespace {

// A search that runs out of either gives a first leg. Detour's usual 2,048 nodes end a 500 m search early.
constexpr int most_search_nodes = 32768;
constexpr int most_path_polygons = 1024;
// Charging less for the way so far than Detour estimates for the rest makes the search head for the goal. It
// visits far fewer polygons, for ways that are a little longer.
constexpr float cost_a_metre = 0.7F;

dtQueryFilter filter_for(std::uint16_t flags) {
  dtQueryFilter filter;
  filter.setIncludeFlags(flags);
  return filter;
}

}  // namespace

struct NavQuery::Data {
  dtNavMeshQuery query;
  dtQueryFilter walkable = filter_for(polygon_flags::walkable);
  dtQueryFilter main_ground = filter_for(polygon_flags::main_ground);
  std::array<dtPolyRef, most_path_polygons> corridor{};
};

NavQuery::NavQuery(const NavMesh& mesh) : mesh_(&mesh), data_(std::make_unique<Data>()) {
  SHACKLE_ASSERT(dtStatusSucceed(data_->query.init(mesh.detour_.get(), most_search_nodes)));
  for (int area = 0; area < DT_MAX_AREAS; ++area) data_->walkable.setAreaCost(area, cost_a_metre);
}

NavQuery::NavQuery(NavQuery&& other) noexcept = default;
NavQuery& NavQuery::operator=(NavQuery&& other) noexcept = default;
NavQuery::~NavQuery() = default;

std::optional<NavPoint> NavQuery::nearest(Vec3 position, Vec3 reach) const {
  return nearest_with(polygon_flags::walkable, position, reach);
}

std::optional<NavPoint> NavQuery::nearest_connected(Vec3 position, Vec3 reach) const {
  return nearest_with(polygon_flags::main_ground, position, reach);
}

std::optional<NavPoint> NavQuery::nearest_with(std::uint16_t flags, Vec3 position, Vec3 reach) const {
  const dtQueryFilter& filter = flags == polygon_flags::main_ground ? data_->main_ground : data_->walkable;
  NavPoint point;
  data_->query.findNearestPoly(&position.x, &reach.x, &filter, &point.polygon, &point.position.x);
  // Detour answers with any polygon whose bounds touch the box, however far off its nearest point is.
  if (point.polygon == 0 || !Box::around(position, reach).contains(point.position)) return std::nullopt;
  point.connected = mesh_->part_of(point.polygon) == mesh_->main_part_;
  return point;
}

NavPath NavQuery::path(const NavPoint& from, const NavPoint& to) {
  NavPath path;
  if (mesh_->part_of(from.polygon) != mesh_->part_of(to.polygon)) return path;
  int polygons = 0;
  data_->query.findPath(from.polygon, to.polygon, &from.position.x, &to.position.x, &data_->walkable,
                        data_->corridor.data(), &polygons, most_path_polygons);
  if (polygons == 0) return path;

  // A corridor that stops short ends at the point of its last polygon that is nearest the goal.
  constexpr std::size_t most_points = decltype(path.corners)::capacity() + 1;
  std::array<float, 3 * most_points> points{};
  std::array<unsigned char, most_points> kinds{};
  int count = 0;
  data_->query.findStraightPath(&from.position.x, &to.position.x, data_->corridor.data(), polygons,
                                points.data(), kinds.data(), nullptr, &count, most_points);
  if (count == 0) return path;
  const auto last = static_cast<std::size_t>(count - 1);
  for (std::size_t index = std::min<std::size_t>(1, last); index <= last; ++index) {
    path.corners.push_back({points[3 * index], points[3 * index + 1], points[3 * index + 2]});
  }
  const bool whole = data_->corridor[static_cast<std::size_t>(polygons - 1)] == to.polygon &&
                     (kinds[last] & DT_STRAIGHTPATH_END) != 0;
  path.reach = whole ? NavPath::Reach::whole : NavPath::Reach::first_leg;
  return path;
}

float NavQuery::straight_walk(const NavPoint& from, Vec3 to) const {
  dtRaycastHit hit{};
  const dtStatus status =
      data_->query.raycast(from.polygon, &from.position.x, &to.x, &data_->walkable, 0, &hit);
  return dtStatusFailed(status) ? 0 : std::min(hit.t, 1.0F);
}

}  // namespace shackle
