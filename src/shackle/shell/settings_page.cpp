#include "shackle/shell/settings_page.hpp"

#include <cmath>

namespace shackle::shell {
namespace {

using namespace ui::theme;

/// Lays out a tab's rows from the top. Each takes the key of its label.
class SettingRows {
 public:
  SettingRows(ui::Context& context, const ui::Rect& room) : context_(context), room_(room) {}

  ui::Context& context() { return context_; }
  const ui::Words& words() const { return context_.canvas().words(); }
  ui::Rect next() { return next_row(room_); }

  bool toggle(std::string_view key, bool& on) { return ui::toggle(context_, next(), words()(key), on); }
  bool percent(std::string_view key, float& value, ui::SliderRange range = {}) {
    return ui::slider(context_, next(), words()(key), value, range,
                      words()("settings.percent", {{"value", std::lround(value * 100)}}));
  }
  bool choose(std::string_view key, std::size_t& chosen, std::span<const std::string> choices) {
    return ui::chooser(context_, next(), words()(key), chosen, choices);
  }
  template <NamedEnum E>
  bool choose(std::string_view key, std::string_view group, E& value) {
    return enum_chooser(context_, next(), words()(key), group, value);
  }
  /// Explains the row above.
  void note(std::string_view key) {
    context_.canvas().label(words()(key), room_.cut_top(3 * grid, 2 * grid).inset(2.5F * grid, 0), small);
  }

