#pragma once

#include "shackle/audio/cues.hpp"
#include "shackle/hud/hint.hpp"
#include "shackle/hud/pings.hpp"
#include "shackle/hud/seat_frame.hpp"
#include "shackle/hud/standings.hpp"
#include "shackle/input/bindings.hpp"
#include "shackle/render/scene.hpp"
#include "shackle/render/staging.hpp"
#include "shackle/sim/world_view.hpp"
#include "shackle/ui/context.hpp"

namespace shackle::hud {

/// Which of the HUD's screens the player has asked for.
enum class Panel : std::uint8_t { none, map, inventory, scoreboard };

/// Everything that can have the screen during a match, in any game. The event log uses these names.
enum class Showing : std::uint8_t {
  match,
  scoreboard,
  map,
  inventory,
  upgrades,
  spectating,
  result,
  dialogue,
  selection,
  choosing,
  countdown,
  standings
};
constexpr auto names_of(Showing /*tag*/) {
  return names("match", "scoreboard", "map", "inventory", "upgrades", "spectating", "result", "dialogue",
               "selection", "choosing", "countdown", "standings");
}

/// All that the HUD reads on one frame.
struct Frame {
  const WorldView& view;
  const render::Camera& camera;  ///< The one that drew the scene.
  const input::Labels& labels;
  Target target{};  ///< What `use` would act on: the target of the next command.
  Panel panel = Panel::none;
  std::span<const PingMark> pings{};
  bool in_room = false;  ///< The next match comes by itself, so there is no asking for one.
  bool from_above = false;
  std::span<const SeatFrame>
      seats{};  ///< Two while the screen is shared. The fields above are of one of them.
};

enum class Choice : std::uint8_t { none, watch_next, play_again, leave };

/// What the player chose on the HUD this frame.
struct Response {
  Request request{};  ///< For the next command.
  Choice choice = Choice::none;
  bool closes_panel = false;
  std::optional<Vec2> ping{};                     ///< A map point to show to the team.
  std::vector<std::string_view> retired_hints{};  ///< For the settings to remember.
};

/// What a game asks of the rest of the screen, in answer to one view.
struct Prompting {
  std::optional<float> cut_to_yaw{};       ///< Turns the player at once, as after a teleport.
  std::vector<std::string_view> sounds{};  ///< To play, by their names in the library.
  audio::Cues cues{};                      ///< What is heard in the world.
};

/// How one game looks on one screen, for one match. The shell knows a game by this alone.
class ModeView {
 public:
  virtual ~ModeView() = default;

  /// Once, before anything else: the colours that the match is shown in.
  virtual void take_look(const render::Staging& /*staging*/) {}
  /// Once, before the first view, if a bot plays the seat: nothing may then wait for the player, or be saved.
  virtual void note_autopilot() {}
  /// Takes in the view's events and moves animations on. Call it once for each view, drawn or not.
  virtual void observe(const WorldView& view, float seconds) = 0;
  /// Adds what only this game has, such as a plane or a wall.
  virtual void add_to_scene(const WorldView& view, render::Scene& scene) const = 0;
  /// Between the context's `begin` and `end`. Disable the context while a menu covers the HUD.
  virtual Response draw(ui::Context& context, const Frame& frame) = 0;
  /// Draws the game's own debug overlay, just before `draw` on each frame that it is on. Returns false if
  /// there is none, to have the common one.
  virtual bool draw_overlay(ui::Canvas& /*canvas*/, render::DebugLines& /*lines*/, const WorldView& /*view*/,
                            const render::Camera& /*camera*/) {
    return false;
  }

  /// For a seat's player, who is alive and is being watched.
  virtual Hints hints(const WorldView& /*view*/) const { return {}; }
  virtual Standings standings(const WorldView& /*view*/, const ui::Words& /*words*/) const { return {}; }

  /// Moves controls from actions that this game has no use for to those that it has.
  virtual void adapt_bindings(input::Bindings& /*bindings*/) const {}
  /// Sees each frame's input first, while the player is in control. Whatever it takes out of `bindings`, a
  /// copy for this frame, does not reach the character.
  virtual void read_controls(const input::Devices& /*devices*/, input::Bindings& /*bindings*/,
                             const WorldView& /*view*/) {}
  /// Sees each of the lead seat's commands last, and may give it a request if it has none.
  virtual void complete_command(Command& /*command*/, const WorldView& /*view*/) {}
  /// Esc was pressed. Returns whether that ended something, and so should not pause.
  virtual bool back_out() { return false; }

  /// Whether the HUD shows controls of its own accord, such as a result's buttons. The pointer must then be
  /// free, and the devices must steer the interface and not the character; as they must while a panel is
  /// open.
  virtual bool wants_pointer(const WorldView& view) const = 0;
  /// Whether a result covers the match, so that no panel can show.
  virtual bool shows_result() const = 0;
  /// The screen of the game's own that is up, or else `match`.
  virtual Showing showing() const { return Showing::match; }
  /// The way to turn the player, if the view last observed left them facing the wrong one.
  virtual std::optional<float> yaw_to_face() const = 0;
  /// For the view last observed.
  virtual Prompting prompting() const { return {}; }
};

}  // namespace shackle::hud
