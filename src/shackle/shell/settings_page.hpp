#pragma once

#include "shackle/shell/binding_list.hpp"
#include "shackle/shell/menu_pages.hpp"

namespace shackle::shell {

/// Edits the settings in place, so that each change shows and sounds at once.
class SettingsPage {
 public:
  enum class Tab : std::uint8_t { game, display, sound, comfort, handling, controls };

  /// It leaves out what a browser decides for itself.
  explicit SettingsPage(const input::Bindings& defaults = input::default_bindings(),
                        Habitat habitat = Habitat::desktop)
      : defaults_(defaults), habitat_(habitat) {}

  void show(Tab tab) { tab_ = tab; }
  /// While it waits for a control to bind, no press means anything else.
  bool listening() const { return bindings_.listening(); }

  /// Returns true when the player leaves.
  bool draw(ui::Context& context, const input::Devices& devices, Settings& settings, float openness);

 private:
  input::Bindings defaults_;
  Habitat habitat_;
  Tab tab_ = Tab::game;
  BindingList bindings_;
};

constexpr auto names_of(SettingsPage::Tab /*tag*/) {
  return names("game", "display", "sound", "comfort", "handling", "controls");
}

}  // namespace shackle::shell
