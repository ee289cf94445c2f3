#pragma once

#include "shackle/audio/soundscape.hpp"
#include "shackle/hud/coach.hpp"
#include "shackle/hud/scoreboard.hpp"
#include "shackle/hud/sound_marks.hpp"
#include "shackle/shell/play_screen.hpp"

namespace shackle::shell {

/// A match of a game that brings its own cameras, scenes and commands, with a pane and a device for each of
/// one to four players.
class SplitScreen final : public PlayScreen {
 public:
  /// Borrows all but the game. The party must have a seat for each view.
  SplitScreen(std::unique_ptr<hud::SplitView> game, audio::Mixer& mixer, const input::Couch& couch,
              const input::Party& party, bool autopilot);

  bool read_screen_keys(const input::Devices& devices, const ui::Input& menu, Settings& settings) override;
  Commands read_commands(const input::Couch& couch, const Settings& settings, Views views, Vec2 picture,
                         bool covered, float seconds) override;
  void show(Views views, const Settings& settings, float seconds, Scenes& scenes) override;
  void cut(Views views, const Settings& settings, Scenes& scenes) override;
  void set_free_camera(const std::optional<render::Camera>& camera) override { free_camera_ = camera; }
  hud::Response draw_hud(ui::Context& context, Views views, const input::Couch& couch,
                         std::span<const hud::PingMark> pings, bool in_room) override;
  /// The common overlay is of ledges and feet, which such a game has not.
  bool draw_overlay(ui::Canvas& /*canvas*/, render::DebugLines& /*lines*/,
                    const WorldView& /*view*/) override {
    return true;
  }

  void open(hud::Panel panel) override { guides_.front().on_scoreboard = panel == hud::Panel::scoreboard; }
  void keep_picks_in(hud::Picks& picks) override { game_->keep_picks_in(picks); }
  /// The first player's.
  hud::Panel panel() const override {
    return guides_.front().on_scoreboard ? hud::Panel::scoreboard : hud::Panel::none;
  }

  const render::Camera& camera() const override { return panes_.front().camera; }
  bool wants_pointer(const WorldView& /*view*/) const override { return game_->wants_pointer(); }
  Pointer pointer(const WorldView& view) const override {
    return wants_pointer(view) ? Pointer::free : Pointer::hidden;
  }
  hud::Showing showing(const WorldView& /*view*/) const override { return game_->showing(); }
  std::string absence(const ui::Words& words, Views views) const override;

 private:
  /// What each player has over their own pane. The game goes on under it, and so do their controls.
  struct PaneGuide {
    hud::Coach coach;
    hud::Scoreboard scoreboard;
    hud::SoundMarks marks;
    bool on_scoreboard = false;
  };

  hud::LocalSeat seat_of(Views views, std::size_t player) const;
  /// The speakers play each sound as its nearest player hears it, but each pane marks what its own player
  /// does.
  void mark_sounds(Views views, float seconds);
  /// Returns the hints that it retires.
  std::vector<std::string_view> draw_guides(ui::Context& context, const hud::SplitFrame& frame);

  std::unique_ptr<hud::SplitView> game_;
  audio::Mixer* mixer_;
  const input::Couch* couch_;
  const input::Party* party_;
  audio::Soundscape soundscape_;
  input::Bindings bindings_;
  input::Devices at_rest_;
  std::array<PaneGuide, input::most_party_seats> guides_;
  std::vector<hud::Pane> panes_{1};  ///< In pixels from the top left.
  std::optional<render::Camera> free_camera_;
  Vec3 freed_at_{0};  ///< Where the game's own camera then was.
  bool autopilot_;
};

}  // namespace shackle::shell
