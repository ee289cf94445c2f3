#pragma once

#include <functional>

#include <gtest/gtest.h>

#include "shackle/hud/control_names.hpp"
#include "shackle/shell/menu_input.hpp"
#include "shackle/shell/menu_pages.hpp"
#include "shackle/ui/screen_keyboard.hpp"
#include "support/results.hpp"

namespace shackle::test {

/// Draws one page frame by frame, with the devices that a platform would feed.
class PageDriver : public testing::Test {
 protected:
  PageDriver() {
    devices.set_names(std::make_shared<const input::ControlNames>(hud::control_names(canvas.words())));
  }

  void frame() {
    canvas.begin(1440, 1080);
    context.begin(keyboard.translate(menu_input.read(devices, tick_seconds)), tick_seconds);
    if (const shell::Choice choice = page(); choice != shell::Choice::none) choices.push_back(choice);
    keyboard.draw(context, tick_seconds);
    context.end();
    devices.begin_frame();
  }
  /// All within one slow frame, and then time to answer.
  void tap(std::initializer_list<input::Control> controls) {
    frame();
    for (const input::Control control : controls) {
      devices.press(control);
      devices.release(control);
    }
    for (std::size_t count = 0; count <= 2 * controls.size(); ++count) frame();
  }
  void type(std::string_view text) {
    frame();
    devices.type(text);
    frame();
  }
  void click(std::string_view caption) {
    frame();
    const auto& captions = canvas.draw_list().captions;
    const auto found = std::ranges::find(captions, caption, &ui::Caption::text);
    ASSERT_NE(found, captions.end()) << caption;
    devices.move_pointer(found->area.centre(), Vec2{1});
    tap({input::Control::mouse_left});
  }

  ui::Canvas canvas{must(ui::Fonts::load())};
  ui::Context context{canvas};
  input::Devices devices;
  shell::MenuInput menu_input;
  ui::ScreenKeyboard keyboard;
  std::function<shell::Choice()> page;
  std::vector<shell::Choice> choices;
};

}  // namespace shackle::test
