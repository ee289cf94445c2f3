#include "shackle/hud/coach.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "shackle/hud/instruction.hpp"

namespace shackle::hud {
namespace {

constexpr float widest_hint = 96 * grid;
constexpr float hint_sign_width = 5.5F * grid;
constexpr Vec2 hint_padding{2 * grid, 1.25F * grid};

void draw_hint_sign(Canvas& canvas, Vec2 centre, bool obeyed, Colour colour) {
  canvas.disc(centre, 15, colour);
  if (obeyed) {
    canvas.polyline(std::array{centre + Vec2{-7, 0}, centre + Vec2{-2, 6}, centre + Vec2{8, -6}}, theme::ink,
                    4);
  } else {
    canvas.disc(centre - Vec2{0, 7}, 2.6F, theme::ink);
    canvas.line(centre - Vec2{0, 2}, centre + Vec2{0, 9}, theme::ink, 4);
  }
}

}  // namespace

void Coach::recall(const SeenHints& saved) {
  if (saved.names.size() < std::exchange(saved_count_, saved.names.size())) seen_ = saved;
}

void Coach::update(const Hints& hints, bool attentive, float seconds,
                   std::vector<std::string_view>& retired) {
  const auto retire = [&](std::string_view key) {
    if (seen_.has(key)) return;
    seen_.add(key);
    retired.push_back(key);
  };
  bool still_due = false;
  for (const Hint& hint : hints.list) {
    if (hint.done) retire(hint.key);
    if (!up_ || hint.key != key_) continue;
    still_due = hint.due;
    obeyed_ = hint.done;
  }

  if (up_ && attentive) age_seconds_ += seconds;
  if (up_ && (obeyed_ || age_seconds_ >= (still_due ? shown_seconds : least_seconds))) {
    if (age_seconds_ >= read_seconds) retire(key_);
    up_ = false;
    rested_seconds_ = 0;
  } else if (attentive) {
    rested_seconds_ += seconds;
    choose(hints);
  }
  // One that was obeyed lingers, to show its tick.
  opening_.update(up_ && attentive, obeyed_ && attentive ? seconds / 4 : seconds);
}

void Coach::choose(const Hints& hints) {
  const auto wanted = [&](const Hint& hint) { return hint.due && !seen_.has(hint.key); };
  auto next = std::ranges::find_if(hints.list, [&](const Hint& hint) { return hint.urgent && wanted(hint); });
  if (next == hints.list.end() && !up_ && rested_seconds_ >= rest_seconds)
    next = std::ranges::find_if(hints.list, wanted);
  if (next == hints.list.end() || (up_ && urgent_)) return;
  key_ = next->key;
  where_ = hints.where;
  clearance_ = hints.clearance;
  urgent_ = next->urgent;
  up_ = true;
  obeyed_ = false;
  age_seconds_ = 0;
  opening_ = ui::Transition{0.35F};
}

void Coach::draw(Canvas& canvas, const input::Labels& labels, const Rect& area, std::string_view pupil) {
  height_ = 0;
  if (!opening_.visible()) return;
  const Rect room = area.inset(theme::screen_margin, theme::screen_margin + clearance_);
  const std::string& text = canvas.say(key_);
  const Vec2 trim = 2.0F * hint_padding + Vec2{hint_sign_width, 0};
  const float width = balanced_width(canvas, labels, text, std::min(room.width, widest_hint) - trim.x);
  Rect plate = room.place(instruction_size(canvas, labels, text, width) + trim, where_)
                   .moved({0, (1 - canvas.arrived(opening_.amount())) * 2 * grid});
  const Colour colour = obeyed_ ? theme::good : (urgent_ ? theme::gold : theme::info);
  const Canvas::Layer layer = canvas.faded(opening_.amount());
  height_ = plate.height + 4 * grid;
  if (!pupil.empty())
    canvas.label(pupil, plate.place({plate.width, 3 * grid}, anchor::top).moved({0, -3 * grid}),
                 theme::strong.sized(18).shadowed());
  canvas.box(plate, theme::ink.faded(0.86F), theme::corner);
  canvas.outline(plate, colour.faded(0.7F), 2, theme::corner);
  plate = plate.inset(hint_padding.x, hint_padding.y);
  draw_hint_sign(canvas, plate.cut_left(hint_sign_width).at(anchor::left) + Vec2{15, 0}, obeyed_, colour);
  plate.width = width;
  draw_instruction(canvas, labels, text, plate);
}

}  // namespace shackle::hud
