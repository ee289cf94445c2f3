#include "shackle/modes/race/view/world/display.hpp"

#include <set>

#include "modes/race/paddock.hpp"
#include "shackle/audio/library.hpp"
#include "shackle/modes/race/view/world/looks.hpp"

namespace shackle::race {
namespace {

using test::must;
using testing::AllOf;
using testing::HasSubstr;

struct Art {
  DataFolders folders = must(DataFolders::locate());
  render::Models models = must(render::load_models(folders));
  world::Looks looks = must(world::load_looks(folders, models));
};

const Art& art() {
  static const Art loaded;
  return loaded;
}

/// A race, and the screen of its first seat.
class Screen {
 public:
  explicit Screen(int seats, const Overrides& overrides = lap_of()) : race(seats, overrides) {
    view.rules = &race.rules;
    scene.viewport = {0, 0, 1280, 720};
    look(0);
  }

  /// One frame, that many ticks after the last.
  void frame(Tick ticks = 1) {
    race.play_ticks(ticks);
    look(ticks);
  }
  void frames(int count) {
    for (; count > 0; --count) frame();
  }
  void look(Tick ticks) {
    view.tick = static_cast<float>(race.state.tick);
    display.observe(view, to_seconds(ticks));
    display.show_chase(view, 0, scene);
    for (const audio::PlacedSound& sound : display.cues(std::array{std::size_t{0}}).sounds)
      heard.insert(sound.name);
  }
  /// As if the origin never moved.
  Vec3 absolute(Vec3 point) const {
    return point + Vec3{race.state.origin[0], race.state.origin[1], race.state.origin[2]};
  }

