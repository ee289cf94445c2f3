#include "shackle/parkour/ledge_finder.hpp"

#include <algorithm>

#include "shackle/parkour/parallel.hpp"
#include "shackle/parkour/top_edges.hpp"

// Changing what this file makes of a level means raising `bake_version` in nav/baked_level.cpp.

namespace shackle {
namespace {

// Pieces are joined if they are this near to one line, and to each other.
constexpr float joint_metres = 0.011F;
constexpr float joint_least_alignment = 0.999F;
// The boards of a fence are one ledge, if no body fits between them.
constexpr float picket_gap_widths = 0.5F;
// Hands find no hold on less: the tops of posts, and the ends of thin rails.
constexpr float shortest_ledge_widths = 0.22F;
// A navigation mesh's heights are only this good.
constexpr float border_error_metres = 0.5F;

Box line_bounds(Vec3 a, Vec3 b) { return {glm::min(a, b), glm::max(a, b)}; }

/// Lengthens `whole` by `piece`, if they lie on one line with no more than this gap.
bool absorb(Ledge& whole, const Ledge& piece, float gap) {
  if (glm::dot(whole.outward, piece.outward) < joint_least_alignment) return false;
  const float from = whole.fraction_at(map_point(piece.a));
  const float to = whole.fraction_at(map_point(piece.b));
  if (std::max(from - 1, -to) * whole.map_length() > gap) return false;
  const auto strays = [&](Vec3 end, float fraction) {
    return glm::distance(end, whole.a + (whole.b - whole.a) * fraction) > joint_metres / 2;
  };
  if (strays(piece.a, from) || strays(piece.b, to)) return false;
  if (from < 0) whole.a = piece.a;
  if (to > 1) whole.b = piece.b;
  return true;
}

std::vector<Ledge> joined(std::vector<Ledge> pieces, float gap) {
  // The longest first, since its line is the best known.
  std::ranges::stable_sort(pieces, std::greater{}, &Ledge::map_length);
  const LedgeIndex index{pieces, {}};
  std::vector<bool> taken(pieces.size());
  std::vector<Ledge> ledges;
  for (std::size_t first = 0; first < pieces.size(); ++first) {
    if (taken[first]) continue;
    taken[first] = true;
    Ledge whole = pieces[first];
    // Each round takes at least one piece, or is the last.
    for (bool grew = true; grew;) {
      grew = false;
      index.each_ledge_in(line_bounds(whole.a, whole.b).grown(Vec3{gap}),
                          [&](LedgeNumber number, const Ledge& piece) {
                            if (taken[number] || !absorb(whole, piece, gap)) return;
                            taken[number] = true;
                            grew = true;
                          });
    }
    ledges.push_back(whole);
  }
  return ledges;
}

float map_distance_to(const Ledge& line, Vec3 point) {
  return glm::length(flattened(line.point_at(line.fraction_at(map_point(point))) - point));
}

/// Between two segments on the map.
float map_distance_between(const Ledge& one, const Ledge& other) {
  const auto straddles = [](const Ledge& line, const Ledge& ends) {
    const auto side = [&](Vec3 end) { return glm::dot(line.outward, map_point(end - line.a)); };
    return side(ends.a) * side(ends.b) < 0;
  };
  if (straddles(one, other) && straddles(other, one)) return 0;
  return std::min({map_distance_to(one, other.a), map_distance_to(one, other.b),
                   map_distance_to(other, one.a), map_distance_to(other, one.b)});
}

/// Probes from each border for ledges above, below and beyond it, and then from each ledge that is found:
/// crates, sills and rails are too small for a navigation mesh, but a body can climb on from them.
std::vector<Ledge> within_reach(std::vector<Ledge> ledges, std::span<const BorderEdge> borders,
                                const Polyhedra& solids, const BakeRules& rules) {
  const ParkourSettings& parkour = rules.movement.parkour;
  const float above =
      parkour.mantle_to_heights * rules.body.height + rules.body.jump_height + border_error_metres;
  const float below = rules.movement.safe_fall_metres;
  const float beyond = std::max(parkour.leap_reach_widths, parkour.query_widths) * rules.body.width;

  std::vector<Ledge> starts;
  for (const BorderEdge& border : borders) starts.push_back({border.a, border.b, border.outward});
  std::vector<bool> reached(ledges.size());
  const LedgeIndex index{ledges, {}};
  const auto probe_all = [&] {
    while (!starts.empty()) {
      const Ledge start = starts.back();
      starts.pop_back();
      const Box line = line_bounds(start.a, start.b);
      index.each_ledge_in({line.min - Vec3{beyond, below, beyond}, line.max + Vec3{beyond, above, beyond}},
                          [&](LedgeNumber number, const Ledge& ledge) {
                            if (reached[number] || map_distance_between(start, ledge) > beyond) return;
                            reached[number] = true;
                            starts.push_back(ledge);
                          });
    }
  };
  probe_all();
  // What hangs over head height leaves no border on the floor below.
  for (std::size_t number = 0; number < ledges.size(); ++number) {
    if (reached[number] || !overhangs_a_floor(ledges[number], above, solids, rules.body)) continue;
    reached[number] = true;
    starts.push_back(ledges[number]);
  }
  probe_all();

  std::vector<Ledge> kept;
  for (std::size_t number = 0; number < ledges.size(); ++number) {
    if (reached[number]) kept.push_back(ledges[number]);
  }
  return kept;
}

}  // namespace

std::vector<Ledge> find_all_ledges(const Polyhedra& solids, const Body& body) {
  std::vector<std::vector<Ledge>> by_solid(solids.all().size());
  each_in_parallel(by_solid.size(), [&](std::size_t index) {
    by_solid[index] = open_top_edges(solids.all()[index], solids, body);
  });
  std::vector<Ledge> pieces;
  for (const std::vector<Ledge>& found : by_solid) pieces.insert(pieces.end(), found.begin(), found.end());

  std::vector<Ledge> ledges = joined(std::move(pieces), joint_metres);
  const auto boards = std::ranges::stable_partition(
      ledges, [&](const Ledge& ledge) { return ledge.map_length() >= body.width; });
  const std::vector<Ledge> fences = joined({boards.begin(), boards.end()}, picket_gap_widths * body.width);
  ledges.erase(boards.begin(), boards.end());
  ledges.insert(ledges.end(), fences.begin(), fences.end());
  std::erase_if(ledges,
                [&](const Ledge& ledge) { return ledge.map_length() < shortest_ledge_widths * body.width; });
  return ledges;
}

std::vector<Ledge> find_ledges(std::span<const BorderEdge> borders, const Polyhedra& solids,
                               const BakeRules& rules) {
  return within_reach(find_all_ledges(solids, rules.body), borders, solids, rules);
}

}  // namespace shackle
