// The things that a game moves by rules of its own, from the server's pool to a client's screen and a replay.

#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/replay/library.hpp"
#include "shackle/replay/playback.hpp"
#include "support/online.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

constexpr float entity_step_metres = 1.0F / 64;

/// One client on open ground, 150 ms of ping from a server whose entities the test moves.
struct Paddock {
  explicit Paddock(int players = 1, const RoomSettings& room = {.lobby_seconds = 0})
      : online(
            {"match.players=" + std::to_string(players), "fog.enabled=false", "items.rifle_ammo.endless=true",
             "items.rifle.weapon.hip_spread=0", "items.rifle.weapon.recoil_up=0",
             "items.rifle.weapon.recoil_sideways=0", "items.rifle.weapon.magazine=999"},
            room, test::Sketch{16}.level),
        person(online.join()) {
    online.network.set_conditions({.delay_seconds = 0.075});
    online.run(3);
  }

  void before_each_step(const std::function<void(World&)>& act) {
    online.director.next_step = [this, act](World& world) {
      act(world);
      before_each_step(act);
    };
  }

  test::Online online;
  test::Person& person;
};

/// One entity walks along X at 3 m/s. After a second another takes its slot, 10 m to the south.
class Relay {
 public:
  static constexpr float metres_a_tick = 3 * tick_seconds;

  void operator()(World& world) {
    if (ticks_ == 0 || ticks_ == ticks_per_second) {
      world.entities.remove(runner_);
      runner_ = world.spawn({.family = 2, .kind = 5, .position = {0, 0, runner_ ? 5 : -5}});
    }
    world.entities.find(runner_)->position.x += metres_a_tick;
    ++ticks_;
  }

  /// `shown` are a tick apart.
  static void expect_smooth(const std::vector<Entity>& shown) {
    ASSERT_GT(shown.size(), 100U);
    int handovers = 0;
    for (std::size_t frame = 1; frame < shown.size(); ++frame) {
      const Entity& now = shown[frame];
      ASSERT_EQ(now.position.z, now.serial == 1 ? -5 : 5) << "it glided from one's place to the other's";
      ASSERT_EQ(now.kind, 5);
      // The first stands still for the snapshot in which it goes.
      const bool going =
          shown[std::min(frame + static_cast<std::size_t>(MatchSettings{}.ticks_per_snapshot()),
                         shown.size() - 1)]
              .serial != now.serial;
      if (now.serial != shown[frame - 1].serial) {
        ++handovers;
      } else if (!going) {
        ASSERT_NEAR(now.position.x - shown[frame - 1].position.x, metres_a_tick, entity_step_metres) << frame;
      }
    }
    EXPECT_EQ(handovers, 1);
  }

 private:
  EntityHandle runner_;
  int ticks_ = 0;
};

TEST(Entities, MoveSmoothlyOnAClientAndInAReplayAndAReusedSlotDoesNotGlide) {
  const test::TempFolder folder;
  std::vector<Entity> shown;
  const auto look_at = [&](const WorldView& view) {
    EXPECT_LE(view.entities.size(), 1U);
    shown.insert(shown.end(), view.entities.begin(), view.entities.end());
  };
  {
    Paddock paddock{1, {.lobby_seconds = 0, .replay_folder = folder.path()}};
    Relay relay;
    paddock.before_each_step(std::ref(relay));
    paddock.online.run(2.5, [&] { look_at(paddock.person.view()); });
  }
  Relay::expect_smooth(std::exchange(shown, {}));

  const auto playback =
      test::must(replay::Playback::open(replay::replays_in(folder.path()).at(0), test::yard_rules));
  WorldView view;
  for (Tick tick = playback->first_tick(); tick < playback->last_tick(); ++tick) {
    test::must(playback->play_to(tick));
    playback->fill(view, ActorId{0}, Vec3{0});
    look_at(view);
  }
  Relay::expect_smooth(shown);
}

TEST(Entities, FiveHundredAllArriveAndNeitherOverflowADatagramNorStarveFigures) {
  constexpr int crowd = 500;
  Paddock paddock{2};
  paddock.before_each_step([](World& world) {
    while (world.entities.size() < crowd) world.spawn({});
    world.entities.each([&](EntityHandle handle, Entity& entity) {
      const auto place = static_cast<float>(handle.index);
      entity.yaw = wrap_degrees(place * 7 + static_cast<float>(world.tick));
      entity.position = direction_of(entity.yaw, 0) * (2 + place / 40);
    });
    world.characters[1].mover.position = {static_cast<float>(world.tick) * 0.02F, 0, 8};
    world.characters[1].mover.velocity = Vec3{0};
  });
  paddock.online.run(1.5);

  const test::Person& person = paddock.person;
  const ClientStats before = person.client->stats();
  const std::vector<Entity> earlier = person.view().entities;
  std::optional<float> figure_x;
  paddock.online.run(2, [&] {
    const float x = person.view().figure(ActorId{1})->pose.position.x;
    EXPECT_NEAR(x - figure_x.value_or(x - 0.02F), 0.02F, 0.015F);
    figure_x = x;
  });
  const ClientStats after = person.client->stats();
  const auto snapshots = static_cast<std::size_t>(after.snapshots - before.snapshots);
  EXPECT_EQ(snapshots, 60U);
  EXPECT_EQ(after.bad_snapshots, 0);
  EXPECT_LE(after.bytes_received - before.bytes_received, snapshots * max_datagram_bytes);
  EXPECT_GT(after.bytes_received - before.bytes_received, snapshots * max_datagram_bytes * 9 / 10);

  const std::vector<Entity>& now = person.view().entities;
  ASSERT_EQ(std::ssize(earlier), crowd);
  ASSERT_EQ(std::ssize(now), crowd);
  for (std::size_t slot = 0; slot < now.size(); ++slot)
    ASSERT_GT(glm::distance(now[slot].position, earlier[slot].position), 1) << "slot " << slot << " starved";
}

