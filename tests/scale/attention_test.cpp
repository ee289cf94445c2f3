#include <gtest/gtest.h>

#include "support/online.hpp"

namespace shackle {
namespace {

/// How far an enemy who runs past at 100 m is ever shown from where it was, and the bytes that this took.
std::pair<float, std::size_t> follow_a_runner(float yaw) {
  test::Online online{{"match.players=2"}, {.lobby_seconds = 0.1F}, test::Sketch{200}.level};
  test::Person& watcher = online.join();
  test::Person& runner = online.join();
  online.run(0.5);
  online.director.next_step = [](World& world) { world.characters[1].mover.position = {-10, 0, -100}; };
  watcher.commands[0].yaw = yaw;
  runner.commands[0].move = {1, 0};
  online.run(1.5);
  const std::size_t before = watcher.client->stats().bytes_received;
  float worst = 0;
  online.run(3, [&] {
    const Mover& truth = online.world().characters[1].mover;
    const WorldView& view = watcher.view();
    const float late_seconds = to_seconds(view.tables().match.interpolation_ticks());
    worst = std::max(worst, std::abs(truth.position.x - truth.velocity.x * late_seconds -
                                     view.figures[1].value().pose.position.x));
  });
  return {worst, watcher.client->stats().bytes_received - before};
}

TEST(Attention, AFarEnemyIsSentLessOftenOnlyAwayFromTheAim) {
  const auto [aimed_metres, aimed_bytes] = follow_a_runner(0);
  const auto [aside_metres, aside_bytes] = follow_a_runner(50);
  const auto [behind_metres, behind_bytes] = follow_a_runner(180);
  EXPECT_LT(aimed_metres, 0.25F);
  EXPECT_LT(aside_metres, aimed_metres + 0.15F);
  EXPECT_LT(behind_metres, 1.5F);
  EXPECT_LT(aside_bytes, aimed_bytes);
  EXPECT_LT(behind_bytes, aside_bytes);
}

}  // namespace
}  // namespace shackle
