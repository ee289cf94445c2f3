#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/online.hpp"

namespace shackle {
namespace {

constexpr ActorId enemy{1};

/// A wall along Z = 0 that ends at X = 0, with a door at X = -30; and a low wall at X = 30.
Level corner_level() {
  test::Sketch sketch{90};
  sketch.box({-29, 0, -0.1F}, {0, 5, 0.1F});
  sketch.box({-60, 0, -0.1F}, {-31, 5, 0.1F});
  sketch.box({-31, 2.2F, -0.1F}, {-29, 5, 0.1F});
  sketch.door({-31, 0, -0.05F}, {-29, 2.2F, 0.05F}, {2, 0, 0});
  sketch.box({25, 0, -0.1F}, {35, 1.5F, 0.1F});
  sketch.box({45, 0, -0.1F}, {55, 2.3F, 0.1F});
  return sketch.level;
}

/// Two people, who stand where they are put. The first is the one whose screen is checked.
struct Standoff {
  Standoff(Vec3 here, Vec3 there, std::vector<std::string> settings = {}, double ping_seconds = 0)
      : online(with_seats(std::move(settings)), {.lobby_seconds = 3}, corner_level()) {
    online.network.set_conditions({.delay_seconds = ping_seconds / 2});
    online.director.next_step = [=](World& world) {
      world.characters[0].mover.position = here;
      world.characters[1].mover.position = there;
    };
    me = &online.join({{"Me"}});
    online.run(0.9);
    other = &online.join({{"Other"}});
    online.run(6);
  }
  static std::vector<std::string> with_seats(std::vector<std::string> settings) {
    settings.insert(settings.begin(), "match.players=2");
    return settings;
  }

  template <class T>
  std::vector<T> told() const {
    std::vector<T> found;
    for (const Event& event : me->events) {
      if (const T* wanted = event.as<T>()) found.push_back(*wanted);
    }
    return found;
  }
  bool sent() const { return me->view().audible_figure(enemy) != nullptr; }
  bool drawn() const { return me->view().figure(enemy) != nullptr; }
  void other_fires(const std::string& weapon, float yaw) {
    online.issue(1, {weapon});
    other->commands[0].yaw = yaw;
    online.run(1.5);
    other->commands[0].buttons.set(Button::fire);
    online.run(0.05);
    other->commands[0].buttons = {};
    online.run(0.5);
  }

