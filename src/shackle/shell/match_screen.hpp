#pragma once

#include "shackle/audio/soundscape.hpp"
#include "shackle/hud/mode_view.hpp"
#include "shackle/input/couch.hpp"
#include "shackle/render/stage.hpp"
#include "shackle/shell/seat.hpp"
#include "shackle/shell/settings.hpp"

namespace shackle::shell {

/// What each player at this screen knows. A second is there only while the screen is shared.
using Views = std::span<const WorldView* const>;
using Commands = FixedVector<Command, input::couch_players>;

/// The controls, camera, picture, sound and HUD of one match, for one player or for two who share them.
class MatchScreen {
 public:
  /// Borrows the staging and the mixer. With `autopilot` the view follows the bot that plays the seat.
  MatchScreen(const render::Staging& staging, audio::Mixer& mixer, std::unique_ptr<hud::ModeView> mode_view,
              Views views, bool autopilot);

  /// Answers the keys that open panels and switch the camera. Returns whether the player asks to pause.
  bool read_screen_keys(const input::Devices& devices, const ui::Input& menu, Settings& settings);
  /// What each player is doing, by the picture of this many pixels that they last saw. `covered` means by a
  /// menu.
  Commands read_commands(const input::Couch& couch, const Settings& settings, Views views, Vec2 picture,
                         bool covered, float seconds);
  /// What a player points out, if they have just pressed their key for that.
  std::optional<PlacePing> read_ping(const input::Couch& couch, Views views, std::size_t seat) const;

  /// Once for each view. With no time passing the picture stands still, and is silent.
  void show(Views views, const Settings& settings, float seconds, render::Scene& scene);
  /// Call before `show` when the view has jumped in time: whatever was under way is finished, unheard.
  void cut(Views views, const Settings& settings, render::Scene& scene);
  /// A camera in place of the one that follows the watched character; none to follow again.
  void set_free_camera(const std::optional<render::Camera>& camera) { free_camera_ = camera; }
  hud::Response draw_hud(ui::Context& context, Views views, const input::Couch& couch,
                         std::span<const hud::PingMark> pings, bool in_room);
  /// Before `draw_hud`. Returns false if the game has no debug overlay of its own.
  bool draw_overlay(ui::Canvas& canvas, render::DebugLines& lines, const WorldView& view) {
    return mode_view_->draw_overlay(canvas, lines, view, rig_.camera());
  }

  void open(hud::Panel panel) { panel_ = panel; }
  void open_upgrades();
  bool shows_upgrades() const;
  const render::Camera& camera() const { return rig_.camera(); }
  bool from_above() const { return rig_.top_down(); }
  /// The seat that the camera and the result go by: of two, the last to be alive.
  std::size_t lead() const { return lead_; }
  hud::Panel panel() const { return panel_; }
  bool shows_result() const { return mode_view_->shows_result(); }
  /// Empty unless a screen of the game's own is showing.
  std::string_view own_screen_name() const { return mode_view_->screen_name(); }
  bool wants_pointer(const WorldView& view) const {
    return panel_ != hud::Panel::none || mode_view_->wants_pointer(view);
  }

 private:
  const input::Devices& devices_of(const input::Couch& couch, std::size_t seat) const {
    return seats_.size() > 1 ? couch.of(seat) : couch.all();
  }
  ActorId companion(Views views) const;
  void observe(Views views, float seconds);
  void aim_rig(Views views, const Settings& settings, float seconds);
  audio::Listener listener(const WorldView& view) const;

  std::unique_ptr<hud::ModeView> mode_view_;
  render::CameraRig rig_;
  std::optional<render::Camera> free_camera_;
  render::Stage stage_;
  audio::Mixer* mixer_;
  audio::Soundscape soundscape_;
  std::vector<Seat> seats_;
  std::size_t lead_ = 0;
  input::Bindings bindings_;  ///< As this match uses them.
  hud::Panel panel_ = hud::Panel::none;
  bool autopilot_;
};

}  // namespace shackle::shell
