// What one release wrote, read by another whose structs have changed.

#include <gmock/gmock.h>

#include "shackle/core/form.hpp"
#include "shackle/core/random.hpp"
#include "shackle/replay/frames.hpp"

namespace shackle::replay {
namespace {

namespace first {

enum class Fruit : std::uint8_t { apple, quince, pear };
constexpr auto names_of(Fruit /*tag*/) { return names("apple", "quince", "pear"); }

struct Sold {
  static constexpr std::string_view type = "sold";
  int count = 0;
  static void fields(auto& field) { field("count", &Sold::count); }
};
struct Rotted {
  static constexpr std::string_view type = "rotted";
  std::vector<std::string> smells;
  static void fields(auto& field) { field("smells", &Rotted::smells); }
};
struct Entry {
  std::variant<Rotted, Sold> what;
  static void fields(auto& field) { field("what", &Entry::what); }
};

struct Stall {
  std::string owner = "Ada";
  Fruit best = Fruit::pear;
  Fruit worst = Fruit::quince;
  std::optional<Rotted> cellar = Rotted{{"sour", "sweet"}};
  EnumArray<Fruit, int> stock{{1, 2, 3}};
  Vec2 place{1.25F, -7.5F};
  int price = 900;
  int weight = 12;
  std::string awning = "red";
  std::uint64_t secret = ~std::uint64_t{5};
  std::array<int, 3> shelves{4, 5, 6};
  std::vector<Entry> ledger{{Sold{7}}, {Rotted{{"bad"}}}, {Sold{8}}};

  static void fields(auto& field) {
    field("owner", &Stall::owner);
    field("best", &Stall::best);
    field("worst", &Stall::worst);
    field("cellar", &Stall::cellar);
    field("stock", &Stall::stock);
    field("place", &Stall::place, {-10, 10, 0.25});
    field("price", &Stall::price);
    field("weight", &Stall::weight);
    field("awning", &Stall::awning);
    field("secret", &Stall::secret);
    field("shelves", &Stall::shelves);
    field("ledger", &Stall::ledger);
  }
};

}  // namespace first

namespace later {

enum class Fruit : std::uint8_t { plum, pear, apple };
constexpr auto names_of(Fruit /*tag*/) { return names("plum", "pear", "apple"); }

struct Sold {
  static constexpr std::string_view type = "sold";
  bool taxed = true;
  int count = 0;
  static void fields(auto& field) {
    field("taxed", &Sold::taxed);
    field("count", &Sold::count);
  }
};
struct Stolen {
  static constexpr std::string_view type = "stolen";
  static void fields(auto& /*field*/) {}
};
struct Entry {
  std::variant<Sold, Stolen> what;
  static void fields(auto& field) { field("what", &Entry::what); }
};

struct Stall {
  std::vector<Entry> ledger;
  FixedVector<int, 2> shelves;
  int rent = 33;
  std::uint64_t secret = 0;
  int awning = 2;
  float weight = 0;
  int price = 0;
  Vec3 place{0, 0, 9};
  EnumArray<Fruit, int> stock{{-1, -1, -1}};
  Fruit worst = Fruit::apple;
  Fruit best = Fruit::plum;
  std::optional<std::string> owner;

