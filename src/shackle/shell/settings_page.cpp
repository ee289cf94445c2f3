#include "shackle/shell/settings_page.hpp"

#include <fmt/format.h>

namespace shackle::shell {
namespace {

void percent_slider(ui::Context& context, const ui::Rect& row, std::string_view label, float& value,
                    ui::SliderRange range = {}) {
  ui::slider(context, row, label, value, range, fmt::format("{:.0f}%", value * 100));
}

void draw_game_tab(ui::Context& context, ui::Rect room, Settings& settings) {
  constexpr ui::SliderRange sensitivities{0.05F, 5, 0.05F};
  ui::text_field(context, next_row(room), "Name", settings.name, longest_player_name, "What others call you");
  enum_chooser(context, next_row(room), "Camera", settings.camera);
  percent_slider(context, next_row(room), "Mouse sensitivity", settings.look.sensitivity, sensitivities);
  percent_slider(context, next_row(room), "Gamepad sensitivity", settings.look.pad_sensitivity,
                 sensitivities);
  ui::toggle(context, next_row(room), "Invert up and down", settings.look.invert);
}

void draw_display_tab(ui::Context& context, ui::Rect room, Settings& settings) {
  ui::toggle(context, next_row(room), "Full screen", settings.full_screen);
  enum_chooser(context, next_row(room), "Quality", settings.graphics.quality);
  percent_slider(context, next_row(room), "Resolution", settings.graphics.render_scale, {0.25F, 2, 0.05F});
  ui::slider(context, next_row(room), "Field of view", settings.field_of_view, {50, 100, 1},
             fmt::format("{:.0f}°", settings.field_of_view));
}

void draw_sound_tab(ui::Context& context, ui::Rect room, audio::Volumes& volumes) {
  percent_slider(context, next_row(room), "Volume", volumes.master);
  percent_slider(context, next_row(room), "Effects", volumes.effects);
  percent_slider(context, next_row(room), "Music", volumes.music);
}

}  // namespace

bool SettingsPage::draw(ui::Context& context, const input::Devices& devices, Settings& settings,
                        float openness) {
  using namespace ui::theme;
  const bool enabled = context.enabled();
  context.set_enabled(enabled && !listening_);
  if (listening_) listen(devices, settings.bindings);

  ui::Rect room = dialog(context, "Settings", {1120, 780}, openness);
  draw_tabs(context, devices, room.cut_top(row_height, 3 * grid));
  ui::Rect foot = room.cut_bottom(row_height, 2 * grid);
  switch (tab_) {
    case Tab::game:
      draw_game_tab(context, room, settings);
      break;
    case Tab::display:
      draw_display_tab(context, room, settings);
      break;
    case Tab::sound:
      draw_sound_tab(context, room, settings.volumes);
      break;
    case Tab::controls:
      draw_controls(context, devices, settings.bindings, room);
      if (ui::button(context, foot.cut_right(36 * grid, grid), "Restore defaults"))
        settings.bindings = defaults_;
      break;
  }
  const bool left = back_button(context, foot.cut_left(28 * grid, 3 * grid));
  if (listening_) context.canvas().label("Press a key or button. Esc cancels.", foot, body.in(gold));
  context.set_enabled(enabled);
  return left;
}

void SettingsPage::draw_tabs(ui::Context& context, const input::Devices& devices, ui::Rect row) {
  using namespace ui::theme;
  constexpr std::size_t count = count_of<Tab>;
  if (context.enabled()) {
    const auto index = static_cast<std::size_t>(tab_);
    if (devices.pressed(input::Control::pad_right_bumper)) tab_ = static_cast<Tab>((index + 1) % count);
    if (devices.pressed(input::Control::pad_left_bumper))
      tab_ = static_cast<Tab>((index + count - 1) % count);
  }
  ui::Canvas& canvas = context.canvas();
  canvas.box(row.place({row.width, 2}, ui::anchor::bottom), hairline);
  const float width = row.width / count;
  for (const Tab tab : input::all<Tab>()) {
    const ui::Rect area = row.cut_left(width);
    const ui::Interaction touch = context.control(name_of(tab), area, {.preferred = tab == tab_});
    if (touch.activated()) tab_ = tab;
    canvas.box(area, raised.faded(touch.highlight));
    if (tab == tab_) canvas.box(area.place({width, 4}, ui::anchor::bottom), accent);
    canvas.label(name_of(tab), area,
                 overline.sized(20).in(tab == tab_ ? text : ui::mix(muted, text, touch.highlight)),
                 ui::anchor::centre);
  }
}

void SettingsPage::draw_controls(ui::Context& context, const input::Devices& devices,
                                 const input::Bindings& bindings, const ui::Rect& room) {
  using namespace ui::theme;
  constexpr std::size_t rows = (count_of<input::Action> + 1) / 2;
  const Vec2 pitch{(room.width + 2 * grid) / 2, room.height / rows};
  ui::Canvas& canvas = context.canvas();
  for (const input::Action action : input::all<input::Action>()) {
    const auto index = static_cast<std::size_t>(action);
    const Vec2 cell{index < rows ? 0 : 1, index % rows};
    const ui::Rect area = ui::Rect::around(room.at(ui::anchor::top_left) + cell * pitch,
                                           pitch - Vec2{2 * grid, 4}, ui::anchor::top_left);
    const ui::Interaction touch = context.control(input::title_of(action), area);
    if (touch.activated()) listening_ = action;
    canvas.box(area, raised, corner);
    canvas.outline(area, listening_ == action ? gold : accent.faded(touch.highlight), 2, corner);

    ui::Rect inside = area.inset(2 * grid, 0);
    canvas.label(input::title_of(action), inside, body);
    if (listening_ == action) {
      canvas.label("Press a key", inside,
                   strong.in(gold.faded(1 - 0.5F * ui::pulse(context.clock_seconds(), 1))),
                   ui::anchor::right);
      continue;
    }
    const ui::Rect pad_cell = inside.cut_right(15 * grid);
    if (const auto key = input::control_of(bindings, action, false))
      ui::key_cap(canvas, devices.label(*key), inside.at(ui::anchor::right), ui::anchor::right);
    if (const auto button = input::control_of(bindings, action, true))
      canvas.label(devices.label(*button), pad_cell, small, ui::anchor::right);
  }
}

void SettingsPage::listen(const input::Devices& devices, input::Bindings& bindings) {
  if (devices.presses().empty()) return;
  const input::Control control = devices.presses().front();
  if (control != input::Control::escape) input::rebind(bindings, *listening_, control);
  listening_.reset();
}

}  // namespace shackle::shell
