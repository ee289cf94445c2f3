#include "shackle/render/colour_vision.hpp"

#include <gtest/gtest.h>

#include "shackle/render/channels.hpp"
#include "shackle/render/staging.hpp"
#include "shackle/tables/read.hpp"
#include "shackle/ui/theme.hpp"
#include "support/results.hpp"

namespace shackle::render {
namespace {

struct Deficiency {
  const char* name;
  ColourVision palette;
  Mat3 rows;  ///< What such an eye makes of linear RGB, after Machado, Oliveira and Fernandes (2009).
};

std::vector<Deficiency> deficiencies() {
  return {{"protanopia",
           ColourVision::red_green,
           {0.152F, 1.053F, -0.205F, 0.115F, 0.786F, 0.099F, -0.004F, -0.048F, 1.052F}},
          {"deuteranopia",
           ColourVision::red_green,
           {0.367F, 0.861F, -0.228F, 0.280F, 0.673F, 0.047F, -0.012F, 0.043F, 0.969F}},
          {"tritanopia",
           ColourVision::blue_yellow,
           {1.256F, -0.077F, -0.179F, -0.078F, 0.931F, 0.148F, 0.005F, 0.691F, 0.304F}}};
}

/// In CIELAB, where about 2 can just be told apart side by side.
Vec3 as_seen(Colour colour, ColourVision palette, const Deficiency& eye) {
  const Vec3 shown = glm::clamp(recolouring_for(palette) * channels_of(colour), 0.0F, 1.0F);
  const Vec3 linear = glm::clamp(glm::pow(shown, Vec3{2.2F}) * eye.rows, 0.0F, 1.0F);
  const Mat3 to_xyz{0.434F, 0.376F, 0.190F, 0.213F, 0.715F, 0.072F, 0.018F, 0.109F, 0.873F};
  const Vec3 root = glm::pow(glm::max(linear * to_xyz, 0.008856F), Vec3{1.0F / 3});
  return {116 * root.y - 16, 500 * (root.x - root.y), 200 * (root.y - root.z)};
}

using Swatches = std::vector<Colour>;

/// Each holds colours that a player must tell from one another.
std::vector<Swatches> colours_of_play() {
  const DataFolders data = test::must(DataFolders::locate());
  const Staging chained = test::must(load_staging(data, "chained"));
  const Node characters = test::must(data.load("tables", "characters"));
  const Node factory = test::must(data.load("looks", "factory"));
  const auto colour_in = [](const Node& table, std::string_view key) {
    return test::must(read_table<Colour>(*table.find(key)));
  };
  Swatches balls;
  for (const Node& character : characters.children) balls.push_back(colour_in(character, "colour"));
  const Node& paints = *factory.find("paints");
  return {{chained.marks.own, chained.marks.partner, chained.marks.enemy},
          {chained.bullets.friendly, chained.bullets.hostile},
          {colour_in(paints, "allowed"), colour_in(paints, "refused")},
          {ui::theme::good, ui::theme::gold, ui::theme::danger, ui::theme::info},
          test::must(load_staging(data, "factory")).wardrobe.skin_colours,
          balls};
}

float least_gap(const std::vector<Swatches>& groups, ColourVision palette, const Deficiency& eye) {
  float least = 1000;
  for (const Swatches& group : groups) {
    for (std::size_t one = 0; one < group.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) {
        least = std::min(
            least, glm::distance(as_seen(group[one], palette, eye), as_seen(group[other], palette, eye)));
      }
    }
  }
  return least;
}

TEST(ColourVision, EachPaletteKeepsApartWhatItsEyeWouldConfuse) {
  const std::vector<Swatches> groups = colours_of_play();
  for (const Deficiency& eye : deficiencies()) {
    EXPECT_LT(least_gap(groups, ColourVision::normal, eye), 15) << eye.name;
    EXPECT_GT(least_gap(groups, eye.palette, eye), 25) << eye.name;
  }
}

TEST(ColourVision, NoPaletteSinksAJumpsuitIntoTheIsland) {
  const DataFolders data = test::must(DataFolders::locate());
  const Colour suit = test::must(load_staging(data, "royale")).wardrobe.suit_colours.front();
  const Node materials = test::must(data.load("tables", "materials"));
  for (const char* name : {"grass", "sand", "dirt", "concrete", "brick", "rust_sheet", "ochre_sheet"}) {
    const Colour ground = test::must(read_table<Colour>(*materials.find(name)->find("colour")));
    for (const Deficiency& eye : deficiencies()) {
      const float unaided = least_gap({{suit, ground}}, ColourVision::normal, eye);
      EXPECT_GE(least_gap({{suit, ground}}, eye.palette, eye), std::min(unaided, 30.0F))
          << name << ", " << eye.name;
    }
  }
}

TEST(ColourVision, GreysAreLeftAlone) {
  for (const ColourVision vision : {ColourVision::normal, ColourVision::red_green, ColourVision::blue_yellow})
    EXPECT_LT(glm::distance(recolouring_for(vision) * Vec3{0.5F}, Vec3{0.5F}), 1e-5F);
}

}  // namespace
}  // namespace shackle::render