  Paddock race;
  Display display = must(Display::load(art().folders, art().models));
  WorldView view;
  render::Scene scene;
  std::multiset<std::string> heard;
};

TEST(RaceDisplay, NamesEachLookAndModelThatIsMissingAndStillShowsTheRace) {
  must(Screen{1}.display.check(Paddock{1, {"race.tracks=['meadow', 'sunset', 'aurora']"}}.rules.plan()));

  Screen screen{
      1, lap_of({}, {"cards.boost.look='bost'", "characters.pip.shell='egg'", "tracks.meadow.look='moon'"})};
  EXPECT_THAT(test::error_of(screen.display.check(screen.race.rules.plan())),
              AllOf(HasSubstr("cards.boost.look"), HasSubstr("did you mean 'boost'"),
                    HasSubstr("characters.pip.shell"), HasSubstr("tracks.meadow.look")));
  screen.race[0].persona = screen.race.rules.manual().characters.find("pip");
  screen.race.cast(0, "boost");
  screen.frame();
  EXPECT_THAT(screen.scene.instances, testing::Contains(testing::Field(
                                          &render::Instance::model, art().models.find("race_blank_shell"))));
}

TEST(RaceDisplay, EveryCardMomentAndSignalHasASoundOfItsOwn) {
  const audio::Library library = must(audio::load_library(art().folders));
  const world::Looks& looks = art().looks;
  std::set<std::string> used;
  const auto expect_own = [&](const std::string& sound) {
    EXPECT_TRUE(library.sounds.find(sound)) << sound;
    EXPECT_TRUE(used.insert(sound).second) << sound;
  };
  for (const world::CardLook& card : looks.cards) {
    expect_own(card.played.sound);
    for (const std::string& sound : {card.active.sound, card.hazard.sound, card.burst.sound}) {
      if (!sound.empty()) expect_own(sound);
    }
  }
  for (const world::Flourish& moment : looks.moments.values) expect_own(moment.sound);
  for (const world::Flourish& signal : looks.signals.values) expect_own(signal.sound);
  expect_own(looks.roll_sound);
  expect_own(looks.wind_sound);
}

TEST(RaceDisplay, ACardIsHeardOnceThoughACorrectionPlaysItAgain) {
  Screen screen{1};
  screen.race.cast(0, "boost");
  screen.frames(3);
  screen.race[0].deck.active[0].ticks_left += 3;
  screen.frames(10);
  EXPECT_EQ(screen.heard.count("race_boost"), 1U);
}

TEST(RaceDisplay, EachLocalSeatHearsItsOwnBallAndOthersFromTheNearestSeat) {
  Screen screen{3};
  screen.race.place(0, 12);
  screen.race.place(1, 100, -3);
  screen.race.place(2, 100, 3);
  screen.frame();
  screen.race.cast(2, "shield");
  screen.look(1);
  const auto heard_by = [&](const std::vector<std::size_t>& seats) {
    const audio::Cues cues = screen.display.cues(seats);
    EXPECT_EQ(std::ranges::count(cues.sounds, "race_shield", &audio::PlacedSound::name), 1);
    for (const audio::PlacedSound& sound : cues.sounds) {
      if (sound.name == "race_shield") return sound.position;
    }
    return std::optional<Vec3>{};
  };
  EXPECT_FALSE(heard_by({0, 2}));
  EXPECT_LT(glm::distance(heard_by({0, 1}).value_or(Vec3{0}), Vec3{6, 0, 0}), 0.1F);
  EXPECT_NEAR(heard_by({0}).value_or(Vec3{0}).z, -88, 0.1F);
}

TEST(RaceDisplay, TheCameraAndTheTrackGoSmoothlyThroughAMovedOrigin) {
  Screen screen{1};
  screen.race.push(0, {0, 1});
  screen.frame(300);
  screen.frames(5);
  while (screen.race.metres(0) < 420) {
    const Vec3 before = screen.absolute(screen.scene.camera.position);
    screen.frame(4);
    const Vec3 travel = screen.race[0].ball.velocity * to_seconds(4);
    ASSERT_LT(glm::distance(screen.absolute(screen.scene.camera.position), before + travel), 0.05F);
    for (const render::KitInstance& shape : screen.scene.kit) {
      const float ahead = screen.scene.camera.position.z - shape.transform.position.z;
      ASSERT_TRUE(shape.scale == 1 || ahead > 180 || ahead < -25) << ahead;
    }
  }
  EXPECT_GT(screen.race.state.origin_metres, 0);
}

TEST(RaceDisplay, TheCameraIsTheSameAtAnyFrameRate) {
  const auto camera_after = [](Tick ticks_a_frame) {
    Screen screen{1};
    screen.race.push(0, {0.25F, 1});
    for (int frame = 0; frame < 60 / ticks_a_frame; ++frame) screen.frame(ticks_a_frame);
    return screen.scene.camera.position;
  };
  EXPECT_LT(glm::distance(camera_after(1), camera_after(4)), 0.05F);
}

TEST(RaceDisplay, TheCameraStaysPutForAFallAndCutsToWhereTheBallIsPutBack) {
  Screen screen{1};
  screen.race.place(0, 80, 9, 10);
  screen.frames(25);
  const Vec3 held = screen.scene.camera.position;
  while (screen.race[0].since[Moment::put_back] > 0) {
    ASSERT_EQ(screen.scene.camera.position, held);
    screen.frame();
  }
  const Vec3 offset = screen.scene.camera.position - screen.race[0].ball.position;
  EXPECT_NEAR(offset.x, 0, 0.01F);
  EXPECT_THAT(offset.z, AllOf(testing::Gt(4), testing::Lt(8)));
  EXPECT_EQ(screen.heard.count("race_fall"), 1U);
}

TEST(RaceDisplay, ACorrectionIsSmoothedAway) {
  Screen screen{1};
  const auto drawn = [&] { return screen.display.ball_spot(0).value_or(Display::Spot{}).centre.x; };
  const float before = drawn();
  screen.race[0].ball.position.x += 1;
  screen.frame();
  EXPECT_LT(drawn() - before, 0.3F);
  screen.frames(30);
  EXPECT_NEAR(drawn() - before, 1, 0.01F);
}

TEST(RaceDisplay, SceneryKeepsOffAWindingRoad) {
  std::set<std::size_t> scenery;
  for (const world::Prop& prop : art().looks.props) {
    // The finish line has some of these.
    if (prop.ornaments[0].model != "race_party_balloon") scenery.insert(prop.ornaments[0].id.index());
  }
  Screen screen{1, {"race.tracks=['sunset']", "race.countdown_seconds=0"}};
  int seen = 0;
  for (float metres = 40; metres < 1200; metres += 40) {
    screen.race.place(0, metres);
    screen.frame(2);
    const Track track = screen.race.rules.track();
    for (float along = track.start(); along < track.end(); along += 8) {
      const Vec3 road = track.frame_at(along).at;
      for (const render::Instance& thing : screen.scene.instances) {
        if (!scenery.contains(thing.model.index())) continue;
        ++seen;
        const Vec3 offset = thing.transform.position - road;
        ASSERT_TRUE(glm::length(flattened(offset)) > 10 || offset.y < -8 || offset.y > 20)
            << art().models.name(thing.model);
      }
    }
  }
  EXPECT_GT(seen, 1000);
}

TEST(RaceDisplay, TheCameraNeverEntersAnObstacleThatItsBallHasPassed) {
  Screen screen{1, lap_of({"props=[{prefab='bumper', at=[0, 8], height=2.5}]"})};
  const float start = screen.race.other_start();
  float nearest = 100;
  for (int step = 0; step < 100; ++step) {
    screen.race.place(0, start + 8 + 0.1F * static_cast<float>(step));
    screen.frame();
    const Vec3 lens = screen.scene.camera.position;
    ASSERT_FALSE(screen.race.rules.track().obstacle_contact(lens, 0.5F, start + 8, screen.race.state.tick));
    nearest = std::min(nearest, glm::distance(lens, screen.race[0].ball.position));
  }
  EXPECT_LT(nearest, 4.8F);
}

TEST(RaceDisplay, WithReducedMotionABoostNeitherShakesNorWidensTheView) {
  Screen screen{1};
  screen.scene.reduced_motion = true;
  screen.frame();
  const float fov = screen.scene.camera.vertical_fov;
  screen.race.push(0, {0.25F, 1});
  screen.race.cast(0, "boost");
  screen.frames(20);
  EXPECT_EQ(screen.scene.camera.roll, 0);
  EXPECT_EQ(screen.scene.camera.vertical_fov, fov);

  screen.scene.reduced_motion = false;
  screen.look(0);
  EXPECT_NE(screen.scene.camera.roll, 0);
}

}  // namespace
}  // namespace shackle::race
