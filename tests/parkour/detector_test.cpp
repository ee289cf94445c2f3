#include <fmt/format.h>
#include <gtest/gtest.h>

#include "parkour/approaches.hpp"
#include "parkour/trace_detector.hpp"

namespace shackle::test {
namespace {

/// The last move that each detector offered on an approach.
struct Verdicts {
  Opening baked;
  TracedMove traced;
  bool matched = false;  ///< On one tick, they named the same move at the same ledge.

  bool agree() const { return matched || (!baked && traced.tactic == Tactic::none); }
};

/// The index also offers ledges that are behind a wall or over a ceiling. The mover's sweeps refuse those.
Opening best_in_sight(const Runner& runner, const LevelCollision& collision) {
  for (const Opening& opening : find_high_moves(runner, collision.ledges())) {
    const Vec3 foot = runner.mover.position + up * runner.body.step_height;
    const Vec3 eye = at_height(map_point(foot), opening.point.y + runner.body.step_height);
    const Vec3 over = approach(opening.point + up * runner.body.step_height, eye, 0.05F);
    const Space& space = collision.fixed();
    if (!space.ray(foot, eye, Blocks::movement) && !space.ray(eye, over, Blocks::movement)) return opening;
  }
  return {};
}

Verdicts judge(const Approach& approach, const LevelCollision& collision, const BakeRules& rules) {
  constexpr float same_ledge_metres = 0.1F;
  Verdicts verdicts;
  for (std::size_t tick = 0; tick < approach.ticks.size() && !verdicts.matched; ++tick) {
    const Runner runner{approach.ticks[tick], approach.input, rules.body, rules.movement};
    const Opening baked = best_in_sight(runner, collision);
    const TracedMove traced = trace_high_move(runner, collision.fixed(), tick);
    if (baked) verdicts.baked = baked;
    if (traced.tactic != Tactic::none) verdicts.traced = traced;
    if (!baked || baked.tactic != traced.tactic) continue;
    const Ledge& ledge = collision.ledges().ledges()[baked.ledge];
    verdicts.matched = glm::distance(ledge.point_at(ledge.fraction_at(map_point(traced.point))),
                                     traced.point) < same_ledge_metres;
  }
  return verdicts;
}

struct Tally {
  int approaches = 0;
  int agreed = 0;
  EnumArray<Tactic, int> agreed_on{};

  void add(const Verdicts& verdicts) {
    ++approaches;
    if (!verdicts.agree()) return;
    ++agreed;
    ++agreed_on[verdicts.baked.tactic];
  }

  double share() const { return static_cast<double>(agreed) / approaches; }
  void print(std::string_view name) const {
    fmt::print("{}: {} of {} agree, {} of them on no move\n", name, agreed, approaches,
               agreed_on[Tactic::none]);
  }
};

TEST(TraceDetector, AgreesWithTheBakeOnTheIsland) {
  constexpr int count = 10000;
  const BakeRules rules;
  const auto island = bake_island();
  Tally all;
  Tally head_on;
  std::string disagreements;
  for (const Approach& approach : sample_approaches(*island, rules, 1, count)) {
    const Verdicts verdicts = judge(approach, island->collision, rules);
    all.add(verdicts);
    if (is_head_on(approach, island->collision.fixed(), rules.body)) head_on.add(verdicts);
    if (verdicts.agree()) continue;
    const Vec3 end = approach.ticks.back().position;
    disagreements +=
        fmt::format("\nat [{:.2f}, {:.2f}, {:.2f}], yaw {:.0f}: baked {} {:.2f}, traced {} {:.2f}", end.x,
                    end.y, end.z, approach.input.yaw, name_of(verdicts.baked.tactic), verdicts.baked.point.y,
                    name_of(verdicts.traced.tactic), verdicts.traced.point.y);
  }
  head_on.print("head on");
  all.print("all");
  EXPECT_GE(head_on.share(), 0.99) << disagreements;
  // At corners and on faceted rocks, eight traces miss ledges that are there.
  EXPECT_GE(all.share(), 0.98) << disagreements;
  for (const Tactic tactic : {Tactic::none, Tactic::hop, Tactic::vault, Tactic::mantle, Tactic::wall_hop})
    EXPECT_GE(head_on.agreed_on[tactic], count / 200) << "too few approaches end in " << name_of(tactic);
}

}  // namespace
}  // namespace shackle::test
