#include "shackle/shell/binding_list.hpp"

#include <cmath>

#include "shackle/ui/animation.hpp"
#include "shackle/ui/theme.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::shell {

void BindingList::listen(const input::Devices& devices, input::Bindings& bindings, float seconds) {
  if (!listening_) return;
  seconds_left_ -= seconds;
  if (devices.presses().empty()) {
    if (seconds_left_ <= 0) listening_.reset();
    return;
  }
  input::Bindings changed = bindings;
  const input::Control control = devices.presses().front();
  if (control != input::Control::escape) input::rebind(changed, *listening_, control);
  // Esc always pauses, but a gamepad has no other way out of a match.
  const auto pad_pauses = [](const input::Bindings& some) {
    return input::control_of(some, input::Action::pause, true).has_value();
  };
  refused_ = pad_pauses(bindings) && !pad_pauses(changed);
  if (!refused_) bindings = changed;
  listening_.reset();
}

void BindingList::draw(ui::Context& context, const input::Devices& devices, const input::Bindings& bindings,
                       const ui::Rect& room) {
  using namespace ui::theme;
  constexpr std::size_t rows = (count_of<input::Action> + 1) / 2;
  constexpr float key_height = 26;
  const Vec2 pitch{(room.width + 2 * grid) / 2, room.height / rows};
  ui::Canvas& canvas = context.canvas();
  for (const input::Action action : input::all<input::Action>()) {
    const auto index = static_cast<std::size_t>(action);
    const Vec2 cell{index < rows ? 0 : 1, index % rows};
    const ui::Rect area = ui::Rect::around(room.at(ui::anchor::top_left) + cell * pitch,
                                           pitch - Vec2{2 * grid, 3}, ui::anchor::top_left);
    const ui::Interaction touch =
        context.control(name_of(action), area, {.preferred = last_picked_ == action});
    if (touch.focused) last_picked_.reset();
    if (touch.activated()) {
      listening_ = last_picked_ = action;
      seconds_left_ = listening_seconds;
    }
    canvas.box(area, ui::mix(raised, hairline, touch.highlight), corner);
    canvas.outline(area, listening_ == action ? gold : accent.faded(touch.highlight), 2, corner);

    ui::Rect inside = area.inset(2 * grid, 0);
    canvas.label(canvas.words().among("controls.action", action), inside, body.sized(20));
    if (listening_ == action) {
      canvas.label(canvas.say("settings.bindings.press"), inside,
                   strong.sized(20).in(gold.faded(1 - 0.5F * canvas.pulse(context.clock_seconds(), 1))),
                   ui::anchor::right);
      continue;
    }
    const ui::Rect pad_cell = inside.cut_right(15 * grid);
    if (const auto key = input::control_of(bindings, action, false))
      ui::key_cap(canvas, devices.label(*key), inside.at(ui::anchor::right), ui::anchor::right, key_height);
    if (const auto button = input::control_of(bindings, action, true))
      canvas.label(devices.label(*button), pad_cell, small, ui::anchor::right);
  }
}

void BindingList::draw_note(ui::Canvas& canvas, const ui::Rect& area) const {
  using namespace ui::theme;
  if (listening_) {
    canvas.label(canvas.say("settings.bindings.cancel", {{"seconds", std::lround(std::ceil(seconds_left_))}}),
                 area, body.in(gold));
  } else if (refused_) {
    canvas.label(canvas.say("settings.bindings.refused"), area, small.in(gold));
  } else {
    canvas.label(canvas.say("settings.bindings.advice"), area, small);
  }
}

}  // namespace shackle::shell
