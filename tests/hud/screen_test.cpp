#include <gmock/gmock.h>

#include "hud/staged_match.hpp"
#include "shackle/hud/kill_feed.hpp"
#include "shackle/hud/seat_hud.hpp"

namespace shackle::hud {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

Level open_sea() {
  Level level;
  level.boundary = {{{-200, -200}, {200, -200}, {200, 200}, {-200, 200}}};
  level.sea_level = 0;
  level.places = {{"The Yard", {{0, 0}, 80}}, {"Guard Hut", {{0, 40}, 10}}};
  return level;
}

class Screen : public testing::Test, protected test::StagedMatch {
 protected:
  Screen() : StagedMatch(open_sea()) {}

  void lose_the_team() {
    kill(mate, enemy);
    kill(me, enemy);
    rules.state.placings.push_back({.team = 0, .place = 3, .tick = static_cast<Tick>(view.tick)});
  }
};

TEST_F(Screen, ShowsHealthAmmunitionAndWhoIsLeft) {
  view.character.health = 61.2F;
  give("rifle", 17);
  give("rifle_ammo", 45);
  view.players[stranger.index()].life = Life::dead;
  view.players[mate.index()].life = Life::downed;
  EXPECT_THAT(text(), IsSupersetOf({"62", "17", "/ 45", "Rifle", "5", "Bram"}));
}

TEST_F(Screen, NamesTheSmallestPlaceThatThePlayerIsIn) {
  EXPECT_THAT(text(), Contains("The Yard"));
  view.character.mover.position = {0, 0, 42};
  EXPECT_THAT(text(), AllOf(Contains("Guard Hut"), Not(Contains("The Yard"))));
}

TEST_F(Screen, APromptShowsThePlayersOwnBinding) {
  view.doors.resize(1);
  target = DoorId{0};
  const input::Control key = *input::control_of(bindings, input::Action::sprint, false);
  input::rebind(bindings, input::Action::use, key);
  devices.set_label(key, "Ü");
  EXPECT_THAT(text(), IsSupersetOf({"Ü", "Open door"}));
  view.doors[0].open = true;
  EXPECT_THAT(text(), Contains("Close door"));
}

TEST_F(Screen, APickUpSaysWhatItCostsOrWhyItIsRefused) {
  give("rifle", 30);
  give("pistol", 12);
  view.character.inventory.selected = 1;
  give("medkit", tables.items[item("medkit")].carry_limit);
  view.items = {{{0, 1}, {{item("smg"), 30}}}, {{1, 1}, {{item("medkit"), 1}}}};
  target = view.items[0].handle;
  EXPECT_THAT(text(), Contains(HasSubstr("replaces Pistol")));
  target = view.items[1].handle;
  EXPECT_THAT(text(), Contains("You can carry no more"));
  view.items.clear();
  EXPECT_THAT(text(), Not(Contains("Medkit")));
}

TEST_F(Screen, AnEmptyWeaponAsksForAReloadOnlyWithRoundsToLoad) {
  give("pistol", 0);
  view.character.arms = {};
  EXPECT_THAT(text(), Contains("Out of ammunition"));
  give("light_ammo", 5);
  EXPECT_THAT(text(), Contains("Reload"));
}

TEST_F(Screen, OnlyThePlayersOwnHitsAddUp) {
  announce(HitEvent{.actor = me, .target = enemy, .weapon = {}, .damage = 19});
  announce(HitEvent{.actor = stranger, .target = enemy, .weapon = {}, .damage = 50});
  frame();
  announce(HitEvent{.actor = me, .target = enemy, .weapon = {}, .damage = 38});
  EXPECT_THAT(text(), Contains("57"));
  wait(2);
  EXPECT_THAT(text(), Not(Contains("57")));
}

TEST_F(Screen, ADeathShowsInTheFeedForAWhile) {
  kill(stranger, enemy);
  frame();
  EXPECT_THAT(text(), AllOf(IsSupersetOf({"Cleo", "Edie"}), Not(Contains("Eliminated"))));
  wait(static_cast<int>(KillFeed::line_seconds));
  EXPECT_THAT(text(), Not(Contains("Edie")));
}

TEST_F(Screen, BothSidesOfAReviveSeeIt) {
  view.character.revive = {mate, 30};
  EXPECT_THAT(text(), Contains("Reviving Bram"));
  view.character.mover.move = Move::downed;
  EXPECT_THAT(text(), IsSupersetOf({"Downed", "Bram is reviving you"}));
}

TEST_F(Screen, TheInventoryAsksToUseAndDropWhatIsHeld) {
  view.character.health = 50;
  give("bandage", 4);
  panel = Panel::inventory;
  EXPECT_THAT(text(), Contains("4 / 12"));
  EXPECT_EQ(click("Use").request, Request{ApplyItem{item("bandage")}});
  EXPECT_EQ(click("Drop").request, (Request{DropItem{{item("bandage"), 4}, 1}}));
  view.character.health = 90;
  EXPECT_THAT(text(), Not(Contains("Use")));
}

TEST_F(Screen, TheInventoryWorksWithoutAPointer) {
  give("rifle", 30);
  give("rifle_ammo", 70);
  panel = Panel::inventory;
  frame();
  EXPECT_EQ(frame({.accept = true}).request, Request{});
  frame({.down = true});
  EXPECT_EQ(frame({.accept = true}).request, (Request{DropItem{{item("rifle_ammo"), 70}, 30}}));
}

TEST_F(Screen, AClosingOrBorrowedInventoryAsksForNothing) {
  give("rifle", 30);
  panel = Panel::inventory;
  frame();
  frame({.down = true});
  panel = Panel::none;
  EXPECT_EQ(frame({.accept = true}, 0.01F).request, Request{});
  panel = Panel::inventory;
  view.watched = mate;
  EXPECT_THAT(text(), AllOf(Contains("Inventory"), Not(Contains("Drop"))));
}

TEST_F(Screen, AClickOnTheMapPlacesAMarkerAndAnotherRemovesIt) {
  panel = Panel::map;
  frame();
  const Vec2 hut = test::pixel_of(canvas, "Guard Hut").value();
  click_at(hut);
  EXPECT_THAT(text(), Contains("40 m"));
  click_at(hut);
  EXPECT_THAT(text(), Not(Contains("40 m")));
}

TEST_F(Screen, AMarkerPingsItsPlaceByMouseOrGamepad) {
  panel = Panel::map;
  frame();
  const Vec2 hut = test::pixel_of(canvas, "Guard Hut").value();
  EXPECT_LT(glm::distance(click_at(hut).ping.value(), Vec2{0, 40}), 1);
  EXPECT_FALSE(click_at(hut).ping) << "taking the marker away";
  frame({.right = true, .on_pad = true});
  const Vec2 east = frame({.accept = true, .on_pad = true}).ping.value();
  EXPECT_GT(east.x, 5);
  EXPECT_NEAR(east.y, 0, 1);
}

TEST_F(Screen, APingShowsItsKindAndDistanceEvenFromBehind) {
  pings = {{{mate, PingKind::enemy, {0, 0, 30}}, 1}};
  EXPECT_THAT(text(), Contains("Enemy · 30 m"));
  EXPECT_TRUE(
      canvas.bounds().contains(test::pixel_of(canvas, "Enemy · 30 m").value() / canvas.pixels_per_unit()));
}

TEST_F(Screen, ThePingKeyMarksAnEnemyButNeitherATeammateNorTheSky) {
  camera.position = {0, 1, 0};
  Figure figure;
  figure.pose.move = Move::walk;
  figure.pose.position = {0.5F, 0, -20};
  view.figures[mate.index()] = figure;
  EXPECT_FALSE(ping_under_crosshair(view, camera));
  view.figures[enemy.index()] = figure;
  EXPECT_EQ(ping_under_crosshair(view, camera).value().kind, PingKind::enemy);
}

TEST_F(Screen, InARoomTheResultDoesNotOfferAnotherMatch) {
  in_room = true;
  lose_the_team();
  wait(5);
  EXPECT_THAT(text(), AllOf(Contains("Leave the room"), Not(Contains("Play again"))));
}

TEST_F(Screen, TheDropSaysWhenToJumpAndHowHighOneIs) {
  view.character.mover.move = Move::ride;
  EXPECT_THAT(text(), AllOf(Contains("Ramp opens in 0:02"), Not(Contains("Jump"))));
  view.tick = 300;
  EXPECT_THAT(text(), IsSupersetOf({"Jump", "Everyone out in 0:10"}));
  view.character.mover.move = Move::freefall;
  view.character.mover.position.y = 123;
  EXPECT_THAT(text(), IsSupersetOf({"Open parachute", "123 m"}));
}

TEST_F(Screen, OnlyAPlayerWhoIsMadeToJumpIsTurnedToTheIsland) {
  view.character.mover.position = {190, 100, 0};
  const auto jump_at = [&](Tick tick) {
    view.character.mover.move = Move::ride;
    frame();
    view.tick = static_cast<float>(tick);
    view.character.mover.move = Move::freefall;
    frame();
    return screen->yaw_to_face();
  };
  EXPECT_FALSE(jump_at(rules.state.flight.last_jump - 60));
  EXPECT_NEAR(forward_of(jump_at(rules.state.flight.last_jump).value_or(0)).x, -1, 0.001);
  frame();
  EXPECT_FALSE(screen->yaw_to_face());
}

TEST_F(Screen, TheZoneDoesNotWarnThoseAboardThePlane) {
  rules.state.zone = {1, {{100, 0}, 40}, {{100, 0}, 20}, 0, 4500, 5100, 2};
  view.character.mover.move = Move::ride;
  EXPECT_THAT(text(), Not(Contains("Outside the zone")));
  view.character.mover.move = Move::freefall;
  EXPECT_THAT(text(), Contains("Outside the zone"));
}

TEST_F(Screen, ALatecomerIsToldWhenTheyPlay) {
  view.self = {};
  wait(3);
  EXPECT_THAT(text(), Contains(HasSubstr("Every seat is taken")));
  view.players.back().bot = true;
  EXPECT_THAT(text(), Contains(HasSubstr("You play in the next one")));
}

TEST_F(Screen, FollowsTheZoneFromHiddenToClosed) {
  rules.state.next_announcement = 600;
  EXPECT_THAT(text(), IsSupersetOf({"Next circle in", "0:10"}));

  rules.state.zone = {1, {{0, 0}, 300}, {{100, 0}, 40}, 600, 4500, 5100, 2};
  rules.state.next_announcement = 0;
  view.tick = 600;
  frame();
  EXPECT_THAT(text(), IsSupersetOf({"New safe zone", "Zone closes in", "1:05", "60 m"}));
  view.tick = 4800;
  EXPECT_THAT(text(), AllOf(Contains("Zone closing"), Not(Contains("Outside the zone"))));
  render::Scene scene;
  screen->add_to_scene(view, scene);
  ASSERT_EQ(scene.walls.size(), 1U);
  EXPECT_EQ(scene.walls[0].circle, (Circle{{50, 0}, 170}));

  view.tick = 5200;
  EXPECT_THAT(text(), IsSupersetOf({"Final circle", "Outside the zone"}));
}

TEST_F(Screen, TheResultWaitsAMomentThenNamesThePlaceAndTheKiller) {
  view.tick = 4500;
  view.own_score = {.kills = 2, .damage = 311};
  lose_the_team();
  frame();
  EXPECT_FALSE(screen->wants_pointer(view));
  EXPECT_EQ(frame({.accept = true}).choice, Choice::none);
  view.tick = 6000;
  wait(2);
  EXPECT_TRUE(screen->wants_pointer(view));
  EXPECT_THAT(text(), IsSupersetOf({"#3", "of 3 teams", "Killed by Cleo · Rifle", "311", "1:15"}));
  EXPECT_EQ(frame({.accept = true}).choice, Choice::play_again);
  EXPECT_EQ(click("Menu").choice, Choice::leave);
}

TEST_F(Screen, AClientThatMissedItsDeathStillShowsHowLongItsTeamLasted) {
  view.tick = 9000;
  frame();
  rules.state.placings.push_back({.team = 0, .place = 3, .tick = 1800});
  wait(3);
  EXPECT_THAT(text(), Contains("0:30"));
}

TEST_F(Screen, ASpectatorIsBroughtBackToTheResultWhenTheMatchEnds) {
  lose_the_team();
  wait(3);
  EXPECT_TRUE(screen->shows_result());
  EXPECT_EQ(click("Spectate").choice, Choice::watch_next);
  view.watched = enemy;
  view.character.mover.move = Move::walk;
  wait(1);
  EXPECT_THAT(text(), AllOf(Contains("Spectating"), Not(Contains("Play again"))));
  EXPECT_FALSE(screen->shows_result());
  EXPECT_EQ(click("Next player").choice, Choice::watch_next);

  view.outcome = Outcome{{enemy, ActorId{3}}};
  wait(3);
  EXPECT_THAT(text(), AllOf(Contains("Cleo and Dov won the match"), Not(Contains("Spectate"))));
}

TEST_F(Screen, ADeadPlayerWatchesTheTeamAndSharesItsWin) {
  kill(me, {}, Cause::zone);
  wait(3);
  EXPECT_THAT(text(), AllOf(Contains("Caught by the zone"), Not(Contains("Play again"))));
  view.outcome = Outcome{{me, mate}};
  rules.state.placings.push_back({.team = 0, .place = 1});
  wait(3);
  EXPECT_THAT(text(), IsSupersetOf({"#1", "You broke out"}));
}

TEST_F(Screen, ASpectatorWithNoSeatAndNobodyToWatchIsShownTheMatch) {
  view.self = view.watched = {};
  kill(stranger, enemy);
  for (const Panel open : {Panel::map, Panel::inventory, Panel::none}) {
    panel = open;
    wait(1);
  }
  EXPECT_THAT(text(), IsSupersetOf({"Alive", "Next player"}));
}

TEST_F(Screen, TextStaysOnTheCanvasAtAnyShapeOfWindow) {
  for (Player& player : view.players) player.name = std::string(32, 'W');
  for (const ItemId id : tables.items.ids()) give(tables.items.name(id), 3);
  kill(stranger, me);
  for (const glm::ivec2 size : {glm::ivec2{640, 480}, {3440, 1440}, {600, 900}}) {
    for (const Panel open : {Panel::none, Panel::map, Panel::inventory}) {
      pixels = size;
      panel = open;
      frame();
      for (const ui::Caption& caption : canvas.draw_list().captions) {
        EXPECT_TRUE(canvas.bounds().contains(caption.area.at(anchor::top_left)) &&
                    canvas.bounds().contains(caption.area.at(anchor::bottom_right)))
            << caption.text;
      }
    }
  }
}

TEST_F(Screen, TheStoryOpensTheMatchALineAtATimeAndLeavesTheControlsAlone) {
  tables.view.opening = {"First line", "Second line"};
  view.tick = 2 * ticks_per_second;
  EXPECT_THAT(text(), AllOf(Contains("First line"), Not(Contains("Second line"))));
  EXPECT_FALSE(screen->wants_pointer(view));
  view.tick = 6 * ticks_per_second;
  EXPECT_THAT(text(), AllOf(Contains("Second line"), Not(Contains("First line"))));
}

TEST_F(Screen, WinnersSeeTheEndingBeforeTheButtonsAndCanSkipIt) {
  tables.view.ending = {"They walk out", "And on"};
  rules.state.flight = {};
  view.outcome.emplace().winners = {me, mate};
  wait(3);
  EXPECT_THAT(text(), AllOf(Contains("They walk out"), Not(Contains("Play again"))));
  EXPECT_EQ(frame({.accept = true}).choice, Choice::none);
  EXPECT_THAT(text(), AllOf(Contains("Play again"), Not(Contains(HasSubstr("island")))));
}

TEST_F(Screen, TwoWhoShareItEachSeeTheirOwnStateAndPrompts) {
  give("pistol", 10);
  view.players[mate.index()].life = Life::downed;
  WorldView second = view;
  second.self = second.watched = mate;
  second.character.mover.move = Move::downed;
  second.character.health = 37;
  std::array<SeatHud, 2> huds;
  const input::Labels labels{bindings, devices};
  const auto shown_with = [&](Target first_target) {
    const std::array seats{SeatFrame{huds[0], view, labels, first_target},
                           SeatFrame{huds[1], second, labels}};
    frame();
    canvas.begin(pixels.x, pixels.y);
    screen->draw(context,
                 {.view = view, .camera = camera, .labels = labels, .from_above = true, .seats = seats});
    return test::captions_of(canvas);
  };
  EXPECT_THAT(shown_with({}), IsSupersetOf({"Ada", "100", "10", "Bram", "37", "Go to Bram to revive them"}));
  EXPECT_THAT(shown_with(mate),
              AllOf(Contains("Hold to revive Bram"), Contains(HasSubstr("Downed")), Not(Contains("N"))));
}

TEST_F(Screen, EndlessAmmunitionIsNotCounted) {
  tables.items[item("light_ammo")].endless = true;
  give("pistol", 0);
  view.character.arms = {};
  EXPECT_THAT(text(), AllOf(Contains("/ ∞"), Not(Contains("Out of ammunition"))));
}

}  // namespace
}  // namespace shackle::hud
