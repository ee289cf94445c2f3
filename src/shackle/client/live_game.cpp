#include "shackle/client/live_game.hpp"

#include <cmath>

namespace shackle {
namespace {

/// With more waiting to be shown, the oldest is dropped.
constexpr std::size_t most_waiting_states = 128;
/// Less than this cannot be seen, and may be only the rounding of a game that moves its origin.
constexpr float least_correction_metres = 0.01F;

float furthest_apart(std::span<const Vec3> first, std::span<const Vec3> second) {
  float furthest = 0;
  for (std::size_t seat = 0; seat < first.size(); ++seat)
    furthest = std::max(furthest, glm::distance(first[seat], second[seat]));
  return furthest;
}

}  // namespace

LiveGame::LiveGame(SharedRules& rules, std::span<const ActorId> actors, std::size_t players)
    : rules_(&rules), actors_(actors.begin(), actors.end()), commands_(players) {}

bool LiveGame::vet(ByteSpan state) {
  stale_ = true;
  BitReader reader{state};
  rules_->read_state(reader);
  return !reader.failed() && reader.bits_left() < 8;
}

void LiveGame::take(Tick tick, Bytes state) {
  if (heard_.size() == most_waiting_states) heard_.pop_front();
  heard_.push_back({tick, std::move(state)});
  stale_ = true;
}

Predictor::Reconciled LiveGame::predict(const Predictor& predictor) {
  Predictor::Reconciled result;
  if (stale_) {
    heard_.erase(heard_.begin(), heard_.end() - 1);
    start_again();
    const std::vector<Sample> guesses = std::exchange(guesses_, {});
    if (const auto guess = std::ranges::find(guesses, tick_, &Sample::tick); guess != guesses.end()) {
      const Sample truth = sample(predictor);
      if (guess->state != truth.state) result.verdict = Predictor::Verdict::amended;
      predict_to(guesses.back().tick, predictor);
      result.metres =
          furthest_apart(guesses.back().positions, (guesses_.empty() ? truth : guesses_.back()).positions);
      // Judged at the tick on show, since news of a rival may change only what happens after its own tick.
      if (result.metres >= least_correction_metres) result.verdict = Predictor::Verdict::corrected;
    }
  }
  predict_to(predictor.tick(), predictor);
  return result;
}

double LiveGame::show(double tick) {
  for (; heard_.size() > 1 && heard_[1].tick <= tick; stale_ = true) heard_.pop_front();
  if (stale_) start_again();
  guesses_.clear();
  tick = std::clamp<double>(tick, tick_, heard_.front().tick + max_ticks_ahead);
  while (tick_ < std::floor(tick)) step(nullptr);
  return tick;
}

void LiveGame::start_again() {
  const bool sound = vet(heard_.front().state);
  SHACKLE_ASSERT(sound);
  tick_ = heard_.front().tick;
  stale_ = false;
}

void LiveGame::step(const Predictor* predictor) {
  std::ranges::fill(commands_, std::nullopt);
  for (std::size_t seat = 0; predictor != nullptr && seat < actors_.size(); ++seat) {
    if (predictor->now()[seat].own) commands_[actors_[seat].index()] = predictor->commands_at(tick_)[seat];
  }
  rules_->step_live(commands_);
  ++tick_;
}

void LiveGame::predict_to(Tick tick, const Predictor& predictor) {
  while (tick_ < tick) {
    step(&predictor);
    guesses_.push_back(sample(predictor));
  }
}

LiveGame::Sample LiveGame::sample(const Predictor& predictor) const {
  BitWriter writer;
  rules_->write_state(writer);
  Sample now{tick_, writer.bytes()};
  for (std::size_t seat = 0; seat < actors_.size(); ++seat) {
    if (predictor.now()[seat].own) now.positions[seat] = rules_->live_position(actors_[seat]);
  }
  return now;
}

}  // namespace shackle
