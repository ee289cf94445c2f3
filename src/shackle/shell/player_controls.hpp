#pragma once

#include <deque>

#include "shackle/input/actions.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::shell {

/// How much of the player's input reaches their character.
enum class Attention : std::uint8_t {
  playing,
  glancing,  ///< A panel has the pointer and the buttons; the keys still walk.
  away,
};

/// What in the bag would give the character most health, the quicker of equals; or none if nothing would.
ItemId choose_healing(const Character& character, const Tables& tables);

/// Turns one player's input into a command each frame.
class PlayerControls {
 public:
  /// Requests beyond these are dropped.
  static constexpr std::size_t most_waiting_requests = 8;

  void read_frame(const input::Devices& devices, const input::Bindings& bindings,
                  const input::LookSettings& look, Attention attention, const WorldView& view, float seconds,
                  const input::Grips& grips = {});
  /// Sends a request with one of the next commands.
  void ask(const Request& request);
  void face(float yaw, float pitch);
  /// Swings the view round over the next frames, unless the player turns it themselves.
  void turn_towards(float yaw) { swing_ = Swing{yaw_, yaw}; }

  /// Where the player looks. It answers every frame, without waiting for a tick.
  float yaw() const { return yaw_; }
  float pitch() const { return pitch_; }

  /// Aimed where the player looks and with no target yet.
  Command take_command();

 private:
  struct Swing {
    float from_yaw = 0;
    float to_yaw = 0;
    float seconds = 0;
    float resisted_degrees = 0;  ///< How far the player has turned meanwhile.
  };

  void advance_swing(float seconds);
  void ask_for(input::Action action, const WorldView& view);

  input::ActionLatch actions_;
  std::deque<Request> requests_;
  std::optional<Swing> swing_;
  Vec2 move_{0};
  float yaw_ = 0;
  float pitch_ = 0;
};

}  // namespace shackle::shell
