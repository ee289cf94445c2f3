#include "shackle/ui/canvas.hpp"

#include <numbers>

#include <gmock/gmock.h>

#include "shackle/ui/animation.hpp"
#include "support/captions.hpp"
#include "support/text_faults.hpp"

namespace shackle::ui {
namespace {

class Drawing : public testing::Test {
 protected:
  Drawing() { canvas.begin(1920, 1080); }

  /// The area covered, in pixels, weighted by opacity. Overlapping triangles count twice.
  double ink() const {
    const DrawList& list = canvas.draw_list();
    double total = 0;
    for (std::size_t index = 0; index < list.indices.size(); index += 3) {
      const Vertex& a = list.vertices.at(list.indices[index]);
      const Vertex& b = list.vertices.at(list.indices[index + 1]);
      const Vertex& c = list.vertices.at(list.indices[index + 2]);
      const double area =
          std::abs(glm::determinant(glm::mat2{b.position - a.position, c.position - a.position})) / 2;
      total += area * (a.colour.alpha + b.colour.alpha + c.colour.alpha) / (3 * 255);
    }
    return total;
  }

  Canvas canvas{*Fonts::load()};
};

TEST_F(Drawing, HasTheSameUnitsAtEveryResolution) {
  for (const int height : {360, 720, 2160}) {
    canvas.begin(height * 16 / 9, height);
    EXPECT_NEAR(canvas.bounds().width, 1920, 0.01);
    EXPECT_NEAR(canvas.bounds().height, 1080, 0.01);
  }
  canvas.begin(720, 1280);
  EXPECT_FLOAT_EQ(canvas.bounds().width, Canvas::least_size.x);
}

TEST_F(Drawing, APreferredScaleIsGrantedAsFarAsThePageStillFits) {
  const auto height_for = [&](float scale, Vec2 needs) {
    canvas.prefer({.scale = scale});
    canvas.begin(1280, 720);
    Rect area = canvas.bounds();
    const Canvas::Layer fit = canvas.fitted(area, needs);
    EXPECT_NEAR(area.width, canvas.bounds().width, 0.01);
    canvas.text("End", area.at(anchor::bottom_right), {}, anchor::bottom_right);
    return area.height;
  };
  EXPECT_NEAR(height_for(0.75F, {100, 100}), 1440, 0.01);
  EXPECT_NEAR(height_for(1.5F, {100, 100}), 720, 0.01);
  EXPECT_NEAR(height_for(1, {100, 1200}), 1200, 0.01);
  EXPECT_NEAR(height_for(1.5F, {100, 900}), 900, 0.01);
  EXPECT_NEAR(canvas.bounds().height, 1080, 0.01);
  EXPECT_NEAR(canvas.draw_list().captions.at(0).area.right(), 1920, 0.01);
  EXPECT_EQ(test::text_faults(canvas), "");
}

TEST_F(Drawing, ReducedMotionStillsPulsesAndSlides) {
  EXPECT_NE(canvas.pulse(0, 1), canvas.pulse(0.5F, 1));
  EXPECT_EQ(canvas.arrived(0.25F), 0.25F);
  canvas.prefer({.reduced_motion = true});
  EXPECT_EQ(canvas.pulse(0, 1), canvas.pulse(0.5F, 1));
  EXPECT_EQ(canvas.arrived(0.25F), 1);
}

TEST_F(Drawing, ACaptionTellsWhenItCannotBeReadInFull) {
  canvas.label("Fits…", {0, 0, 200, 40}, {});
  EXPECT_EQ(test::text_faults(canvas), "");
  canvas.label("Far too long", {0, 50, 60, 40}, {});
  canvas.paragraph("One\nTwo", {0, 100, 200, 40}, {});
  canvas.text("Off the edge", {1900, 200}, {});
  EXPECT_THAT(test::text_faults(canvas),
              testing::MatchesRegex("'Far.*' is cut short\n'One…' is cut short\n'Off the edge' overflows\n"));
  EXPECT_EQ(test::text_overlaps(canvas), "");
  canvas.text("Over", {0, 20}, {});
  EXPECT_EQ(test::text_overlaps(canvas), "'Over' lies on 'Fits…'\n");
}

TEST_F(Drawing, GlyphsMapTexelToPixelAtEveryResolutionAndScale) {
  canvas.prefer({.scale = 1.25F});
  for (const int height : {720, 1080, 2160}) {
    canvas.begin(height * 16 / 9, height);
    Rect area = canvas.bounds();
    const Canvas::Layer fit = canvas.fitted(area, {100, 100});
    canvas.text("Wave\u0301", {100.3F, 100.7F}, {});
    ASSERT_EQ(canvas.draw_list().vertices.size(), 5 * 4);
    for (std::size_t corner = 0; corner < canvas.draw_list().vertices.size(); corner += 4) {
      const Vertex& low = canvas.draw_list().vertices[corner];
      const Vertex& high = canvas.draw_list().vertices[corner + 2];
      EXPECT_LT(glm::distance(low.position, glm::round(low.position)), 0.01F);
      EXPECT_LT(glm::distance(high.position - low.position, (high.uv - low.uv) * float{Fonts::atlas_side}),
                0.01F);
    }
  }
}

TEST_F(Drawing, ARoundedBoxCoversItsArea) {
  canvas.box({10, 10, 200, 100}, Colour{}, 30);
  EXPECT_NEAR(ink(), 200 * 100 - (4 - std::numbers::pi) * 30 * 30, 50);
}

TEST_F(Drawing, ARingCoversItsArea) {
  canvas.ring({300, 300}, 100, Colour{}, 4);
  EXPECT_NEAR(ink(), 2 * std::numbers::pi * 100 * 4, 15);
}

TEST_F(Drawing, AConcavePolygonCoversItsAreaWoundEitherWay) {
  std::vector<Vec2> cup{{0, 0}, {30, 0}, {30, 60}, {60, 60}, {60, 0}, {90, 0}, {90, 90}, {45, 90}, {0, 90}};
  for (int pass = 0; pass < 2; ++pass) {
    canvas.begin(1920, 1080);
    canvas.polygon(cup, Colour{});
    EXPECT_NEAR(ink(), 90 * 90 - 30 * 60, 5);
    std::ranges::reverse(cup);
  }
}

TEST_F(Drawing, DegenerateShapesMakeOnlyFiniteVertices) {
  canvas.line({5, 5}, {5, 5}, Colour{}, 2);
  canvas.polygon(std::vector<Vec2>{{0, 0}, {9, 9}, {9, 0}, {0, 9}, {0, 9}}, Colour{});
  canvas.box({0, 0, -4, 9}, Colour{}, 50);
  canvas.arc({0, 0}, 9, 40, 40, Colour{}, 1);
  EXPECT_TRUE(std::isfinite(ink()));
}

TEST_F(Drawing, LayersNestAndEnd) {
  {
    const Canvas::Layer outer = canvas.clipped({0, 0, 100, 100});
    const Canvas::Layer half = canvas.faded(0.5F);
    const Canvas::Layer inner = canvas.clipped({60, 60, 100, 100});
    canvas.box({0, 0, 100, 100}, Colour{});
  }
  EXPECT_NEAR(ink(), 5000, 50);
  EXPECT_EQ(canvas.draw_list().batches.back().clip, (Rect{60, 60, 40, 40}));
  EXPECT_EQ(canvas.clip(), canvas.bounds());
}

TEST_F(Drawing, OnlyAnImageOrAClipStartsANewBatch) {
  canvas.box({0, 0, 50, 50}, Colour{}, 4);
  canvas.text("Shackle", {50, 50}, {});
  canvas.disc({9, 9}, 4, Colour{});
  EXPECT_EQ(canvas.draw_list().batches.size(), 1U);
  canvas.image(std::make_shared<Image>(1, 1), {0, 0, 9, 9});
  EXPECT_EQ(canvas.draw_list().batches.size(), 2U);
}

TEST_F(Drawing, GlyphsLandOnWholePixels) {
  canvas.begin(1280, 720);
  canvas.text("Crisp", {100.3F, 200.7F}, {}, anchor::centre);
  ASSERT_EQ(canvas.draw_list().vertices.size(), 20U);
  for (const Vertex& vertex : canvas.draw_list().vertices) {
    EXPECT_LT(glm::distance(vertex.position, glm::round(vertex.position)), 0.01F);
  }
}

TEST_F(Drawing, AParagraphThatRunsOutOfRoomSaysSo) {
  const TextStyle style;
  canvas.paragraph("one\ntwo\nthree", {0, 0, 300, style.line_height() * 2.5F}, style);
  EXPECT_THAT(test::captions_of(canvas), testing::ElementsAre("one", "two…"));
}

TEST(Animation, SmoothingDoesNotDependOnFrameRate) {
  float stepped = 0;
  for (int frame = 0; frame < 10; ++frame) stepped = smoothed(stepped, 1, 0.1F, 0.02F);
  EXPECT_NEAR(stepped, 0.75F, 1e-4F);
}

TEST(Animation, ATransitionTurnsRoundWithoutAJump) {
  Transition panel{1};
  panel.update(true, 0.5F);
  const float half_way = panel.amount();
  panel.update(false, 0.01F);
  EXPECT_NEAR(panel.amount(), half_way, 0.02F);
  panel.update(false, 1);
  EXPECT_FALSE(panel.visible());
}

}  // namespace
}  // namespace shackle::ui
