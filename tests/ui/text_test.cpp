#include "shackle/ui/text.hpp"

#include <gmock/gmock.h>

#include "shackle/core/utf8.hpp"
#include "support/temp_folder.hpp"

namespace shackle::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::u32string decoded(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += take_character(text);
  return characters;
}

TEST(Utf8, DecodesEveryLength) { EXPECT_EQ(decoded("aé€😀"), U"aé€😀"); }

TEST(Utf8, ReplacesMalformedBytesAndKeepsWhatFollows) {
  for (const std::string bad : {"\x80", "\xC3", "\xE2\x82", "\xC0\xAF", "\xED\xA0\x80", "\xFF"}) {
    EXPECT_EQ(decoded(bad + "z"), U"\uFFFDz");
    EXPECT_EQ(decoded(bad), U"\uFFFD");
  }
}

TEST(Fonts, AMissingOrBrokenFileIsNamedWithTheCure) {
  const test::TempFolder folder;
  const Result<Fonts> missing = Fonts::load(folder.path());
  ASSERT_FALSE(missing);
  EXPECT_THAT(missing.error().message, AllOf(HasSubstr("Inter-Medium.otf"), HasSubstr("fonts-inter")));

  folder.write("Inter-Medium.otf", "not a font");
  const Result<Fonts> broken = Fonts::load(folder.path());
  ASSERT_FALSE(broken);
  EXPECT_THAT(broken.error().message, HasSubstr("not an OpenType font"));
}

class Text : public testing::Test {
 protected:
  float width(std::string_view text, const TextStyle& style = {}) { return text_width(fonts, text, style); }

  Fonts fonts = *Fonts::load();
};

TEST_F(Text, AGlyphIsRasterisedOncePerSize) {
  const Glyph small = fonts.glyph(Weight::bold, 20, U'H');
  const std::uint64_t revision = fonts.revision();
  EXPECT_EQ(fonts.glyph(Weight::bold, 20, U'H').in_atlas, small.in_atlas);
  EXPECT_EQ(fonts.revision(), revision);

  const Glyph large = fonts.glyph(Weight::bold, 60, U'H');
  EXPECT_NEAR(large.in_atlas.height, 60 * fonts.capital_height(Weight::bold), 1.5);
  EXPECT_TRUE(large.in_atlas.overlap(small.in_atlas).empty());
}

TEST_F(Text, AFullAtlasStartsAfreshOnTheNextFrame) {
  int pixels = Fonts::largest_pixels;
  while (!fonts.glyph(Weight::bold, pixels, U'W').in_atlas.empty()) ASSERT_GT(--pixels, 1);
  fonts.begin_frame();
  EXPECT_FALSE(fonts.glyph(Weight::bold, pixels, U'W').in_atlas.empty());
  EXPECT_EQ(fonts.atlas()[0], 255);
}

TEST_F(Text, TabularDigitsShareOneWidth) {
  EXPECT_LT(width("111"), width("000"));
  EXPECT_EQ(width("111", {.tabular = true}), width("000", {.tabular = true}));
}

TEST_F(Text, CapitalsCoverAccentedLetters) { EXPECT_EQ(width("café", {.capitals = true}), width("CAFÉ")); }

TEST_F(Text, ElidingFitsTheWidthAndKeepsCharactersWhole) {
  constexpr std::string_view name = "Éléonore über alles";
  EXPECT_EQ(elided(fonts, name, {}, width(name)), name);
  for (int room = 0; room < static_cast<int>(width(name)); room += 3) {
    const std::string cut = elided(fonts, name, {}, static_cast<float>(room));
    EXPECT_LE(width(cut), room + 0.1);
    EXPECT_TRUE(cut.empty() || cut.ends_with("…"));
    EXPECT_EQ(decoded(cut).find(replacement_character), std::u32string::npos);
  }
}

TEST_F(Text, WrapsAtSpacesAndLineFeeds) {
  EXPECT_THAT(wrapped(fonts, "drop loot fight\n\nwin", {}, width("drop loot")),
              ElementsAre("drop loot", "fight", "", "win"));
}

TEST_F(Text, AWordWiderThanTheLineIsBroken) {
  EXPECT_THAT(wrapped(fonts, "aaaaa", {}, width("aa")), ElementsAre("aa", "aa", "a"));
  EXPECT_THAT(wrapped(fonts, "éa", {}, 0), ElementsAre("é", "a"));
}

}  // namespace
}  // namespace shackle::ui
