#pragma once

#include "shackle/audio/soundscape.hpp"
#include "shackle/hud/mode_view.hpp"
#include "shackle/render/stage.hpp"
#include "shackle/shell/player_controls.hpp"
#include "shackle/shell/settings.hpp"

namespace shackle::shell {

/// One seat's controls, camera, picture, sound and HUD, for one match.
class MatchScreen {
 public:
  /// Borrows the staging and the mixer. With `autopilot` the view follows the bot that plays the seat.
  MatchScreen(const render::Staging& staging, audio::Mixer& mixer, std::unique_ptr<hud::ModeView> mode_view,
              const WorldView& view, bool autopilot);

  /// Answers the keys that open panels and switch the camera. Returns whether the player asks to pause.
  bool read_screen_keys(const input::Devices& devices, const ui::Input& menu, Settings& settings);
  /// What the player is doing, by the picture that they last saw. `covered` means by a menu.
  Command read_command(const input::Devices& devices, const Settings& settings, const WorldView& view,
                       bool covered, float seconds);

  /// Once for each view. With no time passing the picture stands still, and is silent.
  void show(const WorldView& view, const Settings& settings, float seconds, render::Scene& scene);
  /// Call before `show` when the view has jumped in time: whatever was under way is finished, unheard.
  void cut(const WorldView& view, const Settings& settings, render::Scene& scene);
  /// A camera in place of the one that follows the watched character; none to follow again.
  void set_free_camera(const std::optional<render::Camera>& camera) { free_camera_ = camera; }
  hud::Response draw_hud(ui::Context& context, const WorldView& view, const input::Labels& labels,
                         std::span<const hud::PingMark> pings, bool in_room);

  void open(hud::Panel panel) { panel_ = panel; }
  const render::Camera& camera() const { return rig_.camera(); }
  hud::Panel panel() const { return panel_; }
  bool shows_result() const { return mode_view_->shows_result(); }
  bool wants_pointer(const WorldView& view) const {
    return panel_ != hud::Panel::none || mode_view_->wants_pointer(view);
  }

 private:
  void aim_rig(const WorldView& view, const Settings& settings, float seconds);

  std::unique_ptr<hud::ModeView> mode_view_;
  render::CameraRig rig_;
  std::optional<render::Camera> free_camera_;
  render::Stage stage_;
  audio::Mixer* mixer_;
  audio::Soundscape soundscape_;
  PlayerControls controls_;
  Target target_;
  hud::Panel panel_ = hud::Panel::none;
  bool autopilot_;
};

}  // namespace shackle::shell
