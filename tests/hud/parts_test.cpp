#include <gmock/gmock.h>

#include "shackle/hud/hud.hpp"
#include "shackle/hud/item_look.hpp"
#include "shackle/sim/tables.hpp"
#include "shackle/tables/rule_set.hpp"
#include "support/captions.hpp"
#include "support/results.hpp"
#include "support/temp_folder.hpp"

namespace shackle::hud {
namespace {

class Parts : public testing::Test {
 protected:
  Parts() { canvas.begin(1920, 1080); }

  /// From the middle of the canvas to the middle of everything drawn.
  Vec2 drawing_offset() const {
    Vec2 sum{0};
    for (const ui::Vertex& vertex : canvas.draw_list().vertices) sum += vertex.position;
    return sum / static_cast<float>(canvas.draw_list().vertices.size()) - canvas.bounds().centre();
  }

  DataFolders data = test::must(DataFolders::locate());
  Icons icons = test::must(Icons::load(data));
  Canvas canvas{test::must(ui::Fonts::load())};
};

TEST_F(Parts, TheCrosshairOpensToWhereAStrayShotWouldShow) {
  const render::Camera camera{.vertical_fov = 50};
  const Vec2 stray = camera.to_screen(direction_of(0, 4) * 30.0F, canvas.bounds().size()).value();
  EXPECT_NEAR(spread_radius(canvas, 4, camera.vertical_fov), canvas.bounds().centre().y - stray.y, 0.1F);
}

TEST_F(Parts, TheCompassPutsEastToTheRightOfNorth) {
  draw_compass(canvas, -45, {});
  EXPECT_NEAR(test::pixel_of(canvas, "NE").value().x, 960, 1);
  EXPECT_LT(test::pixel_of(canvas, "N").value().x, 960);
  EXPECT_GT(test::pixel_of(canvas, "E").value().x, 960);
  EXPECT_FALSE(test::pixel_of(canvas, "S"));
}

TEST_F(Parts, AWoundKeepsPointingAtTheAttackerAsThePlayerTurns) {
  HitFeedback hits;
  hits.taken({20, 0});
  hits.draw_wounds(canvas, {0, 0}, 0, canvas.bounds().centre(), 200);
  EXPECT_GT(drawing_offset().x, 100);
  canvas.begin(1920, 1080);
  hits.draw_wounds(canvas, {0, 0}, 90, canvas.bounds().centre(), 200);
  EXPECT_GT(drawing_offset().y, 100);
}

TEST_F(Parts, OnlyTheLatestWoundsAreKept) {
  HitFeedback hits;
  hits.taken({-20, 0});
  for (std::size_t wound = 0; wound < HitFeedback::most_wounds; ++wound) hits.taken({10 + 5 * wound, 0});
  hits.draw_wounds(canvas, {0, 0}, 0, canvas.bounds().centre(), 200);
  for (const ui::Vertex& vertex : canvas.draw_list().vertices) EXPECT_GT(vertex.position.x, 960);
}

TEST_F(Parts, AFullFeedDropsStrangersBeforeTheTeam) {
  KillFeed feed;
  feed.add({.victim = {"mate", true}});
  for (int stranger = 0; stranger < 9; ++stranger) feed.add({.victim = {std::to_string(stranger)}});
  feed.advance(1);
  feed.draw(canvas, icons, {0, 0});
  EXPECT_THAT(test::captions_of(canvas), testing::ElementsAre("8", "7", "6", "5", "mate"));
}

TEST_F(Parts, EveryItemHasAnIconAndADescription) {
  const Items items = test::must(test::must(RuleSet::load(data, "royale")).tables<Tables>()).items;
  for (const ItemId item : items.ids()) {
    EXPECT_TRUE(icons.has(icon_of(icons, item, items))) << items.name(item);
    EXPECT_NE(describe(ui::Words::shipped(), fresh_stack(item, items), items, {}), "") << items.name(item);
  }
}

TEST_F(Parts, AnIconWithNoAreaIsRefusedByName) {
  const test::TempFolder mod;
  mod.write("interface/icons.toml", "[rifle]\nshapes = [[[0, 0], [5, 0], [9, 0]]]\n");
  EXPECT_THAT(test::error_of(Icons::load(test::must(DataFolders::locate(mod.path())))),
              testing::HasSubstr("icons.toml:2: rifle.shapes"));
}

TEST(MapWindow, APointOutOfViewWaitsAtTheEdgeInItsDirection) {
  const MapWindow window{{0, 0, 200, 200}, {50, 50}, 2};
  EXPECT_EQ(window.to_canvas_within({60, 40}, 10), (Vec2{120, 80}));
  EXPECT_EQ(window.to_canvas_within({230, 140}, 10), (Vec2{190, 145}));
}

TEST(ClockText, ReadsZeroOnlyWhenTimeIsUp) {
  EXPECT_EQ(clock_text(59.2F), "1:00");
  EXPECT_EQ(clock_text(0.1F), "0:01");
  EXPECT_EQ(clock_text(-3), "0:00");
}

}  // namespace
}  // namespace shackle::hud
