#include "parkour_report.hpp"

#include <fmt/format.h>

namespace shackle::bench {
namespace {

constexpr float least_completed_share = 0.98F;

// A link that death cut short says nothing of the bot's skill, and has a column of its own.
float completed_share(const LinkCounts& counts) {
  return static_cast<float>(counts.completed) /
         static_cast<float>(std::max(counts.completed + counts.failed, 1));
}

void print_links(Physique physique, std::string_view kind, const LinkCounts& counts) {
  fmt::print("{:7} {:9} {:7} {:9} {:6} {:9} {:7} {:10} {:6.1f}%\n", name_of(physique), kind, counts.started,
             counts.completed, counts.failed, counts.cut_short, counts.refused, counts.called_off,
             100 * completed_share(counts));
}

}  // namespace

void ParkourReport::add(const MatchReport& match) {
  for (std::size_t body = 0; body < count_of<Physique>; ++body) {
    for (std::size_t kind = 0; kind < count_of<LinkKind>; ++kind)
      links_.values[body].values[kind] += match.links.values[body].values[kind];
    for (std::size_t move = 0; move < count_of<Traversal>; ++move)
      moves_.values[body].values[move] += match.moves.values[body].values[move];
  }
}

bool ParkourReport::judge(const Physiques& physiques) const {
  fmt::print("body    link      started completed failed cut short refused called off   share\n");
  bool met = true;
  for (std::size_t body = 0; body < count_of<Physique>; ++body)
    met = judge_body(static_cast<Physique>(body), physiques.values[body].moves) && met;
  return met;
}

bool ParkourReport::judge_body(Physique physique, const Traversals& abilities) const {
  LinkCounts all;
  for (std::size_t kind = 0; kind < count_of<LinkKind>; ++kind) {
    const LinkCounts& counts = links_[physique].values[kind];
    if (counts.started + counts.refused + counts.called_off > 0)
      print_links(physique, name_of(static_cast<LinkKind>(kind)), counts);
    all += counts;
  }
  if (all.started + all.refused + all.called_off == 0) return true;
  print_links(physique, "all", all);

  bool met = completed_share(all) >= least_completed_share &&
             (!abilities[Traversal::mantle] || links_[physique][LinkKind::leap].completed > 0);
  fmt::print("{:7} moves:", name_of(physique));
  for (std::size_t move = 0; move < count_of<Traversal>; ++move) {
    const int count = moves_[physique].values[move];
    fmt::print(" {} {}", name_of(static_cast<Traversal>(move)), count);
    met = met && (count > 0 || !abilities.values[move]);
  }
  fmt::print("{}\n", met ? "" : "  MISSED");
  return met;
}

}  // namespace shackle::bench
