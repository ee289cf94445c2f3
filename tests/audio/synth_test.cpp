#include <numeric>

#include <gmock/gmock.h>

#include "audio/listening.hpp"
#include "shackle/audio/sequencer.hpp"
#include "shackle/audio/tape.hpp"
#include "support/temp_folder.hpp"

namespace shackle::audio {
namespace {

using testing::HasSubstr;

Patch steady(Wave wave, float hertz) {
  return {.layers = {{.wave = wave,
                      .hertz = Vec2{hertz},
                      .attack_seconds = 0,
                      .hold_seconds = 0.5F,
                      .decay_seconds = 0}}};
}

Result<Library> library_from(const std::string& file, std::string_view text) {
  const test::TempFolder folder;
  folder.write(file, text);
  return load_library(DataFolders{{folder.path()}});
}

Song song_of(const std::string& parts) {
  return *test::must(library_from("music/song.toml", "beats_per_minute = 150\n" + parts)).songs.begin();
}

Samples left_of(Sequencer& sequencer, float seconds, float danger) {
  Samples stereo(2 * samples_in(seconds));
  sequencer.render(stereo, danger);
  Samples left;
  for (std::size_t index = 0; index < stereo.size(); index += 2) left.push_back(stereo[index]);
  return left;
}

TEST(Synth, PlaysTheFrequencyAskedFor) {
  EXPECT_NEAR(brightness_hertz(synthesise(steady(Wave::sine, 440))), 440, 2);
  EXPECT_NEAR(brightness_hertz(synthesise(steady(Wave::sine, 440), 0, 2)), 880, 4);
}

TEST(Synth, FiltersKeepTheirOwnPartOfNoise) {
  const auto brightness = [](Filter filter) {
    Patch patch = steady(Wave::noise, 1);
    patch.layers[0].filter = filter;
    patch.layers[0].resonance = filter == Filter::band ? 50 : 0.7F;
    patch.layers[0].cutoff = Vec2{filter == Filter::high ? 8000.0F : 500.0F};
    return brightness_hertz(synthesise(patch));
  };
  EXPECT_LT(brightness(Filter::low), 600);
  EXPECT_NEAR(brightness(Filter::band), 500, 150);
  EXPECT_GT(brightness(Filter::high), brightness(Filter::none));
}

TEST(Synth, TakesRepeatButDifferFromEachOther) {
  const Patch hiss = steady(Wave::noise, 1);
  EXPECT_EQ(synthesise(hiss, 1), synthesise(hiss, 1));
  EXPECT_NE(synthesise(hiss, 1), synthesise(hiss, 2));
}

TEST(Synth, ALoopMeetsItselfWithoutAJump) {
  Patch hum = steady(Wave::sine, 101);
  hum.loops = true;
  const Samples samples = synthesise(hum);
  EXPECT_NEAR(samples.back(), samples.front(), 0.03);
}

TEST(Synth, ALoopKeepsItsLevelThroughTheSeam) {
  for (const Wave wave : {Wave::sine, Wave::noise}) {
    Patch hum = steady(wave, 400);
    hum.layers[0].hold_seconds = 1.25F;
    hum.loops = true;
    const Samples samples = synthesise(hum);
    const auto level_at = [&](float seconds) {
      return decibels(level_of(std::span{samples}.subspan(samples_in(seconds), samples_in(0.05F))));
    };
    EXPECT_NEAR(level_at(0.1F), level_at(0.6F), 0.5) << name_of(wave);
  }
}

TEST(Tape, MeasuresEachSide) {
  Samples stereo(2 * samples_in(1));
  for (std::size_t index = 0; index < samples_in(0.25F); ++index) stereo[2 * index] = 0.5F;
  stereo.back() = -1.5F;
  const Reading reading = measure(stereo);
  EXPECT_NEAR(reading.left, -12, 0.1);
  EXPECT_LT(reading.right, -40);
  EXPECT_NEAR(reading.level, -15, 0.1);
  EXPECT_NEAR(reading.loudest, -9, 0.1);
  EXPECT_NEAR(reading.peak, 3.5, 0.1);
  EXPECT_NEAR(reading.offset, 0.125, 0.001);
  EXPECT_EQ(reading.clipped, 1U);
  EXPECT_TRUE(as_wav(stereo).ends_with("\x01\x80")) << "clipped, and not wrapped round";
  EXPECT_EQ(measure({}).level, silence_decibels);
}

float steepest_step(std::span<const float> samples) {
  float steepest = 0;
  for (std::size_t index = 1; index < samples.size(); ++index)
    steepest = std::max(steepest, std::abs(samples[index] - samples[index - 1]));
  return steepest;
}

float loudest_of(std::span<const float> samples) {
  Samples stereo;
  for (const float sample : samples) stereo.insert(stereo.end(), {sample, sample});
  return measure(stereo).loudest;
}

TEST(Library, EverySoundIsCentredCleanAtItsEndsAndNoOutlier) {
  const Library library = game_library();
  for (const SoundId id : library.sounds.ids()) {
    SCOPED_TRACE(library.sounds.name(id));
    const Sound& sound = library.sounds[id];
    const Samples samples = synthesise(sound);
    const double sum = std::accumulate(samples.begin(), samples.end(), 0.0);
    EXPECT_NEAR(sum / static_cast<double>(samples.size()), 0, 0.003);
    EXPECT_THAT(loudest_of(samples) + decibels(sound.gain),
                testing::AllOf(testing::Gt(-40), testing::Lt(-5)));
    if (sound.loops) {
      EXPECT_LE(std::abs(samples.back() - samples.front()), steepest_step(samples));
    } else {
      EXPECT_LT(std::abs(samples.front()), 0.01);
      EXPECT_LT(peak_of(std::span{samples}.last(32)), 0.01);
    }
  }
}

TEST(Library, EverySongIsLongAndRisesWithDangerWithinItsHeadroom) {
  const Library library = game_library();
  for (const std::string_view name : {"menu", "royale", "chained", "course", "factory", "race"}) {
    SCOPED_TRACE(name);
    ASSERT_TRUE(library.songs.find(name));
    const Song& song = library.songs[library.songs.find(name)];
    EXPECT_GT(song.seconds(), 150);
    const auto opening_at = [&](float danger) {
      Samples stereo(2 * samples_in(2));
      Sequencer{song, danger}.render(stereo, danger);
      return measure(stereo);
    };
    const Reading fight = opening_at(1);
    EXPECT_THAT(fight.level, testing::AllOf(testing::Gt(-30), testing::Lt(-16)));
    EXPECT_LT(fight.peak, -3);
    EXPECT_NEAR(fight.left, fight.right, 2);
    EXPECT_NEAR(fight.offset, 0, 0.001);
    EXPECT_TRUE(name == "menu" || fight.level > opening_at(0).level + 3);
  }
}

TEST(Library, HasEveryCue) {
  const Library library = game_library();
  for (const std::string_view name : names_of(Cue{})) EXPECT_TRUE(library.sounds.find(name)) << name;
}

TEST(Library, NamesTheFileAndLineOfAMistake) {
  EXPECT_THAT(test::error_of(library_from("sounds/mod.toml", "[zap]\nlayers = [{ wave = \"sqare\" }]")),
              testing::AllOf(HasSubstr("mod.toml:2"), HasSubstr("zap.layers[0].wave"), HasSubstr("square")));
  EXPECT_THAT(
      test::error_of(library_from("music/tune.toml",
                                  "[parts.a]\ninstrument.layers = [{ wave = \"sine\" }]\nnotes = \"C4 H2\"")),
      testing::AllOf(HasSubstr("tune.toml:3"), HasSubstr("'H2'")));
}

TEST(Sequencer, PlaysEachNoteInTuneOnItsStepAndRepeats) {
  const Song song = song_of(
      R"(parts.a = { notes = "A4 . | C#5 Bb3", gain = 0.05, instrument.layers = [{ wave = "sine", decay_seconds = 0.09 }] })");
  Sequencer sequencer{song, 0};
  for (int pass = 0; pass < 2; ++pass) {
    EXPECT_NEAR(brightness_hertz(left_of(sequencer, 0.1F, 0)), 440, 5);
    EXPECT_EQ(peak_of(left_of(sequencer, 0.1F, 0)), 0);
    EXPECT_NEAR(brightness_hertz(left_of(sequencer, 0.1F, 0)), 554, 5);
    EXPECT_NEAR(brightness_hertz(left_of(sequencer, 0.1F, 0)), 233, 5);
  }
}

TEST(Sequencer, PlaysItsSectionsInOrderEachFromItsStart) {
  const Song song = song_of(R"(form = ["one", "two", "one"]
steps_per_section = 2
parts.a = { notes = "A4 A3 A2", sections.two = "A5", gain = 0.05, instrument.layers = [{ wave = "sine", decay_seconds = 0.09 }] })");
  EXPECT_NEAR(song.seconds(), 0.6, 0.001);
  Sequencer sequencer{song, 0};
  for (const float hertz : {440.0F, 220.0F, 880.0F, 880.0F, 440.0F, 220.0F, 440.0F})
    EXPECT_NEAR(brightness_hertz(left_of(sequencer, 0.1F, 0)), hertz, 8);
}

TEST(Library, RefusesASectionThatTheFormLacks) {
  EXPECT_THAT(
      test::error_of(library_from(
          "music/tune.toml",
          "[parts.a]\ninstrument.layers = [{ wave = \"sine\" }]\nnotes = \"C4\"\nsections.b = \"D4\"")),
      testing::AllOf(HasSubstr("tune.toml:4"), HasSubstr("parts.a.sections.b")));
}

TEST(Sequencer, StaysUnderFullScaleWithMoreNotesThanItCanHold) {
  const Song song = song_of(
      R"(parts.a = { notes = "A2+A2+A2+A2+A2+A2+A2+A2+A2+A2", gain = 1, instrument.layers = [{ wave = "sine", hold_seconds = 2 }] })");
  Sequencer sequencer{song, 0};
  EXPECT_THAT(peak_of(left_of(sequencer, 1, 0)), testing::AllOf(testing::Gt(0.9), testing::Lt(1)));
}

TEST(Sequencer, TheRoyaleSongRisesWithDangerAndEbbsAfterIt) {
  const Library library = game_library();
  Sequencer sequencer{library.songs[library.songs.find("royale")], 0};
  const float calm = level_of(left_of(sequencer, 4, 0));
  const float fight = level_of(left_of(sequencer, 4, 1));
  left_of(sequencer, 6.5F, 0);
  EXPECT_GT(calm, 0.005);
  EXPECT_GT(fight, 1.5F * calm);
  EXPECT_LT(level_of(left_of(sequencer, 2, 0)), fight / 1.4F);
}

}  // namespace
}  // namespace shackle::audio
