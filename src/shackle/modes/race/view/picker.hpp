#pragma once

#include "shackle/modes/race/view/board.hpp"

namespace shackle::race {

/// The seat that has chosen a character, if any has.
std::optional<std::size_t> owner_of(const State& state, PersonaId persona);
/// Whether nobody else may choose it. Where there are fewer characters than seats, they are shared.
bool is_taken(const Rules& rules, PersonaId persona);

/// One player's way through the choice of a character. The server has the last word, since two may want the
/// same one, so a wish is repeated until the state shows what came of it.
class Picker {
 public:
  explicit Picker(std::size_t start) : cursor_(start) {}

  /// Once a frame while characters are chosen. Adds the names of what should be heard.
  Request read(const hud::LocalSeat& seat, float seconds, std::vector<std::string>& sounds);
  /// Once a frame: follows the state, and moves animations on.
  void observe(const WorldView& view, float seconds);
  /// For the mouse. A click acts on the next `read`.
  void point_at(PersonaId persona, bool clicked);

  PersonaId pointed_at() const { return PersonaId{cursor_}; }
  /// The same, gliding.
  float shown_cursor() const { return shown_cursor_; }
  float seconds_since_move() const { return since_move_seconds_; }
  bool has_chosen() const { return chosen_; }

 private:
  /// -1 or 1 when a lean begins, and again while it lasts.
  int step_of(float lean, float seconds);
  void move_to(std::size_t cursor);

  std::size_t cursor_;
  float shown_cursor_ = static_cast<float>(cursor_);
  float since_move_seconds_ = 0;
  int lean_ = 0;
  float until_step_seconds_ = 0;
  std::optional<Verb> wish_;
  float until_asking_seconds_ = 0;
  bool chosen_ = false;
  bool clicked_ = false;
};

}  // namespace shackle::race
