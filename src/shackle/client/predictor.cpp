#include "shackle/client/predictor.hpp"

#include "shackle/sim/pairs.hpp"

namespace shackle {
namespace {

/// A longer correction is shown at once: gliding through walls would be worse.
constexpr float longest_glide_metres = 4;
constexpr double error_fade_per_second = 12;

Predictor::Verdict judge(const Predictor::Seats& predicted, const Predictor::Seats& truth) {
  auto verdict = Predictor::Verdict::exact;
  for (std::size_t seat = 0; seat < truth.size(); ++seat) {
    const std::optional<Character>& guess = predicted[seat].own;
    const std::optional<Character>& fact = truth[seat].own;
    if (!guess || !fact || guess == fact) continue;
    if (guess->mover != fact->mover) return Predictor::Verdict::corrected;
    verdict = Predictor::Verdict::amended;
  }
  return verdict;
}

/// Returns how far the character was moved.
float take_up(Vec3& error, const std::optional<Character>& shown, const std::optional<Character>& replayed) {
  const Vec3 moved = shown && replayed ? shown->mover.position - replayed->mover.position : Vec3{0};
  error += moved;
  if (!shown || !replayed || glm::length(error) > longest_glide_metres) error = Vec3{0};
  return glm::length(moved);
}

Command last_command_of(const Character& character) {
  Command command;
  command.move = character.stick;
  command.yaw = character.yaw;
  command.pitch = character.pitch;
  command.buttons = character.held;
  return command;
}

}  // namespace

Predictor::Predictor(const Setting& setting, const SharedRules& rules, std::span<const ActorId> actors)
    : setting_(setting),
      rules_(&rules),
      actors_(actors.begin(), actors.end()),
      doors_(setting.level->doors.size()) {}

Predictor::Reconciled Predictor::reconcile(Tick tick, const Seats& seats, std::span<const DoorState> doors) {
  const bool had_predicted = !history_.empty();
  const Seats shown = had_predicted ? now() : Seats{};
  for (; first_tick_ < tick && !history_.empty(); ++first_tick_) {
    first_ = history_.front().after;
    history_.pop_front();
  }
  // If the server has overtaken the prediction, it is judged by where it had got to.
  Reconciled result{had_predicted ? judge(first_, seats) : Verdict::exact};

  first_tick_ = tick;
  Seats replayed = first_ = seats;
  doors_.assign(doors.begin(), doors.end());
  for (Step& step : history_) {
    run(replayed, step.commands, tick++);
    step.after = replayed;
  }

  for (std::size_t seat = 0; seat < max_local_seats; ++seat) {
    result.metres = std::max(result.metres, take_up(errors_[seat].own, shown[seat].own, replayed[seat].own));
    take_up(errors_[seat].partner, shown[seat].partner, replayed[seat].partner);
  }
  return result;
}

std::array<Deeds, max_local_seats> Predictor::step(const SeatCommands& commands) {
  SHACKLE_ASSERT(can_step());
  Step next{commands, now()};
  const auto deeds = run(next.after, commands, tick());
  history_.push_back(next);
  return deeds;
}

void Predictor::fade_errors(double seconds) {
  const auto divisor = static_cast<float>(1 + error_fade_per_second * seconds);
  for (Errors& errors : errors_) errors = {errors.own / divisor, errors.partner / divisor};
}

std::array<Deeds, max_local_seats> Predictor::run(Seats& seats, const SeatCommands& commands, Tick tick) {
  std::array<Deeds, max_local_seats> deeds{};
  for (std::size_t index = 0; index < commands.size(); ++index) {
    Seat& seat = seats[index];
    if (!seat.own) continue;
    deeds[index] = move(*seat.own, actors_[index], commands[index], seat.chain, tick);
    if (seat.partner)
      move(*seat.partner, seat.own->chained_to, last_command_of(*seat.partner), seat.chain, tick);
  }
  for (std::size_t index = 0; index < commands.size(); ++index) run_chain(seats, index, tick);
  return deeds;
}

Deeds Predictor::move(Character& character, ActorId actor, const Command& command, const ChainPath& chain,
                      Tick tick) {
  const Tables& tables = *setting_.tables;
  return step_character(character, command, tick, doors_, setting_, *rules_,
                        tether_of(chain, end_of(actor, character.chained_to), tables.chain, tables.body));
}

// A chain between two seats is run for the first of them.
void Predictor::run_chain(Seats& seats, std::size_t index, Tick tick) {
  Seat& seat = seats[index];
  if (!seat.own || !seat.own->chained_to) return;
  const auto other =
      static_cast<std::size_t>(std::ranges::find(actors_, seat.own->chained_to) - actors_.begin());
  const bool local = other < actors_.size();
  std::optional<Character>& partner = local ? seats[other].own : seat.partner;
  if (!partner || other <= index) return;
  const bool first = end_of(actors_[index], seat.own->chained_to) == ChainEnd::first;
  Character& lower = first ? *seat.own : *partner;
  Character& higher = first ? *partner : *seat.own;
  step_pair(lower, higher, seat.chain, tick, doors_, setting_);
  if (!is_dropping(lower.mover.move) && !is_dropping(higher.mover.move))
    shove_apart(lower.mover, higher.mover, setting_.tables->body, setting_.tables->movement);
  if (local) seats[other].chain = seat.chain;
}

}  // namespace shackle
