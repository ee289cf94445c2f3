#include "shackle/input/actions.hpp"

#include <gtest/gtest.h>

#include "shackle/input/party.hpp"

namespace shackle::input {
namespace {

class Actions : public testing::Test {
 protected:
  void tap(Control control) {
    devices.press(control);
    devices.release(control);
  }
  void end_frame() {
    ticks.add_frame(bindings, devices);
    devices.begin_frame();
  }
  /// '#' for each of the next ticks on which the action is down.
  std::string trace(Action action, int count) {
    std::string marks;
    for (int tick = 0; tick < count; ++tick) marks += ticks.take()[action] ? '#' : '.';
    return marks;
  }

  Bindings bindings = default_bindings();
  Devices devices;
  ActionLatch ticks;
};

TEST(BrowserBindings, LeaveTheBrowserItsShortcutsAndEveryActionAControl) {
  const Bindings bindings = browser_bindings();
  for (const Action action : all<Action>()) EXPECT_FALSE(bindings[action].empty()) << name_of(action);
  for (const Control control :
       {Control::left_ctrl, Control::right_ctrl, Control::left_alt, Control::right_alt, Control::mouse_4,
        Control::mouse_5, Control::f1, Control::f3, Control::f5, Control::f6, Control::f7, Control::f10,
        Control::f11, Control::f12})
    EXPECT_FALSE(is_bound(bindings, control)) << name_of(control);
}

TEST_F(Actions, ATapInsideAFrameOutlastsFramesWithNoTick) {
  tap(Control::space);
  end_frame();
  end_frame();
  EXPECT_EQ(trace(Action::jump, 3), "#..");
}

TEST_F(Actions, EachOfTwoTapsInASlowFrameIsAPress) {
  tap(Control::mouse_left);
  tap(Control::mouse_left);
  end_frame();
  EXPECT_EQ(trace(Action::fire, 5), "#.#..");
}

TEST_F(Actions, LettingGoAndPressingAgainBetweenTicksShows) {
  devices.press(Control::mouse_left);
  end_frame();
  EXPECT_EQ(trace(Action::fire, 2), "##");
  devices.release(Control::mouse_left);
  devices.press(Control::mouse_left);
  end_frame();
  EXPECT_EQ(trace(Action::fire, 3), ".##");
}

TEST_F(Actions, KeyboardRepeatIsNoPress) {
  devices.press(Control::space);
  end_frame();
  devices.press(Control::space);
  EXPECT_TRUE(devices.pressed_or_repeated(Control::space));
  end_frame();
  EXPECT_EQ(trace(Action::jump, 4), "####");
}

TEST_F(Actions, ABacklogOfPressesIsBounded) {
  for (int count = 0; count < 200; ++count) tap(Control::space);
  EXPECT_EQ(devices.presses().size(), Devices::most_presses);
  end_frame();
  EXPECT_EQ(std::ranges::count(trace(Action::jump, 40), '#'), ActionLatch::most_waiting_presses);
}

TEST_F(Actions, AToggleLastsUntilTheNextPressOrWhatRulesItOut) {
  const auto after_tap = [&](Control control, Action action) {
    devices.press(control);
    devices.release(control);
    ticks.add_frame(bindings, devices, {.crouch = Grip::toggle, .run = Grip::toggle});
    devices.begin_frame();
    return trace(action, 3);
  };
  EXPECT_EQ(after_tap(Control::c, Action::crouch), "###");
  EXPECT_EQ(after_tap(Control::c, Action::crouch), "...");
  EXPECT_EQ(after_tap(Control::c, Action::crouch), "###");
  EXPECT_EQ(after_tap(Control::space, Action::crouch), "...");
  EXPECT_EQ(after_tap(Control::mouse_right, Action::aim), "#..");

  devices.press(Control::w);
  EXPECT_EQ(after_tap(Control::left_shift, Action::parkour), "###");
  EXPECT_EQ(after_tap(Control::r, Action::parkour), "###");
  devices.release(Control::w);
  EXPECT_EQ(after_tap(Control::r, Action::parkour), "...");
}

TEST(DeadZoneSettings, ReachGamepadsThatArePluggedInLater) {
  Couch couch;
  couch.set_dead_zones({.left_stick = 0.5F, .right_stick = 0, .triggers = 0.8F});
  couch.plug_in(1);
  for (Devices* devices : couch.fed_by(1)) {
    for (const Stick stick : all<Stick>()) devices->move_stick(stick, {0.25F, 0});
    devices->pull_trigger(Control::pad_left_trigger, 0.7F);
    EXPECT_EQ(devices->stick(Stick::left), Vec2{0});
    EXPECT_FLOAT_EQ(devices->stick(Stick::right).x, 0.25F);
    EXPECT_FALSE(devices->held(Control::pad_left_trigger));
  }
}

TEST_F(Actions, LosingFocusLetsEverythingGo) {
  devices.press(Control::w);
  devices.press(Control::mouse_left);
  end_frame();
  EXPECT_EQ(trace(Action::fire, 1), "#");
  devices.release_all();
  end_frame();
  EXPECT_EQ(trace(Action::fire, 1), ".");
  EXPECT_EQ(movement(bindings, devices), Vec2{0});
}

TEST_F(Actions, AButtonThatAMenuTookStaysUpUntilPressedAgain) {
  devices.press(Control::pad_a);
  end_frame();
  ticks.cancel_all();
  end_frame();
  EXPECT_EQ(trace(Action::jump, 2), "..");
}

TEST_F(Actions, DiagonalsAreNoFasterAndARestingStickIsStill) {
  devices.move_stick(Stick::left, {0.1F, -0.1F});
  EXPECT_EQ(movement(bindings, devices), Vec2{0});
  devices.press(Control::w);
  devices.press(Control::d);
  EXPECT_NEAR(movement(bindings, devices).x, 0.7071F, 1e-3F);
  EXPECT_NEAR(movement(bindings, devices).y, 0.7071F, 1e-3F);
}

TEST_F(Actions, TheMouseTurnsByDistanceAndTheStickByTime) {
  devices.move_pointer({0, 0}, {100, 50});
  EXPECT_EQ(turn({}, devices, 0.01F), turn({}, devices, 0.1F));
  EXPECT_EQ(turn({}, devices, 0.01F), Vec2(-10, -5));
  EXPECT_EQ(turn({.sensitivity = 2, .invert = true}, devices, 0.01F), Vec2(-20, 10));
  devices.begin_frame();
  devices.move_stick(Stick::right, {1, 0});
  EXPECT_LT(turn({}, devices, 0.1F).x, 0);
  EXPECT_FLOAT_EQ(turn({}, devices, 0.2F).x, 2 * turn({}, devices, 0.1F).x);
}

TEST_F(Actions, AWaveringTriggerIsOnePress) {
  for (const float pull : {0.4F, 0.3F, 0.4F, 0.3F, 0.9F})
    devices.pull_trigger(Control::pad_right_trigger, pull);
  end_frame();
  EXPECT_EQ(trace(Action::fire, 4), "####");
}

TEST_F(Actions, RebindingATakenKeySwapsTheTwo) {
  rebind(bindings, Action::jump, Control::e);
  EXPECT_EQ(control_of(bindings, Action::jump, false), Control::e);
  EXPECT_EQ(control_of(bindings, Action::use, false), Control::space);
  EXPECT_EQ(control_of(bindings, Action::jump, true), Control::pad_a);
}

TEST_F(Actions, CardsShareControlsWithWhatARaceHasNoUseFor) {
  rebind(bindings, Action::card_1, Control::space);
  EXPECT_EQ(control_of(bindings, Action::jump, false), Control::space);
  rebind(bindings, Action::jump, Control::pad_y);
  EXPECT_EQ(control_of(bindings, Action::card_2, true), Control::pad_a);
  rebind(bindings, Action::card_2, Control::w);
  EXPECT_EQ(control_of(bindings, Action::forward, false), Control::k);
}

class Parties : public testing::Test {
 protected:
  /// On a new frame.
  void tap(std::optional<PadId> pad, Control control) {
    couch.begin_frame();
    for (Devices* devices : couch.fed_by(pad)) {
      devices->press(control);
      devices->release(control);
    }
  }
  std::optional<std::size_t> seat_of(std::optional<PadId> pad) {
    tap(pad, pad ? Control::pad_x : Control::x);
    party.follow(couch);
    for (std::size_t seat = 0; seat < party.size(); ++seat) {
      if (!party.devices(couch, seat).presses().empty()) return seat;
    }
    return std::nullopt;
  }
  void join(PadId pad, const std::string& identity) {
    couch.plug_in(pad, "Pad", identity);
    tap(pad, Control::pad_a);
    party.gather(couch);
  }

