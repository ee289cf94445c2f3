#include <gmock/gmock.h>

#include "audio/listening.hpp"
#include "shackle/audio/sequencer.hpp"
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

TEST(Library, EverySoundIsCentredAndDiesAway) {
  const Library library = game_library();
  for (const SoundId id : library.sounds.ids()) {
    SCOPED_TRACE(library.sounds.name(id));
    const Samples samples = synthesise(library.sounds[id]);
    double sum = 0;
    for (const float sample : samples) sum += sample;
    EXPECT_NEAR(sum / static_cast<double>(samples.size()), 0, 0.03);
    EXPECT_GT(level_of(samples), 0.03);
    EXPECT_LT(library.sounds[id].loops ? 0 : peak_of(std::span{samples}.last(32)), 0.01);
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
