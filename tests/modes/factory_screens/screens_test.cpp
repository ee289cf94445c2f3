#include "modes/factory_screens/staged_run.hpp"
#include "shackle/modes/factory/shared/things.hpp"
#include "support/text_faults.hpp"

namespace shackle::test {
namespace {

using factory::ask;
using factory::Phase;
using factory::Verb;
using input::Control;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

using FactoryData = StagedRun;

TEST_F(FactoryData, HasEveryLook) {
  level.annex = to_bytes(plan);
  const Status status = factory::check_view(stock().data, stock().staging.models, level);
  EXPECT_EQ(status ? "" : status.error().message, "");
}

using FactoryDialogue = StagedRun;

TEST_F(FactoryDialogue, TypesWholeLettersAndAPressFinishesTheLineAndThenMovesOn) {
  open(Phase::choosing);
  frame(0.45F);
  EXPECT_THAT(text(), IsSupersetOf({"Voice", "Éé"}));
  tap({Control::enter});
  EXPECT_THAT(text(), Contains("Één twee"));
  tap({Control::pad_a});
  wait(0.5F);
  EXPECT_THAT(text(), Contains("Second line"));
  wait(3);
  EXPECT_EQ(screen->own_screen(), hud::Showing::selection);
}

TEST_F(FactoryDialogue, IsSkippedWholeWithoutPausingOrChoosing) {
  for (const Control control : {Control::escape, Control::pad_b}) {
    open(Phase::choosing);
    tap({control});
    tap({Control::enter});
    EXPECT_EQ(screen->own_screen(), hud::Showing::selection);
  }
  EXPECT_FALSE(paused);
  EXPECT_THAT(requests, IsEmpty());
  tap({Control::escape});
  EXPECT_TRUE(paused);
}

TEST_F(FactoryDialogue, OnlyCaptionsTheRunForABotASpectatorOrAReplayAndSavesNothing) {
  const auto expect_no_waiting = [&](bool autopilot) {
    view.tick = 0;
    open(Phase::choosing, autopilot);
    EXPECT_FALSE(screen->wants_pointer(view));
    state.phase = Phase::halls;
    state.arsenal = {kind("frost")};
    wait(2);
    EXPECT_THAT(text(), Contains("Één twee"));
    end(Phase::won);
    wait(2);
    EXPECT_THAT(text(), Contains("Well done"));
    EXPECT_FALSE(screen->wants_pointer(view));
    wait(3);
    EXPECT_EQ(screen->shows_result(), view.vantage != Vantage::replay);
    EXPECT_FALSE(std::filesystem::exists(saves_file));
  };
  expect_no_waiting(true);
  view.self = {};
  expect_no_waiting(false);
  view.vantage = Vantage::replay;
  expect_no_waiting(false);
}

class FactorySelection : public StagedRun {
 protected:
  void reach_selection() {
    open(Phase::choosing);
    tap({Control::escape});
    wait(1.5F);
  }
};

TEST_F(FactorySelection, RefusesALockedTurretAndRepeatsAChoiceUntilItIsHeard) {
  reach_selection();
  EXPECT_THAT(text(), Contains("Locked").Times(4));
  click("Mortar");
  EXPECT_THAT(requests, IsEmpty());
  click("Flame");
  const Request choose = ask(Verb::choose, kind("flame").index());
  EXPECT_THAT(requests, ElementsAre(choose));
  wait(1.5F);
  state.robots[0].chosen = kind("flame");
  state.began = now() + 45 * ticks_per_second;
  wait(3);
  EXPECT_THAT(requests, ElementsAre(choose, choose));
  EXPECT_THAT(text(), IsSupersetOf({"Waiting for the others", "Choosing…", "The run starts in 0:42"}));
  state.phase = Phase::halls;
  frame();
  EXPECT_FALSE(screen->wants_pointer(view));
}

TEST_F(FactorySelection, OffersToAGamepadWhatAnEarlierRunFoundButNotWhatAnAllyBrought) {
  open(Phase::halls);
  state.robots[1].chosen = kind("mortar");
  state.arsenal = {kind("gun"), kind("mortar"), kind("lightning")};
  wait(0.5F);
  EXPECT_THAT(text(), Contains("Blueprint: Lightning"));
  EXPECT_THAT(saved_text(), AllOf(HasSubstr("lightning"), Not(HasSubstr("mortar"))));

  reach_selection();
  EXPECT_THAT(text(), Contains("Locked").Times(3));
  tap({Control::pad_right, Control::pad_right, Control::pad_a});
  EXPECT_THAT(requests, ElementsAre(Request{ask(Verb::choose, kind("lightning").index())}));
}

TEST_F(FactorySelection, SpaceChoosesAsItMovedTheDialogueOn) {
  reach_selection();
  devices.type(" ");
  tap({Control::space});
  EXPECT_THAT(requests, ElementsAre(Request{ask(Verb::choose, kind("gun").index())}));
}

class FactoryBuilding : public StagedRun {
 protected:
  FactoryBuilding() { open(Phase::halls); }
  Request build(std::string_view name) const { return ask(Verb::build, kind(name).index()); }
};

TEST_F(FactoryBuilding, FireBuildsOnceAndDoesNotShootHoweverLongItIsHeld) {
  tap({Control::digit_2});
  EXPECT_THAT(text(), IsSupersetOf({"Build Flame", "Cancel"}));
  devices.press(Control::mouse_left);
  wait(2);
  EXPECT_THAT(requests, ElementsAre(build("flame")));
  EXPECT_FALSE(fired);
  devices.release(Control::mouse_left);
  tap({Control::mouse_left});
  EXPECT_TRUE(fired);
  EXPECT_EQ(requests.size(), 1U);
}

TEST_F(FactoryBuilding, ThePromptsStandClearOfThePreview) {
  canvas.prefer({.hints = false});
  state.scrap = 0;
  tap({Control::digit_1});
  const ui::Rect middle = canvas.bounds().place({400, 600}, {0.5F, 0.7F});
  EXPECT_THAT(text(), Contains("Build Gun"));
  for (const ui::Caption& caption : canvas.draw_list().captions)
    EXPECT_TRUE(caption.area.overlap(middle).empty()) << caption.text;
}

TEST_F(FactoryBuilding, PressesWithinOneFrameCountInTheirOrder) {
  tap({Control::digit_1, Control::mouse_left, Control::mouse_left});
  EXPECT_THAT(requests, ElementsAre(build("gun")));
  EXPECT_FALSE(fired);
  tap({Control::mouse_left, Control::digit_2});
  EXPECT_TRUE(fired);
  EXPECT_EQ(requests.size(), 1U);
  EXPECT_THAT(text(), Contains("Build Flame"));
}

TEST_F(FactoryBuilding, EveryWayOutLeavesWithoutBuildingOrPausing) {
  for (const Control way_out :
       {Control::escape, Control::mouse_right, Control::digit_1, Control::wheel_up, Control::tab}) {
    tap({Control::digit_1});
    EXPECT_THAT(text(), Contains("Build Gun"));
    tap({way_out});
    EXPECT_THAT(text(), Not(Contains("Build Gun"))) << name_of(way_out);
  }
  EXPECT_FALSE(paused);
  EXPECT_THAT(requests, IsEmpty());
}

TEST_F(FactoryBuilding, AGamepadStepsThroughTheBarWithItsBumpers) {
  state.arsenal.push_back(kind("frost"));
  tap({Control::pad_left_bumper, Control::pad_left_bumper, Control::pad_right_bumper});
  EXPECT_THAT(text(), IsSupersetOf({"Build Frost", "RT", "LT"}));
  tap({Control::pad_right_trigger});
  tap({Control::pad_up, Control::pad_right_trigger});
  EXPECT_THAT(requests, ElementsAre(build("frost"), build("frost")));
  EXPECT_FALSE(fired);
}

TEST_F(FactoryBuilding, ARefusalSaysWhyAndKeepsTheTurretInHand) {
  state.scrap = plan.manual.turrets[kind("gun")].levels[0].cost - 7;
  tap({Control::digit_1, Control::mouse_left});
  EXPECT_THAT(text(), IsSupersetOf({"Build Gun", "7 more scrap needed"}));
  state.scrap = 500;
  view.character.mover.position = view.figures[0].emplace().pose.position = {0, 0, -59};
  frame();
  tap({Control::mouse_left});
  EXPECT_THAT(text(), Contains("No room here"));
  EXPECT_THAT(requests, IsEmpty());
  EXPECT_FALSE(fired);
}

TEST_F(FactoryBuilding, ATurretInReachOffersWorkAndIsDismantledByTheBoundKey) {
  input::rebind(settings.bindings, input::Action::throw_smoke, Control::k);
  frame();
  tap({Control::k});
  EXPECT_THAT(requests, IsEmpty());
  state.turrets.push_back({.serial = 5, .kind = kind("gun"), .at = {0, 0, -1.5F}});
  EXPECT_THAT(text(), IsSupersetOf({"Upgrade Gun to level 2", "Dismantle", "K"}));
  view.entities.push_back(
      {.serial = 5, .family = static_cast<std::uint8_t>(factory::Family::turret), .health = 0.5F});
  EXPECT_THAT(text(), Contains("Repair Gun"));
  tap({Control::k});
  EXPECT_THAT(requests, ElementsAre(Request{ask(Verb::dismantle)}));
}

using FactoryHud = StagedRun;

TEST_F(FactoryHud, TheMapDrawsNothingOfARoomUntilItIsOpened) {
  const auto drawn_map = [&](bool explored) {
    view.tick = 1e4F;
    open(Phase::halls);
    state.rooms[2].open = explored;
    state.turrets.push_back({.kind = kind("gun"), .at = {5, 0, 5}});
    tap({Control::m});
    wait(1);
    std::vector<Vec2> points;
    for (const ui::Vertex& vertex : canvas.draw_list().vertices) points.push_back(vertex.position);
    return points;
  };
  const std::vector<Vec2> hidden = drawn_map(false);
  EXPECT_THAT(text(), AllOf(Contains("Foyer"), Not(Contains("Vault"))));
  const std::vector<Vec2> shown = drawn_map(true);
  EXPECT_THAT(text(), Contains("Vault"));

  plan.layout.rooms[2].bounds.max.x += 30;
  plan.layout.rooms[2].containers.push_back({{3, 0, -40}});
  view.entities.push_back({.position = {0, 0, -40}});
  EXPECT_TRUE(drawn_map(false) == hidden);
  EXPECT_FALSE(drawn_map(true) == shown);
}

TEST_F(FactoryHud, TheObjectiveFollowsTheRun) {
  open(Phase::halls);
  state.scrap = 60;
  EXPECT_THAT(text(), IsSupersetOf({"Open doors and find a lever", "Lever: 100", "Day 1", "60"}));
  state.rooms[2].open = true;
  EXPECT_THAT(text(), Contains(HasSubstr("Gather 40 more")));
  state.scrap = 100;
  EXPECT_THAT(text(), Contains("Pull the lever in Vault"));
  view.players[1].life = Life::downed;
  EXPECT_THAT(text(), Contains("Revive Bram"));
  view.players[1].life = Life::standing;
  state.levers = 4;
  state.frenzy_began = now();
  state.frenzy_ends = now() + 30 * ticks_per_second;
  wait(1);
  EXPECT_THAT(text(), IsSupersetOf({"Go back to the teleporter", "Lever 4 of 4", "Frenzy", "0:29"}));
  state.phase = Phase::arena;
  view.entities.push_back({.kind = static_cast<std::uint8_t>(plan.manual.enemies.find("overseer").index()),
                           .marks = static_cast<std::uint8_t>(factory::Mark::boss)});
  wait(1);
  EXPECT_THAT(text(), IsSupersetOf({"Destroy The Overseer", "Desperation"}));
  state.robots[0].rebuilt = now() + 20 * ticks_per_second;
  EXPECT_THAT(text(), Contains("Rebuilt in 0:20"));
}

TEST_F(FactoryHud, TheOverlayAsksForAnEnemysMindAndShowsIt) {
  open(Phase::halls);
  overlay = true;
  wait(1.5F);
  view.entities.push_back({.serial = 9, .position = {0, 0, -6}, .height = 1});
  state.robots[0].insight = {9, {"root", "chase"}, {{"guess", "3 m away", Vec3{1, 0, -4}}}, Vec3{0, 0, -5}};
  EXPECT_THAT(text(), IsSupersetOf({"chase", "guess", "3 m away", "Waypoint"}));
  EXPECT_THAT(scene.lines.all(), Not(IsEmpty()));
  view.entities[0].kind = 250;
  EXPECT_THAT(text(), Not(Contains("chase")));
  overlay = false;
  wait(1.5F);
  EXPECT_THAT(requests, ElementsAre(Request{ask(Verb::inspect, 1)}, Request{ask(Verb::inspect, 0)}));
}

TEST_F(FactoryHud, EveryScreenCanBeReadInFullAtAnySizeAndScale) {
  plan.manual.script = stock().manual.script;
  const auto expect_legible = [&](std::string_view page) {
    for (const float scale : {0.75F, 1.0F, 1.5F}) {
      for (const glm::ivec2 pixels : {glm::ivec2{1280, 720}, glm::ivec2{3840, 2160}}) {
        canvas.prefer({.scale = scale});
        size = pixels;
        frame(0.001F);
        EXPECT_EQ(text_faults(canvas) + text_overlaps(canvas), "")
            << page << " at " << scale << ", " << size.y;
      }
    }
  };
  open(Phase::choosing);
  wait(1.5F);
  expect_legible("dialogue");
  tap({Control::escape});
  wait(1.5F);
  expect_legible("selection");

  view.tick = 1e4F;
  open(Phase::halls);
  for (const factory::TurretKindId turret : plan.manual.turrets.ids()) {
    if (!state.has(turret)) state.arsenal.push_back(turret);
  }
  state.frenzy_began = now();
  state.frenzy_ends = now() + 30 * ticks_per_second;
  tap({Control::digit_1});
  wait(1);
  expect_legible("play");
  tap({Control::m});
  wait(1);
  expect_legible("map");
  end(Phase::won);
  wait(2);
  tap({Control::escape});
  wait(2);
  EXPECT_TRUE(screen->shows_result());
  expect_legible("result");
}

using FactoryResult = StagedRun;

TEST_F(FactoryResult, AWinShowsItsFiguresAfterTheDialogueAndIsSavedOnce) {
  open(Phase::halls);
  view.tick = 600 * ticks_per_second;
  state.levers = 4;
  state.tally = {.kills = 321, .scrap = 4567, .turret_damage = 900, .blaster_damage = 100};
  end(Phase::won);
  wait(2);
  EXPECT_THAT(text(), Contains("Well done"));
  tap({Control::enter, Control::enter, Control::enter});
  EXPECT_EQ(choice, hud::Choice::none);
  wait(1.5F);
  EXPECT_THAT(text(), IsSupersetOf({"You escaped", "2", "1/3", "4/4", "321", "4567", "Turrets 90% of damage",
                                    "New best"}));
  EXPECT_THAT(text(), Contains("10:00").Times(2));
  tap({Control::pad_a});
  EXPECT_EQ(choice, hud::Choice::play_again);
}

TEST_F(FactoryResult, InARoomALossOffersNoReplayAndALatecomerSavesNothing) {
  in_room = true;
  open(Phase::lost);
  wait(2);
  EXPECT_THAT(text(), Contains("Bad luck"));
  wait(3);
  EXPECT_THAT(text(), AllOf(Contains("Recycled"), Not(Contains("Play again"))));
  click("Leave the room");
  EXPECT_EQ(choice, hud::Choice::leave);
  click("Look around");
  EXPECT_FALSE(screen->wants_pointer(view));
  EXPECT_FALSE(std::filesystem::exists(saves_file));
}

}  // namespace
}  // namespace shackle::test
