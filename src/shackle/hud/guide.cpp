#include "shackle/hud/guide.hpp"

#include <algorithm>

#include "shackle/hud/loadout.hpp"
#include "shackle/hud/seat_hud.hpp"

namespace shackle::hud {
namespace {

bool shows_play(const Frame& frame, const ModeView& game) {
  return frame.panel == Panel::none && !game.shows_result() && game.showing() == Showing::match;
}

}  // namespace

void Guide::recall(const SeenHints& saved) {
  for (Coach& one : coaches_) one.recall(saved);
}

void Guide::draw_marks(Canvas& canvas, const Frame& frame, const ModeView& game) const {
  const bool watches = frame.view.watched && frame.view.character.alive();
  if (!canvas.preferences().sound_marks || !watches || !shows_play(frame, game)) return;
  Rect screen = canvas.bounds();
  const auto fit = canvas.fitted(screen, readouts_room);
  marks_.draw(canvas, frame);
}

std::vector<std::string_view> Guide::draw(ui::Context& context, const Frame& frame, const ModeView& game) {
  Canvas& canvas = context.canvas();
  std::vector<std::string_view> retired;
  if (canvas.preferences().hints) retired = coach(context, frame, game, shows_play(frame, game));
  const bool on_result = game.shows_result() && frame.panel == Panel::none;
  if ((on_result || frame.panel == Panel::map) && context.enabled())
    draw_scoreboard_prompt(canvas, frame.labels, on_result);
  scoreboard_.update(frame.panel == Panel::scoreboard, context.frame_seconds());
  if (scoreboard_.visible()) {
    scoreboard_.draw(context, canvas.bounds(), frame.view, game.standings(frame.view, canvas.words()),
                     frame.labels.on_pad() ? frame.labels.of(input::Control::pad_b)
                                           : frame.labels.of(input::Action::scoreboard));
  }
  return retired;
}

std::vector<std::string_view> Guide::coach(ui::Context& context, const Frame& frame, const ModeView& game,
                                           bool playing) {
  constexpr float side_margin = vitals_width + 2 * grid;
  Canvas& canvas = context.canvas();
  std::vector<std::string_view> retired;
  const std::size_t pupils = std::min(coaches_.size(), frame.seats.size());
  Rect screen = canvas.bounds();
  const auto fit = canvas.fitted(screen, readouts_room);
  Rect middle = screen.inset(side_margin, 0);
  for (std::size_t index = 0; index < pupils; ++index) {
    const SeatFrame& seat = frame.seats[index];
    const WorldView& view = seat.view;
    const bool plays = view.self && view.watched == view.self && view.character.alive() &&
                       view.vantage == Vantage::live && !view.outcome;
    const bool attentive =
        plays && playing && context.enabled() && !seat.lacks_pad && !seat.hud.upgrades().is_open();
    coaches_[index].update(plays ? game.hints(view) : Hints{}, attentive, context.frame_seconds(), retired);
    coaches_[index].draw(canvas, seat.labels, middle, pupils > 1 ? view.players[view.self.index()].name : "");
    middle.height -= coaches_[index].height();
  }
  return retired;
}

}  // namespace shackle::hud