  static void fields(auto& field) {
    field("ledger", &Stall::ledger);
    field("shelves", &Stall::shelves);
    field("rent", &Stall::rent);
    field("secret", &Stall::secret);
    field("awning", &Stall::awning);
    field("weight", &Stall::weight);
    field("price", &Stall::price, {0, 500});
    field("place", &Stall::place, {-100, 100, 0.125});
    field("stock", &Stall::stock);
    field("worst", &Stall::worst);
    field("best", &Stall::best);
    field("owner", &Stall::owner);
  }
};

}  // namespace later

later::Stall stall_read_later() {
  later::Stall stall;
  EXPECT_TRUE(Document::unpack(Document::of(first::Stall{}).pack()).value().read(stall));
  return stall;
}

TEST(Evolution, FieldsAreFoundByNameAndNewOnesKeepTheirDefaults) {
  const later::Stall stall = stall_read_later();
  EXPECT_EQ(stall.secret, first::Stall{}.secret);
  EXPECT_EQ(stall.rent, 33);
  EXPECT_EQ(stall.place, Vec3(1.25F, -7.5F, 9));
}

TEST(Evolution, EnumsAreFoundByName) {
  const later::Stall stall = stall_read_later();
  EXPECT_EQ(stall.best, later::Fruit::pear);
  EXPECT_EQ(stall.worst, later::Fruit::apple) << "a name that is gone leaves the default";
  EXPECT_THAT(stall.stock.values, testing::ElementsAre(-1, 3, 1));
}

TEST(Evolution, AnAlternativeThatIsGoneLeavesItsList) {
  const later::Stall stall = stall_read_later();
  ASSERT_EQ(stall.ledger.size(), 2U);
  EXPECT_EQ(std::get<later::Sold>(stall.ledger[0].what).count, 7);
  EXPECT_EQ(std::get<later::Sold>(stall.ledger[1].what).count, 8);
  EXPECT_TRUE(std::get<later::Sold>(stall.ledger[1].what).taxed);
}

TEST(Evolution, ValuesFitTodaysKindsAndLimits) {
  const later::Stall stall = stall_read_later();
  EXPECT_EQ(stall.price, 500);
  EXPECT_EQ(stall.weight, 12);
  EXPECT_EQ(stall.owner, "Ada");
  EXPECT_EQ(stall.awning, 2) << "text is no number";
  EXPECT_THAT(stall.shelves, testing::ElementsAre(4, 5));
}

TEST(Evolution, AFormCarriesAGamesOpaqueBitsAcrossReleases) {
  const Form& then = *form_of<first::Stall>();
  const Words words = then.to_words(to_bytes(first::Stall{})).value();
  EXPECT_EQ(form_of<later::Stall>()->to_bits(then.schema, words), to_bytes(stall_read_later()));
}

TEST(Evolution, DamagedDocumentsAreRefusedOrReadWithinLimits) {
  const Bytes sound = Document::of(first::Stall{}).pack();
  Random random{7};
  int refused = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    Bytes bytes = sound;
    bytes[random.below(static_cast<std::uint32_t>(bytes.size()))] =
        static_cast<std::uint8_t>(random.below(256));
    const std::optional<Document> document = Document::unpack(bytes);
    later::Stall stall;
    refused += document && document->read(stall) ? 0 : 1;
    ASSERT_LE(stall.price, 500);
  }
  EXPECT_GT(refused, 300);
}

TEST(Evolution, ASchemaCannotLoopOrMakeEndlessWork) {
  EXPECT_FALSE((Schema{{{.kind = Shape::Kind::list, .parts = {{"", 0}}}}}.sound()));

  // A thousand million million empty records, in no words at all.
  Schema schema{{{.kind = Shape::Kind::record}}};
  for (std::size_t level = 0; level < 5; ++level)
    schema.shapes.push_back(
        {.kind = Shape::Kind::record, .parts = std::vector<Shape::Part>(1000, {"part", level})});
  ASSERT_TRUE(schema.sound());
  later::Stall stall;
  EXPECT_FALSE(WordReader(schema, {}).read(stall));
}

TEST(Frames, RowsThatGrowShrinkAndVanishComeBackExactly) {
  Random random{3};
  FrameEncoder encoder{1};
  FrameDecoder decoder{1};
  Rows rows(5);
  for (Tick tick = 0; tick < 300; ++tick) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
      if (random.below(3) == 0) rows[index].resize(random.below(6), std::numeric_limits<Word>::min());
      for (Word& word : rows[index])
        word = random.below(2) == 0 ? word : static_cast<Word>(random.below(1000));
      encoder.set(0, index, rows[index]);
    }
    Unpacker in{encoder.finish(tick, tick % 50 == 0)};
    decoder.read(in);
    ASSERT_TRUE(!in.failed() && in.finished());
    Rows read = decoder.track(0).rows;
    read.resize(rows.size());
    ASSERT_EQ(read, rows) << tick;
  }
}

}  // namespace
}  // namespace shackle::replay
