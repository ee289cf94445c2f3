#include "shackle/level/level_svg.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/collision/brush.hpp"

namespace shackle {
namespace {

TEST(LevelSvg, DrawsHigherSolidsLaterAndLeavesOutHiddenAndSunkenOnes) {
  Level level;
  level.sea_level = 0.0F;
  const MaterialId seen = level.materials.add("seen", {});
  const MaterialId hidden = level.materials.add("hidden", {.pattern = Pattern::hidden});
  level.solids = {{planes_of({{11, 0, 0}, {12, 9, 1}}), seen},
                  {planes_of({{21, 0, 0}, {22, 1, 1}}), seen},
                  {planes_of({{31, 0, 0}, {32, 1, 1}}), hidden},
                  {planes_of({{41, -2, 0}, {42, -1, 1}}), seen}};
  const std::string svg = level_svg(level);
  ASSERT_THAT(svg, testing::HasSubstr("11.00,1.00"));
  EXPECT_LT(svg.find("21.00,1.00"), svg.find("11.00,1.00"));
  EXPECT_THAT(svg, testing::Not(testing::HasSubstr("31.00,1.00")));
  EXPECT_THAT(svg, testing::Not(testing::HasSubstr("41.00,1.00")));
}

TEST(LevelSvg, DrawsLayersAndCountsThemInALegend) {
  const std::array layers{SvgLayer{"vault", Colour::rgb(0x00ff80), true, {{Vec3{1, 9, 2}, Vec3{3, 9, 2}}}}};
  const std::string svg = level_svg({}, layers);
  EXPECT_THAT(svg, testing::ContainsRegex("M1.00,2.00L3.00,2.00M[^>]*stroke='#00ff80'"));
  EXPECT_THAT(svg, testing::HasSubstr(">vault (1)</text>"));
}

TEST(LevelSvg, EscapesNames) {
  Level level;
  level.places.push_back({"<b>Salt & Rope", {}});
  EXPECT_THAT(level_svg(level), testing::HasSubstr(">&#60;b&#62;Salt &#38; Rope</text>"));
}

}  // namespace
}  // namespace shackle