TEST(Entities, AreHitWhereTheShootersScreenShowsThem) {
  Paddock paddock;
  paddock.online.issue(0, {"rifle"});
  EntityHandle target;
  std::set<Tick> hit_ticks;
  paddock.before_each_step([&](World& world) {
    if (!target) target = world.spawn({.radius = 0.25F, .height = 2});
    // At 6 m/s, so that it is several of its widths ahead of the screen.
    world.entities.find(target)->position = direction_of(static_cast<float>(world.tick) * 0.5F, 0) * 12.0F;
  });
  paddock.online.run(2);

  test::Person& shooter = paddock.person;
  Random random{3};
  int frame = 0;
  // Of the last step, which is good until the next begins.
  const auto note_hits = [&] {
    if (!paddock.online.world().entity_hits.empty()) hit_ticks.insert(paddock.online.world().tick);
  };
  shooter.events.clear();
  paddock.online.run(8, [&] {
    const WorldView& view = shooter.view();
    const Vec3 way = view.entities.at(0).middle() - eye_position(view.character.mover, view.tables().body);
    Command& command = shooter.commands[0];
    // Every other shot is aimed well beside it.
    const float aside = frame / 10 % 2 == 0 ? random.uniform(-0.5F, 0.5F) : 6;
    command.yaw = wrap_degrees(yaw_of(way) + aside);
    command.pitch = pitch_of(way);
    command.buttons.set(Button::fire, ++frame % 10 == 5);
    note_hits();
  });
  paddock.online.run(0.5, note_hits);

  const auto on_screen = std::ranges::count_if(shooter.events, [](const Event& event) {
    return event.as<ImpactEvent>() != nullptr && event.as<ImpactEvent>()->on_body;
  });
  EXPECT_EQ(shooter.count<ShotEvent>(), 48);
  EXPECT_EQ(on_screen, 24);
  EXPECT_EQ(std::ssize(hit_ticks), on_screen);
}

TEST(Entities, StopASegmentWhereItFirstTouchesTheirCylinder) {
  using testing::FloatNear;
  using testing::Optional;
  const Entity entity{.position = {10, 1, 0}, .radius = 1, .height = 2};
  EXPECT_THAT(entity.hit_by({0, 2, 0}, {20, 2, 0}), Optional(FloatNear(0.45F, 1e-4F))) << "side";
  EXPECT_THAT(entity.hit_by({10, 5, 0}, {10, 1, 0}), Optional(FloatNear(0.5F, 1e-4F))) << "top";
  EXPECT_THAT(entity.hit_by({10, -1, 0.5F}, {10, 3, 0.5F}), Optional(FloatNear(0.5F, 1e-4F))) << "underside";
  EXPECT_THAT(entity.hit_by({8, 5, 0}, {12, 1, 0}), Optional(FloatNear(0.5F, 1e-4F))) << "over the rim";
  EXPECT_THAT(entity.hit_by({10, 2, 0}, {20, 2, 0}), Optional(0.0F)) << "from inside";
  EXPECT_THAT(entity.hit_by({10, 2, 0}, {10, 2, 0}), Optional(0.0F)) << "a point inside";

  EXPECT_FALSE(entity.hit_by({0, 2, 1.1F}, {20, 2, 1.1F})) << "beside";
  EXPECT_FALSE(entity.hit_by({0, 3.1F, 0}, {20, 3.1F, 0})) << "above";
  EXPECT_FALSE(entity.hit_by({0, 2, 0}, {8.9F, 2, 0})) << "short";
  EXPECT_FALSE(entity.hit_by({12, 2, 0}, {20, 2, 0})) << "behind";
  EXPECT_FALSE(entity.hit_by({11.1F, 5, 0}, {11.1F, 0, 0})) << "down its side";
  EXPECT_FALSE(Entity{.height = 2}.hit_by({-1, 1, 0}, {1, 1, 0})) << "with no radius";
}

}  // namespace
}  // namespace shackle
