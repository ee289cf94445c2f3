#include <atomic>

#include <gtest/gtest.h>

#include "shackle/server/worker_pool.hpp"
#include "support/online.hpp"
#include "support/stand_ins.hpp"

namespace shackle {
namespace {

TEST(WorkerPool, DoesEveryJobOnceEvenFromWithinAJob) {
  const std::unique_ptr<Workers> workers = make_workers(3);
  std::vector<std::atomic<int>> done(2000);
  workers->each(10, 1, [&](std::size_t outer) {
    workers->each(200, 7, [&](std::size_t inner) { ++done[outer * 200 + inner]; });
  });
  EXPECT_EQ(std::count(done.begin(), done.end(), 1), 2000);
}

/// Everything that was sent, and the state, after an armed crowd has played for two seconds.
std::pair<std::uint64_t, std::uint64_t> hashes_with(int threads) {
  test::Director director;
  director.next_step = [](World& world) {
    Random random{1};
    for (Character& character : world.characters) {
      character.mover.position = at_height(random.in_disc(14), 0.5F);
      character.inventory.issue(world.tables.items.find("rifle"), world.tables.items);
    }
  };
  test::StandIns people{test::yard_game(director, {"match.players=140"}), {.threads = threads}};
  int hits = 0;
  while (people.match().world().tick < 2 * ticks_per_second) {
    people.play();
    people.serve();
    for (const Event& event : people.match().world().events) hits += event.as<HitEvent>() != nullptr ? 1 : 0;
  }
  EXPECT_EQ(people.seated(), 140);
  EXPECT_GT(hits, 0);
  return {people.hash(), people.match().hash()};
}

TEST(Threads, ChangeNothingThatIsPlayedOrSent) { EXPECT_EQ(hashes_with(1), hashes_with(3)); }

}  // namespace
}  // namespace shackle
