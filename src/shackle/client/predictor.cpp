#include "shackle/client/predictor.hpp"

namespace shackle {
namespace {

/// A longer correction is shown at once: gliding through walls would be worse.
constexpr float longest_glide_metres = 4;
constexpr double error_fade_per_second = 12;

Predictor::Verdict judge(const Predictor::Characters& predicted, const Predictor::Characters& truth) {
  auto verdict = Predictor::Verdict::exact;
  for (std::size_t seat = 0; seat < truth.size(); ++seat) {
    if (!predicted[seat] || !truth[seat] || predicted[seat] == truth[seat]) continue;
    if (predicted[seat]->mover != truth[seat]->mover) return Predictor::Verdict::corrected;
    verdict = Predictor::Verdict::amended;
  }
  return verdict;
}

}  // namespace

Predictor::Predictor(const Setting& setting, const SharedRules& rules)
    : setting_(setting), rules_(&rules), doors_(setting.level->doors.size()) {}

Predictor::Verdict Predictor::reconcile(Tick tick, const Characters& characters,
                                        std::span<const DoorState> doors) {
  const Characters shown = now();
  const bool had_predicted = !history_.empty();
  for (; first_tick_ < tick && !history_.empty(); ++first_tick_) {
    first_ = history_.front().after;
    history_.pop_front();
  }
  // If the server has overtaken the prediction, it is judged by where it had got to.
  const Verdict verdict = had_predicted ? judge(first_, characters) : Verdict::exact;

  first_tick_ = tick;
  Characters replayed = first_ = characters;
  doors_.assign(doors.begin(), doors.end());
  for (Step& step : history_) {
    run(replayed, step.commands, tick++);
    step.after = replayed;
  }

  for (std::size_t seat = 0; seat < max_local_seats; ++seat) {
    Vec3& error = errors_[seat];
    const bool glides = had_predicted && shown[seat] && replayed[seat];
    if (glides) error += shown[seat]->mover.position - replayed[seat]->mover.position;
    if (!glides || glm::length(error) > longest_glide_metres) error = Vec3{0};
  }
  return verdict;
}

std::array<Deeds, max_local_seats> Predictor::step(const SeatCommands& commands) {
  SHACKLE_ASSERT(can_step());
  Step next{commands, now()};
  const auto deeds = run(next.after, commands, tick());
  history_.push_back(next);
  return deeds;
}

void Predictor::fade_errors(double seconds) {
  for (Vec3& error : errors_) error /= static_cast<float>(1 + error_fade_per_second * seconds);
}

std::array<Deeds, max_local_seats> Predictor::run(Characters& characters, const SeatCommands& commands,
                                                  Tick tick) {
  std::array<Deeds, max_local_seats> deeds{};
  for (std::size_t seat = 0; seat < commands.size(); ++seat) {
    if (!characters[seat]) continue;
    deeds[seat] = step_character(*characters[seat], commands[seat], tick, doors_, setting_, *rules_);
  }
  return deeds;
}

}  // namespace shackle
