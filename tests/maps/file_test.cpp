#include <gmock/gmock.h>

#include "drawing.hpp"
#include "shackle/core/random.hpp"
#include "shackle/maps/map_file.hpp"
#include "shackle/maps/map_import.hpp"
#include "shackle/parkour/polyhedra.hpp"

namespace shackle {
namespace {

using test::Drawing;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const Box crate{{1, 0, -6}, {3, 1.5F, -2}};

Result<MapDraft> imported(const std::string& text, const MapSettings& settings = {}) {
  return import_map(text, "a.map", settings, {}, {});
}
std::string world_of(const std::string& brushes) { return Drawing{brushes}.text(); }
std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}
Box bounds_of(const Solid& solid) {
  Box bounds;
  for (const Face& face : faces_of(solid.planes)) bounds.include(bounds_around(face.corners));
  return bounds;
}

TEST(MapFile, ConvertsUnitsAndAxes) {
  // As TrenchBroom saves a box from (32, 64, 0) to (96, 192, 48).
  const std::string text = world_of(R"({
( 32 64 0 ) ( 32 65 0 ) ( 32 64 1 ) a 0 0 0 1 1
( 32 64 0 ) ( 32 64 1 ) ( 33 64 0 ) a 0 0 0 1 1
( 32 64 0 ) ( 33 64 0 ) ( 32 65 0 ) a 0 0 0 1 1
( 96 192 48 ) ( 96 193 48 ) ( 97 192 48 ) a 0 0 0 1 1
( 96 192 48 ) ( 97 192 48 ) ( 96 192 49 ) a 0 0 0 1 1
( 96 192 48 ) ( 96 192 49 ) ( 96 193 48 ) a 0 0 0 1 1
})");
  EXPECT_EQ(bounds_of(test::must(imported(text)).level.solids[0]), crate);
  EXPECT_EQ(bounds_of(test::must(imported(text, {.units_per_metre = 16})).level.solids[0]),
            (Box{2.0F * crate.min, 2.0F * crate.max}));
}

TEST(MapFile, ReadsAlikeHoweverItWasSaved) {
  const std::string clean = world_of(Drawing::brush(crate));
  std::string wide = "\xFF\xFE";
  for (const char letter : clean) wide += std::string{letter, '\0'};
  const std::string primitive =
      replaced(replaced(Drawing::brush(crate, "( ( 1 0 0 ) ( 0 1 0 ) ) wall", "0 0 0"), "{", "{ brushDef {"),
               "}", "} }");
  const std::vector<std::string> forms{
      world_of(Drawing::brush(crate, "wall", Drawing::valve)),
      world_of(Drawing::brush(crate, "WALL", "0 0 0 1 1 134217728 0 0")),
      world_of(Drawing::brush(crate, "\"a wall\"", "[1 0 0 0] [0 1 0 0] +0 .5 1E0 0 0 0 255 255 255 //TX1")),
      world_of(Drawing::brush(crate, "{fence(2)")),
      world_of(primitive),
      replaced(clean, "\n", "\r\n"),
      replaced(clean, "\n", "\r"),
      replaced(clean, "\n", " // a { comment \"\n\n"),
      replaced(replaced(clean, "( ", "("), " )", ")"),
      replaced(replaced(clean, " ", "\t"), "192", "1.92e+02"),
      replaced(clean, "spawn\"\n",
               "spawn\"\n\"wad\" \"c:\\quake\\\"\n\"message\" \"say \\\"hi\\\" // \xE9 }\"\n"),
      "\xEF\xBB\xBF// Game: Quake\n" + clean + "\x1A",
      clean.substr(0, clean.size() - 1),
      wide};
  for (const std::string& form : forms) {
    const Result<MapDraft> draft = imported(form);
    ASSERT_TRUE(draft) << draft.error().message << "\n" << form;
    EXPECT_EQ(bounds_of(draft->level.solids[0]), crate) << form;
    EXPECT_THAT(draft->warnings, testing::IsEmpty()) << form;
  }
}

TEST(MapFile, AMistakeNamesItsLine) {
  const std::string clean = world_of(Drawing::brush(crate));
  const auto with_line = [&](int line, std::string_view text) {
    std::size_t from = 0;
    for (int passed = 1; passed < line; ++passed) from = clean.find('\n', from) + 1;
    return test::error_of(
        imported(clean.substr(0, from) + std::string{text} + clean.substr(clean.find('\n', from))));
  };
  EXPECT_EQ(with_line(5, "( 0 0 zero ) ( 0 1 0 ) ( 0 0 1 ) a 0 0 0 1 1"),
            "a.map:5: expected a number, found \"zero\"");
  EXPECT_EQ(with_line(5, "( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) a 0 0"),
            "a.map:5: expected a number, found the end of the line");
  EXPECT_THAT(with_line(6, "( 0 0 nan ) ( 0 1 0 ) ( 0 0 1e999 ) a 0 0 0 1 1"),
              StartsWith("a.map:6: expected a number"));
  EXPECT_THAT(with_line(7, "( 0 0 0 ) ( 0 1 0 ) a 0 0 0 1 1"), StartsWith("a.map:7: expected '('"));
  EXPECT_THAT(with_line(2, "\"classname\" \"worldspawn"), StartsWith("a.map:2: a quote is not closed"));
  EXPECT_THAT(with_line(2, "\"classname\""), StartsWith("a.map:2: the key \"classname\" has no"));
  EXPECT_THAT(with_line(10, "{"), StartsWith("a.map:10: a brush cannot hold another"));
  EXPECT_EQ(with_line(11, ""), "a.map:1: the file ends before this entity is closed");
  EXPECT_THAT(test::error_of(imported("")), HasSubstr("expected an entity"));
  EXPECT_THAT(test::error_of(imported("\x1b[2J")), HasSubstr("found \"\\u001b\""));
  EXPECT_THAT(test::error_of(imported(world_of(""))), HasSubstr("no brushes"));
}

