#include "shackle/shell/seat.hpp"

#include <gmock/gmock.h>

#include "shackle/hud/team.hpp"
#include "shackle/shell/match_bindings.hpp"
#include "shackle/tables/rule_set.hpp"
#include "support/captions.hpp"
#include "support/results.hpp"

namespace shackle::shell {
namespace {

using input::Action;
using input::Control;
using test::must;

class SeatFromAbove : public testing::Test {
 protected:
  SeatFromAbove() {
    view.setting = {&tables, &level, &collision};
    view.self = view.watched = ActorId{0};
    view.players.resize(2);
    view.figures.resize(2);
    view.character.mover.move = Move::walk;
  }

  Command frame(std::initializer_list<Control> tapped = {}, float seconds = tick_seconds) {
    for (const Control control : tapped) devices.press(control);
    const input::Bindings bindings = match_bindings(saved, tables);
    const SeatInput hands{devices, bindings, {}, Attention::playing, seconds};
    seat.read(hands, view);
    const Command command = seat.command_from_above(hands, view, camera, picture);
    for (const Control control : tapped) devices.release(control);
    devices.begin_frame();
    seat.hud().observe(view, seconds);
    return command;
  }
  void point_at(Vec2 place) {
    const Vec3 point = at_height(place, hud::watched_muzzle(view).y);
    devices.move_pointer(camera.to_screen(point, picture).value(), Vec2{1});
  }
  static Vec2 way_of(const Command& command) {
    return map_point(right_of(command.yaw) * command.move.x + forward_of(command.yaw) * command.move.y);
  }
  void give_tokens(int count) {
    view.character.inventory.take({tables.upgrades.token_item, count}, tables.items);
  }
  void draw_cards(ui::Canvas& canvas) {
    frame({}, 1);
    canvas.begin(static_cast<int>(picture.x), static_cast<int>(picture.y));
    seat.hud().upgrades().draw(canvas, must(hud::Icons::load(data)), view, {saved, devices},
                               {0, 0, 432, 800});
  }

