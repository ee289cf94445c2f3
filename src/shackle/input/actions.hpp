#pragma once

#include "shackle/input/bindings.hpp"

namespace shackle::input {

/// Whether each action is down.
using ActionSet = EnumArray<Action, bool>;

/// How the view answers the mouse and the right stick.
struct LookSettings {
  float sensitivity = 1;
  float pad_sensitivity = 1;
  bool invert = false;

  bool operator==(const LookSettings&) const = default;
  static void fields(auto& field) {
    field("sensitivity", &LookSettings::sensitivity, {0.05, 5});
    field("pad_sensitivity", &LookSettings::pad_sensitivity, {0.05, 5});
    field("invert", &LookSettings::invert);
  }
};

/// Whether an action lasts while its control is down, or from one press to the next.
enum class Grip : std::uint8_t { hold, toggle };
constexpr auto names_of(Grip /*tag*/) { return names("hold", "toggle"); }

struct Grips {
  Grip aim = Grip::hold;
  Grip crouch = Grip::hold;
  Grip run = Grip::hold;  ///< With climbing or without.

  bool toggles(Action action) const;
  bool operator==(const Grips&) const = default;
  static void fields(auto& field) {
    field("aim", &Grips::aim);
    field("crouch", &Grips::crouch);
    field("run", &Grips::run);
  }
};

bool held(const Bindings& bindings, const Devices& devices, Action action);
/// In this frame.
bool pressed(const Bindings& bindings, const Devices& devices, Action action);
/// Right and forward, from the keys and the left stick. Never longer than 1.
Vec2 movement(const Bindings& bindings, const Devices& devices);
/// The degrees of yaw and pitch that a frame of this length turns the view by.
Vec2 turn(const LookSettings& settings, const Devices& devices, float seconds);

/// Carries actions from frames to whatever samples them, at its own rate. Every press shows as down for at
/// least one sample, after at least one sample up.
class ActionLatch {
 public:
  /// Presses of one action beyond these are dropped, rather than played back long after they were meant.
  static constexpr int most_waiting_presses = 3;

  /// A toggled action also ends when the player does what rules it out, and a toggled run when they stop.
  void add_frame(const Bindings& bindings, const Devices& devices, const Grips& grips = {});
  /// Lets an action go until it is next pressed: for input that a menu has taken.
  void cancel(Action action) { states_[action] = {}; }
  void cancel_all() { states_ = {}; }

  ActionSet take();

 private:
  struct State {
    int waiting_presses = 0;
    bool held = false;
    bool down = false;
  };

  void end_overtaken_toggles(const Bindings& bindings, const Devices& devices, const Grips& grips);

  EnumArray<Action, State> states_;
  bool moving_ = false;
};

}  // namespace shackle::input
