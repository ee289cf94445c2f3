#include "shackle/shell/player_controls.hpp"

#include <gtest/gtest.h>

#include "shackle/tables/rule_set.hpp"
#include "support/results.hpp"

namespace shackle::shell {
namespace {

using input::Control;
using test::must;

class Controls : public testing::Test {
 protected:
  Controls() { view.setting.tables = &tables; }

  ItemId carry(std::string_view name) {
    const ItemId item = tables.items.find(name);
    view.character.inventory.bag.push_back({item, 1});
    return item;
  }
  Command frame(std::initializer_list<Control> pressed, Attention attention = Attention::playing) {
    for (const Control control : pressed) devices.press(control);
    controls.read_frame(devices, input::default_bindings(), {}, attention, view, tick_seconds);
    devices.begin_frame();
    return controls.take_command();
  }

  Tables tables = must(must(RuleSet::load(must(DataFolders::locate()), "royale")).tables<Tables>());
  WorldView view;
  input::Devices devices;
  PlayerControls controls;
};

TEST_F(Controls, EachRequestOfOneFrameGoesOutOnce) {
  const ItemId smoke = carry("smoke");
  carry("frag");
  EXPECT_EQ(frame({Control::t, Control::digit_2}).request, Request{ApplyItem{smoke}});
  EXPECT_EQ(frame({}).request, Request{SelectWeapon{1}});
  EXPECT_EQ(frame({}).request, Request{});
}

TEST_F(Controls, NothingIsAskedOfAnEmptyBag) {
  EXPECT_EQ(frame({Control::g, Control::h}).request, Request{});
}

TEST_F(Controls, HealingTakesWhatGivesMost) {
  const ItemId bandage = carry("bandage");
  view.character.health = 80;
  EXPECT_FALSE(choose_healing(view.character, tables));
  view.character.health = 20;
  EXPECT_EQ(choose_healing(view.character, tables), bandage);
  const ItemId medkit = carry("medkit");
  EXPECT_EQ(choose_healing(view.character, tables), medkit);
}

TEST_F(Controls, APanelTakesTheMouseAndLeavesTheLegs) {
  devices.move_pointer({0, 0}, {300, 0});
  const Command glancing = frame({Control::w, Control::mouse_left}, Attention::glancing);
  EXPECT_EQ(glancing.move, Vec2(0, 1));
  EXPECT_EQ(glancing.yaw, 0);
  EXPECT_FALSE(glancing.buttons.has(Button::fire));
  EXPECT_EQ(frame({}, Attention::away).move, Vec2{0});
  EXPECT_FALSE(frame({}).buttons.has(Button::fire)) << "the click was the panel's";
}

TEST_F(Controls, ASwingIsGradualAndGivesWayToThePlayer) {
  const auto yaw_after = [&](int frames) {
    for (int count = 0; count < frames; ++count) frame({});
    return controls.yaw();
  };
  controls.turn_towards(170);
  EXPECT_NEAR(yaw_after(36), 85, 1);
  EXPECT_NEAR(yaw_after(60), 170, 0.01F);

  controls.turn_towards(0);
  devices.move_pointer({0, 0}, {100, 0});
  EXPECT_NEAR(yaw_after(90), 160, 1);
}

TEST_F(Controls, TheViewNeverTurnsOverTheTop) {
  devices.move_pointer({0, 0}, {-2000, -5000});
  const Command command = frame({});
  EXPECT_EQ(command.pitch, 89);
  EXPECT_NEAR(command.yaw, -160, 0.01F);
}

}  // namespace
}  // namespace shackle::shell
