#pragma once

// What every menu page is built from.

#include "shackle/core/fields.hpp"
#include "shackle/ui/animation.hpp"
#include "shackle/ui/theme.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::shell {

/// Shows one page of a set at a time, fading from each to the next.
template <NamedEnum Page>
class Pager {
 public:
  explicit Pager(Page first) : current_(first) {}

  Page current() const { return current_; }
  void show(Page page) { current_ = page; }

  /// Calls `draw_page(page, openness)` for each that can be seen. Only the current one takes input, and not
  /// the press that opened it.
  void draw(ui::Context& context, float seconds, auto draw_page) {
    const Page active = current_;
    const bool enabled = context.enabled();
    for (std::size_t index = 0; index < count_of<Page>; ++index) {
      const auto page = static_cast<Page>(index);
      ui::Transition& transition = transitions_[index];
      transition.update(page == active, seconds);
      if (page != active && !transition.visible()) continue;
      const ui::Canvas::Layer layer = context.canvas().faded(transition.amount());
      context.set_enabled(enabled && page == active);
      draw_page(page, transition.amount());
    }
    context.set_enabled(enabled);
  }

 private:
  Page current_;
  std::array<ui::Transition, count_of<Page>> transitions_;
};

/// Dims the scene and draws a titled panel that rises as it opens. Returns the room under the title.
ui::Rect dialog(ui::Context& context, std::string_view title, Vec2 room, float openness,
                Colour stripe = ui::theme::accent);

/// Cuts the next row off the top of a dialog's room.
ui::Rect next_row(ui::Rect& room);
/// The room that a number of rows take.
constexpr float rows_height(float rows) {
  return rows * (ui::theme::row_height + ui::theme::grid) - ui::theme::grid;
}

/// A button that Esc and the gamepad's B also press.
bool back_button(ui::Context& context, const ui::Rect& area, std::string_view label = "Back",
                 ui::ButtonKind kind = ui::ButtonKind::normal);

/// "first_person" as "First person".
std::string titled(std::string_view name);

template <NamedEnum E>
bool enum_chooser(ui::Context& context, const ui::Rect& area, std::string_view label, E& value) {
  std::vector<std::string> choices;
  for (const std::string_view name : names_of(value)) choices.push_back(titled(name));
  auto chosen = static_cast<std::size_t>(value);
  const bool changed = ui::chooser(context, area, label, chosen, choices);
  value = static_cast<E>(chosen);
  return changed;
}

/// The game's name beside its two chain links, standing on a point.
void draw_logo(ui::Canvas& canvas, Vec2 bottom_left, float size);

}  // namespace shackle::shell
