#pragma once

#include "shackle/client/predictor.hpp"

namespace shackle {

/// Keeps a client's copy of a live game at the tick that is on show, by starting from a state that the server
/// sent and stepping on.
class LiveGame {
 public:
  /// Borrows the rules, and is all that changes their state. `actors` are by seat.
  LiveGame(SharedRules& rules, std::span<const ActorId> actors, std::size_t players);

  /// Whether a state is sound. Only reading it tells, so the rules are of no use until the next frame.
  bool vet(ByteSpan state);
  /// Takes a state that has been vetted, and is no older than the last.
  void take(Tick tick, Bytes state);

  // Call one of these on each frame, once a state has been taken.

  /// Goes from the newest state up to the predictor's tick, by its commands. The predictor has been
  /// reconciled with the same snapshot. Returns how far that state bore the last prediction out, if it is
  /// new.
  Predictor::Reconciled predict(const Predictor& predictor);
  /// For a client that only watches. Returns the time that it shows, which stops if states do.
  double show(double tick);

 private:
  struct Heard {
    Tick tick = 0;
    Bytes state;
  };
  /// The game at one tick, as it is judged.
  struct Sample {
    Tick tick = 0;
    Bytes state;
    std::array<Vec3, max_local_seats> positions{};  ///< Of the predicted seats.
  };

  /// Goes back to the first state that is kept.
  void start_again();
  void step(const Predictor* predictor);
  void predict_to(Tick tick, const Predictor& predictor);
  Sample sample(const Predictor& predictor) const;

  SharedRules* rules_;
  std::vector<ActorId> actors_;
  std::vector<std::optional<Command>> commands_;  ///< By `ActorId`.
  std::deque<Heard> heard_;                       ///< The one that the rules started from, and any since.
  bool stale_ = true;                             ///< The rules do not follow from the first of those.
  Tick tick_ = 0;
  std::vector<Sample> guesses_;  ///< For each tick that has been predicted from it.
};

}  // namespace shackle
