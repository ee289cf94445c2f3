#include "shackle/modes/course/view/range_display.hpp"

#include <fmt/format.h>

namespace shackle::course {
namespace {

constexpr float flash_seconds = 0.15F;
constexpr float fallen_degrees = -86;

}  // namespace

void RangeDisplay::observe(const WorldView& view, float seconds, hud::Prompting& prompting) {
  const std::vector<TargetState>& targets = rules_of(view).state.targets;
  boards_.resize(targets.size());
  for (std::size_t index = 0; index < targets.size(); ++index) {
    Board& board = boards_[index];
    board.falling.update(targets[index].fell.has_value(), seconds);
    const bool struck = std::exchange(board.damage, targets[index].damage) < targets[index].damage;
    board.flash = struck ? 1 : approach(board.flash, 0.0F, seconds / flash_seconds);
  }

  hits_.advance(seconds);
  const Tally before = std::exchange(seen_, watched_runner(view).tally);
  if (seen_.hits <= before.hits) return;
  hud::Strike strike = seen_.headshots > before.headshots ? hud::Strike::head : hud::Strike::body;
  if (seen_.downs > before.downs) strike = hud::Strike::finish;
  hits_.dealt(strike, seen_.damage - before.damage);
  prompting.sounds.emplace_back("course_hit");
}

void RangeDisplay::add_to_scene(const WorldView& view, render::Scene& scene) const {
  const Range& range = rules_of(view).plan().range;
  for (std::size_t index = 0; index < boards_.size(); ++index) {
    const Spot spot = range.target_at(index, view.tick);
    scene.instances.push_back(
        {.model = board_,
         .transform = {spot.at, rotation_of(spot.yaw, fallen_degrees * boards_[index].falling.amount())},
         .glow = boards_[index].flash});
  }
}

void RangeDisplay::draw(Canvas& canvas, const hud::Frame& frame) const {
  const std::optional<Vec2> pointer = frame.seats.empty() ? std::nullopt : frame.seats[0].aiming.pointer;
  hits_.draw_marker(canvas, pointer ? *pointer / canvas.pixels_per_unit() : canvas.bounds().centre());
  const ItemId weapon = frame.view.character.inventory.in_hand().item;
  Rect room = draw_plate(canvas, hud::safe_area(canvas).place({42 * grid, 38 * grid}, anchor::top_right),
                         theme::danger);
  canvas.label(weapon ? frame.view.tables().items[weapon].label : canvas.say("course.range.take"),
               room.cut_top(3 * grid, grid), theme::overline);
  const float accuracy =
      std::min(static_cast<float>(seen_.hits) / static_cast<float>(std::max(seen_.shots, 1)), 1.0F);
  const Rect head = room.cut_top(8 * grid, grid);
  canvas.label(canvas.say("course.range.accuracy"), head, theme::strong);
  canvas.label(seen_.shots > 0 ? fmt::format("{:.0f}%", accuracy * 100) : "–", head,
               theme::figure.sized(52).in(theme::gold), anchor::right);
  for (const auto& [name, reading] :
       {std::pair{"course.range.hits", fmt::format("{} / {}", seen_.hits, seen_.shots)},
        {"course.range.headshots", std::to_string(seen_.headshots)},
        {"course.range.damage", fmt::format("{:.0f}", seen_.damage)},
        {"course.range.downs", std::to_string(seen_.downs)}}) {
    const Rect row = room.cut_top(5 * grid);
    canvas.label(canvas.say(name), row, theme::body.in(theme::muted));
    canvas.label(reading, row, theme::figure.sized(24), anchor::right);
  }
}

}  // namespace shackle::course