TEST(MapFile, WhatIsPastALimitIsRefused) {
  const auto repeated = [](std::string_view text, std::size_t count) {
    std::string all;
    for (std::size_t index = 0; index < count; ++index) all += text;
    return all;
  };
  EXPECT_THAT(test::error_of(imported(repeated("{", 100'000))), HasSubstr("cannot hold another"));
  EXPECT_THAT(test::error_of(imported(repeated("{}", most_map_entities + 1))),
              HasSubstr("more than 32768 entities"));
  EXPECT_THAT(test::error_of(imported(world_of(repeated("{}", most_map_brushes + 1)))),
              HasSubstr("more than 32768 brushes"));
  EXPECT_THAT(
      test::error_of(imported(world_of("{" + repeated("(0 0 0) (0 1 0) (0 0 1) a 0 0 0 1 1\n", 257) + "}"))),
      HasSubstr("more than 256 faces"));
  const std::string intricate = "{" + repeated("(0 0 0) (0 1 0) (0 0 1) a 0 0 0 1 1\n", 33) + "}";
  EXPECT_THAT(test::error_of(imported(world_of(repeated(intricate, 257)))), HasSubstr("have over 32 faces"));
  EXPECT_THAT(test::error_of(imported(world_of(Drawing::brush({{0, 0, 0}, {1000, 1, 1}})))),
              StartsWith("a.map:3: a brush reaches more than 900 m"));
  EXPECT_THAT(test::error_of(imported(world_of(Drawing::brush({{0, 0, 0}, {1, 500, 1}})))),
              HasSubstr("500 m tall"));
}

TEST(MapFile, OdditiesAreCountedAndTheRestIsKept) {
  Drawing map{Drawing::brush(crate) + "{\n( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) a 0 0 0 1 1\n}\n{\n}\n" +
              "{ patchDef2 { a ( 1 1 0 0 0 ) ( ( ( 0 0 0 0 0 ) ) ) } }\n"};
  for (int count = 0; count < 3; ++count) map.mark("monster_dog", {0, 0, 0});
  map.mark("light", {0, 0, 0}).solid("trigger_teleport", crate, "\"target\" \"nowhere\"");
  const MapDraft draft = test::must(imported(map.text()));
  EXPECT_THAT(draft.warnings,
              ElementsAre("a.map:16: warning: a curved patch is left out (1 in all)",
                          "a.map:11: warning: a degenerate brush is left out (2 in all)",
                          "a.map:18: warning: unknown entity \"monster_dog\" is left out (3 in all)",
                          HasSubstr("a teleporter with no destination")));
  EXPECT_EQ(bounds_of(draft.level.solids[0]), crate);

  for (int kind = 0; kind < 100; ++kind) map.mark(fmt::format("thing_{}", kind), {0, 0, 0});
  EXPECT_EQ(test::must(imported(map.text())).warnings.back(),
            "a.map:355: warning: further oddities (40 in all)");
}

TEST(MapFile, ABrushWithTooManyFacesIsCutUp) {
  std::string drum =
      "{\n( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) a 0 0 0 1 1\n( 0 0 64 ) ( 0 1 64 ) ( 1 0 64 ) a 0 0 0 1 1\n";
  for (int side = 0; side < 120; ++side) {
    const Vec3 at = forward_of(3.0F * static_cast<float>(side)) * 5.0F;
    drum += fmt::format("( {} ) ( {} ) ( {} ) a 0 0 0 1 1\n", Drawing::point(at + up), Drawing::point(at),
                        Drawing::point(at + right_of(3.0F * static_cast<float>(side))));
  }
  const Level level = test::must(imported(world_of(drum + "}\n"))).level;
  for (const Solid& solid : level.solids) EXPECT_LE(solid.planes.size(), Solid::most_planes);
  const LevelCollision collision{level};
  for (const float yaw : {10.0F, 100.0F, 190.0F, 280.0F})
    EXPECT_NEAR(collision.fixed().ray(forward_of(yaw) * 10.0F + up, up, Blocks::movement).fraction, 0.5F,
                0.01F);
}

TEST(MapFile, DamageAnywhereGivesAMapOrAnErrorWithTheFilesName) {
  Drawing map;
  map.wall(crate).solid("func_door", crate, "\"angle\" \"-1\"").mark("info_player_start", {0, 1, 0});
  Random random{1, "damage"};
  for (int trial = 0; trial < 500; ++trial) {
    std::string text = map.text();
    constexpr std::string_view letters = "{}()[]\"\\/ \n-e9.";
    for (int count = 0; count < 3; ++count) {
      const std::size_t at = random.below(text.size());
      text[at] = letters[random.below(letters.size())];
    }
    if (const Result<MapDraft> draft = imported(text); !draft) {
      ASSERT_THAT(draft.error().message, StartsWith("a.map:"));
    }
  }
}

}  // namespace
}  // namespace shackle
