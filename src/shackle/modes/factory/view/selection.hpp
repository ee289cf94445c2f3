#pragma once

#include "shackle/modes/factory/view/saves.hpp"
#include "shackle/modes/factory/view/sheet.hpp"
#include "shackle/modes/factory/view/world_display.hpp"

namespace shackle::factory::screens {

/// The screen on which a player picks the turret to start with.
class Selection {
 public:
  /// Until it has been open for this long, a press was meant for the dialogue.
  static constexpr float deaf_seconds = 0.5F;
  /// A choice that the server has not answered by then was lost, and is sent again.
  static constexpr float resend_seconds = 1;

  void observe(bool open, float seconds);
  /// Swings the camera to the teleporter's pad, where the turret in focus turns.
  void add_to_scene(const WorldView& view, const WorldDisplay& world, render::Scene& scene) const;
  Request draw(ui::Context& context, const Sheet& sheet, const Saves& saves, Sounds& sounds);

  float opened() const { return opening_.amount(); }

 private:
  void draw_cards(ui::Context& context, const Sheet& sheet, const Saves& saves, Sounds& sounds);

  ui::Transition opening_{0.6F};
  bool open_ = false;
  float open_seconds_ = 0;
  TurretKindId in_focus_;
  TurretKindId wanted_;
  float until_sending_seconds_ = 0;
  float scroll_ = 0;  ///< In units, when there are more cards than fit.
};

}  // namespace shackle::factory::screens
