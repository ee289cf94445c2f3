#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/modes/race/server/game.hpp"
#include "shackle/modes/race/server/mode.hpp"
#include "shackle/modes/race/shared/rolling.hpp"
#include "shackle/server/match.hpp"
#include "support/results.hpp"

namespace shackle::race {

using Overrides = std::vector<std::string>;

inline Result<std::shared_ptr<const Game>> race_with(const Overrides& overrides,
                                                     std::string_view mode = "race") {
  const auto rules = RuleSet::load(test::must(DataFolders::locate()), mode, overrides);
  return rules ? load_game(*rules, {}) : rules.error();
}

/// A level of two segments that take turns: `plain`, which is bare, flat and straight, and `other`, which is
/// the same with these keys.
inline Overrides lap_of(const Overrides& other = {}, const Overrides& more = {}) {
  Overrides all{"segments.plain.length=20",
                "segments.other.length=20",
                "segments.start.energy=[]",
                "tracks.meadow.segments=['plain', 'other']",
                "tracks.meadow.stages=[{from_metres=0, difficulty=[0, 0]}]",
                "tracks.meadow.metres=100000",
                "race.energy.per_second=0",
                "race.countdown_seconds=0"};
  for (const std::string& key : other) all.push_back("segments.other." + key);
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

/// A race that has just started. People play its seats, and touch nothing unless they are told to.
class Paddock {
 public:
  Paddock(int seats, Overrides overrides, std::uint64_t seed = 1)
      : match(game_for(seats, std::move(overrides)), seed) {
    match.step();
    for (std::size_t seat = 0; seat < state.racers.size(); ++seat) people.push_back({ActorId{seat}, {}});
    within(5, [&] { return state.phase == Phase::racing; });
  }

  void play_ticks(Tick ticks) {
    for (; ticks > 0; --ticks) {
      match.step(people);
      for (SeatCommand& person : people) person.command.request = {};
    }
  }
  void play(float seconds) { play_ticks(to_ticks(seconds)); }
  bool within(float seconds, auto&& done) {
    for (const Tick end = state.tick + to_ticks(seconds); !done() && state.tick < end;) play_ticks(1);
    return done();
  }

  Racer& operator[](std::size_t seat) { return state.racers[seat]; }
  void push(std::size_t seat, Vec2 stick) { people[seat].command.move = stick; }
  /// From the start of the race.
  float metres(std::size_t seat) const {
    return static_cast<float>(state.origin_metres) + state.racers[seat].headway.along;
  }
  void place(std::size_t seat, float at, float across = 0, float speed = 0) {
    Racer& racer = state.racers[seat];
    const float along = at - static_cast<float>(state.origin_metres);
    const RoadFrame frame = rules.track().frame_at(along);
    racer.ball = {frame.point(across, racer.ball.radius), forward_of(frame.yaw) * speed, racer.ball.radius,
                  true};
    racer.headway = {along, across, along, along};
  }
  /// Puts a card in its hand, and has it played on the next tick.
  void cast(std::size_t seat, std::string_view card) {
    Racer& racer = state.racers[seat];
    racer.deck.hand[0] = Card{static_cast<std::uint8_t>(rules.manual().cards.find(card).index())};
    racer.energy = 10;
    people[seat].command.request = ask(Verb::play, 0);
    play_ticks(1);
  }
  /// Where the first `other` segment after the start begins.
  float other_start() const {
    return std::ranges::find(state.track.pieces, rules.plan().segments.find("other"), &Piece::segment)->start;
  }

  Match match;
  RaceMode& mode = dynamic_cast<RaceMode&>(match.mode());
  Rules& rules = mode.rules();
  State& state = rules.state;
  std::vector<SeatCommand> people;

 private:
  static std::shared_ptr<const Game> game_for(int seats, Overrides overrides) {
    overrides.push_back(fmt::format("match.players={}", seats));
    return test::must(race_with(overrides));
  }
};

}  // namespace shackle::race
