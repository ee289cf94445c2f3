#include "shackle/modes/race/shared/state.hpp"

#include <tuple>

namespace shackle::race {
namespace {

/// One more than the number of those present whose key is less. Equal keys go by seat.
int rank_by(const State& state, std::size_t seat, auto&& key_of) {
  int rank = 1;
  for (std::size_t other = 0; other < state.racers.size(); ++other) {
    if (state.racers[other].present && std::pair{key_of(other), other} < std::pair{key_of(seat), seat})
      ++rank;
  }
  return rank;
}

}  // namespace

int State::position_of(std::size_t seat) const {
  return rank_by(*this, seat, [&](std::size_t index) {
    const Racer& racer = racers[index];
    return std::tuple{!racer.finish, racer.finish ? racer.finish->place : 0, -racer.headway.along};
  });
}

int State::standing_of(std::size_t seat) const {
  return rank_by(*this, seat,
                 [&](std::size_t index) { return std::pair{-racers[index].points, position_of(index)}; });
}

float State::leading_metres() const {
  float metres = track.start;
  for (const Racer& racer : racers) {
    if (racer.present) metres = std::max(metres, racer.headway.along);
  }
  return metres;
}

bool State::is_gleaned(std::size_t piece, std::size_t pickup) const {
  return std::ranges::any_of(gleanings, [&](const Gleaning& gleaning) {
    return gleaning.pickup == pickup &&
           gleaning.piece == static_cast<std::uint8_t>(static_cast<std::size_t>(track.passed) + piece);
  });
}

}  // namespace shackle::race
