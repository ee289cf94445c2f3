#include <set>

#include <gmock/gmock.h>

#include "audio/listening.hpp"
#include "shackle/audio/soundscape.hpp"
#include "shackle/collision/brush.hpp"
#include "shackle/modes/factory/shared/rules.hpp"
#include "shackle/modes/factory/view/world/looks.hpp"
#include "shackle/modes/factory/view/world_display.hpp"
#include "shackle/tables/rule_set.hpp"
#include "support/temp_folder.hpp"

namespace shackle::factory {
namespace {

using render::Emblem;
using test::must;
using testing::AllOf;
using testing::HasSubstr;

struct GameData {
  DataFolders folders = must(DataFolders::locate());
  RuleSet rules = must(RuleSet::load(folders, "factory"));
  Tables tables = must(rules.tables<Tables>());
  Manual manual = must(rules.tables<Manual>());
  render::Models models = must(render::load_models(folders));
  world::Looks looks = must(world::load_looks(folders, models));
};

const GameData& game() {
  static const GameData data;
  return data;
}

/// One open room with a lever and a container, as a robot at its middle has it.
class Display : public testing::Test {
 protected:
  Display() : level_(floor_with_plan()), collision_(level_) {
    view.setting = {&game().tables, &level_, &collision_};
    must(rules.adopt(view.setting));
    rules.state.phase = Phase::halls;
    rules.state.rooms[0].open = true;
    view.rules = &rules;
    view.self = view.watched = ActorId{0};
  }

  Entity& add(Family family, std::size_t kind, Vec3 at = {0, 0, -5}) {
    return view.entities.emplace_back(Entity{.serial = static_cast<std::uint16_t>(view.entities.size() + 1),
                                             .family = static_cast<std::uint8_t>(family),
                                             .kind = static_cast<std::uint8_t>(kind),
                                             .level = 1,
                                             .position = at});
  }
  Entity& add_enemy(std::string_view name, Act act = Act::idle, Vec3 at = {0, 0, -5}) {
    Entity& enemy = add(Family::enemy, game().manual.enemies.find(name).index(), at);
    enemy.act = static_cast<std::uint8_t>(act);
    return enemy;
  }
  void announce(Effect what, std::size_t kind, float size = 3, Vec3 to = {2, 0, -5}) {
    view.events.push_back({0, effect(what, EnemyKindId{kind}, {0, 0, -5}, to, size, view.watched)});
  }

  /// One frame, which uses up the view's events.
  void frame(float seconds = tick_seconds) {
    view.tick += seconds * ticks_per_second;
    cues = {};
    scene.clear();
    display.observe(view, seconds, cues);
    display.add_to_scene(view, scene);
    view.events.clear();
  }
  bool cued(std::string_view name) const {
    return std::ranges::count(cues.sounds, name, &audio::PlacedSound::name) > 0;
  }
  std::vector<Vec3> places_of(std::string_view model) const {
    std::vector<Vec3> places;
    for (const render::Instance& instance : scene.instances) {
      if (instance.model == game().models.find(model)) places.push_back(instance.transform.position);
    }
    return places;
  }
  /// 0 if there is none.
  float radius_of(Emblem emblem) const {
    const auto mark = std::ranges::find(scene.marks, emblem, &render::Mark::emblem);
    return mark != scene.marks.end() ? mark->radius : 0;
  }

  Rules rules;
  WorldView view;
  WorldDisplay display = must(WorldDisplay::load(game().folders, game().models));
  audio::Cues cues;
  render::Scene scene;

 private:
  static Level floor_with_plan() {
    Level level;
    level.solids.push_back({planes_of({{-60, -1, -60}, {60, 0, 60}}), level.materials.add("floor", {})});
    level.solids.push_back({planes_of({{-1, 0, 40}, {9, 6, 41}}), MaterialId{0}});
    level.solids.push_back({planes_of(Box::around({20, 2, 30}, Vec3{0.05F})),
                            level.materials.add("fan_rotor", {.pattern = Pattern::hidden}), true});
    Plan plan{game().manual, {}};
    plan.layout.rooms = {{"Hall", {{-60, 0, -60}, {60, 6, 60}}, Spot{{4, 0, -8}}, {{{-4, 0, -8}}}}};
    plan.layout.arena.bounds = plan.layout.rooms[0].bounds;
    level.annex = to_bytes(plan);
    return level;
  }

