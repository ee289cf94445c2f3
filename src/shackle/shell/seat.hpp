#pragma once

#include "shackle/hud/seat_hud.hpp"
#include "shackle/shell/player_controls.hpp"

namespace shackle::shell {

/// One player's hands, on one frame.
struct SeatInput {
  const input::Devices& devices;
  const input::Bindings& bindings;
  input::LookSettings look{};
  Attention attention = Attention::playing;
  float seconds = 0;
  input::Grips grips{};
};

/// One player at this screen: their controls, their aim and their part of the HUD.
class Seat {
 public:
  /// With the right stick let go and nothing fired for this long, the player faces the way that they move.
  static constexpr float aim_held_seconds = 0.6F;

  /// Gives the frame's input to the upgrade menu, and what that leaves to the controls.
  void read(const SeatInput& hands, const WorldView& view);
  /// After `read`, for a camera overhead that drew a picture of this many pixels. Movement is along the
  /// screen's axes, and the aim is at the pointer or along the right stick.
  Command command_from_above(const SeatInput& hands, const WorldView& view, const render::Camera& camera,
                             Vec2 picture);
  /// Names what `use` would act on, for a command that is otherwise complete.
  void choose_use(Command& command, const WorldView& view, float pitch);
  /// Turns the player, as for a bot that has the seat.
  void face(float yaw, float pitch);

  PlayerControls& controls() { return controls_; }
  hud::SeatHud& hud() { return hud_; }
  const hud::SeatHud& hud() const { return hud_; }
  const hud::Aiming& aiming() const { return aiming_; }
  const Target& target() const { return target_; }

 private:
  void aim_by_pointer(Vec2 pointer, const WorldView& view, const render::Camera& camera, Vec2 picture);
  void aim_by_stick(Vec2 stick, const Command& command, float seconds);

  PlayerControls controls_;
  hud::SeatHud hud_;
  hud::Aiming aiming_;
  float since_aimed_seconds_ = aim_held_seconds;
  Target target_;
};

}  // namespace shackle::shell
