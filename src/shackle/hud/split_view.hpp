#pragma once

#include "shackle/hud/mode_view.hpp"
#include "shackle/input/party.hpp"

namespace shackle::hud {

/// One player at a split screen, on one frame.
struct LocalSeat {
  const WorldView& view;
  const input::Devices& devices;  ///< At rest while a menu covers the match.
  const input::Bindings& bindings;
  input::Hold hold = input::Hold::held;
};

/// A part of the window with a scene of its own.
struct Pane {
  ui::Rect area;  ///< In canvas units.
  render::Camera camera;
};

/// All that a split screen's HUD reads on one frame.
struct SplitFrame {
  std::span<const LocalSeat> seats;
  /// One for everyone; or one for each seat, and a spare after three.
  std::span<const Pane> panes;
  bool in_room = false;  ///< The next match comes by itself, so there is no asking for one.
};

/// What each player at a screen last chose to play as, by its place among what the game offered.
using Picks = std::array<std::optional<std::size_t>, input::most_party_seats>;

/// How a game with its own cameras, scenes and commands looks to the one to four players at a screen, for one
/// match. It is what `ModeView` is to a game on foot. The shell lays out the panes and deals out the devices.
class SplitView {
 public:
  /// One for each player, in the order of their seats.
  using Views = std::span<const WorldView* const>;

  virtual ~SplitView() = default;

  /// Once, before the first view, unless it is a replay's. They outlast the match, for the next to start
  /// from.
  virtual void keep_picks_in(Picks& /*picks*/) {}
  /// What one player is doing on this frame.
  virtual Command read_command(std::size_t player, const LocalSeat& seat, float seconds) = 0;
  /// Esc was pressed on that player's keyboard. Returns whether that ends something, and so should not pause.
  virtual bool takes_escape(std::size_t /*player*/) const { return false; }
  /// Moves animations on. Call it once for each frame, drawn or not.
  virtual void observe(Views views, float seconds) = 0;

  // These are of the views last observed.

  /// Whether each player needs a pane now. If not, all look at one.
  virtual bool splits() const = 0;
  /// Replaces everything in the scene but its viewport.
  virtual void show(Views views, std::size_t pane, render::Scene& scene) const = 0;
  virtual audio::Cues cues(Views views) const = 0;
  /// Between the context's `begin` and `end`. Disable the context while a menu covers the HUD.
  virtual Choice draw(ui::Context& context, const SplitFrame& frame) = 0;
  /// For a seat's player, while each has a pane.
  virtual Hints hints(const LocalSeat& /*seat*/) const { return {}; }
  virtual Standings standings(const WorldView& /*view*/, const ui::Words& /*words*/) const { return {}; }
  /// Whether it shows something to click.
  virtual bool wants_pointer() const = 0;
  virtual Showing showing() const = 0;
};

}  // namespace shackle::hud
