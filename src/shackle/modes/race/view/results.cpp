#include "shackle/modes/race/view/results.hpp"

#include <fmt/format.h>

#include "shackle/ui/widgets.hpp"

namespace shackle::race {
namespace {

constexpr float result_row_height = 11 * grid;
constexpr float result_row_pitch = result_row_height + grid;
/// Players are still pressing their cards' buttons when the race ends.
constexpr float deaf_seconds = 1.5F;

/// The rows come in the order of the last race. In a cup its points are then counted up, and they change
/// places.
void draw_result_rows(const Board& board, const Rect& area) {
  Canvas& canvas = board.canvas;
  const bool cup = board.rules.plan().venues.size() > 1;
  const float seconds = board.seconds_in_phase();
  const float counted = fraction_between(1.2F, 2, seconds);
  const float sorting = glm::smoothstep(2.1F, 2.7F, seconds);
  const float sorted = canvas.preferences().reduced_motion ? std::round(sorting) : sorting;
  for (const std::size_t seat : racers_by(board.state, &State::position_of)) {
    const Racer& racer = board.state.racers[seat];
    const int position = board.state.position_of(seat);
    const int standing = board.state.standing_of(seat);
    const float rank = glm::mix(static_cast<float>(position), static_cast<float>(standing), sorted) - 1;
    const float arrived = ui::ease_out((seconds - 0.12F * static_cast<float>(position)) / 0.4F);
    const Canvas::Layer layer = canvas.faded(arrived);
    Rect row = Rect{area}
                   .cut_top(result_row_height)
                   .moved({(1 - canvas.arrived(arrived)) * 12 * grid, rank * result_row_pitch});
    const Colour colour = board.colour_of(seat);
    canvas.box(row, Paint::across(ui::mix(colour, theme::ink, 0.6F), ui::mix(colour, theme::ink, 0.9F)),
               2 * theme::corner);
    row = row.inset(2 * grid, 1.5F * grid);

    const int place = sorted < 0.5F ? position : standing;
    canvas.label(ordinal(board.words, place), row.cut_left(9.5F * grid),
                 theme::figure.sized(32).in(place_colour(place)));
    board.portrait(racer.persona, row.cut_left(8 * grid, 1.5F * grid).centre(), 3.75F * grid);
    const std::string time = racer.finish && racer.finish->ticks ? race_time(*racer.finish->ticks)
                                                                 : board.words("race.results.no_time");
    std::string detail = racer.persona ? board.rules.manual().characters[racer.persona].name : "";
    if (cup) {
      const int won = board.rules.manual().race.points[static_cast<std::size_t>(position - 1)];
      const auto uncounted = static_cast<int>(std::lround((1 - counted) * static_cast<float>(won)));
      canvas.label(std::to_string(std::max(0, racer.points - uncounted)), row.cut_right(9 * grid),
                   theme::figure.sized(40), anchor::right);
      canvas.label(fmt::format("+{}", won), row.cut_right(6.5F * grid),
                   theme::figure.sized(22).in(theme::good), anchor::right);
      detail += "  ·  " + time;
    } else {
      canvas.label(time, row.cut_right(17 * grid), theme::figure.sized(28), anchor::right);
    }
    board.fitted(detail, row.cut_bottom(3 * grid), theme::small);
    board.fitted(board.name_of(seat), row, theme::strong.sized(26));
  }
}

/// Draws a titled panel of results with room for a foot, and returns that.
Rect draw_result_panel(const Board& board, float width, Vec2 where, std::string_view overline,
                       std::string_view heading, float foot_height) {
  Canvas& canvas = board.canvas;
  const float rows = static_cast<float>(std::ranges::count(board.state.racers, true, &Racer::present));
  const Rect plate =
      hud::safe_area(canvas).place({width, 22 * grid + rows * result_row_pitch + foot_height}, where);
  ui::panel(canvas, plate);
  Rect room = plate.inset(4 * grid);
  canvas.label(overline, room.cut_top(3 * grid), theme::overline.sized(18).in(theme::gold));
  board.fitted(heading, room.cut_top(7 * grid, 2 * grid), theme::heading);
  draw_result_rows(board, room);
  return room.cut_bottom(foot_height);
}

}  // namespace

void draw_standings(const Board& board) {
  const Canvas::Layer layer = board.canvas.faded(ui::ease_out(board.seconds_in_phase() / 0.4F));
  board.canvas.box(board.canvas.bounds(), theme::scrim.faded(0.5F));
  Rect screen = board.canvas.bounds();
  const Canvas::Layer fit = board.canvas.fitted(screen, {108 * grid, 84 * grid});
  const Rect foot = draw_result_panel(board, 100 * grid, anchor::centre, race_title(board.words, board.rules),
                                      board.words("race.results.standings"), 4 * grid);
  const std::vector<Venue>& venues = board.rules.plan().venues;
  if (const auto next = static_cast<std::size_t>(board.state.race) + 1; next < venues.size())
    board.canvas.label(board.words("race.results.next_track", {{"track", venues[next].label}}), foot,
                       theme::strong.sized(24));
  board.canvas.label(hud::clock_text(board.seconds_left().value_or(0)), foot,
                     theme::figure.sized(26).in(theme::gold), anchor::right);
}

hud::Choice draw_podium(ui::Context& context, const Board& board, const hud::SplitFrame& frame) {
  Canvas& canvas = board.canvas;
  const Canvas::Layer layer = canvas.faded(ui::ease_out(board.seconds_in_phase() / 0.4F));
  const std::vector<std::size_t> order = racers_by(board.state, &State::standing_of);
  const bool offers = board.view.vantage != Vantage::replay;
  Rect foot = draw_result_panel(
      board, std::min(84 * grid, 0.39F * canvas.bounds().width), anchor::right,
      board.rules.plan().venues.size() > 1 ? board.words("race.results.cup")
                                           : race_title(board.words, board.rules),
      order.empty() ? board.words("race.results.over")
                    : board.words("race.results.wins", {{"name", board.name_of(order.front())}}),
      offers ? theme::row_height : 0);
  if (!offers || board.seconds_in_phase() < deaf_seconds) return hud::Choice::none;

  const Canvas::Layer buttons = canvas.faded((board.seconds_in_phase() - deaf_seconds) / 0.2F);
  if (frame.in_room) {
    // A lone button would have the focus, and one player's press to go on would give up all their seats.
    const input::Labels labels{frame.seats.front().bindings, frame.seats.front().devices};
    board.prompt(labels.of(input::Action::pause), board.words("race.results.menu"), foot.at(anchor::left),
                 4 * grid);
    return hud::Choice::none;
  }
  const bool again = ui::button(context, foot.cut_right(foot.width * 0.62F, grid),
                                board.words("race.results.play_again"), ui::ButtonKind::primary);
  if (ui::button(context, foot, board.words("race.results.leave"))) return hud::Choice::leave;
  return again ? hud::Choice::play_again : hud::Choice::none;
}

}  // namespace shackle::race
