#pragma once

#include <optional>

#include "shackle/core/bit_stream.hpp"
#include "shackle/core/result.hpp"
#include "shackle/sim/world.hpp"

namespace shackle {

struct Form;

/// What a datagram holds, beside its header and one whole seat.
inline constexpr std::size_t most_live_state_bytes = 850;

/// The part of a game that both ends have: its public state, and the rules that a client predicts.
class SharedRules {
 public:
  virtual ~SharedRules() = default;

  /// Tells a client's copy what the match is played on, before anything else. It may borrow from that. Fails
  /// if the level's annex is not sound.
  virtual Status adopt(const Setting& /*setting*/) { return Done{}; }

  /// Runs for each living character before it moves, on the server and in prediction.
  virtual void before_move(Character& character, const Command& command, Tick tick) const = 0;

  /// Whether clients run the whole game, as suits a small one whose players all touch each other. Its state
  /// then changes on every tick, and goes in each snapshot: it must stay within `most_live_state_bytes`.
  virtual bool is_live() const { return false; }
  /// Takes a live game's next tick. `commands` are by `ActorId`, with none for those who play elsewhere.
  virtual void step_live(std::span<const std::optional<Command>> /*commands*/) {}
  /// Where a live game has a seat's player, for a client to measure its corrections by.
  virtual Vec3 live_position(ActorId /*actor*/) const { return Vec3{0}; }

  /// The state that every client may know. Unless the game is live it changes seldom, and is sent reliably
  /// whenever its bytes do.
  virtual void write_state(BitWriter& writer) const = 0;
  /// Fails the reader on a state that is not sound.
  virtual void read_state(BitReader& reader) = 0;

  /// What the bits of the state, and of the level's annex, hold: `form_of<T>()` in `core/form.hpp`. A replay
  /// stores them by their fields' names, and leaves out whichever has no form.
  virtual const Form* state_form() const { return nullptr; }
  virtual const Form* annex_form() const { return nullptr; }
};

/// How a match ended. One that was lost to the game has no winners.
struct Outcome {
  std::vector<ActorId> winners;

  static void fields(auto& field) { field("winners", &Outcome::winners, at_most(most_players)); }
};

/// One match of one game, on the server. It owns its state; shared code never asks which game runs.
class Mode {
 public:
  virtual ~Mode() = default;

  virtual const SharedRules& shared() const = 0;

  /// Places the characters and whatever else the match starts with.
  virtual void set_up(World& world) = 0;
  /// Called before a step for each seat that a person, and not a bot, plays on that step.
  virtual void note_person(ActorId /*actor*/) {}
  /// Likewise for each that a bot plays while it is kept for a person who may come back.
  virtual void note_absent_person(ActorId /*actor*/) {}
  /// May add `harms`, which land with the rest of the tick's.
  virtual void before_step(World& world) = 0;
  /// Shows the step's commands, by `ActorId`, just before anyone acts on them.
  virtual void note_commands(const World& /*world*/, std::span<const Command> /*commands*/) {}
  virtual void after_step(World& world) = 0;
  /// Set once, when the match is decided. Steps may go on after it, so that the winners can move about.
  virtual const std::optional<Outcome>& outcome() const = 0;
};

}  // namespace shackle
