#include "shackle/modes/race/view/dashboard.hpp"

#include <utility>

#include <fmt/format.h>

#include "shackle/modes/race/shared/ability.hpp"

namespace shackle::race {
namespace {

/// A bounce off a bumper is over sooner.
constexpr float wrong_way_seconds = 1;
constexpr float wrong_way_speed = 2;

/// Whether a racer is the first that something aimed forward from there would meet.
bool is_next_after(const State& state, std::size_t seat, std::size_t owner, float along, float metres) {
  const float own = state.racers[seat].headway.along;
  if (seat == owner || own <= along || own > along + metres) return false;
  for (std::size_t other = 0; other < state.racers.size(); ++other) {
    const float at = state.racers[other].headway.along;
    if (other != owner && state.racers[other].racing() && at > along && at < own) return false;
  }
  return true;
}

void draw_name_plate(const Board& board, PersonaId persona, std::string_view name, Vec2 corner, float scale) {
  const float radius = 3.5F * grid * scale;
  const ui::TextStyle style = theme::strong.sized(23 * scale);
  const Vec2 middle = corner + radius;
  const Rect plate =
      Rect::around(middle, {board.canvas.width_of(name, style) + 1.9F * radius, 1.4F * radius}, anchor::left);
  board.canvas.box(plate, theme::glass, plate.height / 2);
  board.canvas.text(name, middle + Vec2{1.35F * radius, 0}, style);
  board.portrait(persona, middle, radius);
}

void draw_how_to_roll(const Board& board, const hud::LocalSeat& seat, Vec2 pen, float scale) {
  using input::Action;
  const input::Labels labels{seat.bindings, seat.devices};
  const float height = 34 * scale;
  const bool pad = seat.devices.using_pad();
  board.prompt(labels.of(pad ? Action::fire : Action::forward), board.words("race.track.roll"), pen, height);
  board.prompt(pad ? board.words("race.track.stick")
                   : fmt::format("{} {}", labels.of(Action::left), labels.of(Action::right)),
               board.words("race.track.steer"), pen + Vec2{0, 1.3F * height}, height);
}

}  // namespace

const CardKind* hunter_of(const Rules& rules, std::size_t seat) {
  const State& state = rules.state;
  if (!state.racers[seat].racing()) return nullptr;
  const auto hunts = [&](const CardKind& card, std::size_t owner, float along) {
    return card.occasion == Occasion::rival_ahead && is_next_after(state, seat, owner, along, card.metres);
  };
  for (const Hazard& hazard : state.hazards) {
    if (!hazard.burst && hunts(rules.card(hazard.card), hazard.owner, hazard.along))
      return &rules.card(hazard.card);
  }
  for (std::size_t rival = 0; rival < state.racers.size(); ++rival) {
    for (const Card& card : state.racers[rival].deck.active) {
      const CardKind& kind = rules.card(card.kind);
      const bool strikes_later = card.state == CardState::active && kind.does->end != nullptr;
      if (strikes_later && hunts(kind, rival, state.racers[rival].headway.along)) return &kind;
    }
  }
  return nullptr;
}

void Dashboard::observe(const WorldView& view, float seconds) {
  const std::optional<std::size_t> seat = watched_racer(view);
  if (!seat) return;
  const Rules& rules = rules_of(view);
  const Racer& racer = rules.state.racers[*seat];
  hand_.observe(racer, seconds);
  const int position = rules.state.position_of(*seat);
  if (std::exchange(position_, position) != position) since_overtaking_seconds_ = 0;
  since_overtaking_seconds_ += seconds;
  const bool reverses =
      rules.state.phase == Phase::racing && racer.racing() &&
      glm::dot(racer.ball.velocity, forward_of(rules.track().steering_yaw(racer.headway.along))) <
          -wrong_way_speed;
  reversing_seconds_ = reverses ? reversing_seconds_ + seconds : 0;
  finished_seconds_ = racer.finish ? finished_seconds_ + seconds : 0;
}

void Dashboard::draw_position(const Board& board, Vec2 corner, float scale) const {
  // It hops, where growing would fill the atlas with glyphs of every size.
  corner.y -=
      4 * grid * scale * (1 - board.canvas.arrived(ui::ease_overshoot(since_overtaking_seconds_ / 0.35F)));
  const ui::TextStyle style = theme::figure.in(place_colour(position_)).shadowed();
  const Vec2 middle = corner - Vec2{75, 50} * scale;
  board.canvas.halo(middle, 0, 150 * scale, theme::ink.faded(0.5F), theme::ink.faded(0));
  corner.x =
      board.canvas
          .text(ordinal_ending(board.words, position_), corner, style.sized(56 * scale), anchor::bottom_right)
          .x;
  board.canvas.text(std::to_string(position_), corner, style.sized(144 * scale), anchor::bottom_right);
}

void Dashboard::draw_warning(const Board& board, std::size_t racer, Vec2 middle, float scale) const {
  const CardKind* const hunter = hunter_of(board.rules, racer);
  if (hunter == nullptr && reversing_seconds_ < wrong_way_seconds) return;
  const std::string words = hunter != nullptr ? board.words("race.track.incoming", {{"card", hunter->label}})
                                              : board.words("race.track.wrong_way");
  const ui::TextStyle style = theme::heading.sized(32 * scale);
  const float side = 7 * grid * scale;
  Rect plate = Rect::around(middle, {board.canvas.width_of(words, style) + 1.6F * side, side});
  board.canvas.box(
      plate, ui::mix(theme::danger, theme::ink, 0.15F + 0.4F * board.canvas.pulse(board.clock_seconds, 2.5F)),
      side / 4);
  const Rect sign = plate.cut_left(side).inset(side / 6).moved({side / 8, 0});
  if (hunter != nullptr) {
    board.icons.draw(board.canvas, hunter->icon, sign, theme::text);
  } else {
    hud::draw_pointer(board.canvas, sign.centre(), sign.width / 2, 0, theme::text);
  }
  board.canvas.text(words, plate.centre(), style, anchor::centre);
}

void Dashboard::draw_finish(const Board& board, const Finish& finish, const Rect& pane, float scale) const {
  const float shown = ui::ease_out(finished_seconds_ / 0.4F);
  const Canvas::Layer layer = board.canvas.faded(shown);
  Rect band = pane.place({std::min(pane.width, 130 * grid * scale), 24 * grid * scale}, {0.5F, 0.3F});
  hud::draw_ribbon(board.canvas, band, theme::ink.faded(0.78F));
  band = band.inset(0, 2 * grid * scale).moved({(1 - board.canvas.arrived(shown)) * -30 * grid, 0});
  board.canvas.label(finish.ticks ? race_time(*finish.ticks) : board.words("race.track.out_of_time"),
                     band.cut_bottom(6 * grid * scale), theme::figure.sized(36 * scale), anchor::centre);
  board.canvas.label(finish.place == 1
                         ? board.words("race.track.winner")
                         : board.words("race.track.place", {{"place", ordinal(board.words, finish.place)}}),
                     band, theme::title.sized(96 * scale).in(place_colour(finish.place)), anchor::centre);
}

void Dashboard::draw(const Board& board, const hud::LocalSeat& seat, const Rect& pane,
                     std::optional<std::size_t> player) const {
  const std::optional<std::size_t> racer = watched_racer(seat.view);
  if (!racer) return;
  const Racer& own = board.state.racers[*racer];
  const bool plays = seat.view.self == seat.view.watched && seat.view.vantage != Vantage::replay;
  // The hand must stay clear of the ball, in the middle.
  const float wished = (player ? 0.8F : 1.1F) * std::max(1.0F, board.canvas.preferences().scale);
  const float scale = std::min({wished, pane.width / 1200, pane.height / 600});
  const Rect room = pane.inset(theme::screen_margin);

  std::string name = own.persona ? board.rules.manual().characters[own.persona].name : "";
  if (player) name = board.words("race.player_named", {{"number", *player + 1}, {"name", name}});
  if (!plays) name = board.words("race.track.watching", {{"name", board.name_of(*racer)}});
  draw_name_plate(board, own.persona, name, room.at(anchor::top_left), scale);
  const input::Labels labels{seat.bindings, seat.devices};
  const Vec2 hints = room.at(anchor::top_left) + Vec2{0, 11 * grid * scale};
  if (!seat.view.self && seat.view.vantage != Vantage::replay)
    board.prompt(labels.of(input::Action::card_2), board.words("race.track.watch_next"), hints);
  if (own.finish) return draw_finish(board, *own.finish, pane, scale);

  hand_.draw(board, own, plays ? &labels : nullptr, room, scale);
  if (board.state.phase == Phase::racing) {
    draw_position(board, room.at(anchor::bottom_right), scale);
    draw_warning(board, *racer, pane.at({0.5F, 0.17F}), scale);
  } else if (plays) {
    draw_how_to_roll(board, seat, hints, scale);
  }
  if (plays && seat.hold != input::Hold::held) {
    const Rect band = pane.place({std::min(pane.width, 100 * grid), 14 * grid});
    hud::draw_ribbon(board.canvas, band, theme::ink.faded(0.85F));
    board.canvas.paragraph(absence_advice(board.words, seat.hold), band.inset(1.5F * grid),
                           theme::strong.sized(30).in(theme::gold), anchor::centre);
  }
}

}  // namespace shackle::race