  test::Online online;
  test::Person* me = nullptr;
  test::Person* other = nullptr;
};

bool on_the_sound_grid(Vec3 point) { return glm::mod(point, 4.0F) == Vec3{2}; }

Command facing(float yaw) {
  Command command;
  command.yaw = yaw;
  return command;
}

Command running(float yaw) {
  Command command = facing(yaw);
  command.move = {0, 1};
  command.buttons.set(Button::sprint);
  return command;
}

Command pressing(Button button, float yaw = 0) {
  Command command = facing(yaw);
  command.buttons.set(button);
  if (button == Button::use) command.target = DoorId{0};
  return command;
}

struct Peek {
  std::string name;
  Vec3 here{0};
  Vec3 there{0};
  Command mine{};
  Command theirs{};
  Command both_before{};
};

/// By frame: with fog, whether the enemy is drawn; without, whether a ray from the eyes reaches any hitbox.
std::vector<bool> frames_of(const Peek& peek, bool fog, int crowd_lookouts = 2) {
  Standoff standoff{
      peek.here,
      peek.there,
      {fmt::format("fog.enabled={}", fog), fmt::format("fog.crowd_lookouts={}", crowd_lookouts)},
      0.2};
  standoff.me->commands[0] = standoff.other->commands[0] = peek.both_before;
  standoff.online.run(2);
  standoff.me->commands[0] = peek.mine;
  standoff.other->commands[0] = peek.theirs;
  std::vector<bool> frames;
  standoff.online.run(3, [&] {
    if (fog) return frames.push_back(standoff.drawn());
    const WorldView& view = standoff.me->view();
    const Pose& own = view.figure(view.self)->pose;
    const Vec3 eye = eye_position(own.position, own.crouch, view.tables().body);
    frames.push_back(
        std::ranges::any_of(hitboxes_of(view.figure(enemy)->pose, view.tables().body), [&](const auto& part) {
          return view.space().sees(eye, part.frame.to_world(part.box.min)) ||
                 view.space().sees(eye, part.frame.to_world(part.box.max));
        }));
  });
  return frames;
}

TEST(FogOnline, NobodyPopsInAt200MsEvenInACrowd) {
  const Command east = running(-90);
  const std::vector<Peek> peeks{
      {"I sprint past the corner", {-10, 0, 1}, {-4, 0, -6}, east, {}},
      {"I spring from just behind it", {-0.7F, 0, 1}, {-2, 0, -10}, east, {}},
      {"I spring out at someone far off", {-0.7F, 0, 1}, {-2, 0, -80}, east, {}},
      {"they sprint past it", {-4, 0, 6}, {-10, 0, -1}, {}, east},
      {"they spring out", {-2, 0, 10}, {-1, 0, -1}, {}, east},
      {"they spring out far off", {-2, 0, 80}, {-1, 0, -1}, {}, east},
      {"we both sprint", {-10, 0, 2}, {-9, 0, -2}, east, east},
      {"I jump", {50, 0, 1}, {50, 0, -9}, pressing(Button::jump), {}},
      {"they jump", {50, 0, 9}, {50, 0, -1}, {}, pressing(Button::jump)},
      {"we stand up", {30, 0, 1}, {30, 0, -4}, {}, {}, pressing(Button::crouch)},
      {"I open a door", {-30, 0, 1.5F}, {-30.5F, 0, -9}, pressing(Button::use), {}},
      {"they open it", {-30.5F, 0, 9}, {-30, 0, -1.5F}, {}, pressing(Button::use, 180), facing(180)},
  };
  for (const Peek& peek : peeks) {
    const std::vector<bool> visible = frames_of(peek, false);
    EXPECT_GT(std::ranges::count(visible, true), 5) << peek.name;
    for (const int crowd_lookouts : {2, 0}) {
      const std::vector<bool> drawn = frames_of(peek, true, crowd_lookouts);
      EXPECT_FALSE(drawn.front()) << peek.name;
      int missing = 0;
      for (std::size_t frame = 0; frame < visible.size(); ++frame)
        missing += visible[frame] && !drawn[frame] ? 1 : 0;
      EXPECT_EQ(missing, 0) << peek.name << ", with crowds from " << crowd_lookouts;
    }
  }
}

TEST(FogOnline, AnEnemyBehindAWallIsNotSentUnlessFogIsOff) {
  EXPECT_FALSE(Standoff({-10, 0, 0.41F}, {-10, 0, -0.41F}).sent());
  EXPECT_TRUE(Standoff({-10, 0, 3}, {-10, 0, -3}, {"fog.enabled=false"}).drawn());
}

TEST(FogOnline, NorIsOneOutOfRange) {
  EXPECT_TRUE(Standoff({10, 0, 20}, {10, 0, -20}, {"fog.range_metres=50"}).drawn());
  EXPECT_FALSE(Standoff({10, 0, 30}, {10, 0, -30}, {"fog.range_metres=50"}).sent());
}

TEST(FogOnline, OneWhoIsSentEarlyIsHeardButNotDrawn) {
  const Standoff standoff{{-0.7F, 0, 1}, {-2, 0, -10}, {}, 0.2};
  EXPECT_TRUE(standoff.sent());
  EXPECT_FALSE(standoff.drawn());
}

TEST(FogOnline, OneWhoTakesCoverLingersAndIsThenWithdrawn) {
  Standoff standoff{{-2, 0, 10}, {3, 0, -1}};
  EXPECT_TRUE(standoff.drawn());
  standoff.other->commands[0] = running(90);
  standoff.online.run(1);
  EXPECT_TRUE(standoff.sent());
  standoff.online.run(1);
  EXPECT_FALSE(standoff.sent());
}

TEST(FogOnline, SmokeHides) {
  Standoff standoff{{10, 0, 15}, {10, 0, -15}};
  standoff.online.director.next_step = [](World& world) {
    world.smokes.add({{10, 0, 0}, 5.5F, world.tick, world.tick + 8 * ticks_per_second});
  };
  standoff.online.run(4);
  EXPECT_FALSE(standoff.sent());
  standoff.online.run(4);
  EXPECT_TRUE(standoff.drawn());
}

TEST(FogOnline, SmokeIsSentOnlyToThoseWhoCouldSeeIt) {
  Standoff standoff{{-15, 0, 1}, {-15, 0, -30}};
  standoff.online.director.next_step = [](World& world) {
    world.smokes.add({{-15, 0, -60}, 5.5F, world.tick, world.tick + 8 * ticks_per_second});
  };
  standoff.online.run(1);
  EXPECT_TRUE(standoff.me->view().smokes.empty());
  EXPECT_EQ(standoff.other->view().smokes.size(), 1U);
}

TEST(FogOnline, ASeatThatIsOutDoesNotSpyForAnotherOnItsScreen) {
  test::Online online{{"match.players=3"}, {.lobby_seconds = 1}, corner_level()};
  online.director.next_step = [](World& world) {
    world.characters[0].mover.position = {-15, 0, 3};
    world.characters[1].mover.position = {-15, 0, -3};
    world.characters[2].mover.position = {-15, 0, -9};
  };
  const test::Person& couch = online.join({{"Alive", "Dead"}});
  online.join({{"Rival"}});
  online.run(2);
  online.kill(1);
  EXPECT_NE(couch.view().audible_figure(ActorId{2}), nullptr);
  online.run(4);
  EXPECT_EQ(couch.view().audible_figure(ActorId{2}), nullptr);
}

TEST(FogOnline, HiddenStepsComeAsRoughSounds) {
  Standoff standoff{{-12, 0, 3}, {-20, 0, -3}};
  standoff.other->commands[0] = running(-90);
  standoff.online.run(1.5);
  EXPECT_FALSE(standoff.sent());
  EXPECT_GE(standoff.told<SoundEvent>().size(), 3);
  for (const SoundEvent& step : standoff.told<SoundEvent>()) {
    EXPECT_FALSE(step.item);
    EXPECT_TRUE(on_the_sound_grid(step.position));
  }
}

TEST(FogOnline, AHiddenShotIsARoughSoundAndATracerFromWhereItShows) {
  for (const std::string weapon : {"rifle", "sniper"}) {
    Standoff standoff{{-5, 0, 5}, {-20, 0, -3}};
    standoff.other_fires(weapon, -90);
    EXPECT_TRUE(standoff.told<ShotEvent>().empty());
    EXPECT_TRUE(on_the_sound_grid(standoff.told<SoundEvent>().at(0).position));
    EXPECT_EQ(standoff.told<SoundEvent>().at(0).item, standoff.online.item(weapon));
    EXPECT_NEAR(standoff.told<TracerEvent>().at(0).from.x, 4, 3);
    for (const ImpactEvent& impact : standoff.told<ImpactEvent>()) EXPECT_FALSE(impact.actor);
  }
}

TEST(FogOnline, AShotThatStaysOutOfSightLeavesOnlyItsSound) {
  Standoff standoff{{-15, 0, 9}, {-15, 0, -3}};
  standoff.other_fires("rifle", 180);
  EXPECT_FALSE(standoff.told<SoundEvent>().empty());
  EXPECT_TRUE(standoff.told<TracerEvent>().empty());
  EXPECT_TRUE(standoff.told<ImpactEvent>().empty());
}

TEST(FogOnline, AVictimIsToldOnlyRoughlyWhichWayAHiddenAttackerIs) {
  const Vec3 here{-15, 0, 3};
  Standoff standoff{here, {-14.5F, 0, -4}};
  standoff.online.director.next_step = [](World& world) {
    world.harms.push_back(
        {ActorId{0}, 10, Cause::weapon, enemy, {}, BodyPart::chest, world[enemy].mover.position});
  };
  standoff.online.run(0.5);
  EXPECT_LT(glm::distance(standoff.told<HitEvent>().at(0).from, here + Vec3{0, 0, -20}), 0.3F);
}

TEST(FogOnline, AHiddenGrenadeIsOnlyHeard) {
  Standoff standoff{{-15, 0, 9}, {-15, 0, -3}};
  standoff.online.issue(1, {"frag"});
  standoff.online.run(1);
  standoff.other->commands[0].request = ApplyItem{standoff.online.item("frag")};
  standoff.online.run(6, [&] { EXPECT_TRUE(standoff.me->view().grenades.empty()); });
  EXPECT_EQ(standoff.other->count<BlastEvent>(), 1);
  EXPECT_EQ(standoff.me->count<BlastEvent>() + standoff.me->count<ThrowEvent>(), 0);
  EXPECT_TRUE(on_the_sound_grid(standoff.told<SoundEvent>().at(0).position));
}

TEST(FogOnline, NewsOfAFarDoorWaitsUnlessItIsInSight) {
  for (const bool in_sight : {true, false}) {
    Standoff standoff{in_sight ? Vec3{-30, 0, 60} : Vec3{60, 0, 0}, {-30, 0, -1.5F}};
    standoff.other->commands[0] = pressing(Button::use, 180);
    standoff.online.run(1);
    EXPECT_EQ(standoff.me->view().doors[0].open, in_sight);
    standoff.online.run(spectator_delay_seconds - 2);
    EXPECT_EQ(standoff.me->view().doors[0].open, in_sight);
    standoff.online.run(2);
    EXPECT_TRUE(standoff.me->view().doors[0].open);
  }
}

TEST(FogOnline, TheDeadAreNeverShownALivingPersonOfAnotherTeam) {
  Standoff standoff{{-15, 0, 9}, {-15, 0, -3}};
  standoff.online.kill(0, enemy);
  standoff.me->client->watch_next();
  standoff.online.run(5, [&] {
    const WorldView* view = standoff.me->client->view();
    if (view == nullptr) return;
    EXPECT_EQ(view->watched, view->self);
    EXPECT_EQ(view->audible_figure(enemy), nullptr);
  });
}

}  // namespace
}  // namespace shackle
