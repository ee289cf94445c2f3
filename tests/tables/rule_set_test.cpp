#include "shackle/tables/rule_set.hpp"

#include <gmock/gmock.h>

#include "shackle/tables/files.hpp"
#include "support/results.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

using test::error_of;
using test::must;
using testing::AllOf;
using testing::HasSubstr;

struct Kettle {
  float boil_seconds = 1;
  int cups = 1;
  std::string maker;
  Colour colour;
  std::vector<Vec2> spouts;

  void prepare(Complaints& complaints) const {
    if (spouts.size() > 1 && spouts[0] == spouts[1]) complaints.add("spouts[1]", "expected another place");
  }
  static void fields(auto& field) {
    field("boil_seconds", &Kettle::boil_seconds, required({0, 100}));
    field("cups", &Kettle::cups, {1, 8});
    field("maker", &Kettle::maker);
    field("colour", &Kettle::colour);
    field("spouts", &Kettle::spouts, at_most(2));
  }
};

Result<Kettle> kettle_from(std::string_view text) {
  const auto node = parse_toml(text, "k.toml");
  if (!node) return node.error();
  return read_table<Kettle>(*node, "kettle");
}

TEST(Tables, AFileAsPeopleSaveItReadsLikeACleanOne) {
  std::string utf16 = "\xFF\xFE";
  for (const char letter : std::string_view{"boil_seconds = 5\r\ncups = 2\r\n"}) utf16 += {letter, '\0'};
  for (const std::string& text : {std::string{"boil_seconds = 5.0\ncups = 2"},
                                  std::string{"\xEF\xBB\xBF"
                                              "boil_seconds = 5\r\ncups = 2.0\r\n"},
                                  utf16}) {
    const Kettle kettle = must(kettle_from(text));
    EXPECT_EQ(kettle.boil_seconds, 5);
    EXPECT_EQ(kettle.cups, 2);
  }
}

TEST(Tables, AMistakeNamesTheFileLineKeyAndWhatWasExpected) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"\nboil_seconds = 'soon'",
       "k.toml:2: kettle.boil_seconds: expected a number from 0 to 100, found the text \"soon\""},
      {"boil_seconds = nan", "k.toml:1: kettle.boil_seconds: expected a number from 0 to 100, found nan"},
      {"boil_seconds = -1", "found -1"},
      {"cups = 2", "kettle: expected the key 'boil_seconds'"},
      {"boil_seconds = 1\ncups = 2.5",
       "k.toml:2: kettle.cups: expected a whole number from 1 to 8, found 2.5"},
      {"boil_seconds = 1\n\ncusp = 2", "k.toml:3: kettle: unknown key 'cusp'; did you mean 'cups'?"},
      {"boil = 1", "did you mean 'boil_seconds'?"},
      {"boil_seconds = 1\ncolour = 'red'", "expected a colour"},
      {"boil_seconds = 1\nspouts = [[1, 2],\n[3]]",
       "k.toml:3: kettle.spouts[1]: expected a list of 2, found a list of 1"},
      {"boil_seconds = 1\nspouts = [[1, inf]]", "kettle.spouts[0][1]: expected a number, found inf"},
      {"boil_seconds = 1\nspouts = [[1, 2],\n\n[1, 2]]",
       "k.toml:4: kettle.spouts[1]: expected another place"},
      {"boil_seconds = 1\ncups = = 2", "k.toml:2: not valid TOML"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(error_of(kettle_from(text)), HasSubstr(message));
}

TEST(Tables, EveryMistakeIsListedAtOnce) {
  EXPECT_THAT(error_of(kettle_from("boil_seconds = true\ncups = 0")),
              AllOf(HasSubstr("k.toml:1"), HasSubstr("k.toml:2")));
}

TEST(Tables, HugeOrEndlesslyNestedFilesAreRefused) {
  std::string dotted = "a";
  for (int depth = 0; depth < 200000; ++depth) dotted += ".a";
  EXPECT_THAT(error_of(parse_toml(dotted + " = 1", "k.toml")), HasSubstr("nested"));
  EXPECT_THAT(error_of(parse_toml("a = " + std::string(200000, '['), "k.toml")), HasSubstr("nested"));
  EXPECT_THAT(error_of(read_toml_file("/dev/zero")), HasSubstr("larger than the limit"));
}

class Layers : public testing::Test {
 protected:
  Layers() {
    game.write("tables/kettle.toml", "boil_seconds = 1\ncups = 1\nmaker = 'game'\nspouts = [[0, 0]]");
    game.write("rules/plain.toml", "game = 'tea'\n[kettle]\ncups = 2");
    mod.write("tables/kettle.toml", "maker = 'mod'\ncups = 7");
    mod.write("rules/quick.toml", "base = 'plain'\n[kettle]\nboil_seconds = 3");
  }

  Result<Kettle> load(std::string_view mode, const std::vector<std::string>& settings = {}) const {
    const auto rules = RuleSet::load(DataFolders{{game.path(), mod.path()}}, mode, settings);
    if (!rules) return rules.error();
    return rules->table<Kettle>("kettle");
  }

  test::TempFolder game;
  test::TempFolder mod;
};

TEST_F(Layers, ModsRuleSetsAndFlagsEachChangeOnlyTheirOwnKeys) {
  const Kettle quick = must(load("quick"));
  EXPECT_EQ(std::tie(quick.boil_seconds, quick.cups, quick.maker), std::tuple(3.0F, 2, "mod"));
  const Kettle set = must(load("quick", {"kettle.cups=4", "kettle.maker=me too", "kettle.spouts[0].1=9"}));
  EXPECT_EQ(std::tie(set.boil_seconds, set.cups, set.maker), std::tuple(3.0F, 4, "me too"));
  EXPECT_EQ(set.spouts.at(0), Vec2(0, 9));
}

TEST_F(Layers, AMistakeIsBlamedOnTheLayerThatMadeIt) {
  EXPECT_THAT(error_of(load("plain", {"kettle.cups=99"})),
              HasSubstr("--set kettle.cups=99: kettle.cups: expected"));
  EXPECT_THAT(error_of(load("plain", {"kettle.cup=1"})),
              HasSubstr("--set kettle.cup=1: kettle: unknown key 'cup'"));
  EXPECT_THAT(error_of(load("plain", {"ketle.cups=1"})), HasSubstr("did you mean 'kettle'?"));
  EXPECT_THAT(error_of(load("plain", {"cups"})), HasSubstr("expected table.key=value"));
  EXPECT_THAT(error_of(load("plain", {"kettle.spouts.5=1"})), HasSubstr("expected an index below 1"));
  EXPECT_THAT(error_of(load("../plain")), HasSubstr("unknown mode"));
  const auto path = mod.write("tables/kettle.toml", "\nmaker = 5");
  EXPECT_THAT(error_of(load("plain")), HasSubstr(path.string() + ":2"));
}

TEST_F(Layers, AModsTableThatNothingReadsIsRefused) {
  mod.write("tables/kettel.toml", "cups = 3");
  EXPECT_THAT(error_of(load("plain")), AllOf(HasSubstr("kettel.toml"), HasSubstr("did you mean 'kettle'?")));
}

TEST_F(Layers, RuleSetsBasedOnEachOtherAreRefused) {
  mod.write("rules/plain.toml", "base = 'quick'");
  EXPECT_THAT(error_of(load("quick")), HasSubstr("in a circle"));
}

}  // namespace
}  // namespace shackle
