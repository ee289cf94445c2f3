#pragma once

#include "support/online.hpp"

namespace shackle::test {

/// A walled floor with a grid of pillars, square and round, thick and thin.
inline Level pillar_level() {
  Sketch sketch{14};
  for (const float side : {-14.0F, 13.0F}) {
    sketch.box({side, 0, -14}, {side + 1, 6, 14});
    sketch.box({-14, 0, side}, {14, 6, side + 1});
  }
  for (int row = -2; row <= 2; ++row) {
    for (int column = -2; column <= 2; ++column) {
      const Vec3 foot{4.5F * static_cast<float>(column) + 1, 0, 4.5F * static_cast<float>(row) + 2.2F};
      const float half = (row + column) % 3 == 0 ? 0.06F : 0.5F;
      Solid pillar = Sketch::solid(foot - Vec3{half, 0, half}, foot + Vec3{half, 4, half});
      for (int corner = 0; corner < 4 && row % 2 == 0; ++corner) {
        const Vec3 normal = forward_of(45 + 90 * static_cast<float>(corner));
        pillar.planes.push_back({normal, glm::dot(normal, foot) + half});
      }
      sketch.level.solids.push_back(pillar);
    }
  }
  return sketch.level;
}

/// Runs any way that keys can, changes its mind about twice a second, and dodges now and then.
inline void wander(Command& command, Random& random) {
  if (random.chance(2.0F / ticks_per_second)) {
    const auto right = static_cast<float>(random.between(-1, 1));
    command.move = {right, static_cast<float>(random.between(-1, 1))};
  }
  command.buttons.set(Button::dodge, random.chance(0.3F / ticks_per_second));
}

/// Of every snapshot that one of two chained clients took, in order of size, in metres.
struct Corrections {
  std::vector<float> all;
  std::vector<float> while_taut;

  static float percentile(const std::vector<float>& sorted, std::size_t rank) {
    return sorted.at((sorted.size() - 1) * rank / 100);
  }
};

/// Two real clients wander among the pillars, each with no regard for the other.
inline Corrections measure_corrections(const LinkConditions& link, double seconds) {
  Online online{{"match.players=2"}, {.lobby_seconds = 2}, pillar_level(), {}, "chained"};
  online.network.set_conditions(link);
  Person& one = online.join();
  Person& other = online.join();
  online.run(6);

  Corrections corrections;
  Random random{5};
  int snapshots = one.client->stats().snapshots;
  online.run(seconds, [&] {
    wander(one.commands[0], random);
    wander(other.commands[0], random);
    const ClientStats stats = one.client->stats();
    if (std::exchange(snapshots, stats.snapshots) == stats.snapshots) return;
    corrections.all.push_back(stats.last_correction_metres);
    if (strain_of(one.view().chains.at(0).path, online.game->tables.chain) > 0)
      corrections.while_taut.push_back(stats.last_correction_metres);
  });
  std::ranges::sort(corrections.all);
  std::ranges::sort(corrections.while_taut);
  return corrections;
}

}  // namespace shackle::test
