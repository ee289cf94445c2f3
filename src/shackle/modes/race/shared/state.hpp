#pragma once

// All that changes in a race. Every snapshot holds the whole of it, so each bit here costs.

#include "shackle/modes/race/shared/manual.hpp"
#include "shackle/sim/command.hpp"

namespace shackle::race {

/// With this many laid, the track waits for some to be passed. Its tables' limits keep it under.
inline constexpr std::size_t most_pieces = 40;
/// One more pushes out the oldest.
inline constexpr std::size_t most_hazards = 10;
inline constexpr std::size_t most_gleanings = 24;
inline constexpr Limits tick_limits{0, 1 << 30};
inline constexpr Limits spell_limits{0, 255};

enum class Phase : std::uint8_t { choosing, countdown, racing, standings, over };
constexpr auto names_of(Phase /*tag*/) {
  return names("choosing", "countdown", "racing", "standings", "over");
}

/// What a `ModeRequest` asks for.
enum class Verb : std::uint8_t {
  choose,    ///< While choosing. The object is a character that nobody else has.
  unchoose,  ///< While choosing.
  play,      ///< The object is a slot of the hand.
};
inline ModeRequest ask(Verb verb, std::size_t object = 0) {
  return {static_cast<std::uint8_t>(verb), static_cast<std::uint8_t>(object)};
}

/// One segment of the track.
struct Piece {
  SegmentId segment;
  std::uint8_t dressing = 0;  ///< The seed of the scenery beside it.

  // Derived, by `lay_out`.
  Vec3 at{0};
  int heading = 0;
  float start = 0;  ///< Add `State::origin_metres` for the distance from the start of the race.

  bool operator==(const Piece&) const = default;
  static void fields(auto& field) {
    field("segment", &Piece::segment);
    field("dressing", &Piece::dressing);
  }
};

/// The part of the track that exists now.
struct Laid {
  int passed = 0;  ///< How many pieces have gone. Added to a piece's index, it names that for the whole race.
  // Of the first piece.
  Vec3 at{0};
  int heading = 0;
  float start = 0;
  FixedVector<Piece, most_pieces> pieces;

  bool operator==(const Laid&) const = default;
  static void fields(auto& field) {
    field("passed", &Laid::passed, {0, (1 << 24) - 1});
    field("at", &Laid::at, {-1e5, 1e5});
    field("heading", &Laid::heading, {-180, 180});
    field("start", &Laid::start, {-1e5, 1e5});
    field("pieces", &Laid::pieces);
  }
};

/// Things that happen to a ball in an instant. Its state says how long ago each last did, which survives a
/// lost snapshot and a correction, as an event would not.
enum class Moment : std::uint8_t {
  bumped,  ///< By a ball or a wall.
  landed,
  gleaned,  ///< It took a pick-up.
  boosted,  ///< By a pad.
  struck,   ///< By a card.
  spared,   ///< A card would have struck it, but for a shield.
  swapped,
  fell,
  put_back,
  refused,  ///< It lacked the energy for a card.
};
constexpr auto names_of(Moment /*tag*/) {
  return names("bumped", "landed", "gleaned", "boosted", "struck", "spared", "swapped", "fell", "put_back",
               "refused");
}
inline constexpr std::uint8_t long_ago = 63;

/// How far a ball has got, on the scale of `Piece::start`.
struct Headway {
  float along = 0;  ///< Now, but it stands still while the ball is off the road. Positions go by this.
  float across = 0;
  float footing = 0;   ///< Where it last touched the road.
  float furthest = 0;  ///< Of those.

  bool operator==(const Headway&) const = default;
  static void fields(auto& field) {
    field("along", &Headway::along, {-1e5, 1e5});
    field("across", &Headway::across, {-1e5, 1e5});
    field("footing", &Headway::footing, {-1e5, 1e5});
    field("furthest", &Headway::furthest, {-1e5, 1e5});
  }
};

struct Finish {
  int place = 1;
  std::optional<Tick> ticks{};  ///< From the start. None if the race closed before it got there.

  bool operator==(const Finish&) const = default;
  static void fields(auto& field) {
    field("place", &Finish::place, {1, most_racers});
    field("ticks", &Finish::ticks, tick_limits);
  }
};

struct Racer {
  bool present = false;  ///< False for an empty seat.
  PersonaId persona;     ///< None until it has chosen.
  int points = 0;        ///< Of the races that are over.
  Ball ball;
  Vec2 stick{0};  ///< As it was last heard of.
  Headway headway;
  float energy = 0;
  Deck deck;
  // In ticks left.
  std::uint8_t frozen = 0;
  std::uint8_t oiled = 0;
  std::uint8_t away = 0;  ///< Falling, until it is put back.
  std::uint8_t safe = 0;
  std::uint8_t stuck = 0;  ///< In ticks so far.
  /// In ticks since, up to `long_ago`.
  EnumArray<Moment, std::uint8_t> since{
      {long_ago, long_ago, long_ago, long_ago, long_ago, long_ago, long_ago, long_ago, long_ago, long_ago}};
  std::optional<Finish> finish;

