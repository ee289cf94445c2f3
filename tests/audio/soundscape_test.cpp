#include "shackle/audio/soundscape.hpp"

#include "audio/listening.hpp"
#include "shackle/collision/brush.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::audio {
namespace {

constexpr ActorId me{0};
constexpr ActorId other{1};

Solid block(Vec3 min, Vec3 max, MaterialId material) {
  return {.planes = planes_of({min, max}), .material = material};
}

/// Metal to the west and wood to the east, a wall to the south and a door to the north.
Level yard() {
  Level level;
  const MaterialId metal = level.materials.add("metal", {.footing = Footing::metal});
  const MaterialId wood = level.materials.add("wood", {.footing = Footing::wood});
  level.solids = {block({-20, -1, -20}, {0, 0, 20}, metal), block({0, -1, -20}, {20, 0, 20}, wood),
                  block({-20, 0, 4}, {20, 4, 5}, wood)};
  level.doors = {{{block({-1, 0, -5}, {1, 2, -4.9F}, metal)}, {2, 0, 0}}};
  return level;
}

/// A world heard through a library of just one sound, a blip, which shows when that name is played.
class Hearing {
 public:
  explicit Hearing(const std::string& name) : mixer_(blip_called(name), Device::loopback()) {
    view.setting = {&tables_, &level_, &collision_};
    view.self = view.watched = me;
    view.character.health = 100;
    view.character.mover.move = Move::walk;
    view.players.resize(2);
    view.figures = {Figure{}, Figure{}};
    view.doors.resize(1);
    listen();
  }

  ItemId item(std::string_view name) const { return tables_.items.find(name); }
  Pose& pose(ActorId actor) { return view.figures[actor.index()].value().pose; }
  void announce(auto event) { view.events.push_back({0, event}); }
  float danger() const { return soundscape_.danger(); }

  Recording listen(float seconds = 0.2F) {
    return record(mixer_, seconds, [&] {
      soundscape_.update(view, {.position = {0, 1.6F, 0}}, frame_seconds);
      view.events.clear();
    });
  }
  bool heard() { return listen().peak() > 0.005F; }

  WorldView view;

 private:
  static Library blip_called(const std::string& name) {
    Sound blip;
    blip.layers = {{.hertz = Vec2{3000}, .decay_seconds = 0.05F}};
    blip.pitch_spread = 0;
    blip.range_metres = 200;
    Library library;
    library.sounds.add(name, blip);
    return library;
  }

