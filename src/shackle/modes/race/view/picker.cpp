#include "shackle/modes/race/view/picker.hpp"

#include <utility>

#include "shackle/modes/race/view/controls.hpp"

namespace shackle::race {

std::optional<std::size_t> owner_of(const State& state, PersonaId persona) {
  for (std::size_t seat = 0; seat < state.racers.size(); ++seat) {
    if (state.racers[seat].present && state.racers[seat].persona == persona) return seat;
  }
  return std::nullopt;
}

bool is_taken(const Rules& rules, PersonaId persona) {
  const auto takers =
      static_cast<std::size_t>(std::ranges::count(rules.state.racers, persona, &Racer::persona));
  return takers * rules.manual().characters.size() >= rules.state.racers.size();
}

int Picker::step_of(float lean, float seconds) {
  constexpr float first_repeat_seconds = 0.4F;
  constexpr float repeat_seconds = 0.18F;
  const int side = std::abs(lean) < 0.6F ? 0 : static_cast<int>(std::copysign(1.0F, lean));
  const bool changed = std::exchange(lean_, side) != side;
  until_step_seconds_ -= seconds;
  if (!changed && until_step_seconds_ > 0) return 0;
  until_step_seconds_ = changed ? first_repeat_seconds : repeat_seconds;
  return side;
}

void Picker::move_to(std::size_t cursor) {
  if (std::exchange(cursor_, cursor) != cursor) since_move_seconds_ = 0;
}

void Picker::point_at(PersonaId persona, bool clicked) {
  if (chosen_ || wish_) return;
  move_to(persona.index());
  clicked_ = clicked;
}

Request Picker::read(const hud::LocalSeat& seat, float seconds, std::vector<std::string>& sounds) {
  constexpr float asking_seconds = 0.2F;
  const Rules& rules = rules_of(seat.view);
  const int step = step_of(steering_of(seat).x, seconds);
  const bool accepted = std::exchange(clicked_, false) || input::accepts(seat.devices);
  if (!wish_) {
    until_asking_seconds_ = 0;
    if (chosen_ && input::backs_out(seat.devices)) {
      wish_ = Verb::unchoose;
      sounds.emplace_back("back");
    } else if (!chosen_ && accepted) {
      if (!is_taken(rules, pointed_at())) wish_ = Verb::choose;
      sounds.emplace_back(wish_ ? "accept" : "refuse");
    } else if (!chosen_ && step != 0) {
      const std::size_t count = rules.manual().characters.size();
      move_to((cursor_ + (step > 0 ? 1 : count - 1)) % count);
      sounds.emplace_back("focus");
    }
  }
  until_asking_seconds_ -= seconds;
  if (!wish_ || until_asking_seconds_ > 0) return Nothing{};
  until_asking_seconds_ = asking_seconds;
  return ask(*wish_, cursor_);
}

void Picker::observe(const WorldView& view, float seconds) {
  const Rules& rules = rules_of(view);
  const std::optional<std::size_t> seat = watched_racer(view);
  const PersonaId own = seat ? rules.state.racers[*seat].persona : PersonaId{};
  chosen_ = static_cast<bool>(own);
  move_to(own ? own.index() : cursor_ % rules.manual().characters.size());
  if (wish_ == Verb::choose ? chosen_ || is_taken(rules, pointed_at()) : !chosen_) wish_.reset();
  shown_cursor_ = ui::smoothed(shown_cursor_, static_cast<float>(cursor_), 0.04F, seconds);
  since_move_seconds_ += seconds;
}

}  // namespace shackle::race
