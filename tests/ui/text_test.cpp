#include "shackle/ui/text.hpp"

#include <gmock/gmock.h>

#include "shackle/core/utf8.hpp"
#include "shackle/tables/data_folders.hpp"
#include "shackle/ui/letters.hpp"
#include "shackle/ui/typeface.hpp"
#include "shackle/ui/words.hpp"
#include "support/results.hpp"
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

  std::u32string drawn(std::string_view text, const TextStyle& style = {}) {
    std::u32string characters;
    while (!text.empty()) characters += take_letter(fonts, text, style).character;
    return characters;
  }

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

TEST_F(Text, PairsAreKernedButNotTabularDigits) {
  for (const Weight weight : {Weight::regular, Weight::bold, Weight::display}) {
    const TextStyle style{.size = 100, .weight = weight, .capitals = true};
    EXPECT_LT(width("AV", style), width("A", style) + width("V", style) - 4);
    EXPECT_LT(width("ac", style), width("A", style) + width("C", style) - 1);
  }
  EXPECT_EQ(width("7.4", {.tabular = true}), width("1.1", {.tabular = true}));
}

TEST_F(Text, LatinGreekAndCyrillicDrawInBothCases) {
  constexpr std::string_view names = "Café Łukasz Žižek Nguyễn Straße Οδυσσέας Ёжик Їжак Ґанок";
  for (const Weight weight : {Weight::regular, Weight::bold, Weight::display}) {
    EXPECT_EQ(drawn(names, {.weight = weight}), decoded(names));
    EXPECT_EQ(drawn(names, {.weight = weight, .capitals = true}),
              U"CAFÉ ŁUKASZ ŽIŽEK NGUYỄN STRAẞE ΟΔΥΣΣΕΑΣ ЁЖИК ЇЖАК ҐАНОК");
  }
}

TEST_F(Text, AnyOtherCharacterIsOnePlaceholder) {
  EXPECT_EQ(drawn("a漢א😀\uFE0F\uE000\xFFz"), U"a□□□□□z");
  EXPECT_EQ(drawn("\u0301"), U"□");
  EXPECT_FALSE(fonts.glyph(Weight::display, 20, placeholder_character).in_atlas.empty());
}

TEST_F(Text, AccentsStackOverTheirLetterAndTakeNoRoom) {
  std::string_view text = "E\u0302\u0301\u0301\u0301\u0301x";
  const Letter letter = take_letter(fonts, text, {.size = 1});
  EXPECT_EQ(text, "x");
  ASSERT_EQ(letter.accents.size(), Letter::most_accents);
  Typeface& face = fonts.face(Weight::regular);
  Rect below = face.metrics(U'E').ink;
  for (const Letter::Accent& accent : letter.accents) {
    const Rect ink = face.metrics(accent.character).ink.moved(accent.offset);
    EXPECT_LT(ink.bottom(), below.y);
    EXPECT_NEAR(ink.centre().x, below.centre().x, 1e-4);
    below = ink;
  }
  EXPECT_EQ(width("Ре\u0301на"), width("Рена"));
  EXPECT_EQ(drawn("i\u0308"), U"ı");
  EXPECT_THAT(wrapped(fonts, "e\u0301a", {}, 0), ElementsAre("e\u0301", "a"));
}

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

class Wording : public testing::Test {
 protected:
  Wording() {
    folder.write("game/words/hud.toml", R"(down = "{name} is down, {name}! {{{time}}}"
kills = ["A kill", "{count} kills"]
[side]
left = "Left")");
  }
  Result<Words> load() const {
    return Words::load(DataFolders{{folder.path() / "game", folder.path() / "mod"}});
  }

  test::TempFolder folder;
};

TEST_F(Wording, FillsByNameAndTakesAFillAsPlainText) {
  const Words words = test::must(load());
  EXPECT_EQ(words("hud.down", {{"time", 3}, {"name", "{time} %s {"}}),
            "{time} %s { is down, {time} %s {! {3}");
  EXPECT_EQ(words("hud.kills", {{"count", 1}}), "A kill");
  EXPECT_EQ(words("hud.kills", {{"count", 0}}), "0 kills");
  EXPECT_EQ(words.among("hud.side", "left"), "Left");
  EXPECT_EQ(words("hud.side"), Words::missing);
  EXPECT_EQ(words("hud.nothing", {{"count", 1}}), Words::missing);
  EXPECT_THAT(words.keys(), ElementsAre("hud.down", "hud.kills", "hud.side.left"));
}

TEST_F(Wording, AModReplacesRowsAndMayDropAPlaceholder) {
  folder.write("mod/words/hud.toml", "down = '{name} fiel'");
  const Words words = test::must(load());
  EXPECT_EQ(words("hud.down", {{"name", "Ada"}, {"time", 3}}), "Ada fiel");
  EXPECT_THAT(words.placeholders("hud.down"), ElementsAre("name", "time"));
  EXPECT_EQ(words("hud.side.left"), "Left");
  EXPECT_THAT(words.complaints(), ElementsAre());
}

TEST_F(Wording, AModsBadRowIsNamedAndLeavesTheGamesOwn) {
  for (const auto& [row, complaint] : std::vector<std::pair<std::string, std::string>>{
           {"kill = 'x'", "did you mean 'hud.kills'"},
           {"kills = '{count'", "a brace has no partner"},
           {"kills = 'count}'", "a brace has no partner"},
           {"kills = '{:>99999}'", "only {count}"},
           {"kills = ['one']", "a singular and a plural"},
           {"kills = 3", "expected text"},
           {"kills = '" + std::string(1001, 'x') + "'", "at most 1000 bytes"}}) {
    folder.write("mod/words/hud.toml", row);
    const Words words = test::must(load());
    EXPECT_THAT(words.complaints(),
                ElementsAre(AllOf(HasSubstr("mod/words/hud.toml:1"), HasSubstr(complaint))));
    EXPECT_EQ(words("hud.kills", {{"count", 2}}), "2 kills");
  }
  folder.write("mod/words/hud.toml", "kills = ");
  EXPECT_THAT(test::error_of(load()), HasSubstr("hud.toml"));
}

TEST(ShippedWords, HaveNoBadRow) {
  const Words words = Words::shipped();
  EXPECT_TRUE(words.has("ui.on"));
  EXPECT_THAT(words.complaints(), ElementsAre());
}

}  // namespace
}  // namespace shackle::ui
