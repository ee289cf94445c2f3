#include <bit>

#include <gmock/gmock.h>

#include "modes/course/yard.hpp"
#include "shackle/input/bindings.hpp"

namespace shackle::course {
namespace {

/// Does as the lesson of the station that it is in says.
void follow_the_card(Practice& yard) {
  const Tutorial& tutorial = yard.plan().tutorial;
  const std::size_t station =
      std::min(tutorial.station_of(yard.self.mover.position).value_or(0), tutorial.lessons.size() - 1);
  const Lesson& lesson = tutorial.lessons[station];
  const float to_obstacle = 8 + tutorial.station_at(station).transform().to_local(yard.self.mover.position).z;
  const bool by_hand = lesson.manner == Manner::hand && !yard.runner().passed.has(station);
  const bool slides = lesson.move == Traversal::slide;
  yard.command = {
      .move = {0, 1}, .pitch = slides ? -20.0F : 20.0F, .buttons = {}, .target = {}, .request = {}};
  yard.command.buttons.set(by_hand ? Button::sprint : Button::parkour);
  if (by_hand && to_obstacle < 1.5F)
    yard.command.buttons.set(slides ? Button::crouch : Button::jump, slides || yard.world.tick % 10 < 5);
  yard.run();
}

TEST(Tutorial, EachBodyPassesEveryLessonThatSuitsItAndIsCarriedPastTheRest) {
  for (const auto& [body, lessons] :
       {std::pair{Physique::light, 14}, {Physique::medium, 12}, {Physique::heavy, 9}}) {
    Practice yard;
    yard.order(Order::become(body));
    yard.order(Order::go(Activity::tutorial));
    Runner last = yard.runner();
    while (yard.runner().activity == Activity::tutorial && yard.world.tick < to_ticks(70)) {
      last = yard.runner();
      follow_the_card(yard);
    }
    EXPECT_EQ(std::popcount(last.passed.bits), lessons) << name_of(body);
    EXPECT_EQ(last.setbacks, 0) << name_of(body);
    EXPECT_EQ(yard.runner().activity, Activity::hub)
        << name_of(body) << " stopped at " << yard.self.mover.position.z;
  }
}

TEST(Tutorial, ALessonDoneTheWrongWayIsSetAgainAndCanBeSkipped) {
  constexpr std::size_t vault_by_hand = 4;
  Practice yard;
  yard.order(Order::go(Activity::tutorial));
  for (std::size_t lesson = 0; lesson < vault_by_hand; ++lesson) yard.tap(Button::use);
  const Vec3 start = yard.self.mover.position;
  ASSERT_EQ(yard.plan().tutorial.station_of(start), vault_by_hand);

  yard.command.move = {0, 1};
  yard.command.buttons.set(Button::parkour);
  while (yard.runner().setbacks == 0 && yard.world.tick < to_ticks(5)) yard.run();
  EXPECT_EQ(yard.runner().setbacks, 1);
  EXPECT_EQ(yard.runner().passed.bits, 0U);
  EXPECT_EQ(yard.lesson(), vault_by_hand);
  EXPECT_LT(yard.metres_from(start), 0.1F);
}

TEST(Tutorial, EveryBindingInATextIsAnAction) {
  const Practice yard;
  for (const Lesson& lesson : yard.plan().tutorial.lessons) {
    const std::string_view text = lesson.text;
    ASSERT_NE(text.find('{'), std::string_view::npos) << text;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1))
      EXPECT_TRUE(enum_named<input::Action>(text.substr(open + 1, text.find('}', open) - open - 1))) << text;
  }
}

}  // namespace
}  // namespace shackle::course
