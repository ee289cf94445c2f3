// Prints the share of on-screen hits that the server confirms, as the table in docs/fairness.md.

#include <fmt/format.h>

#include "support/duel.hpp"

namespace shackle::test {
namespace {

// A share near 99% takes many more shots to pin down than one near 10%.
constexpr double rewound_duel_seconds = 1200;
constexpr double plain_duel_seconds = 300;

void print_table() {
  fmt::print(
      "| Ping | Loss | Strafing | Jumping | Vaulting | Strafing, off | Jumping, off | Vaulting, off |\n");
  fmt::print("| --- | --- | --- | --- | --- | --- | --- | --- |\n");
  DuelTally with_rewind;
  int fewest_hits = std::numeric_limits<int>::max();
  int fewest_in_the_act = fewest_hits;
  for (const int ping_ms : {0, 50, 100, 150, 200}) {
    for (const int loss_percent : {0, 5}) {
      const LinkConditions link{.delay_seconds = ping_ms / 2000.0,
                                .loss = static_cast<float>(loss_percent) / 100};
      fmt::print("| {} ms | {}% |", ping_ms, loss_percent);
      for (const bool rewind : {true, false}) {
        for (const Evasion evasion : {Evasion::strafing, Evasion::jumping, Evasion::vaulting}) {
          const DuelTally tally = Duel{evasion, link, {fmt::format("rewind.enabled={}", rewind)}}.fight(
              rewind ? rewound_duel_seconds : plain_duel_seconds);
          fmt::print(" {:.1f}% |", 100 * tally.confirmed_share());
          if (!rewind) continue;
          fewest_hits = std::min(fewest_hits, tally.hits);
          fewest_in_the_act = std::min(fewest_in_the_act, tally.shots_in_the_act);
          with_rewind.misses += tally.misses;
          with_rewind.misses_that_hit += tally.misses_that_hit;
        }
      }
      fmt::print("\n");
    }
  }
  fmt::print(
      "\nWith rewind: at least {} hits a cell, and {} shots at a target in the act. "
      "{} of {} on-screen misses counted as hits.\n",
      fewest_hits, fewest_in_the_act, with_rewind.misses_that_hit, with_rewind.misses);
}

}  // namespace
}  // namespace shackle::test

// NOLINTNEXTLINE(bugprone-exception-escape): a duel that cannot be set up should end the run
int main() { shackle::test::print_table(); }