  Tables tables_ =
      test::must(test::must(RuleSet::load(test::must(DataFolders::locate()), "royale")).tables<Tables>());
  Level level_ = yard();
  LevelCollision collision_{level_};
  Mixer mixer_;
  Soundscape soundscape_{mixer_};
};

TEST(Soundscape, TheGameHasEverySoundThatItAsksFor) {
  const Library library = game_library();
  for (const std::string_view name : names_of(Effect{})) EXPECT_TRUE(library.sounds.find(name)) << name;
  for (const std::string_view footing : names_of(Footing{})) {
    EXPECT_TRUE(library.sounds.find("step_" + std::string{footing})) << footing;
    EXPECT_TRUE(library.sounds.find("impact_" + std::string{footing})) << footing;
  }
  const Hearing hearing{"none"};
  const Items& items = hearing.view.tables().items;
  for (const ItemId item : items.ids()) {
    EXPECT_TRUE(!items[item].weapon || library.sounds.find(items.name(item))) << items.name(item);
  }
}

TEST(Soundscape, AChainClanksOnceAsItGoesTaut) {
  Hearing hearing{"chain_taut"};
  const auto stretch_to = [&](float metres) {
    hearing.view.chains = {{me, other, {}}};
    for (const float x : {0.0F, metres}) hearing.view.chains[0].path.points.push_back({x, 0.5F, 0});
    return hearing.heard();
  };
  const ChainSettings& chain = hearing.view.tables().chain;
  EXPECT_FALSE(stretch_to(chain.slack_metres));
  EXPECT_TRUE(stretch_to(chain.longest_metres));
  EXPECT_FALSE(stretch_to(chain.longest_metres));
}

TEST(Soundscape, AShotHasItsWeaponsVoiceAndItsShootersSide) {
  Hearing hearing{"smg"};
  hearing.announce(ShotEvent{other, hearing.item("pistol"), {-6, 1.6F, 0}});
  EXPECT_FALSE(hearing.heard());
  hearing.announce(ShotEvent{other, hearing.item("smg"), {-6, 1.6F, 0}});
  const Recording theirs = hearing.listen();
  EXPECT_GT(level_of(theirs.left), 3 * level_of(theirs.right));
  hearing.announce(ShotEvent{me, hearing.item("smg"), {-6, 1.6F, 0}});
  const Recording mine = hearing.listen();
  EXPECT_NEAR(level_of(mine.left) / level_of(mine.right), 1, 0.05);
}

TEST(Soundscape, AShotBehindAWallIsMuffled) {
  Hearing hearing{"smg"};
  hearing.announce(ShotEvent{other, hearing.item("smg"), {6, 1.6F, -6}});
  const float open = hearing.listen().level();
  hearing.announce(ShotEvent{other, hearing.item("smg"), {6, 1.6F, 6}});
  EXPECT_LT(hearing.listen().level(), open / 2);
}

TEST(Soundscape, StepsFollowTheStrideAndTheFloor) {
  Hearing hearing{"step_metal"};
  Pose& pose = hearing.pose(other);
  pose.position = {-3, 0, 0};
  pose.velocity = {0, 6};
  for (const auto& [stride, lands] : {std::pair{0.3F, false}, {0.55F, true}, {0.9F, false}, {0.05F, true}}) {
    pose.stride = stride;
    EXPECT_EQ(hearing.heard(), lands) << stride;
  }
  pose.position = {3, 0, 0};
  pose.stride = 0.6F;
  EXPECT_FALSE(hearing.heard());
}

TEST(Soundscape, EachParkourMoveSoundsOnce) {
  for (const Move move : {Move::vault, Move::mantle, Move::slide, Move::wall_hop}) {
    SCOPED_TRACE(name_of(move));
    Hearing hearing{std::string{name_of(move)}};
    Pose& pose = hearing.pose(other);
    pose.position = pose.grip = {-3, 0, 0};
    EXPECT_FALSE(hearing.heard());
    pose.move = move;
    EXPECT_EQ(hearing.heard(), move != Move::mantle) << "a mantle is silent until its hands arrive";
    pose.progress = 0.4F;
    EXPECT_EQ(hearing.heard(), move == Move::mantle);
    pose.progress = 0.8F;
    EXPECT_FALSE(hearing.heard());
  }
}

TEST(Soundscape, AShotgunsPelletsSoundOnce) {
  Hearing hearing{"impact_wood"};
  const ImpactEvent pellet{
      .actor = other, .weapon = hearing.item("shotgun"), .position = {0, 1, 4}, .surface = MaterialId{1}};
  hearing.announce(pellet);
  const float one = hearing.listen().level();
  for (int count = 0; count < 8; ++count) hearing.announce(pellet);
  EXPECT_GT(one, 0.005);
  EXPECT_NEAR(hearing.listen().level(), one, one / 10);
}

TEST(Soundscape, EachHappeningPlaysItsSound) {
  const std::map<std::string, std::function<void(Hearing&)>> happenings{
      {"door", [](Hearing& h) { h.view.doors[0].reverse(0, 20); }},
      {"blast", [](Hearing& h) { h.announce(BlastEvent{{other, h.item("frag"), {3, 1, 0}}}); }},
      {"smoke", [](Hearing& h) { h.announce(BlastEvent{{other, h.item("smoke"), {3, 1, 0}}}); }},
      {"blast", [](Hearing& h) { h.announce(SoundEvent{h.item("frag"), {3, 1, 0}}); }},
      {"smg", [](Hearing& h) { h.announce(SoundEvent{h.item("smg"), {3, 1, 0}}); }},
      {"step_wood", [](Hearing& h) { h.announce(SoundEvent{{}, {3, 1, 0}, Footing::wood}); }},
      {"collapse",
       [](Hearing& h) {
         h.view.unseen = {std::nullopt, std::exchange(h.view.figures[1], std::nullopt)};
         h.announce(DownedEvent{{other, {}, Cause::weapon, {}}});
       }},
      {"pickup", [](Hearing& h) { h.announce(PickupEvent{{me, h.item("medkit")}}); }},
      {"hurt", [](Hearing& h) { h.announce(HitEvent{other, me, {}}); }},
      {"hit_marker", [](Hearing& h) { h.announce(HitEvent{me, other, {}}); }},
      {"head_marker", [](Hearing& h) { h.announce(HitEvent{me, other, {}, 9, BodyPart::head}); }},
      {"victory", [](Hearing& h) { h.announce(MatchEndEvent{{me}}); }},
      {"reload_start", [](Hearing& h) { h.pose(other).hands = Hands::reloading; }},
      {"shotgun_reload_start",
       [](Hearing& h) {
         h.view.figures[other.index()].value().in_hand = h.item("shotgun");
         h.pose(other).hands = Hands::reloading;
       }},
      {"armour_marker", [](Hearing& h) { h.announce(HitEvent{me, other, {}, 9, BodyPart::chest, true}); }},
      {"mate_down", [](Hearing& h) { h.announce(DownedEvent{{other, {}, Cause::weapon, {}}}); }},
      {"bandaging", [](Hearing& h) { h.pose(other).hands = Hands::healing; }},
      {"crouch", [](Hearing& h) { h.pose(other).move = Move::crouch; }},
      {"aim",
       [](Hearing& h) {
         h.view.figures[0].value().in_hand = h.item("rifle");
         h.pose(me).aim = 0.2F;
       }},
      {"bail_out",
       [](Hearing& h) {
         h.pose(me).move = Move::ride;
         h.listen();
         h.pose(me).move = Move::freefall;
       }},
      {"plane", [](Hearing& h) { h.pose(me).move = Move::ride; }},
      {"heartbeat", [](Hearing& h) { h.view.character.health = 10; }},
      {"zone", [](Hearing& h) { h.view.character.health -= 1; }},
      {"wind",
       [](Hearing& h) {
         h.pose(me).move = Move::freefall;
         h.view.character.mover.velocity.y = -40;
       }},
  };
  for (const auto& [name, happen] : happenings) {
    Hearing hearing{name};
    EXPECT_LT(hearing.listen(1.3F).peak(), 0.005) << name;
    happen(hearing);
    EXPECT_TRUE(hearing.heard()) << name;
  }
}

TEST(Soundscape, ARoundWhizzesOnlyIfItPassesClose) {
  Hearing hearing{"whiz"};
  const auto fire = [&](Vec3 from, Vec3 direction) {
    hearing.announce(ShotEvent{other, hearing.item("rifle"), from, direction});
    return hearing.listen();
  };
  EXPECT_LT(fire({8, 1.6F, -40}, {0, 0, 1}).peak(), 0.005) << "wide";
  EXPECT_LT(fire({2, 1.6F, -40}, {0, 0, -1}).peak(), 0.005) << "away";
  EXPECT_LT(fire({2, 1.6F, 40}, {0, 0, -1}).peak(), 0.005) << "into the wall";
  const Recording close = fire({2, 1.6F, -40}, {0, 0, 1});
  EXPECT_GT(level_of(close.right), 0.005 + 3 * level_of(close.left));
}

TEST(Soundscape, AGrenadeClinksOnTheGroundAndNotInTheAir) {
  const auto turns_at = [](float height) {
    Hearing hearing{"bounce"};
    float peak = 0;
    for (const float above : {0.3F, 0.2F, 0.1F, 0.0F, 0.05F, 0.1F, 0.15F, 0.2F}) {
      hearing.view.grenades = {{hearing.item("frag"), {3, height + above, 0}}};
      peak = std::max(peak, hearing.listen(frame_seconds).peak());
    }
    return peak;
  };
  EXPECT_GT(turns_at(0.1F), 0.005);
  EXPECT_LT(turns_at(5), 0.005);
}

TEST(Soundscape, OnlyAnEmptyWeaponClicks) {
  for (const int loaded : {0, 1}) {
    Hearing hearing{"dry_fire"};
    Character& character = hearing.view.character;
    character.inventory.in_hand() = {hearing.item("pistol"), loaded};
    hearing.listen();
    character.held.set(Button::fire);
    character.inventory.in_hand().amount = 0;
    EXPECT_EQ(hearing.heard(), loaded == 0);
    EXPECT_FALSE(hearing.heard());
  }
}

TEST(Soundscape, OnlyAFallThatHurtsLandsHard) {
  for (const auto& [speed, hurts] : {std::pair{10.0F, false}, {16.0F, true}}) {
    Hearing hearing{"hard_landing"};
    Mover& mover = hearing.view.character.mover;
    mover.move = Move::air;
    mover.velocity.y = -speed;
    EXPECT_FALSE(hearing.heard());
    mover.move = Move::walk;
    EXPECT_EQ(hearing.heard(), hurts);
  }
}

TEST(Soundscape, DangerJumpsWithAHitAndEbbs) {
  Hearing hearing{"none"};
  hearing.announce(ShotEvent{other, hearing.item("rifle"), {0, 0, -300}});
  hearing.listen();
  EXPECT_EQ(hearing.danger(), 0);
  hearing.announce(HitEvent{other, me, {}});
  hearing.listen();
  EXPECT_GT(hearing.danger(), 0.9);
  hearing.listen(8);
  EXPECT_NEAR(hearing.danger(), 0.5, 0.1);
}

}  // namespace
}  // namespace shackle::audio
