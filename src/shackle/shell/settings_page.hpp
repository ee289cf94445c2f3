#pragma once

#include "shackle/shell/page.hpp"
#include "shackle/shell/settings.hpp"

namespace shackle::shell {

/// Edits the settings in place, so that each change shows and sounds at once.
class SettingsPage {
 public:
  enum class Tab : std::uint8_t { game, display, sound, controls };

  explicit SettingsPage(const input::Bindings& defaults = input::default_bindings()) : defaults_(defaults) {}

  void show(Tab tab) { tab_ = tab; }
  /// While it waits for a control to bind, no press means anything else.
  bool listening() const { return listening_.has_value(); }

  /// Returns true when the player leaves.
  bool draw(ui::Context& context, const input::Devices& devices, Settings& settings, float openness);

 private:
  void draw_tabs(ui::Context& context, const input::Devices& devices, ui::Rect row);
  void draw_controls(ui::Context& context, const input::Devices& devices, const input::Bindings& bindings,
                     const ui::Rect& room);
  void listen(const input::Devices& devices, input::Bindings& bindings);

  input::Bindings defaults_;
  Tab tab_ = Tab::game;
  std::optional<input::Action> listening_;
};

constexpr auto names_of(SettingsPage::Tab /*tag*/) { return names("game", "display", "sound", "controls"); }

}  // namespace shackle::shell
