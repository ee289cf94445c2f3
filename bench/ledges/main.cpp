// What it costs to find a parkour move near the island's ledges: from the baked index, and by traces. Also
// what it costs to bake them.

#include <benchmark/benchmark.h>

#include "parkour/approaches.hpp"
#include "parkour/trace_detector.hpp"
#include "shackle/parkour/ledge_finder.hpp"
#include "shackle/parkour/low_area_finder.hpp"

namespace shackle::test {
namespace {

constexpr std::size_t approach_count = 4000;

struct Moment {
  Mover mover;
  MoveInput input;
};

struct NearLedges {
  std::shared_ptr<const BakedLevel> island = bake_island();
  BakeRules rules;
  std::vector<Moment> moments;  ///< Every tick of the approaches that lead to a move.

  NearLedges() {
    for (const Approach& approach : sample_approaches(*island, rules, 1, approach_count)) {
      const auto offers_a_move = [&](const Mover& mover) {
        return !find_high_moves({mover, approach.input, rules.body, rules.movement},
                                island->collision.ledges())
                    .empty();
      };
      if (std::ranges::none_of(approach.ticks, offers_a_move)) continue;
      for (const Mover& mover : approach.ticks) moments.push_back({mover, approach.input});
    }
  }
};

const NearLedges& near_ledges() {
  static const NearLedges scene;
  return scene;
}

void time_detector(benchmark::State& state, auto detect) {
  const NearLedges& scene = near_ledges();
  std::size_t next = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    const Moment& moment = scene.moments[next];
    next = next + 1 == scene.moments.size() ? 0 : next + 1;
    auto found = detect(Runner{moment.mover, moment.input, scene.rules.body, scene.rules.movement},
                        scene.island->collision);
    benchmark::DoNotOptimize(found);
  }
}

void baked(benchmark::State& state) {
  time_detector(state, [](const Runner& runner, const LevelCollision& collision) {
    return find_high_moves(runner, collision.ledges());
  });
}

void traced(benchmark::State& state) {
  double traces = 0;
  std::size_t tick = 0;
  time_detector(state, [&](const Runner& runner, const LevelCollision& collision) {
    const TracedMove move = trace_high_move(runner, collision.fixed(), tick++);
    traces += move.traces;
    return move;
  });
  state.counters["traces"] = {traces, benchmark::Counter::kAvgIterations};
}

void baking(benchmark::State& state) {
  const NearLedges& scene = near_ledges();
  for ([[maybe_unused]] const auto iteration : state) {
    const Polyhedra solids = fixed_solids_of(scene.island->level);
    benchmark::DoNotOptimize(find_ledges(scene.island->nav.border_edges(), solids, scene.rules));
    benchmark::DoNotOptimize(find_low_areas(solids, scene.rules.body));
  }
}

BENCHMARK(baked);
BENCHMARK(traced);
BENCHMARK(baking)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace shackle::test

BENCHMARK_MAIN();
