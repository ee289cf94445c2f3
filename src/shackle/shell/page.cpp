#include "shackle/shell/page.hpp"

namespace shackle::shell {
namespace {

constexpr float title_height = 9 * ui::theme::grid;

/// The outline of one link of a chain, which leans at 45 degrees.
std::vector<Vec2> chain_link(Vec2 centre, float radius) {
  constexpr int steps = 12;
  std::vector<Vec2> points;
  for (const float end : {45.0F, 225.0F}) {
    for (int step = 0; step <= steps; ++step) {
      const float angle = end - 90 + 180 * static_cast<float>(step) / steps;
      points.push_back(centre + (ui::clock_direction(end) * 0.85F + ui::clock_direction(angle)) * radius);
    }
  }
  return points;
}

}  // namespace

ui::Rect dialog(ui::Context& context, std::string_view title, Vec2 room, float openness, Colour stripe) {
  using namespace ui::theme;
  constexpr float padding = 5 * grid;
  ui::Canvas& canvas = context.canvas();
  canvas.box(canvas.bounds(), scrim);
  const ui::Rect frame = canvas.bounds()
                             .place(room + Vec2{2 * padding, 2 * padding + title_height})
                             .moved({0, (1 - canvas.arrived(openness)) * 4 * grid});
  ui::panel(canvas, frame);
  ui::Rect inside = frame.inset(padding);
  canvas.slanted(inside.cut_top(title_height).cut_top(5 * grid).cut_left(2.5F * grid).inset(0, 5), stripe);
  canvas.label(title, title_row(inside), heading);
  return inside;
}

ui::Rect title_row(const ui::Rect& room) {
  using ui::theme::grid;
  return {room.x + 4 * grid, room.y - title_height, room.width - 4 * grid, 5 * grid};
}

ui::Rect next_row(ui::Rect& room) { return room.cut_top(ui::theme::row_height, ui::theme::grid); }

void tab_row(ui::Context& context, const input::Devices& devices, ui::Rect row,
             std::span<const std::string> titles, std::size_t& shown, const TabOptions& options) {
  using namespace ui::theme;
  using input::Control;
  const std::size_t count = titles.size();
  if (context.enabled() && devices.pressed(Control::pad_right_bumper)) shown = (shown + 1) % count;
  if (context.enabled() && devices.pressed(Control::pad_left_bumper)) shown = (shown + count - 1) % count;

  ui::Canvas& canvas = context.canvas();
  canvas.box(row.place({row.width, 2}, ui::anchor::bottom), hairline);
  if (devices.using_pad()) {
    ui::key_cap(canvas, devices.label(Control::pad_left_bumper), row.cut_left(7 * grid).at(ui::anchor::left));
    ui::key_cap(canvas, devices.label(Control::pad_right_bumper),
                row.cut_right(7 * grid).at(ui::anchor::right), ui::anchor::right);
  }
  const float width = row.width / static_cast<float>(count);
  for (std::size_t tab = 0; tab < count; ++tab) {
    const ui::Rect area = row.cut_left(width);
    const ui::Interaction touch =
        context.control(titles[tab], area, {.preferred = options.takes_focus && tab == shown});
    if (touch.activated()) shown = tab;
    canvas.box(area, hairline.faded(touch.highlight));
    if (tab == shown) canvas.box(area.place({width, 4}, ui::anchor::bottom), options.colour);
    canvas.label(titles[tab], area,
                 overline.sized(20).in(tab == shown ? text : ui::mix(muted, text, touch.highlight)),
                 ui::anchor::centre);
  }
}

ui::TextStyle shrunk_to_fit(ui::Canvas& canvas, std::string_view text, ui::TextStyle style, float width,
                            float smallest_size) {
  while (style.size > smallest_size && canvas.width_of(text, style) > width) --style.size;
  return style;
}

float emblem_seconds(ui::Context& context) {
  return context.canvas().preferences().reduced_motion ? 1 : context.clock_seconds();
}

bool back_button(ui::Context& context, const ui::Rect& area, std::string_view label, ui::ButtonKind kind) {
  if (label.empty()) label = context.canvas().say("menu.back");
  return ui::button(context, area, label, kind) || (context.enabled() && context.input().back);
}

bool list_row(ui::Context& context, ui::Rect& row, std::string_view name) {
  using namespace ui::theme;
  const ui::Interaction touch = context.control(name, row);
  context.canvas().box(row, ui::mix(raised, hairline, touch.highlight), corner);
  context.canvas().outline(row, accent.faded(touch.highlight), 2, corner);
  row = row.inset(2.5F * grid, 0);
  return touch.activated();
}

PageOfList page_of_list(std::size_t count, std::size_t per_page, std::size_t& page) {
  const std::size_t pages = std::max<std::size_t>(1, (count + per_page - 1) / per_page);
  page = std::min(page, pages - 1);
  return {page * per_page, std::min(count, (page + 1) * per_page), pages};
}

void page_chooser(ui::Context& context, const ui::Rect& row, std::string_view label, const PageOfList& shown,
                  std::size_t& page) {
  if (shown.pages == 1) return;
  std::vector<std::string> choices(shown.pages);
  for (std::size_t index = 0; index < shown.pages; ++index)
    choices[index] = context.canvas().say("menu.page_of", {{"page", index + 1}, {"pages", shown.pages}});
  ui::chooser(context, row, label, page, choices);
}

std::string sentence(std::string_view phrase) {
  std::string words{phrase};
  if (!words.empty() && words[0] >= 'a' && words[0] <= 'z')
    words[0] = static_cast<char>(words[0] - 'a' + 'A');
  if (!words.ends_with('?') && !words.ends_with('.')) words += '.';
  return words;
}

void draw_logo(ui::Canvas& canvas, Vec2 bottom_left, float size) {
  const float radius = size * 0.17F;
  const float thickness = size * 0.09F;
  const Vec2 middle = bottom_left + Vec2{0.46F, -0.36F} * size;
  const Vec2 apart = ui::clock_direction(45) * radius * 1.15F;
  const std::vector<Vec2> lower = chain_link(middle - apart, radius);
  canvas.polyline(lower, ui::theme::text, thickness, true);
  canvas.polyline(chain_link(middle + apart, radius), ui::theme::accent, thickness, true);
  // Half of the lower link again, on top, so that the two interlock.
  canvas.polyline(std::span{lower}.first(lower.size() / 4), ui::theme::text, thickness);
  canvas.text("Shackle", bottom_left + Vec2{size * 1.05F, 0}, ui::theme::title.sized(size).shadowed(),
              ui::anchor::bottom_left);
}

}  // namespace shackle::shell
