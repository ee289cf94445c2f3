#include <gmock/gmock.h>

#include "drawing.hpp"
#include "shackle/gameplay/teleport.hpp"
#include "shackle/modes/course/server/game.hpp"
#include "shackle/modes/course/shared/orders.hpp"
#include "shackle/modes/course/shared/rules.hpp"
#include "shackle/modes/royale/server/game.hpp"
#include "shackle/server/match.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

using test::Drawing;
using test::floor_slab;

Command forwards() {
  Command command;
  command.move = {0, 1};
  return command;
}

class MapPlay : public testing::Test {
 protected:
  std::shared_ptr<const Game> load(const std::string& mode, std::vector<std::string> settings = {}) const {
    if (!map.world.empty()) {
      mod.write("maps/a.map", map.text());
      settings.emplace_back("map.file=a.map");
    }
    const RuleSet rules =
        test::must(RuleSet::load(test::must(DataFolders::locate(mod.path())), mode, settings));
    return test::must(rules.game() == "course" ? course::load_game(rules) : royale::load_game(rules));
  }
  static bool ends_within(Match& match, float seconds, std::vector<Event>* events = nullptr) {
    while (!match.outcome() && match.world().tick < to_ticks(seconds)) {
      match.step();
      if (events != nullptr) std::ranges::copy(match.world().events, std::back_inserter(*events));
    }
    return match.outcome().has_value();
  }
  /// The first seat walks north from its spawn.
  static Vec3 walk(Match& match, float seconds, const Command& command = forwards()) {
    for (Tick tick = 0; tick < to_ticks(seconds); ++tick)
      match.step(std::array{SeatCommand{ActorId{0}, command}});
    return match.world().characters[0].mover.position;
  }

  /// Two sealed rooms, with a teleporter each way.
  void draw_two_rooms() {
    map.room({{-6, 0, -12}, {6, 4, 8}}).room({{34, 10, -12}, {46, 14, 8}});
    map.solid("trigger_teleport", {{-1, 0, -11}, {1, 2, -10.5F}}, "\"target\" \"east\"", "trigger");
    map.solid("trigger_teleport", {{39, 10, -11}, {41, 12, -10.5F}}, "\"target\" \"west\"", "trigger");
    map.mark("info_teleport_destination", {43, 10.75F, 5}, "\"targetname\" \"east\"\n\"angle\" \"180\"");
    map.mark("info_teleport_destination", {3, 0, 5}, "\"targetname\" \"west\"")
        .mark("info_player_start", {0, 0.75F, 5});
  }

  test::TempFolder mod;
  Drawing map;
};

TEST_F(MapPlay, ABodyWalksUpQuakesStairsUnlessItsStepIsChosen) {
  map.wall(floor_slab).mark("info_player_start", {0, 0.75F, 5});
  for (const float stair : {1.0F, 2.0F, 3.0F, 4.0F}) map.wall({{-3, 0, -14}, {3, stair * 18 / 32, -stair}});
  Match usual{load("royale", {"match.players=1"}), 1};
  EXPECT_NEAR(walk(usual, 3).y, 2.25F, 0.01F);
  Match chosen{load("royale", {"match.players=1", "body.step_height=0.45"}), 1};
  EXPECT_NEAR(walk(chosen, 3).y, 0, 0.01F);
}

TEST_F(MapPlay, UsingOneLeafOpensBothAndOnACourseSendsNobodyBack) {
  map.wall(floor_slab)
      .mark("info_player_start", {0, 0.75F, 5})
      .mark("info_gate", {0, 0, 3}, "\"angle\" \"90\"")
      .mark("info_gate", {0, 0, -12});
  map.solid("func_door", {{-2, 0, -3}, {0, 3, -2.75F}}, "\"angle\" \"180\"")
      .solid("func_door", {{0, 0, -3}, {2, 3, -2.75F}});
  for (const char* mode : {"royale", "course"}) {
    Match match{load(mode, {"match.players=1"}), 1};
    EXPECT_NEAR(walk(match, 3).z, -2.45F, 0.05F);
    Command use;
    use.target = DoorId{0};
    use.buttons.set(Button::use);
    walk(match, 1, use);
    EXPECT_LT(walk(match, 1).z, -6) << mode;
  }
}

TEST_F(MapPlay, ATeleporterTakesAPlayerAcross) {
  draw_two_rooms();
  const auto game = load("royale", {"match.players=1"});
  Match match{game, 1};
  Vec3 feet{0};
  while (feet.x < 20 && match.world().tick < to_ticks(5)) feet = walk(match, 0.1F);
  EXPECT_LT(glm::distance(feet, {43, 10, 5}), 0.5F);
  EXPECT_EQ(match.world().characters[0].health,
            game->tables.full_health(match.world().characters[0].physique));
  const Teleporter* const taken = teleporter_between({0, 0, -10}, feet, game->level->level.teleporters);
  ASSERT_NE(taken, nullptr);
  EXPECT_EQ(taken->yaw, 90);
  EXPECT_EQ(teleporter_between({0, 0, 0}, feet, game->level->level.teleporters), nullptr);
}

