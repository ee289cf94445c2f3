#pragma once

#include "shackle/shell/free_camera.hpp"
#include "shackle/shell/menu_pages.hpp"
#include "shackle/shell/play_screen.hpp"
#include "shackle/shell/replay_bar.hpp"

namespace shackle::shell {

/// Shows a replay as a match is shown to a spectator, and takes the keys that steer it.
class ReplayScreen {
 public:
  /// Borrows the staging, the mixer and the devices.
  ReplayScreen(std::unique_ptr<replay::Playback> playback, const render::Staging& staging,
               audio::Mixer& mixer, const input::Couch& couch, GameView game);

  /// Reads the keys, plays on and fills in the scenes. After an error the replay cannot go on.
  Status update(const ui::Input& menu, const Settings& settings, float seconds, Scenes& scenes);
  /// Offers `replays`, to leave.
  Choice draw(ui::Context& context);

  /// "map", "players" or "free". Returns whether it is one of those.
  bool open(std::string_view page);
  replay::Viewer& viewer() { return viewer_; }
  bool looking_around() const { return free_camera_ && free_camera_->looking_around(); }

 private:
  void read_keys(const ui::Input& menu, const Settings& settings);
  void obey(ReplayOrder order);
  std::array<const WorldView*, 1> views() { return {&viewer_.view()}; }

  const input::Couch* couch_;
  const input::Devices* devices_;
  replay::Viewer viewer_;
  input::Party alone_{1};
  std::unique_ptr<PlayScreen> match_;
  std::optional<FreeCamera> free_camera_;
  bool shown_ = false;
  bool hidden_ = false;
  bool leaving_ = false;
  bool listing_ = false;
  ui::Transition list_opening_;
  std::size_t list_page_ = 0;
};

}  // namespace shackle::shell
