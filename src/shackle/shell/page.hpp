#pragma once

// What every menu page is built from.

#include "shackle/core/fields.hpp"
#include "shackle/input/devices.hpp"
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

/// Where the title of the dialog with this room lies, for a page that puts more there.
ui::Rect title_row(const ui::Rect& room);

/// Cuts the next row off the top of a dialog's room.
ui::Rect next_row(ui::Rect& room);
/// The room that a number of rows take.
constexpr float rows_height(float rows) {
  return rows * (ui::theme::row_height + ui::theme::grid) - ui::theme::grid;
}

struct TabOptions {
  Colour colour = ui::theme::accent;
  bool takes_focus = true;  ///< When nothing on the page has it.
};
/// A row of tabs, which the gamepad's bumpers also step through.
void tab_row(ui::Context& context, const input::Devices& devices, ui::Rect row,
             std::span<const std::string> titles, std::size_t& shown, const TabOptions& options = {});

/// The style, made only as much smaller as the text needs to fit the width.
ui::TextStyle shrunk_to_fit(ui::Canvas& canvas, std::string_view text, ui::TextStyle style, float width,
                            float smallest_size);
/// The time by which a game's emblem moves.
float emblem_seconds(ui::Context& context);

/// A button that Esc and the gamepad's B also press. With no label it says Back.
bool back_button(ui::Context& context, const ui::Rect& area, std::string_view label = {},
                 ui::ButtonKind kind = ui::ButtonKind::normal);

/// A row of a list that can be chosen. Leaves `row` as the room for what the row shows.
bool list_row(ui::Context& context, ui::Rect& row, std::string_view name);

/// The part of a long list that is on show.
struct PageOfList {
  std::size_t first = 0;
  std::size_t end = 0;
  std::size_t pages = 1;
};
/// Brings `page` back within the list, which may have shrunk.
PageOfList page_of_list(std::size_t count, std::size_t per_page, std::size_t& page);
/// Draws nothing if there is only one.
void page_chooser(ui::Context& context, const ui::Rect& row, std::string_view label, const PageOfList& shown,
                  std::size_t& page);

/// "no such room" as "No such room.".
std::string sentence(std::string_view phrase);

/// The choices are the words of `group`.
template <NamedEnum E>
bool enum_chooser(ui::Context& context, const ui::Rect& area, std::string_view label, std::string_view group,
                  E& value) {
  std::vector<std::string> choices;
  for (const std::string_view name : names_of(value))
    choices.push_back(context.canvas().words().among(group, name));
  auto chosen = static_cast<std::size_t>(value);
  const bool changed = ui::chooser(context, area, label, chosen, choices);
  value = static_cast<E>(chosen);
  return changed;
}

/// The game's name beside its two chain links, standing on a point.
void draw_logo(ui::Canvas& canvas, Vec2 bottom_left, float size);

}  // namespace shackle::shell
