#include "shackle/modes/race/view/race_overlay.hpp"

#include <fmt/format.h>

namespace shackle::race {
namespace {

void draw_chequered_flag(Canvas& canvas, Vec2 middle, float side) {
  constexpr int squares = 4;
  const Rect flag = Rect::around(middle, Vec2{side});
  canvas.box(flag.inset(-2), theme::text, 3);
  for (int row = 0; row < squares; ++row) {
    for (int column = row % 2; column < squares; column += 2) {
      canvas.box(
          Rect::around(flag.at(Vec2{column, row} / float{squares}), Vec2{side / squares}, anchor::top_left),
          theme::ink);
    }
  }
}

}  // namespace

void ProgressStrip::observe(const Rules& rules, float seconds) {
  const State& state = rules.state;
  const auto origin = static_cast<float>(state.origin_metres);
  // Until the finish is laid its place is a guess, which the smoothing hides.
  const std::optional<float> line = state.track.pieces.empty() ? std::nullopt : rules.track().finish_line();
  const float metres = line ? origin + *line : rules.venue().metres;
  for (std::size_t seat = 0; seat < state.racers.size(); ++seat) {
    const Racer& racer = state.racers[seat];
    const float share = fraction_between(0, metres, origin + racer.headway.along);
    shares_[seat] = ui::smoothed(shares_[seat], share, 0.15F, seconds);
  }
}

void ProgressStrip::draw(const Board& board, Vec2 middle) const {
  Canvas& canvas = board.canvas;
  Rect plate = Rect::around(middle, {std::min(100 * grid, canvas.bounds().width / 2), 5 * grid});
  canvas.box(plate, theme::ink.faded(0.88F), plate.height / 2);
  plate = plate.inset(2 * grid, 0);
  if (board.state.phase == Phase::countdown) {
    canvas.label(race_title(board.words, board.rules), plate, theme::heading.sized(24), anchor::centre);
    return;
  }
  const std::optional<float> closing = board.seconds_left();
  canvas.label(hud::clock_text(closing.value_or(std::floor(board.seconds_in_phase()))),
               plate.cut_left(7 * grid, 2.5F * grid),
               theme::figure.sized(22).in(closing ? theme::danger : theme::text));
  draw_chequered_flag(canvas, plate.cut_right(2.5F * grid, 2.5F * grid).centre(), 2.25F * grid);

  const Rect road = plate.place({plate.width, 6});
  const std::vector<std::size_t> order = racers_by(board.state, &State::position_of);
  canvas.box(road, theme::hairline);
  if (!order.empty()) canvas.box(road.left_part(shares_[order.front()]), board.colour_of(order.front()));
  for (std::size_t rank = order.size(); rank-- > 0;) {
    // A close race would stack them all on one spot.
    const float lane = (static_cast<float>(order[rank]) - 1.5F) * grid;
    board.portrait(board.state.racers[order[rank]].persona,
                   road.at({shares_[order[rank]], 0.5F}) + Vec2{0, lane}, 1.75F * grid);
  }
}

void draw_countdown(const Board& board, Vec2 middle, float scale) {
  const bool counting = board.state.phase == Phase::countdown;
  const float left = board.seconds_left().value_or(0);
  const float number = std::max(1.0F, std::ceil(left));
  const float age = counting ? number - left : board.seconds_in_phase();
  if (!counting && age >= 1) return;

  Canvas& canvas = board.canvas;
  const Colour colour = !counting ? theme::good : number > 1 ? theme::danger : theme::gold;
  const float radius = 13 * grid * scale * (0.8F + 0.2F * canvas.arrived(ui::ease_overshoot(age / 0.3F)));
  const Canvas::Layer layer = canvas.faded(counting ? 1 : fraction_between(1, 0.6F, age));
  if (!canvas.preferences().reduced_motion)
    canvas.ring(middle, radius * (1 + ui::ease_out(age)), colour.faded(1 - 1.5F * age), grid);
  canvas.disc(middle, radius, theme::ink.faded(0.88F));
  canvas.arc(middle, radius - grid, 0, counting ? 360 * (1 - age) : 360, colour, grid);
  canvas.text(counting ? fmt::format("{:.0f}", number) : board.words("race.track.go"), middle,
              theme::title.sized((counting ? 136.0F : 80.0F) * scale).in(colour), anchor::centre);
}

void draw_name_tags(const Board& board, const hud::Pane& pane, std::vector<NameTag> tags) {
  constexpr float nearest_metres = 4;
  constexpr float furthest_metres = 70;
  const auto metres_to = [&](const NameTag& tag) { return glm::distance(tag.top, pane.camera.position); };
  std::ranges::sort(tags, {}, metres_to);
  const ui::TextStyle style = theme::strong.sized(19).shadowed();
  std::vector<Rect> written;
  for (const NameTag& tag : tags) {
    const float metres = metres_to(tag);
    const std::optional<Vec2> point = pane.camera.to_screen(tag.top, pane.area.size());
    if (!point || metres < nearest_metres || metres > furthest_metres) continue;
    const Canvas::Layer layer =
        board.canvas.faded(fraction_between(furthest_metres, 0.7F * furthest_metres, metres));
    const Vec2 tip = pane.area.at(anchor::top_left) + *point - Vec2{0, grid};
    hud::draw_pointer(board.canvas, tip, grid, 180, board.colour_of(tag.seat));
    const Rect area =
        Rect::around(tip - Vec2{0, grid}, {board.canvas.width_of(tag.name, style), 3 * grid}, anchor::bottom);
    if (area.x < pane.area.x || area.right() > pane.area.right() || area.y < pane.area.y ||
        area.bottom() > pane.area.bottom())
      continue;
    if (std::ranges::any_of(written, [&](const Rect& other) { return !other.overlap(area).empty(); }))
      continue;
    board.canvas.text(tag.name, area.centre(), style, anchor::centre);
    written.push_back(area);
  }
}

void draw_running_order(const Board& board, const Rect& area) {
  Rect list = Rect{area}.cut_right(40 * grid);
  int place = 0;
  for (const std::size_t seat : racers_by(board.state, &State::position_of)) {
    const Racer& racer = board.state.racers[seat];
    Rect row = list.cut_top(5.5F * grid, grid / 2);
    board.canvas.box(row, theme::glass, row.height / 2);
    row = row.inset(2 * grid, 0);
    ++place;
    board.canvas.label(std::to_string(place), row.cut_left(2.5F * grid),
                       theme::figure.sized(24).in(place_colour(place)));
    board.portrait(racer.persona, row.cut_left(4.5F * grid, grid).centre(), 2 * grid);
    std::string gap =
        place > 1 ? board.words("race.track.metres",
                                {{"metres", std::lround(board.state.leading_metres() - racer.headway.along)}})
                  : "";
    if (racer.finish) gap = racer.finish->ticks ? race_time(*racer.finish->ticks) : "";
    board.canvas.label(gap, row.cut_right(10 * grid), theme::figure.sized(18).in(theme::muted),
                       anchor::right);
    board.canvas.label(board.name_of(seat), row, theme::strong.sized(20));
  }
}

}  // namespace shackle::race