  /// It is on the track, and still has a place to race for.
  bool racing() const { return present && away == 0 && !finish; }

  bool operator==(const Racer&) const = default;
  static void fields(auto& field) {
    field("present", &Racer::present);
    field("persona", &Racer::persona);
    field("points", &Racer::points, {0, 1023});
    field("ball", &Racer::ball);
    field("stick", &Racer::stick, {-1, 1, 1.0 / 31});
    field("headway", &Racer::headway);
    field("energy", &Racer::energy, {0, 100});
    field("deck", &Racer::deck);
    field("frozen", &Racer::frozen, spell_limits);
    field("oiled", &Racer::oiled, spell_limits);
    field("away", &Racer::away, spell_limits);
    field("safe", &Racer::safe, spell_limits);
    field("stuck", &Racer::stuck, spell_limits);
    field("since", &Racer::since, {0, long_ago});
    field("finish", &Racer::finish);
  }
};

/// What a card has left on the road or sent along it. Its card's ability moves it.
struct Hazard {
  std::uint8_t serial = 0;
  std::uint8_t card = 0;
  std::uint8_t owner = 0;
  float along = 0;
  float across = 0;
  Tick age = 0;
  bool burst = false;  ///< It has gone off, and is kept a moment to be seen to. Its age starts again.

  bool operator==(const Hazard&) const = default;
  static void fields(auto& field) {
    field("serial", &Hazard::serial);
    field("card", &Hazard::card, {0, most_card_kinds - 1});
    field("owner", &Hazard::owner, {0, most_racers - 1});
    field("along", &Hazard::along, {-1e5, 1e5});
    field("across", &Hazard::across, {-1e5, 1e5});
    field("age", &Hazard::age, {0, 2047});
    field("burst", &Hazard::burst);
  }
};

/// A pick-up that has been taken, and has yet to grow back.
struct Gleaning {
  std::uint8_t piece = 0;  ///< The low bits of its name: see `Laid::passed`.
  std::uint8_t pickup = 0;
  std::uint8_t by = 0;
  std::uint8_t ticks_left = 0;

  bool operator==(const Gleaning&) const = default;
  static void fields(auto& field) {
    field("piece", &Gleaning::piece);
    field("pickup", &Gleaning::pickup, {0, most_pickups_a_segment - 1});
    field("by", &Gleaning::by, {0, most_racers - 1});
    field("ticks_left", &Gleaning::ticks_left, spell_limits);
  }
};

struct State {
  Tick tick = 0;  ///< The next step's.
  Phase phase = Phase::choosing;
  Tick began = 0;  ///< The phase.
  /// When it ends at the latest. None while that is open: nobody has chosen, or nobody has finished.
  std::optional<Tick> ends;
  int race = 0;  ///< Of the cup, from 0.
  /// What has been taken off every position and every distance in this race, to keep them small: floats are
  /// coarse far out. Whoever keeps one from frame to frame must follow these.
  std::array<int, 3> origin{};
  int origin_metres = 0;
  Laid track;
  FixedVector<Racer, most_racers> racers;  ///< By `ActorId`.
  FixedVector<Hazard, most_hazards> hazards;
  std::uint8_t last_serial = 0;
  FixedVector<Gleaning, most_gleanings> gleanings;

  /// From 1. Those who have finished come first, and then the furthest along.
  int position_of(std::size_t seat) const;
  /// The same by points. A tie goes to the better position in the last race.
  int standing_of(std::size_t seat) const;
  /// Of the first who is present.
  float leading_metres() const;
  bool is_gleaned(std::size_t piece, std::size_t pickup) const;

  bool operator==(const State&) const = default;
  static void fields(auto& field) {
    field("tick", &State::tick, tick_limits);
    field("phase", &State::phase);
    field("began", &State::began, tick_limits);
    field("ends", &State::ends, tick_limits);
    field("race", &State::race, {0, most_races - 1});
    field("origin", &State::origin, {-(1 << 24), (1 << 24) - 1});
    field("origin_metres", &State::origin_metres, {0, (1 << 24) - 1});
    field("track", &State::track);
    field("racers", &State::racers);
    field("hazards", &State::hazards);
    field("last_serial", &State::last_serial);
    field("gleanings", &State::gleanings);
  }
};

}  // namespace shackle::race