  Couch couch;
  Party party;
};

TEST_F(Parties, TheKeyboardIsASeatAndAFifthDeviceIsLeftOut) {
  join(1, "a");
  tap({}, Control::space);
  EXPECT_TRUE(party.gather(couch));
  for (const PadId pad : {2, 3, 4}) join(pad, "a");
  EXPECT_EQ(seat_of({}), 1);
  EXPECT_EQ(seat_of(4), std::nullopt);

  tap({}, Control::escape);
  EXPECT_TRUE(party.gather(couch));
  couch.unplug(1);
  EXPECT_FALSE(party.gather(couch));
  EXPECT_EQ(party.size(), 2);
  EXPECT_EQ(seat_of(3), 1);
}

TEST_F(Parties, GamepadsThatCannotBeToldApartFillTheirSeatsInOrder) {
  join(1, "other");
  join(2, "twin");
  join(3, "twin");
  for (const PadId pad : {1, 2, 3}) couch.unplug(pad);
  EXPECT_TRUE(party.follow(couch));
  EXPECT_FALSE(party.follow(couch));
  couch.plug_in(4, "Pad", "twin");
  couch.plug_in(5, "Pad", "twin");
  party.follow(couch);
  EXPECT_EQ(seat_of(4), 1);
  EXPECT_EQ(seat_of(5), 2);
  EXPECT_EQ(party.hold(0), Hold::unplugged);
}

TEST_F(Parties, AStrangerTakesAnEmptySeatOnlyByAsking) {
  join(1, "a");
  join(2, "b");
  couch.unplug(2);
  couch.plug_in(3, "Pad", "c");
  party.follow(couch);
  EXPECT_EQ(seat_of(3), std::nullopt);
  tap(3, Control::pad_a);
  party.follow(couch);
  EXPECT_TRUE(party.devices(couch, 1).presses().empty());
  EXPECT_EQ(seat_of(3), 1);
}

TEST_F(Actions, LabelsFollowTheLayoutAndTheDeviceInHand) {
  const Labels labels{bindings, devices};
  ControlNames called{.of = {}, .unbound = "None"};
  called.of[Control::w] = "Not on this layout";
  called.of[Control::space] = "Espace";
  called.of[Control::pad_a] = "Cross";
  devices.set_names(std::make_shared<const ControlNames>(called));
  devices.set_label(Control::w, "Z");
  EXPECT_EQ(labels.of(Action::reload), "R");
  EXPECT_EQ(labels.of(Action::forward), "Z");
  EXPECT_EQ(labels.of(Action::jump), "Espace");
  tap(Control::pad_y);
  EXPECT_EQ(labels.of(Action::jump), "Cross");
  bindings[Action::jump].clear();
  EXPECT_EQ(labels.of(Action::jump), "None");
}

TEST(Controls, KeysFollowUsbUsageNumbers) {
  EXPECT_EQ(key_of_usage(0x1A), Control::w);
  EXPECT_EQ(key_of_usage(0x2C), Control::space);
  EXPECT_EQ(key_of_usage(0x52), Control::up);
  EXPECT_EQ(key_of_usage(0x64), Control::iso_backslash);
  EXPECT_EQ(key_of_usage(0xE1), Control::left_shift);
  for (const int unknown : {-1, 0, 0x65, 0xE8}) EXPECT_EQ(key_of_usage(unknown), std::nullopt);
}

}  // namespace
}  // namespace shackle::input