TEST_F(MapPlay, TeleportersThatLeadIntoEachOtherTrapNobody) {
  const std::array pair{Teleporter{{{-1, 0, -1}, {1, 2, 1}}, {20, 0, 0}},
                        Teleporter{{{19, 0, -1}, {21, 2, 1}}, {0, 0, 0}}};
  Mover mover{.position = {0, 0, 1.2F}};
  EXPECT_TRUE(pass_teleporters(mover, {0, 0, 1.4F}, {}, pair));
  EXPECT_FALSE(pass_teleporters(mover, mover.position, {}, pair));
  EXPECT_EQ(mover.position.x, 20);
}

TEST_F(MapPlay, BotsRunACourseThroughTeleportersAndRoundThem) {
  draw_two_rooms();
  // The third's straight way from the second would be through a teleporter.
  for (const auto& [order, at] :
       {std::pair{1, Vec3{0, 0, 2}}, {2, Vec3{36, 10, -10.75F}}, {3, Vec3{45, 10, -9}}, {4, Vec3{-4, 0, 4}}})
    map.mark("info_gate", at, fmt::format("\"order\" \"{}\"\n\"angle\" \"90\"", order));
  Match match{load("course"), 1};
  ASSERT_TRUE(ends_within(match, 40));
  for (const auto& by_kind : match.bots().link_tally().values)
    EXPECT_GE(by_kind[LinkKind::teleport].completed, 2);
}

TEST_F(MapPlay, ACourseIsLaidOnAMapWithNoGatesAndOffersNothingElse) {
  map.room({{-4, 0, -40}, {4, 4, 40}}).wall({{-4, 0, 0}, {4, 1, 0.3F}});
  const auto game = load("course");
  Match bots{game, 1};
  std::vector<Event> events;
  ASSERT_TRUE(ends_within(bots, 40, &events));
  EXPECT_TRUE(std::ranges::any_of(events, &Event::as<TraversalEvent>));
  const course::Trial& trial = static_cast<const course::Rules&>(bots.mode().shared()).plan().trial;
  EXPECT_GT(glm::distance(trial.gates.front().at, trial.gates.back().at), 60);

  Match person{game, 1};
  Command ask;
  ask.request = course::Order::go(course::Activity::range).request();
  walk(person, 0.1F, ask);
  EXPECT_EQ(static_cast<const course::Rules&>(person.mode().shared()).state.runners[0].activity,
            course::Activity::trial);
}

TEST_F(MapPlay, AGateThatBotsCannotGetToIsWarnedOf) {
  map.room({{-8, 0, -20}, {8, 4, 20}}).wall({{-8, 0, -12}, {8, 4, -11}});
  map.mark("info_player_start", {0, 0, 15}).mark("info_gate", {0, 0, 10}).mark("info_gate", {0, 0, -16});
  EXPECT_THAT(load("course")->warnings,
              testing::ElementsAre(testing::HasSubstr("a.map:70: warning: not every bot can get to a gate")));
}

TEST_F(MapPlay, WhoeverFallsOffDies) {
  map.wall(floor_slab).mark("info_player_start", {0, 0.75F, -12});
  Match match{load("royale", {"match.players=1"}), 1};
  while (match.world().characters[0].alive() && match.world().tick < to_ticks(5)) walk(match, tick_seconds);
  EXPECT_TRUE(std::ranges::any_of(match.world().events, [](const Event& event) {
    return event.as<DeathEvent>() != nullptr && event.as<DeathEvent>()->cause == Cause::fall;
  }));
}

TEST_F(MapPlay, SeatsSuitTheMapUnlessTheyAreChosen) {
  map.wall({{-20, -1, -20}, {20, 0, 20}});
  EXPECT_EQ(load("royale")->tables.match.players, 11);
  EXPECT_EQ(load("squads")->tables.match.players, 16);
  EXPECT_EQ(load("chained")->tables.match.players, 10);
  EXPECT_EQ(load("royale", {"match.players=100"})->tables.match.players, 100);
}

TEST_F(MapPlay, BotsPlayTheSampleMapToItsEndWithWeapons) {
  const auto game = load("fort");
  EXPECT_THAT(game->warnings, testing::IsEmpty());
  Match match{game, 1};
  std::vector<Event> events;
  ASSERT_TRUE(ends_within(match, 400, &events));
  EXPECT_FALSE(std::ranges::any_of(events, &Event::as<FlightEvent>));
  EXPECT_GE(std::ranges::count_if(events,
                                  [](const Event& event) {
                                    return event.as<DeathEvent>() != nullptr &&
                                           event.as<DeathEvent>()->weapon;
                                  }),
            10);
  Match course{load("fort_course"), 1};
  EXPECT_TRUE(ends_within(course, 90));
}

}  // namespace
}  // namespace shackle
