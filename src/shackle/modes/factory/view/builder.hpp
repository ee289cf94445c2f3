#pragma once

#include "shackle/modes/factory/shared/workshop.hpp"
#include "shackle/modes/factory/view/sheet.hpp"

namespace shackle::factory::screens {

/// The player's hands at building: which turret they hold, where it would go, and what `use` would do. It
/// turns each press into at most one request.
class Builder {
 public:
  /// The actions that it borrows. The factory has no grenades, bag or second weapon.
  static constexpr Action dismantle = Action::throw_smoke;
  static constexpr Action build_again = Action::upgrades;
  static constexpr Action cancel = Action::aim;

  /// Gives the gamepad's bumpers to the turret bar, and the inventory's controls to `build_again`.
  static void adapt(input::Bindings& bindings);
  /// What picks a place in the arsenal: the two weapon keys, and then the digits that nothing else has.
  static input::BoundControls controls_of_slot(std::size_t slot, const input::Bindings& bindings);

  void observe(const WorldView& view);
  /// Takes the controls that it answers out of `bindings`.
  void read(const input::Devices& devices, input::Bindings& bindings, const WorldView& view, Sounds& sounds);
  /// Judges what was pressed by this command's aim, as the server will.
  void complete(Command& command, const WorldView& view, Sounds& sounds);
  /// Back to the blaster. Returns whether a turret was held.
  bool put_away();

  /// None while the blaster is out.
  TurretKindId held() const { return held_; }
  /// Of the turret that is held.
  const Site& site() const { return site_; }
  float yaw() const { return yaw_; }
  const Prospect& prospect() const { return prospect_; }

 private:
  void hold(TurretKindId kind);
  void step(int way, const State& state);
  void survey(const WorldView& view);

  TurretKindId held_;
  TurretKindId last_held_;
  TurretKindId to_build_;
  bool to_dismantle_ = false;
  bool using_ = false;
  bool commanded_ = false;  ///< The aim is a command's, and not that of a bot in the seat.
  float yaw_ = 0;
  float pitch_ = 0;
  Site site_;
  Prospect prospect_;
};

/// Whole if it is not being sent.
float turret_health(const WorldView& view, std::uint16_t serial);

}  // namespace shackle::factory::screens
