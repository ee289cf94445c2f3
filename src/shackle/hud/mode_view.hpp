#pragma once

#include "shackle/hud/pings.hpp"
#include "shackle/hud/seat_frame.hpp"
#include "shackle/input/bindings.hpp"
#include "shackle/render/scene.hpp"
#include "shackle/render/staging.hpp"
#include "shackle/sim/world_view.hpp"
#include "shackle/ui/context.hpp"

namespace shackle::hud {

/// Which of the HUD's screens the player has asked for.
enum class Panel : std::uint8_t { none, map, inventory };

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
  std::optional<Vec2> ping{};  ///< A map point to show to the team.
};

/// What a game asks of the rest of the screen, in answer to one view.
struct Prompting {
  std::optional<float> cut_to_yaw{};       ///< Turns the player at once, as after a teleport.
  std::vector<std::string_view> sounds{};  ///< To play, by their names in the library.
};

/// How one game looks on one screen, for one match. The shell knows a game by this alone.
class ModeView {
 public:
  virtual ~ModeView() = default;

  /// Once, before anything else: the colours that the match is shown in.
  virtual void take_look(const render::Staging& /*staging*/) {}
  /// Takes in the view's events and moves animations on. Call it once for each view, drawn or not.
  virtual void observe(const WorldView& view, float seconds) = 0;
  /// Adds what only this game has, such as a plane or a wall.
  virtual void add_to_scene(const WorldView& view, render::Scene& scene) const = 0;
  /// Between the context's `begin` and `end`. Disable the context while a menu covers the HUD.
  virtual Response draw(ui::Context& context, const Frame& frame) = 0;

  /// Whether the HUD shows controls of its own accord, such as a result's buttons. The pointer must then be
  /// free, and the devices must steer the interface and not the character; as they must while a panel is
  /// open.
  virtual bool wants_pointer(const WorldView& view) const = 0;
  /// Whether a result covers the match, so that no panel can show.
  virtual bool shows_result() const = 0;
  /// The way to turn the player, if the view last observed left them facing the wrong one.
  virtual std::optional<float> yaw_to_face() const = 0;
  /// For the view last observed.
  virtual Prompting prompting() const { return {}; }
};

}  // namespace shackle::hud
