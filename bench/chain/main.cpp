// Prints how far snapshots move a chained player, as the table in docs/chained.md.

#include <fmt/format.h>

#include "support/chained_pair.hpp"

namespace shackle::test {
namespace {

constexpr double wandering_seconds = 600;

void print_corrections() {
  fmt::print("| Ping | Loss | Taut | 95th percentile | 99th | 95th while taut | Largest |\n");
  fmt::print("| --- | --- | --- | --- | --- | --- | --- |\n");
  for (const auto& [ping_ms, loss_percent] : {std::pair{50, 0}, {100, 0}, {100, 5}, {200, 0}}) {
    const auto [all, taut] = measure_corrections(
        {.delay_seconds = ping_ms / 2000.0, .loss = static_cast<float>(loss_percent) / 100},
        wandering_seconds);
    fmt::print("| {} ms | {}% | {}% | {:.1f} cm | {:.1f} cm | {:.1f} cm | {:.0f} cm |\n", ping_ms,
               loss_percent, 100 * taut.size() / all.size(), 100 * Corrections::percentile(all, 95),
               100 * Corrections::percentile(all, 99), 100 * Corrections::percentile(taut, 95),
               100 * all.back());
  }
}

}  // namespace
}  // namespace shackle::test

// NOLINTNEXTLINE(bugprone-exception-escape): a match that cannot be set up should end the run
int main() { shackle::test::print_corrections(); }
