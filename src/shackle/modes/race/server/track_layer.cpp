#include "shackle/modes/race/server/track_layer.hpp"

#include "shackle/modes/race/shared/rolling.hpp"

namespace shackle::race {
namespace {

/// A piece is passed when it is behind the camera too.
constexpr float trailing_metres = 20;
/// A float's step there is 0.06 mm, well within the slop of a ball's contacts.
constexpr float rebase_metres = 256;
/// A shorter tow is not worth the jolt.
constexpr float least_tow_metres = 30;
/// Behind the next ball, since one that is put down is rolling.
constexpr float coasting_metres = 20;

// Never to within the leash, nor past anyone: so it never pays to be towed.
void tow_stragglers(Rules& rules) {
  State& state = rules.state;
  for (Racer& racer : state.racers) {
    float limit = state.leading_metres() - rules.manual().race.leash_metres;
    for (const Racer& other : state.racers) {
      if (other.present && other.headway.along > racer.headway.along)
        limit = std::min(limit, other.headway.along - coasting_metres);
    }
    const float entry = rules.track().piece_at(limit).start;
    if (racer.racing() && entry > racer.headway.along + least_tow_metres) put_down(racer, entry, rules);
  }
}

void rebase(State& state) {
  if (glm::length(state.track.at) < rebase_metres) return;
  const Vec3 shift = glm::round(state.track.at);
  const float metres = std::round(state.track.start);
  for (int axis = 0; axis < 3; ++axis)
    state.origin[static_cast<std::size_t>(axis)] += static_cast<int>(shift[axis]);
  state.origin_metres += static_cast<int>(metres);
  state.track.at -= shift;
  state.track.start -= metres;
  for (Hazard& hazard : state.hazards) hazard.along -= metres;
  for (Racer& racer : state.racers) {
    if (!racer.present) continue;
    Headway& headway = racer.headway;
    racer.ball.position -= shift;
    for (float* distance : {&headway.along, &headway.footing, &headway.furthest}) *distance -= metres;
  }
}

}  // namespace

TrackLayer::TrackLayer(const Circuit& circuit, std::uint64_t seed, std::uint64_t race)
    : circuit_(&circuit),
      generator_(circuit.recipe, Random::secret(seed, "track", race)),
      dressing_(Random::secret(seed, "dressing", race)) {}

void TrackLayer::take_up_passed(Rules& rules) {
  State& state = rules.state;
  float last = state.leading_metres();
  for (const Racer& racer : state.racers) {
    if (racer.present) last = std::min(last, racer.headway.furthest);
  }
  const std::size_t gone = generator_.pass(static_cast<double>(state.origin_metres) + last - trailing_metres);
  if (gone == 0) return;
  Laid& track = state.track;
  const Piece first = track.pieces[gone];
  for (std::size_t count = 0; count < gone; ++count) track.pieces.erase(0);
  track = {track.passed + static_cast<int>(gone), first.at, first.heading, first.start, track.pieces};
  rebase(state);
  lay_out(track, rules.plan());
}

std::size_t TrackLayer::tend(Rules& rules) {
  State& state = rules.state;
  if (!state.track.pieces.empty()) {
    tow_stragglers(rules);
    take_up_passed(rules);
  }
  const double wanted =
      static_cast<double>(state.origin_metres) + state.leading_metres() + rules.manual().race.sight_metres;
  std::size_t added = 0;
  for (; !generator_.finished() && generator_.metres() < wanted && !state.track.pieces.full(); ++added) {
    const SegmentId segment = circuit_->segments[generator_.extend()];
    state.track.pieces.push_back({segment, static_cast<std::uint8_t>(dressing_.next())});
  }
  if (added > 0) lay_out(state.track, rules.plan());
  return added;
}

const TrackLink& TrackLayer::link_of(const Piece& piece) const {
  const auto link = std::ranges::find(circuit_->segments, piece.segment) - circuit_->segments.begin();
  return circuit_->recipe.links[static_cast<std::size_t>(link)];
}

}  // namespace shackle::race