  DataFolders data = must(DataFolders::locate());
  Tables tables = must(must(RuleSet::load(data, "chained")).tables<Tables>());
  Level level;
  LevelCollision collision{level};
  WorldView view;
  render::Camera camera{.position = {0, 20, 8}, .pitch = -65};
  Vec2 picture{1280, 720};
  input::Bindings saved = input::default_bindings();
  input::Devices devices;
  Seat seat;
};

TEST_F(SeatFromAbove, ThePointerAimsAndTheKeysMoveAlongTheScreen) {
  for (const Vec2 place : {Vec2{3, 0}, Vec2{-2, 2}, Vec2{0.5F, -6}}) {
    point_at(place);
    const Command command = frame({Control::w});
    EXPECT_NEAR(command.yaw, yaw_of(at_height(place, 0)), 0.1F);
    EXPECT_LT(glm::distance(way_of(command), Vec2{0, -1}), 1e-3F);
  }
}

TEST_F(SeatFromAbove, TheRightStickAimsAndLetGoThePlayerSoonFacesTheWayOfMoving) {
  devices.move_stick(input::Stick::left, {1, 0});
  devices.move_stick(input::Stick::right, {-1, 0});
  EXPECT_NEAR(frame().yaw, 90, 0.1F);
  devices.move_stick(input::Stick::right, {0, 0});
  EXPECT_NEAR(frame().yaw, 90, 0.1F);
  EXPECT_NEAR(frame({Control::pad_right_trigger}, 2).yaw, 90, 0.1F);
  EXPECT_NEAR(frame({}, Seat::aim_held_seconds).yaw, -90, 0.1F);
}

TEST_F(SeatFromAbove, ParkourFacesTheWayOfMovingUnlessThePlayerFires) {
  point_at({3, 0});
  const Command running = frame({Control::a, Control::left_shift});
  EXPECT_NEAR(running.yaw, 90, 0.1F);
  EXPECT_NEAR(running.move.y, 1, 1e-3F);
  frame();
  EXPECT_NEAR(frame({Control::a, Control::left_shift, Control::mouse_left}).yaw, -90, 0.1F);
}

TEST_F(SeatFromAbove, ADownedPartnerIsTheTargetFromBehindToo) {
  Pose& partner = view.figures[1].emplace().pose;
  partner.move = Move::downed;
  partner.position = {-1, 0, 0};
  point_at({3, 0});
  EXPECT_EQ(frame({Control::e}).target, Target{ActorId{1}});
}

TEST_F(SeatFromAbove, TheAimingButtonsDodgeOnlyFromAbove) {
  const auto buttons_of = [&](Control control) {
    frame();
    const Buttons buttons = frame({control}).buttons;
    return std::pair{buttons.has(Button::dodge), buttons.has(Button::aim)};
  };
  for (const Control control : {Control::mouse_right, Control::pad_left_trigger})
    EXPECT_EQ(buttons_of(control), std::pair(true, false));
  tables.view.top_down = false;
  EXPECT_EQ(buttons_of(Control::mouse_right), std::pair(false, true));
  for (const Control control : {Control::z, Control::pad_right_stick})
    EXPECT_EQ(buttons_of(control), std::pair(true, false));
  tables.movement.dodge.enabled = false;
  EXPECT_TRUE(match_bindings(saved, tables)[Action::melee] == saved[Action::melee]);
}

TEST_F(SeatFromAbove, AKeyThatOlderSettingsGaveToAnotherActionStaysWithIt) {
  saved[Action::jump][0] = Control::z;
  const Buttons buttons = frame({Control::z}).buttons;
  EXPECT_TRUE(buttons.has(Button::jump));
  EXPECT_FALSE(buttons.has(Button::dodge));
}

TEST_F(SeatFromAbove, ADigitBuysOnlyWithTheMenuOpenAndTheTokensInHand) {
  EXPECT_EQ(frame({Control::digit_2}).request, Request{SelectWeapon{1}});
  frame({Control::b});
  EXPECT_EQ(frame({Control::digit_2}).request, Request{});
  give_tokens(tables.upgrades.paths[1].levels[0].cost);
  const Command command = frame({Control::digit_2, Control::d, Control::mouse_left});
  EXPECT_EQ(command.request, Request{BuyUpgrade{1}});
  EXPECT_TRUE(command.buttons.has(Button::fire)) << "the fight goes on";
  EXPECT_GT(way_of(command).x, 0.9F);

  Character& own = view.character;
  ASSERT_TRUE(buy_upgrade(own.upgraded, own.inventory, 1, tables.upgrades, tables.items));
  EXPECT_EQ(frame().request, Request{});
  EXPECT_FALSE(seat.hud().upgrades().is_open()) << "nothing more can be bought";
}

TEST_F(SeatFromAbove, AGamepadPicksACardWithoutJumping) {
  give_tokens(20);
  frame({Control::pad_up});
  frame({Control::pad_down});
  frame({Control::pad_down});
  const Command command = frame({Control::pad_a});
  EXPECT_EQ(command.request, Request{BuyUpgrade{2}});
  EXPECT_FALSE(command.buttons.has(Button::jump));
  EXPECT_FALSE(frame({Control::pad_b}).buttons.has(Button::crouch));
  EXPECT_FALSE(seat.hud().upgrades().is_open());
}

TEST_F(SeatFromAbove, AClickOnACardBuysItWithoutFiringAndThenOnlyThatPathIsOffered) {
  give_tokens(20);
  frame({Control::b});
  ui::Canvas canvas{must(ui::Fonts::load())};
  draw_cards(canvas);
  const std::vector<UpgradePath>& paths = tables.upgrades.paths;
  devices.move_pointer(test::pixel_of(canvas, paths[2].blurb).value(), Vec2{1});
  const Command command = frame({Control::mouse_left});
  EXPECT_EQ(command.request, Request{BuyUpgrade{2}});
  EXPECT_FALSE(command.buttons.has(Button::fire));

  view.character.upgraded = {2, 1};
  draw_cards(canvas);
  EXPECT_THAT(test::captions_of(canvas), testing::IsSupersetOf({paths[2].blurb, std::string{"Level 2"}}));
  EXPECT_FALSE(test::pixel_of(canvas, paths[0].blurb));
}

}  // namespace
}  // namespace shackle::shell
