#pragma once

#include <variant>

#include "shackle/hud/split_view.hpp"
#include "shackle/render/staging.hpp"
#include "shackle/replication/room_messages.hpp"
#include "shackle/shell/platform.hpp"
#include "shackle/shell/scenes.hpp"
#include "shackle/shell/settings.hpp"

namespace shackle::shell {

static_assert(input::most_party_seats == max_local_seats);

/// What each player at this screen knows.
using Views = std::span<const WorldView* const>;
using Commands = FixedVector<Command, max_local_seats>;

/// The controls, cameras, picture, sound and HUD of one match, as the shell and a replay drive them.
class PlayScreen {
 public:
  virtual ~PlayScreen() = default;

  /// Answers the keys that open panels and switch the camera. Returns whether a player asks to pause.
  virtual bool read_screen_keys(const input::Devices& devices, const ui::Input& menu, Settings& settings) = 0;
  /// What each player is doing, by the picture of this many pixels that they last saw. `covered` means by a
  /// menu.
  virtual Commands read_commands(const input::Couch& couch, const Settings& settings, Views views,
                                 Vec2 picture, bool covered, float seconds) = 0;
  /// What a player points out, if they have just pressed their key for that.
  virtual std::optional<PlacePing> read_ping(const input::Couch& /*couch*/, Views /*views*/,
                                             std::size_t /*seat*/) const {
    return std::nullopt;
  }

  /// Once for each view. With no time passing the picture stands still, and is silent.
  virtual void show(Views views, const Settings& settings, float seconds, Scenes& scenes) = 0;
  /// Call before `show` when the view has jumped in time: whatever was under way is finished, unheard.
  virtual void cut(Views views, const Settings& settings, Scenes& scenes) = 0;
  /// A camera in place of the one that follows the watched character; none to follow again.
  virtual void set_free_camera(const std::optional<render::Camera>& camera) = 0;
  virtual hud::Response draw_hud(ui::Context& context, Views views, const input::Couch& couch,
                                 std::span<const hud::PingMark> pings, bool in_room) = 0;
  /// Before `draw_hud`. Returns false to have the common debug overlay.
  virtual bool draw_overlay(ui::Canvas& canvas, render::DebugLines& lines, const WorldView& view) = 0;

  /// Each does nothing on a screen that has no such thing.
  virtual void open(hud::Panel /*panel*/) {}
  virtual void open_upgrades() {}
  virtual void keep_picks_in(hud::Picks& /*picks*/) {}
  virtual hud::Panel panel() const { return hud::Panel::none; }

  /// The seat that the camera and the result go by.
  virtual std::size_t lead() const { return 0; }
  virtual const render::Camera& camera() const = 0;
  virtual bool from_above() const { return false; }
  /// Whether the devices steer the interface, and not the game.
  virtual bool wants_pointer(const WorldView& view) const = 0;
  virtual Pointer pointer(const WorldView& view) const = 0;
  virtual hud::Showing showing(const WorldView& view) const = 0;
  /// Whose gamepad has been unplugged, in words. Empty if nobody's has.
  virtual std::string absence(const ui::Words& /*words*/, Views /*views*/) const { return {}; }
};

/// A game is either played on foot, with the shell's camera and controls, or brings its own.
using GameView = std::variant<std::unique_ptr<hud::ModeView>, std::unique_ptr<hud::SplitView>>;

/// Borrows the staging, the mixer, the couch and the party. With `autopilot` it follows the bots that play
/// the seats.
std::unique_ptr<PlayScreen> make_play_screen(GameView game, const render::Staging& staging,
                                             audio::Mixer& mixer, const input::Couch& couch,
                                             const input::Party& party, Views views, bool autopilot);

}  // namespace shackle::shell
