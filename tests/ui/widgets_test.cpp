#include "shackle/ui/widgets.hpp"

#include <gmock/gmock.h>

#include "support/captions.hpp"

namespace shackle::ui {
namespace {

using testing::ElementsAre;

/// A form of every widget, over two buttons side by side, at half scale.
class Form : public testing::Test {
 protected:
  Form() { frame({}); }

  void frame(const Input& input) {
    canvas.begin(960, 540);
    context.begin(input, 0.016F);
    context.set_enabled(enabled);
    Rect area{100, 100, 800, 800};
    slider(context, area.cut_top(56, 8), "Volume", volume, {0, 1, 0.25F}, "level");
    chooser(context, area.cut_top(56, 8), "Team", team, teams);
    toggle(context, area.cut_top(56, 8), "Invert", invert);
    if (text_field(context, area.cut_top(56, 8), "Name", name, 6).submitted) pressed.emplace_back("Name");
    Rect row = area.cut_top(56);
    if (button(context, row.cut_left(390, 20), "Play", ButtonKind::primary)) pressed.emplace_back("Play");
    if (button(context, row, "Quit")) pressed.emplace_back("Quit");
    context.end();
  }
  void press(bool Input::* key, int times = 1) {
    Input input;
    input.*key = true;
    for (int time = 0; time < times; ++time) frame(input);
  }
  void drag(Vec2 from, Vec2 to) {
    frame({.pointer = from, .pointer_held = true, .pointer_pressed = true});
    frame({.pointer = to, .pointer_held = true});
    frame({.pointer = to, .pointer_released = true});
  }
  Vec2 at(std::string_view caption) const { return test::pixel_of(canvas, caption).value(); }

  Canvas canvas{*Fonts::load()};
  Context context{canvas};
  bool enabled = true;
  float volume = 0.5F;
  std::size_t team = 0;
  std::vector<std::string> teams{"Solo", "Duos", "Squads"};
  bool invert = false;
  std::string name;
  std::vector<std::string> pressed;
};

TEST_F(Form, ThePrimaryButtonStartsWithTheFocus) {
  press(&Input::accept);
  EXPECT_THAT(pressed, ElementsAre("Play"));
  EXPECT_TRUE(context.feedback().activated);
}

TEST_F(Form, DirectionsFollowTheLayoutAndWrap) {
  press(&Input::right);
  EXPECT_TRUE(context.feedback().focus_moved);
  press(&Input::accept);
  press(&Input::down);
  press(&Input::right);
  EXPECT_THAT(pressed, ElementsAre("Quit"));
  EXPECT_EQ(volume, 0.75F);
}

TEST_F(Form, TabFollowsTheOrderOfDeclaration) {
  press(&Input::next, 4);
  press(&Input::accept);
  EXPECT_TRUE(invert);
  press(&Input::previous);
  press(&Input::left);
  EXPECT_EQ(team, 2U);
}

TEST_F(Form, AClickMustStartAndEndOnTheButton) {
  drag(at("Play"), at("Quit"));
  EXPECT_TRUE(pressed.empty());
  drag(at("Quit"), at("Quit"));
  EXPECT_THAT(pressed, ElementsAre("Quit"));
}

TEST_F(Form, AClickWithinOneFrameCounts) {
  frame({.pointer = at("Quit"), .pointer_pressed = true, .pointer_released = true});
  EXPECT_THAT(pressed, ElementsAre("Quit"));
}

TEST_F(Form, AStillPointerLeavesTheFocusToTheKeys) {
  const Vec2 resting = at("Quit");
  frame({.pointer = resting});
  frame({.pointer = resting, .left = true});
  frame({.pointer = resting});
  frame({.pointer = resting, .accept = true});
  EXPECT_THAT(pressed, ElementsAre("Play"));
}

TEST_F(Form, ASliderFollowsADragBeyondItsRowAndStaysInRange) {
  drag(at("level"), {5000, 400});
  EXPECT_EQ(volume, 1);
  press(&Input::right);
  EXPECT_EQ(volume, 1);
}

TEST_F(Form, ClickingASlidersLabelKeepsItsValue) {
  drag(at("Volume"), at("Volume"));
  EXPECT_EQ(volume, 0.5F);
}

TEST_F(Form, AChooserStepsTowardsTheArrowClicked) {
  const Vec2 middle = at("Solo");
  drag(middle - Vec2{95, 0}, middle - Vec2{95, 0});
  EXPECT_EQ(team, 2U);
  drag(middle + Vec2{95, 0}, middle + Vec2{95, 0});
  EXPECT_EQ(team, 0U);
}

TEST_F(Form, ATextFieldEditsWholeCharactersWithinItsLimit) {
  frame({.typed = "ignored"});
  press(&Input::up);
  frame({.typed = "aé\n\xFFzzé"});
  EXPECT_EQ(name, "aézz");
  press(&Input::left, 2);
  press(&Input::backspace);
  frame({.typed = "b"});
  press(&Input::home);
  press(&Input::backspace);
  press(&Input::erase);
  EXPECT_EQ(name, "bzz");
  press(&Input::accept);
  EXPECT_THAT(pressed, ElementsAre("Name"));
}

TEST_F(Form, DisabledControlsIgnoreEverything) {
  enabled = false;
  drag(at("Play"), at("Play"));
  press(&Input::accept);
  EXPECT_TRUE(pressed.empty());
}

TEST_F(Form, ControlsOfOneNameAreToldApart) {
  std::vector<int> activated;
  for (const Input& input : {Input{}, Input{.down = true}, Input{.down = true}, Input{.accept = true}}) {
    context.begin(input, 0.016F);
    Rect area{0, 0, 200, 400};
    for (int row = 0; row < 4; ++row) {
      if (button(context, area.cut_top(50), "Drop")) activated.push_back(row);
    }
    context.end();
  }
  EXPECT_THAT(activated, ElementsAre(2));
}

}  // namespace
}  // namespace shackle::ui
