#include "shackle/nav/nav_query.hpp"

#include <algorithm>
#include <array>

#include <recastnavigation/DetourNavMeshQuery.h>

#include "shackle/nav/polygon_flags.hpp"

namespace shackle {
namespace {

// Only Detour's searches use its nodes, and `PathSearch` does the searching.
constexpr int detour_nodes = 64;

dtQueryFilter filter_for(std::uint16_t flags) {
  dtQueryFilter filter;
  filter.setIncludeFlags(flags);
  return filter;
}

}  // namespace

struct NavQuery::Data {
  explicit Data(const NavGraph& graph) : search(graph) { corridor.reserve(graph.polygon_count()); }

  dtNavMeshQuery query;
  PathSearch search;
  std::vector<dtPolyRef> corridor;
};

NavQuery::NavQuery(const NavMesh& mesh) : mesh_(&mesh), data_(std::make_unique<Data>(mesh.graph())) {
  SHACKLE_ASSERT(dtStatusSucceed(data_->query.init(mesh.detour_.get(), detour_nodes)));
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

std::optional<NavPoint> NavQuery::nearest_with_way_back(Vec3 position, Physique physique, Vec3 reach) const {
  return nearest_with(polygon_flags::way_back(PhysiqueSet::of(physique)), position, reach);
}

std::optional<NavPoint> NavQuery::nearest_in_range(Vec3 position, PhysiqueSet physiques, Vec3 reach) const {
  return nearest_with(polygon_flags::round_trip(physiques), position, reach);
}

std::optional<NavPoint> NavQuery::nearest_with(std::uint16_t flags, Vec3 position, Vec3 reach) const {
  const dtQueryFilter filter = filter_for(flags);
  dtPolyRef id = 0;
  NavPoint point;
  data_->query.findNearestPoly(&position.x, &reach.x, &filter, &id, &point.position.x);
  // Detour answers with any polygon whose bounds touch the box, however far off its nearest point is.
  if (id == 0 || !Box::around(position, reach).contains(point.position)) return std::nullopt;
  point.polygon = mesh_->polygon_of(id);
  point.connected = graph().on_main_ground(point.polygon);
  return point;
}

NavPath NavQuery::path(const NavPoint& from, const NavPoint& to, const Traveller& traveller) {
  NavPath path;
  std::span<const PathSearch::Step> steps = data_->search.find(from, to, traveller);
  if (steps.empty()) return path;
  path.reach = NavPath::Reach::first_leg;
  Vec3 start = from.position;
  while (true) {
    const auto landing = std::ranges::find_if(steps.subspan(1), &PathSearch::Step::by);
    const NavLink* link = landing != steps.end() ? landing->by : nullptr;
    if (!add_walk(start, link != nullptr ? link->start.position : to.position, {steps.begin(), landing},
                  path))
      return path;
    if (link == nullptr) break;
    if (path.corners.full()) return path;
    path.corners.back().link = link;
    start = path.corners.push_back({link->end.position}).position;
    steps = {landing, steps.end()};
  }
  path.reach = NavPath::Reach::whole;
  return path;
}

// Appends the corners of a walk through those polygons, and returns whether they all fitted.
bool NavQuery::add_walk(Vec3 from, Vec3 to, std::span<const PathSearch::Step> steps, NavPath& path) {
  std::vector<dtPolyRef>& corridor = data_->corridor;
  corridor.clear();
  for (const PathSearch::Step& step : steps) corridor.push_back(mesh_->detour_ids_[step.polygon]);
  // Room for the start, which is not kept, and for one too many, which tells that the walk did not fit.
  constexpr std::size_t most_points = decltype(path.corners)::capacity() + 2;
  std::array<float, 3 * most_points> points{};
  int count = 0;
  data_->query.findStraightPath(&from.x, &to.x, corridor.data(), static_cast<int>(corridor.size()),
                                points.data(), nullptr, nullptr, &count, most_points);
  const auto last = static_cast<std::size_t>(std::max(count, 1) - 1);
  for (std::size_t index = std::min<std::size_t>(1, last); index <= last; ++index) {
    if (path.corners.full()) return false;
    path.corners.push_back({{points[3 * index], points[3 * index + 1], points[3 * index + 2]}});
  }
  path.corners.back().position = to;
  return true;
}

float NavQuery::straight_walk(const NavPoint& from, Vec3 to) const {
  const dtQueryFilter filter = filter_for(polygon_flags::walkable);
  dtRaycastHit hit{};
  const dtStatus status =
      data_->query.raycast(mesh_->detour_ids_[from.polygon], &from.position.x, &to.x, &filter, 0, &hit);
  return dtStatusFailed(status) ? 0 : std::min(hit.t, 1.0F);
}

}  // namespace shackle
