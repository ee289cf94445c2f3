#include "audio/listening.hpp"

namespace shackle::audio {
namespace {

/// Only a few of the game's sounds, since a mixer synthesises all that it has.
Library small_library() {
  const Library game = game_library();
  Library library{.sounds = {}, .songs = game.songs};
  for (const std::string name : {"rifle", "blast", "wind", "accept", "step_stone"}) {
    library.sounds.add(name, game.sounds[game.sounds.find(name)]);
  }
  return library;
}

class MixerTest : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(mixer.device());
    mixer.set_volumes({1, 1, 1});
  }

  SoundId sound(std::string_view name) const { return mixer.library().sounds.find(name); }
  Recording shot(const Playing& how) {
    mixer.play(sound("rifle"), how);
    return record(mixer, 2.2F);
  }

  Mixer mixer{small_library(), Device::loopback()};
};

TEST_F(MixerTest, ASoundComesFromItsSideOfTheListener) {
  const Recording east = shot({.position = Vec3{10, 0, 0}});
  EXPECT_GT(level_of(east.right), 3 * level_of(east.left));
  mixer.set_listener({.yaw = 180});
  const Recording turned = shot({.position = Vec3{10, 0, 0}});
  EXPECT_GT(level_of(turned.left), 3 * level_of(turned.right));
  const Recording own = shot({});
  EXPECT_NEAR(level_of(own.left) / level_of(own.right), 1, 0.05);
  EXPECT_GT(own.peak(), 0.2);
}

TEST_F(MixerTest, AFarShotIsQuieterDullerAndLate) {
  const Recording near = shot({.position = Vec3{0, 0, -10}});
  const Recording far = shot({.position = Vec3{0, 0, -170}});
  EXPECT_LT(far.level(), near.level() / 8);
  EXPECT_LT(brightness_hertz(far.left), brightness_hertz(near.left) / 2);
  EXPECT_LT(peak_of(std::span{far.left}.first(samples_in(0.45F))), 1e-4);
  EXPECT_GT(peak_of(std::span{far.left}.first(samples_in(0.55F))), 0.005);
  EXPECT_LT(shot({.position = Vec3{0, 0, -500}}).peak(), 1e-4);
}

TEST_F(MixerTest, AWallMufflesAShot) {
  const Recording open = shot({.position = Vec3{0, 0, -10}});
  const Recording walled = shot({.position = Vec3{0, 0, -10}, .muffled = true});
  EXPECT_LT(walled.level(), 0.7F * open.level());
  EXPECT_LT(brightness_hertz(walled.left), 0.7F * brightness_hertz(open.left));
}

TEST_F(MixerTest, PitchVariesALittle) {
  std::vector<float> pitches;
  for (int play = 0; play < 5; ++play) {
    mixer.play(sound("blast"));
    pitches.push_back(brightness_hertz(record(mixer, 4.2F).left));
  }
  const float spread = std::ranges::max(pitches) / std::ranges::min(pitches);
  EXPECT_GT(spread, 1.02);
  EXPECT_LT(spread, 1.25);
}

TEST_F(MixerTest, ABarrageNeitherClipsNorGivesWayToAFootstep) {
  mixer.set_danger(1);
  mixer.play_music("royale");
  for (std::size_t blast = 0; blast < 2 * Mixer::max_voices; ++blast) mixer.play(sound("blast"));
  for (std::size_t step = 0; step < Mixer::max_voices; ++step) mixer.play(sound("step_stone"));
  const Recording barrage = record(mixer, 1);
  EXPECT_EQ(mixer.busy_voices(), Mixer::max_voices);  // Steps would have ended by now.
  EXPECT_GT(barrage.peak(), 0.5);
  EXPECT_LT(barrage.peak(), 1.001);
  EXPECT_LT(std::ranges::count_if(barrage.left, [](float sample) { return std::abs(sample) > 0.999F; }), 200);
}

TEST_F(MixerTest, ALoudSoundTakesAQuietOnesVoice) {
  for (std::size_t step = 0; step < Mixer::max_voices; ++step)
    mixer.play(sound("step_stone"), {.gain = 0.02F});
  mixer.play(sound("blast"));
  record(mixer, 0.5F);
  EXPECT_EQ(mixer.busy_voices(), 1U);
}

TEST_F(MixerTest, EachVolumeSilencesItsOwnSounds) {
  mixer.set_volumes({.master = 1, .effects = 0, .music = 1});
  EXPECT_LT(shot({}).peak(), 1e-4);
  mixer.play_music("menu");
  EXPECT_GT(record(mixer, 2).level(), 0.02);
  mixer.set_volumes({.master = 1, .effects = 1, .music = 0});
  record(mixer, 0.1F);
  EXPECT_LT(record(mixer, 0.3F).peak(), 1e-4);
  EXPECT_GT(shot({}).peak(), 0.2);
  mixer.set_volumes({.master = 0, .effects = 1, .music = 1});
  record(mixer, 0.1F);
  EXPECT_LT(shot({}).peak(), 1e-4);
}

TEST_F(MixerTest, MusicRecoversFromAStallAndStopsWhenAsked) {
  mixer.play_music("menu");
  record(mixer, 1);
  Samples stall(2 * samples_in(1.5F));
  mixer.device().render(stall);
  EXPECT_GT(record(mixer, 0.3F).level(), 0.02);
  mixer.play_music({});
  record(mixer, 1);
  EXPECT_LT(record(mixer, 0.3F).peak(), 1e-4);
}

TEST_F(MixerTest, ALoopLastsAsLongAsItIsSustained) {
  const Recording blowing = record(mixer, 3.6F, [&] { mixer.sustain(sound("wind"), {}); });
  EXPECT_GT(level_of(std::span{blowing.left}.last(samples_in(0.3F))), 0.02);
  EXPECT_EQ(mixer.busy_voices(), 1U);
  record(mixer, 0.6F);
  EXPECT_EQ(mixer.busy_voices(), 0U);
}

TEST(Mixer, RunsSilentWithNoDevice) {
  Mixer mixer{small_library(), Device{}};
  mixer.play_music("menu");
  mixer.play(Cue::accept);
  mixer.sustain(mixer.library().sounds.find("wind"), {});
  mixer.update(frame_seconds);
  EXPECT_EQ(mixer.busy_voices(), 0U);
}

}  // namespace
}  // namespace shackle::audio
