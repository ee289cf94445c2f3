#pragma once

#include "shackle/audio/soundscape.hpp"
#include "shackle/hud/guide.hpp"
#include "shackle/render/stage.hpp"
#include "shackle/shell/play_screen.hpp"
#include "shackle/shell/seat.hpp"

namespace shackle::shell {

/// A match on foot: one camera, for one player or for two who share it.
class MatchScreen final : public PlayScreen {
 public:
  /// Borrows the staging and the mixer. With `autopilot` the view follows the bot that plays the seat.
  MatchScreen(const render::Staging& staging, audio::Mixer& mixer, std::unique_ptr<hud::ModeView> mode_view,
              Views views, bool autopilot);

  bool read_screen_keys(const input::Devices& devices, const ui::Input& menu, Settings& settings) override;
  Commands read_commands(const input::Couch& couch, const Settings& settings, Views views, Vec2 picture,
                         bool covered, float seconds) override;
  std::optional<PlacePing> read_ping(const input::Couch& couch, Views views, std::size_t seat) const override;

  void show(Views views, const Settings& settings, float seconds, Scenes& scenes) override;
  void cut(Views views, const Settings& settings, Scenes& scenes) override;
  void set_free_camera(const std::optional<render::Camera>& camera) override { free_camera_ = camera; }
  hud::Response draw_hud(ui::Context& context, Views views, const input::Couch& couch,
                         std::span<const hud::PingMark> pings, bool in_room) override;
  bool draw_overlay(ui::Canvas& canvas, render::DebugLines& lines, const WorldView& view) override {
    return mode_view_->draw_overlay(canvas, lines, view, rig_.camera());
  }

  void open(hud::Panel panel) override { panel_ = panel; }
  void open_upgrades() override;
  hud::Panel panel() const override { return panel_; }

  /// Of two, the last to be alive.
  std::size_t lead() const override { return lead_; }
  const render::Camera& camera() const override { return rig_.camera(); }
  bool from_above() const override { return rig_.top_down(); }
  bool wants_pointer(const WorldView& view) const override {
    return panel_ != hud::Panel::none || mode_view_->wants_pointer(view);
  }
  Pointer pointer(const WorldView& view) const override;
  hud::Showing showing(const WorldView& view) const override;

  bool shows_upgrades() const;
  bool shows_result() const { return mode_view_->shows_result(); }
  /// Empty unless a screen of the game's own is showing.
  hud::Showing own_screen() const { return mode_view_->showing(); }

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
  hud::Guide guide_;
  std::vector<Seat> seats_;
  std::size_t lead_ = 0;
  Vec3 feet_{0};              ///< Of whoever was watched on the frame before.
  input::Bindings bindings_;  ///< As this match uses them.
  hud::Panel panel_ = hud::Panel::none;
  bool autopilot_;
};

}  // namespace shackle::shell
