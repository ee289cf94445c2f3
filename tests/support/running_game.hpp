#pragma once

#include <thread>

#include <SDL.h>
#include <gmock/gmock.h>

#include "apps/game/launch.hpp"
#include "apps/game/native_backend.hpp"
#include "apps/game/sdl_platform.hpp"
#include "shackle/modes/race/shared/rules.hpp"
#include "support/captions.hpp"
#include "support/results.hpp"
#include "support/temp_folder.hpp"

namespace shackle::test {

/// One of SDL's virtual gamepads. Each number is a model of its own.
class VirtualPad {
 public:
  explicit VirtualPad(int number) : number_(number) {}

  void plug_in() {
    const std::string name = "Pad " + std::to_string(number_);
    SDL_VirtualJoystickDesc model{};
    model.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    model.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    model.naxes = SDL_CONTROLLER_AXIS_MAX;
    model.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    model.name = name.c_str();
    id_ = SDL_JoystickGetDeviceInstanceID(SDL_JoystickAttachVirtualEx(&model));
  }
  void unplug() const {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == id_) SDL_JoystickDetachVirtual(index);
    }
  }

  /// These reach it only once the game has opened it.
  void hold(SDL_GameControllerButton button, bool down) const {
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(id_), button, down ? 1 : 0);
  }
  /// Right and forward.
  void lean(Vec2 stick) const {
    const glm::ivec2 counts{glm::clamp(stick, -1.0F, 1.0F) * float{SDL_JOYSTICK_AXIS_MAX}};
    SDL_Joystick* const pad = SDL_JoystickFromInstanceID(id_);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(counts.x));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(-counts.y));
  }
  void turn(float rightwards) const {
    SDL_JoystickSetVirtualAxis(SDL_JoystickFromInstanceID(id_), SDL_CONTROLLER_AXIS_RIGHTX,
                               static_cast<Sint16>(rightwards * SDL_JOYSTICK_AXIS_MAX));
  }
  void pull(SDL_GameControllerAxis trigger, bool down) const {
    SDL_JoystickSetVirtualAxis(SDL_JoystickFromInstanceID(id_), trigger,
                               down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
  }

 private:
  int number_;
  SDL_JoystickID id_ = -1;
};

/// The game as its `main` puts it together, with four gamepads. No process can give another one a virtual
/// gamepad, so it runs in the test's own, and by frames in place of the clock.
class RunningGame : public testing::Test {
 protected:
  static constexpr float frame_seconds = 3 * tick_seconds;

  void start(std::vector<const char*> arguments) {
    SDL_setenv("XDG_DATA_HOME", home.path().c_str(), 1);
    SDL_setenv("ALSOFT_DRIVERS", "null", 1);
    arguments.insert(arguments.begin(), {"shackle", "--size", "320x180"});
    const auto flags =
        std::get<GameFlags>(read_game_flags(static_cast<int>(arguments.size()), arguments.data()));
    const RuleSet rules = must(load_rules(flags.match));
    backend = stand_between(make_native_backend(menu_flags(flags.match, rules), {flags.listen, flags.link}));
    platform = stand_before(must(open_sdl_platform({.size = flags.size, .offscreen = true})));
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();

    data = rules.data();
    launch = launch_of(flags, rules, nullptr);
    launch.settings_path = home.write("settings.toml", "version = 1\n[graphics]\nquality = 'low'\n");
    launch.ticket_path = home.path() / "state/rejoin.toml";
    launch.replay_folder = home.path() / "replays";
    launch.unattended = true;
    launch.home = page_link;
    game = must(shell::Shell::make(*platform, *backend, *data, launch));
    for (VirtualPad& pad : pads) pad.plug_in();
    frames(2);
  }
  virtual std::unique_ptr<shell::Backend> stand_between(std::unique_ptr<shell::Backend> real) { return real; }
  virtual std::unique_ptr<shell::Platform> stand_before(std::unique_ptr<shell::Platform> real) {
    return real;
  }
  virtual void after_frame() {}

  void frames(int count) {
    for (int frame = 0; frame < count; ++frame) {
      // No time passes while a thread loads.
      while (awaits_loading && game->busy() && game->session() == nullptr) {
        std::this_thread::yield();
        game->update(0);
      }
      game->update(frame_seconds);
      after_frame();
    }
  }
  /// In the game's own seconds.
  bool within(float seconds, const std::function<bool()>& done) {
    for (int left = static_cast<int>(seconds / frame_seconds); left > 0; --left) {
      if (done()) return true;
      frames(1);
    }
    return false;
  }
  void tap(std::size_t pad, SDL_GameControllerButton button, int times = 1) {
    for (int count = 0; count < 2 * times; ++count) {
      pads[pad].hold(button, count % 2 == 0);
      frames(2);
    }
  }

  std::vector<std::string> shown() const { return captions_of(game->canvas()); }
  bool is_at(race::Phase phase) const {
    return game->screen() == shell::Screen::match && state().phase == phase;
  }
  const race::State& state() const {
    return static_cast<const race::Rules&>(*game->session()->view()->rules).state;
  }
  const race::Racer& racer(std::size_t player) const {
    return state().racers[game->session()->view(player)->self.index()];
  }

  TempFolder home;
  std::optional<std::string> page_link;  ///< Has it play as it does in a browser.
  bool awaits_loading = true;
  std::optional<DataFolders> data;
  shell::Launch launch;
  std::unique_ptr<shell::Backend> backend;
  std::unique_ptr<shell::Platform> platform;
  std::unique_ptr<shell::Shell> game;
  std::array<VirtualPad, 4> pads{VirtualPad{0}, VirtualPad{1}, VirtualPad{2}, VirtualPad{3}};
};

}  // namespace shackle::test