 private:
  ui::Context& context_;
  ui::Rect room_;
};

void draw_game_tab(SettingRows rows, Settings& settings) {
  const ui::Words& words = rows.words();
  ui::text_field(rows.context(), rows.next(), words("settings.name"), settings.name, longest_player_name,
                 words("settings.name_hint"));
  rows.choose("settings.camera", "settings.cameras", settings.camera);
  ui::slider(rows.context(), rows.next(), words("settings.field_of_view"), settings.field_of_view,
             {50, 100, 1}, words("settings.degrees", {{"value", std::lround(settings.field_of_view)}}));
  rows.toggle("settings.hints", settings.interface.hints);
  ui::Rect row = rows.next();
  if (ui::button(rows.context(), row.cut_right(40 * grid), words("settings.reset_hints"))) {
    settings.hints = {};
    settings.interface.hints = true;
  }
  const std::size_t seen = settings.hints.names.size();
  rows.context().canvas().label(
      words(seen == 0 ? "settings.no_hints_seen" : "settings.hints_seen", {{"count", seen}}),
      row.inset(2.5F * grid, 0), small);
}

void draw_window_rows(SettingRows& rows, Settings& settings) {
  const ui::Words& words = rows.words();
  Display& display = settings.display;
  const std::array modes{words("settings.windowed"), words("settings.borderless"),
                         words("settings.exclusive")};
  std::size_t mode = settings.full_screen ? (display.exclusive ? 2 : 1) : 0;
  if (rows.choose("settings.window_mode", mode, modes)) {
    settings.full_screen = mode > 0;
    display.exclusive = mode == 2;
  }
  rows.toggle("settings.vertical_sync", display.vertical_sync);

  // A cap that was written into the file by hand is offered among the usual ones.
  std::vector caps{0, 30, 60, 90, 120, 144, 165, 240};
  auto place = std::ranges::lower_bound(caps, display.frame_cap);
  if (place == caps.end() || *place != display.frame_cap) place = caps.insert(place, display.frame_cap);
  std::vector<std::string> readings;
  readings.reserve(caps.size());
  for (const int cap : caps)
    readings.push_back(words(cap == 0 ? "menu.none" : "settings.frame_rate", {{"frames", cap}}));
  auto chosen = static_cast<std::size_t>(place - caps.begin());
  if (rows.choose("settings.frame_cap", chosen, readings)) display.frame_cap = caps[chosen];
}

void draw_quality_row(SettingRows& rows, Settings& settings) {
  const ui::Words& words = rows.words();
  render::Graphics& graphics = settings.graphics;
  std::vector<std::string> readings;
  for (const std::string_view quality : names_of(render::Quality{}))
    readings.push_back(words.among("settings.qualities", quality));
  const std::size_t automatic = readings.size();
  const auto present = static_cast<std::size_t>(graphics.quality);
  readings.push_back(words("settings.automatic_quality", {{"quality", readings[present]}}));
  std::size_t chosen = settings.graphics_settled ? present : automatic;
  if (!rows.choose("settings.quality", chosen, readings)) return;
  // On the way into Auto or out of it, the resolution was not chosen to go with what follows.
  if (chosen == automatic || !settings.graphics_settled) graphics.render_scale = 1;
  settings.graphics_settled = chosen != automatic;
  if (settings.graphics_settled) graphics.quality = static_cast<render::Quality>(chosen);
}

void draw_display_tab(SettingRows rows, Settings& settings, Habitat habitat) {
  if (habitat == Habitat::desktop) {
    draw_window_rows(rows, settings);
  } else {
    rows.toggle("settings.full_screen", settings.full_screen);
  }
  draw_quality_row(rows, settings);
  if (rows.percent("settings.resolution", settings.graphics.render_scale, {0.25F, 2, 0.05F}))
    settings.graphics_settled = true;
  rows.note("settings.resolution_note");
}

void draw_sound_tab(SettingRows rows, audio::Volumes& volumes) {
  rows.percent("settings.volume", volumes.master);
  rows.percent("settings.effects", volumes.effects);
  rows.percent("settings.music", volumes.music);
}

void draw_comfort_tab(SettingRows rows, Settings& settings) {
  ui::Preferences& interface = settings.interface;
  rows.percent("settings.scale", interface.scale,
               {ui::Preferences::least_scale, ui::Preferences::most_scale, 0.05F});
  rows.note("settings.scale_note");
  rows.choose("settings.colour_vision", "settings.visions", settings.graphics.colour_vision);
  rows.note("settings.colour_vision_note");
  if (rows.toggle("settings.reduced_motion", interface.reduced_motion))
    settings.graphics.reduced_motion = interface.reduced_motion;
  rows.note("settings.reduced_motion_note");
  rows.toggle("settings.sound_marks", interface.sound_marks);
  rows.note("settings.sound_marks_note");
}

void draw_handling_tab(SettingRows rows, Settings& settings) {
  constexpr ui::SliderRange sensitivities{0.05F, 5, 0.05F};
  constexpr ui::SliderRange stick_zones{0, 0.5F, 0.02F};
  rows.percent("settings.mouse_sensitivity", settings.look.sensitivity, sensitivities);
  rows.percent("settings.pad_sensitivity", settings.look.pad_sensitivity, sensitivities);
  rows.toggle("settings.invert", settings.look.invert);
  rows.percent("settings.left_dead_zone", settings.dead_zones.left_stick, stick_zones);
  rows.percent("settings.right_dead_zone", settings.dead_zones.right_stick, stick_zones);
  rows.percent("settings.trigger_dead_zone", settings.dead_zones.triggers, {0.05F, 0.9F, 0.05F});
  rows.choose("settings.aim", "settings.grips", settings.grips.aim);
  rows.choose("settings.crouch", "settings.grips", settings.grips.crouch);
  rows.choose("settings.run", "settings.grips", settings.grips.run);
}

}  // namespace

bool SettingsPage::draw(ui::Context& context, const input::Devices& devices, Settings& settings,
                        float openness) {
  ui::Canvas& canvas = context.canvas();
  const bool enabled = context.enabled();
  context.set_enabled(enabled && !listening());
  bindings_.listen(devices, settings.bindings, context.frame_seconds());

  ui::Rect room = dialog(context, canvas.say("settings.title"), {1120, 780}, openness);
  std::vector<std::string> titles;
  for (const Tab tab : input::all<Tab>()) titles.push_back(canvas.words().among("settings.tab", tab));
  auto shown = static_cast<std::size_t>(tab_);
  tab_row(context, devices, room.cut_top(row_height, 3 * grid), titles, shown,
          {.takes_focus = !bindings_.wants_focus()});
  tab_ = static_cast<Tab>(shown);
  ui::Rect foot = room.cut_bottom(row_height, 2 * grid);
  const ui::Rect back_area = foot.cut_left(24 * grid, 3 * grid);
  switch (tab_) {
    case Tab::game:
      draw_game_tab({context, room}, settings);
      break;
    case Tab::display:
      draw_display_tab({context, room}, settings, habitat_);
      break;
    case Tab::sound:
      draw_sound_tab({context, room}, settings.volumes);
      break;
    case Tab::comfort:
      draw_comfort_tab({context, room}, settings);
      break;
    case Tab::handling:
      draw_handling_tab({context, room}, settings);
      break;
    case Tab::controls:
      bindings_.draw(context, devices, settings.bindings, room);
      if (ui::button(context, foot.cut_right(36 * grid, grid), canvas.say("settings.bindings.restore")))
        settings.bindings = defaults_;
      bindings_.draw_note(canvas, foot);
      break;
  }
  const bool left = back_button(context, back_area);
  context.set_enabled(enabled);
  return left;
}

}  // namespace shackle::shell
