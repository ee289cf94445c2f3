#include "shackle/modes/course/server/map_trial.hpp"

#include <fmt/format.h>

#include "shackle/core/wire.hpp"
#include "shackle/maps/map_ground.hpp"
#include "shackle/modes/course/shared/plan.hpp"
#include "shackle/nav/nav_query.hpp"

namespace shackle::course {
namespace {

/// Deep enough to hold the point that bots run to, whichever way they come.
constexpr Vec3 map_gate_size{5, 3, 3.2F};
constexpr float gate_spacing_metres = 25;
constexpr std::size_t most_laid_gates = 12;
/// The first gate is this far along, so that nobody starts in it.
constexpr float run_up_metres = 2.5F;
constexpr std::size_t most_finishes_tried = 200;
constexpr int most_path_legs = 64;
constexpr Vec3 marker_reach{3, 3, 3};
constexpr float post_metres = 0.14F;
constexpr float arch_metres = 2.6F;

/// A straight walk.
struct Stretch {
  Vec3 from{0};
  Vec3 to{0};
  float along = 0;  ///< How far into the way it begins.

  float metres() const { return glm::distance(from, to); }
};

struct Way {
  std::vector<Stretch> walks;
  float metres = 0;
};

/// For the body that has fewest moves. Empty if there is none.
Way way_between(NavQuery& nav, NavPoint from, const NavPoint& to) {
  Way way;
  for (int leg = 0; leg < most_path_legs; ++leg) {
    const NavPath path = nav.path(from, to, {Physique::heavy});
    NavPath::Corner last{from.position};
    for (const NavPath::Corner& corner : path.corners) {
      if (last.link == nullptr) way.walks.push_back({last.position, corner.position, way.metres});
      way.metres += last.link == nullptr ? way.walks.back().metres() : last.link->metres();
      last = corner;
    }
    if (path.reach == NavPath::Reach::whole) return way;
    const std::optional<NavPoint> next = nav.nearest(last.position);
    if (path.reach == NavPath::Reach::none || !next) break;
    from = *next;
  }
  return {};
}

Way longest_way(NavQuery& nav, const NavPoint& from, std::span<const Vec3> footholds) {
  Way longest;
  for (std::size_t index = 0; index < footholds.size(); index += footholds.size() / most_finishes_tried + 1) {
    const std::optional<NavPoint> to = nav.nearest(footholds[index]);
    Way way = to ? way_between(nav, from, *to) : Way{};
    if (way.metres > longest.metres) longest = std::move(way);
  }
  return longest;
}

/// Each is on a walk that is long enough to run through it.
std::vector<Spot> gates_along(const Way& way, const NavQuery& nav, const Space& space, const Body& body) {
  constexpr float step_metres = 1;
  const float spacing = std::max(gate_spacing_metres, way.metres / most_laid_gates);
  std::vector<Spot> gates;
  std::optional<Spot> last;
  float due = run_up_metres;
  for (const Stretch& walk : way.walks) {
    const auto steps = static_cast<int>((walk.metres() - map_gate_size.z) / step_metres);
    for (int step = 1; step <= steps; ++step) {
      const float metres = static_cast<float>(step) * step_metres;
      const auto ground = nav.nearest(glm::mix(walk.from, walk.to, metres / walk.metres()));
      const auto feet = ground ? room_to_stand(ground->position, space, body) : std::nullopt;
      if (!feet) continue;
      last = Spot{*feet, yaw_of(walk.to - walk.from)};
      if (walk.along + metres < due) continue;
      gates.push_back(*last);
      due = walk.along + metres + spacing;
    }
  }
  if (!last || gates.empty()) return gates;
  // The finish is at the far end, and takes the place of a gate just before it.
  if (gates.size() > 1 && glm::distance(gates.back().at, last->at) < spacing / 2) gates.pop_back();
  if (glm::distance(gates.back().at, last->at) > map_gate_size.z) gates.push_back(*last);
  return gates;
}

/// As wide as the passage allows. Runners pass through its posts.
void add_arch(const Spot& gate, MaterialId material, BakedLevel& baked) {
  const Transform frame = gate.transform();
  const auto clear_metres = [&](Vec3 way, float most) {
    const Vec3 waist = gate.at + up;
    return most *
           baked.collision.fixed().ray(waist, waist + frame.rotation * way * most, Blocks::movement).fraction;
  };
  const float left = -clear_metres({-1, 0, 0}, map_gate_size.x / 2);
  const float right = clear_metres({1, 0, 0}, map_gate_size.x / 2);
  const float top = 1 + clear_metres(up, arch_metres - 1);
  for (const Box& bar : {Box{{left, 0, -post_metres}, {left + post_metres, top, 0}},
                         Box{{right - post_metres, 0, -post_metres}, {right, top, 0}},
                         Box{{left, top - post_metres, -post_metres}, {right, top, 0}}}) {
    Solid& solid = baked.level.solids.emplace_back(Solid{planes_of(bar), material, true});
    for (Plane& plane : solid.planes) plane = frame.to_world(plane);
  }
}

/// The error starts with ":LINE: ".
Result<std::vector<Spot>> marked_gates(const MapLevel& map, Vec3 start, const Body& body,
                                       MapWarnings& warnings) {
  const std::vector<Marker>& markers = map.markers.gates;
  if (markers.size() < 2 || markers.size() > most_gates)
    return Error{
        fmt::format(":{}: expected from 2 to {} of info_gate, or none", markers.back().line, most_gates)};
  NavQuery nav{map.baked.nav};
  std::vector<Spot> gates;
  for (const Marker& marker : markers) {
    const std::optional<Vec3> feet = room_to_stand(marker.at, map.baked.collision.fixed(), body);
    if (!feet) return Error{fmt::format(":{}: no body fits at this info_gate", marker.line)};
    const std::optional<NavPoint> from = nav.nearest(gates.empty() ? start : gates.back().at);
    const std::optional<NavPoint> to = nav.nearest(*feet);
    if (!from || !to || way_between(nav, *from, *to).walks.empty())
      warnings.add(marker.line, "not every bot can get to a gate from the one before");
    gates.push_back({*feet, marker.yaw});
  }
  return gates;
}

Result<std::vector<Spot>> found_gates(const MapLevel& map, Vec3 start, const Body& body,
                                      MapWarnings& warnings) {
  NavQuery nav{map.baked.nav};
  const std::optional<NavPoint> from = nav.nearest(start);
  const std::optional<Marker>& finish = map.markers.finish;
  const std::optional<NavPoint> exit = finish ? nav.nearest(finish->at, marker_reach) : std::nullopt;
  const auto along = [&](const Way& way) { return gates_along(way, nav, map.baked.collision.fixed(), body); };
  std::vector<Spot> gates;
  if (from && exit) gates = along(way_between(nav, *from, *exit));
  if (finish && gates.size() < 2)
    warnings.add(finish->line, "the exit cannot be reached, so the course ends elsewhere");
  if (from && gates.size() < 2) gates = along(longest_way(nav, *from, map.baked.level.footholds));
  if (gates.size() < 2) return Error{": the map has too little room for a course: mark one with info_gate"};
  return gates;
}

}  // namespace

Status lay_trial(const RuleSet& rules, const Body& body, MapLevel& map) {
  Result<Plan> plan = rules.tables<Plan>();
  if (!plan) return plan.error();
  Level& level = map.baked.level;
  const Vec3 start = level.starts.empty() ? level.footholds.front() : level.starts.front();
  const std::string source = map_file_of(rules).value_or("").string();
  MapWarnings warnings{source};
  Result<std::vector<Spot>> gates =
      (map.markers.gates.empty() ? found_gates : marked_gates)(map, start, body, warnings);
  if (!gates) return Error{source + gates.error().message};
  warnings.add_to(map.warnings);

  const Spot from{start, yaw_of(gates->front().at - start)};
  plan->trial = {from, plan->trial.gate_prefab, map_gate_size, *std::move(gates)};
  plan->yard.only_trial = true;
  plan->yard.start = plan->range.start = from;
  plan->yard.fall_level = map.markers.lowest - body.height;
  plan->yard.signs.clear();
  plan->range.targets.clear();
  const MaterialId gold = level.materials.add("map_gate", {.colour = Colour::rgb(0xffc53d), .glow = 0.7F});
  for (const Spot& gate : plan->trial.gates) add_arch(gate, gold, map.baked);
  level.annex = to_bytes(*plan);
  return Done{};
}

}  // namespace shackle::course