  Level level_;
  LevelCollision collision_;
};

TEST_F(Display, EveryKindHasALookOfItsOwnThatShowsItsLevel) {
  must(display.check(game().manual));
  std::set<std::multiset<render::ModelId>> outlines;
  const auto expect_distinct = [&](Family family, std::size_t kind, std::size_t levels) {
    for (std::size_t level = 1; level <= levels; ++level) {
      view.entities.clear();
      add(family, kind).level = static_cast<std::uint8_t>(level);
      frame();
      std::multiset<render::ModelId> models;
      for (const render::Instance& instance : scene.instances) models.insert(instance.model);
      EXPECT_TRUE(outlines.insert(models).second) << "kind " << kind << " at level " << level;
    }
  };
  const Manual& manual = game().manual;
  for (const TurretKindId kind : manual.turrets.ids())
    expect_distinct(Family::turret, kind.index(), manual.turrets[kind].levels.size());
  // The boss is only ever met at the last level.
  for (const EnemyKindId kind : manual.enemies.ids())
    expect_distinct(Family::enemy, kind.index(), manual.enemies.name(kind) == "overseer" ? 1 : enemy_levels);
}

TEST_F(Display, AKindWhoseLookIsMissingIsNamed) {
  Manual manual = game().manual;
  manual.enemies[manual.enemies.find("wasp")].look = "wsap";
  EXPECT_THAT(test::error_of(display.check(manual)),
              AllOf(HasSubstr("enemies.wasp.look"), HasSubstr("'wsap'")));
}

TEST(Looks, AMistakeIsRefusedWithItsFileAndLine) {
  const auto error_with = [](std::string_view text) {
    const test::TempFolder mod;
    mod.write("looks/factory.toml", text);
    return test::error_of(WorldDisplay::load(must(DataFolders::locate(mod.path())), game().models));
  };
  EXPECT_THAT(error_with("[enemies.moth]\npieces = [\n{ model = \"wasp_bodi\" },\n{ on = \"wing\" }]"),
              AllOf(HasSubstr("factory.toml:3"), HasSubstr("wasp_body"), HasSubstr("factory.toml:4"),
                    HasSubstr("enemies.moth.pieces[1].on")));
  EXPECT_THAT(error_with("[things.lever]\npieces = [{ motions = [{ by = \"opn\" }] }]"),
              AllOf(HasSubstr("factory.toml:2"), HasSubstr("'open'")));
  EXPECT_THAT(error_with("\nturrets.gun.pieces = []"),
              AllOf(HasSubstr("factory.toml:2"), HasSubstr("at least one")));
}

TEST_F(Display, MadeUpNumbersShowAStandInOrNothing) {
  add(Family::enemy, 255).act = 15;
  add(Family::turret, 200).level = 15;
  add(static_cast<Family>(15), 0).marks = 255;
  for (int what = 0; what < 64; ++what) {
    announce(static_cast<Effect>(what), 255, 1023, {-2048, 2048, 0});
    announce(static_cast<Effect>(what), 200, 0, {0, 0, -5});
  }
  frame();
  frame(0);
  EXPECT_GE(places_of("stand_in_marker").size(), 3);
  for (const render::Instance& instance : scene.instances)
    EXPECT_TRUE(std::isfinite(glm::length(instance.transform.to_world(instance.scale))));

  scene.clear();
  display.add_preview(view, TurretKindId{99}, {}, 0, true, scene);
  display.add_showcase(view, {}, {}, 0, scene);
  EXPECT_TRUE(scene.ghosts.empty() && scene.instances.empty());
}

TEST_F(Display, EveryEffectIsHeardAndEverySoundExists) {
  const audio::Library library = audio::game_library();
  for (std::size_t what = 0; what < world::effect_count; ++what) {
    announce(static_cast<Effect>(what), 0);
    frame();
    EXPECT_FALSE(cues.sounds.empty()) << name_of(static_cast<world::Moment>(what));
  }
  const auto expect_sound = [&](const std::string& name, bool loops) {
    const audio::SoundId id = library.sounds.find(name);
    EXPECT_TRUE(name.empty() || (id && library.sounds[id].loops == loops)) << name;
  };
  const world::Looks& looks = game().looks;
  std::vector<world::Look> all{looks.enemies.begin(), looks.enemies.end()};
  all.insert(all.end(), looks.turrets.begin(), looks.turrets.end());
  all.insert(all.end(), looks.things.values.begin(), looks.things.values.end());
  for (const world::Look& look : all) {
    if (look.aura) expect_sound(look.aura->sound, true);
    for (std::size_t moment = 0; moment < count_of<world::Moment>; ++moment) {
      expect_sound(looks.of(static_cast<world::Moment>(moment), look).sound, false);
      expect_sound(looks.of(static_cast<world::Moment>(moment), look).own_sound, false);
    }
  }
  for (const world::Aura& aura : looks.conditions.values) expect_sound(aura.sound, true);
  for (const std::string& name : {looks.alarm.sound, looks.alarm.end_sound}) expect_sound(name, false);
}

TEST_F(Display, AFootThatIsDownStaysWhereItIs) {
  Entity& crusher = add_enemy("crusher");
  int planted = 0;
  Vec3 before{0};
  for (int tick = 0; tick < 180; ++tick) {
    crusher.position.z -= 2 * tick_seconds;
    frame();
    const Vec3 foot = places_of("pillar_foot").at(0);
    if (glm::distance(std::exchange(before, foot), foot) < 0.003F && tick >= 60) ++planted;
  }
  EXPECT_NEAR(planted, 60, 12);  // Half the time.
}

TEST_F(Display, AFrenzyChangesTheLightAndTheMusicAndSoundsTheSirenOnce) {
  frame();
  EXPECT_EQ(cues.danger, 0);
  add_enemy("crawler", Act::alert);
  frame();
  const float fight = cues.danger.value();
  EXPECT_GT(fight, 0);
  EXPECT_EQ(scene.flood.share, 0);

  rules.state.frenzy_ends = to_ticks(10);
  frame();
  EXPECT_TRUE(cued("factory_siren"));
  frame(1);
  EXPECT_FALSE(cued("factory_siren"));
  EXPECT_GT(cues.danger, fight);
  EXPECT_GT(scene.flood.share, 0.3F);

  frame(10);
  EXPECT_TRUE(cued("factory_all_clear"));
  EXPECT_EQ(cues.danger, fight);
  EXPECT_EQ(scene.flood.share, 0);
}

TEST_F(Display, AnOverloadIsWarnedOfForAsLongAsItLastsEvenIfItsEffectIsLost) {
  Entity& boss = add_enemy("overseer", Act::overloading);
  frame();
  EXPECT_EQ(radius_of(Emblem::warning), game().looks.overload.metres);
  announce(Effect::overload_began, boss.kind, 12, {4, 0, 0});
  frame();
  frame(2);
  EXPECT_EQ(radius_of(Emblem::warning), 12);
  EXPECT_NEAR(radius_of(Emblem::disc), 6, 0.2);
  boss.act = static_cast<std::uint8_t>(Act::alert);
  frame();
  EXPECT_EQ(radius_of(Emblem::warning), 0);
}

TEST_F(Display, ALeverAndATeleportAreHeardAsTheyHappenButNotOnJoining) {
  rules.state.levers = lever_count;
  frame();
  EXPECT_FALSE(cued("factory_portal_wakes"));
  EXPECT_TRUE(cued("factory_portal"));
  rules.state.rooms[0].lever_pulled = true;
  frame();
  EXPECT_TRUE(cued("factory_lever"));
  rules.state.phase = Phase::arena;
  frame();
  EXPECT_FALSE(cued("factory_lever"));
  EXPECT_TRUE(cued("factory_teleport"));
}

TEST_F(Display, APreviewShowsItsRangeAndWhetherItIsAllowed) {
  const TurretKindId gun = game().manual.turrets.find("gun");
  display.add_preview(view, gun, {}, 0, true, scene);
  EXPECT_EQ(radius_of(Emblem::outline), game().manual.turrets[gun].levels[0].range);
  EXPECT_GT(scene.ghosts.at(0).tint.blue, scene.ghosts.at(0).tint.red);
  display.add_preview(view, gun, {}, 0, false, scene);
  EXPECT_GT(scene.ghosts.back().tint.red, scene.ghosts.back().tint.blue);
  EXPECT_TRUE(scene.instances.empty());
}

TEST_F(Display, ABodyThatTheCameraIsInIsSeenThrough) {
  add_enemy("crusher");
  scene.camera.position = {0, 1.6F, -5};
  frame();
  EXPECT_TRUE(places_of("crusher_trunk").empty());
  EXPECT_EQ(std::ranges::count(scene.ghosts, game().models.find("crusher_trunk"), &render::Instance::model),
            1);
}

TEST_F(Display, AThrongCostsFewInstancesEach) {
  for (int index = 0; index < 500; ++index)
    add_enemy("crawler", Act::alert, {index % 20 - 10, 0, -3 - index % 23});
  frame();
  EXPECT_EQ(places_of("crawler_body").size(), 500);
  EXPECT_LT(scene.instances.size(), 2000);
}

TEST_F(Display, APitchedBattleIsHeardWhereItIsAndDoesNotClip) {
  audio::Mixer mixer{audio::game_library(), audio::Device::loopback()};
  audio::Soundscape soundscape{mixer};
  const auto listen = [&](float seconds, const std::function<void()>& happen) {
    return audio::record(mixer, seconds, [&] {
      happen();
      frame(audio::frame_seconds);
      soundscape.take(cues);
      soundscape.update(view, {.position = {-3, 1, -5}}, audio::frame_seconds);
    });
  };
  announce(Effect::shell_burst, 0);
  const audio::Recording burst = listen(0.2F, [] {});
  EXPECT_GT(audio::level_of(burst.right), 2 * audio::level_of(burst.left));

  mixer.play_music("factory");
  rules.state.frenzy_ends = to_ticks(10);
  std::size_t count = 0;
  const audio::Recording battle = listen(1.8F, [&] {
    // Twenty-five shots a second, and every effect once, all three metres away.
    if (count % 2 == 0) announce(Effect::turret_fired, count / 2 % game().manual.turrets.size());
    if (count % 5 == 0) announce(static_cast<Effect>(count / 5), 0);
    ++count;
  });
  EXPECT_EQ(soundscape.danger(), game().looks.danger.frenzy);
  EXPECT_THAT(battle.peak(), AllOf(testing::Gt(0.3), testing::Lt(1)));
}

TEST_F(Display, ASlamsWarningStopsShortOfAWallAndEndsAtIt) {
  add_enemy("crusher", Act::winding_up, {4, 0, 42}).yaw = 0;
  frame();
  const auto mark = std::ranges::find(scene.marks, Emblem::warning, &render::Mark::emblem);
  ASSERT_NE(mark, scene.marks.end());
  EXPECT_GT(mark->position.z, 41);
  EXPECT_GT(mark->cut.front(), 200);
  EXPECT_EQ(mark->cut[mark->cut.size() / 2], 0);
}

TEST_F(Display, AMachineTurnsWhereItsPrefabMarksIt) {
  const auto rotor = [&] {
    frame(0.5F);
    const auto found =
        std::ranges::find(scene.instances, game().models.find("fan_rotor"), &render::Instance::model);
    return found != scene.instances.end() ? found->transform : Transform{};
  };
  const Transform before = rotor();
  const Transform after = rotor();
  EXPECT_LT(glm::distance(after.position, Vec3{20, 2, 30}), 0.001F);
  EXPECT_LT(glm::dot(before.rotation[0], after.rotation[0]), 0.9F);
}

TEST_F(Display, EachEnemyThatShootsHasAMissileOfItsOwn) {
  std::set<const world::Look*> looks;
  for (const EnemyKindId kind : game().manual.enemies.ids()) {
    if (game().manual.enemies[kind].attack.style != AttackStyle::shoot) continue;
    const auto index = static_cast<std::uint8_t>(kind.index());
    EXPECT_TRUE(looks.insert(&game().looks.of(Family::missile, index, game().manual)).second) << kind.index();
  }
  EXPECT_GE(looks.size(), 4);
}

TEST_F(Display, WithReducedMotionTheAlarmHoldsSteady) {
  scene.reduced_motion = true;
  rules.state.frenzy_ends = 100'000;
  frame(1);
  const render::Flood first = scene.flood;
  frame(0.3F);
  EXPECT_GT(first.share, 0);
  EXPECT_EQ(scene.flood.share, first.share);
  EXPECT_EQ(scene.flood.strength, first.strength);
}

}  // namespace
}  // namespace shackle::factory
