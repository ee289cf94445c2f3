#include <gmock/gmock.h>

#include "hud/staged_match.hpp"
#include "shackle/hud/item_look.hpp"
#include "shackle/hud/parkour_overlay.hpp"
#include "support/sketch.hpp"

namespace shackle::hud {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;

TEST(BodyOnScreen, HealthAndHealingAreInItsOwnPoints) {
  test::StagedMatch match{test::Sketch{}.level};
  match.give("medkit", 1);
  match.give("bandage", 1);
  match.tables.physiques[Physique::light].health_share = 0.6F;
  match.tables.physiques[Physique::heavy].health_share = 2;

  set_physique(match.view.character, Physique::light, match.tables);
  EXPECT_THAT(match.text(), Contains("60"));
  match.panel = Panel::inventory;
  match.wait(1);
  EXPECT_THAT(match.text(), IsSupersetOf({"Heals to 60", "Heals 9, up to 45"}));

  set_physique(match.view.character, Physique::heavy, match.tables);
  EXPECT_THAT(match.text(), IsSupersetOf({"Heals to 200", "Heals 30, up to 150"}));
}

/// The player stands a metre south of a block, facing it.
struct Overlaid : test::StagedMatch {
  explicit Overlaid(float height) : StagedMatch{level_with_block(height)} {
    set_physique(view.character, Physique::light, tables);
    view.character.mover.position = {0, skin, 1};
    view.character.mover.footing = skin;
    view.character.mover.grounded = true;
  }

  static Level level_with_block(float height) {
    test::Sketch sketch{40};
    sketch.box({-2, 0, -3}, {2, height, 0});
    sketch.level.ledges = {{{-2, height, 0}, {2, height, 0}}, {{30, 1, 0}, {34, 1, 0}}};
    return sketch.level;
  }

  std::vector<std::string> draw(const std::optional<NavOutline>& nav = std::nullopt) {
    lines.clear();
    canvas.begin(pixels.x, pixels.y);
    draw_parkour_overlay(canvas, lines, view, nav);
    return test::captions_of(canvas);
  }
  std::optional<Colour> colour_of_line_from(Vec3 point) const {
    const auto found = std::ranges::find(lines.all(), point, &render::DebugLine::from);
    return found == lines.all().end() ? std::nullopt : std::optional{found->style.colour};
  }

  render::DebugLines lines;
};

TEST(ParkourOverlay, ColoursNearLedgesByBandAndNamesTheMove) {
  for (const auto& [height, tactic, words] : {std::tuple{0.6F, Tactic::hop, "hop, 1.0 m off"},
                                              {1.2F, Tactic::vault, "vault, 1.0 m off"},
                                              {2.2F, Tactic::mantle, "mantle, 1.0 m off"},
                                              {3.2F, Tactic::wall_hop, "wall hop, 1.0 m off"},
                                              {4.0F, Tactic::none, "none"}}) {
    Overlaid match{height};
    EXPECT_THAT(match.draw(), Contains(words));
    EXPECT_EQ(match.colour_of_line_from({-2, height, 0}), tactic_colour(tactic)) << height;
    EXPECT_FALSE(match.colour_of_line_from({30, 1, 0})) << "too far off";
  }
}

TEST(ParkourOverlay, PlansOnlyWhatTheBodyCanDo) {
  Overlaid match{2.2F};
  match.draw();
  EXPECT_EQ(match.colour_of_line_from(match.view.character.mover.position), tactic_colour(Tactic::mantle));
  set_physique(match.view.character, Physique::heavy, match.tables);
  EXPECT_THAT(match.draw(), Contains("none"));
  EXPECT_FALSE(match.colour_of_line_from(match.view.character.mover.position));
}

TEST(ParkourOverlay, FollowsAMoveThatIsUnderWay) {
  Overlaid match{2.2F};
  Mover& mover = match.view.character.mover;
  for (int tick = 0; tick < 15; ++tick) {
    step_mover(mover, {.move = {0, 1}, .parkour = true}, match.tables.body, match.tables.movement,
               match.view.space(), match.collision.ledges());
  }
  EXPECT_THAT(match.draw(), Contains(testing::MatchesRegex("mantle [1-9][0-9]%")));
}

TEST(ParkourOverlay, ShowsTheMeshOrSaysWhyNot) {
  Overlaid match{1};
  EXPECT_THAT(match.draw(), Contains(HasSubstr("Only the server")));
  const NavOutline nav{{{{5, 0, 5}, {6, 0, 5}}}, {{{7, 0, 7}, {7, 0, 9}, Tactic::leap}}};
  EXPECT_THAT(match.draw(nav), testing::Not(Contains(HasSubstr("Only the server"))));
  EXPECT_TRUE(match.colour_of_line_from({5, 0, 5}));
  EXPECT_TRUE(match.colour_of_line_from({7, 0, 7}));
}

}  // namespace
}  // namespace shackle::hud
