#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shackle/input/control.hpp"

namespace shackle::input {

enum class Stick : std::uint8_t { left, right };
constexpr auto names_of(Stick /*tag*/) { return names("left", "right"); }

/// How much of each analogue control's travel counts for nothing. Worn ones rest off the middle.
struct DeadZones {
  float left_stick = 0.18F;
  float right_stick = 0.18F;
  float triggers = 0.35F;

  bool operator==(const DeadZones&) const = default;
  static void fields(auto& field) {
    field("left_stick", &DeadZones::left_stick, {0, 0.5});
    field("right_stick", &DeadZones::right_stick, {0, 0.5});
    field("triggers", &DeadZones::triggers, {0.05, 0.9});
  }
};

/// Keyboard, mouse and gamepad as one frame sees them. A platform layer feeds it. It keeps presses as well as
/// what is held, so a tap shorter than a frame still counts.
class Devices {
 public:
  /// Presses and text beyond these in one frame are dropped.
  static constexpr std::size_t most_presses = 64;
  static constexpr std::size_t most_typed_bytes = 1024;

  /// Forgets the last frame's presses, motion and text.
  void begin_frame();
  /// Pressing what is held is the keyboard repeating it.
  void press(Control control);
  void release(Control control);
  /// For when the window loses the focus: it will never hear of these releases.
  void release_all();
  /// For when a gamepad is unplugged.
  void release_pad();
  /// For a player who has nothing else, so that prompts name its buttons from the start.
  void take_up_pad() { using_pad_ = true; }
  /// `position` is in pixels of the picture; `motion` is in the mouse's own counts.
  void move_pointer(Vec2 position, Vec2 motion);
  /// Right and up are positive, from -1 to 1.
  void move_stick(Stick stick, Vec2 position);
  /// Presses or releases an analogue control, with enough slack that it never flutters.
  void pull_trigger(Control trigger, float pull);
  void type(std::string_view text);
  void set_dead_zones(const DeadZones& zones) { dead_zones_ = zones; }
  void set_names(std::shared_ptr<const ControlNames> names) { names_ = std::move(names); }
  /// What the keyboard's layout prints on a key. Empty if it types nothing.
  void set_label(Control control, std::string label) { labels_[control] = std::move(label); }

  bool held(Control control) const { return held_[control]; }
  bool pressed(Control control) const { return std::ranges::find(presses_, control) != presses_.end(); }
  bool pressed_or_repeated(Control control) const { return struck_[control]; }
  bool released(Control control) const { return released_[control]; }
  /// This frame's, in order, without repeats.
  std::span<const Control> presses() const { return presses_; }
  Vec2 pointer() const { return pointer_; }
  Vec2 motion() const { return motion_; }
  /// Zero inside the dead zone, and never longer than 1.
  Vec2 stick(Stick stick) const;
  const std::string& typed() const { return typed_; }
  std::string label(Control control) const;
  std::string unbound_label() const { return names_ ? names_->unbound : std::string{}; }
  /// Whether the gamepad was touched more recently than the keys or mouse.
  bool using_pad() const { return using_pad_; }

 private:
  EnumArray<Control, bool> held_;
  EnumArray<Control, bool> struck_;
  EnumArray<Control, bool> released_;
  EnumArray<Control, std::string> labels_;
  std::shared_ptr<const ControlNames> names_;
  EnumArray<Stick, Vec2> sticks_;
  DeadZones dead_zones_;
  std::vector<Control> presses_;
  Vec2 pointer_{-1};
  Vec2 motion_{0};
  std::string typed_;
  bool using_pad_ = false;
};

}  // namespace shackle::input
