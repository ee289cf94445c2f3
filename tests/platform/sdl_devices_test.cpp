#include "apps/game/sdl_devices.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

namespace shackle {
namespace {

using input::Control;

class SdlDevices : public testing::Test {
 protected:
  void SetUp() override {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();
  }
  void TearDown() override { SDL_Quit(); }

  void frame() {
    couch.begin_frame();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) feed_devices(event, Vec2{1}, couch);
  }

  input::Couch couch;
  input::Devices& devices = couch.all();
};

TEST_F(SdlDevices, AGamepadWorksOncePluggedInAndLetsGoWhenUnplugged) {
  const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                              SDL_CONTROLLER_BUTTON_MAX, 0);
  frame();
  SDL_Joystick* const pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  ASSERT_NE(pad, nullptr) << "it was not opened";
  frame();

  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 1);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, 1);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
  frame();
  EXPECT_THAT(std::vector(devices.presses().begin(), devices.presses().end()),
              testing::UnorderedElementsAre(Control::pad_right, Control::pad_x, Control::pad_right_trigger));
  EXPECT_NEAR(devices.stick(input::Stick::left).y, 1, 0.01F);

  SDL_JoystickDetachVirtual(index);
  frame();
  EXPECT_FALSE(devices.held(Control::pad_right_trigger));
  EXPECT_EQ(devices.stick(input::Stick::left), Vec2{0});
}

TEST_F(SdlDevices, TwoGamepadsGoToTwoPlayersAndEachKeepsTheirs) {
  const auto plug_in = [this] {
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                SDL_CONTROLLER_BUTTON_MAX, 0);
    frame();
    frame();
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  };
  const auto holder_of = [this](SDL_Joystick* pad) {
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, 1);
    frame();
    EXPECT_TRUE(devices.held(Control::pad_x));
    const std::pair held{couch.of(0).held(Control::pad_x), couch.of(1).held(Control::pad_x)};
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, 0);
    frame();
    return held;
  };
  SDL_Joystick* const first = plug_in();
  SDL_Joystick* const second = plug_in();
  EXPECT_EQ(holder_of(first), std::pair(false, true));
  EXPECT_EQ(holder_of(second), std::pair(true, false));

  SDL_JoystickDetachVirtual(0);
  frame();
  EXPECT_FALSE(couch.has_pad(1));
  EXPECT_EQ(holder_of(second), std::pair(true, false));
  EXPECT_EQ(holder_of(plug_in()), std::pair(false, true));
}

TEST_F(SdlDevices, AKeyIsItsPlaceAndIsLetGoWithTheFocus) {
  SDL_Event event{};
  event.key.type = SDL_KEYDOWN;
  event.key.state = SDL_PRESSED;
  event.key.keysym.scancode = SDL_SCANCODE_W;
  event.key.keysym.sym = SDLK_z;
  feed_devices(event, Vec2{1}, couch);
  EXPECT_TRUE(devices.held(Control::w));
  EXPECT_FALSE(devices.held(Control::z));

  event.window.type = SDL_WINDOWEVENT;
  event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  feed_devices(event, Vec2{1}, couch);
  EXPECT_FALSE(devices.held(Control::w));
}

}  // namespace
}  // namespace shackle
