#include <gmock/gmock.h>

#include "hud/staged_match.hpp"
#include "shackle/audio/soundscape.hpp"
#include "shackle/hud/guide.hpp"
#include "shackle/hud/recap.hpp"
#include "shackle/hud/seat_hud.hpp"
#include "support/text_faults.hpp"

namespace shackle::hud {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

class Coaching : public testing::Test {
 protected:
  void pass(float seconds, bool attentive = true) {
    for (int step = 0; step < static_cast<int>(seconds * 4); ++step)
      coach.update(hints, attentive, 0.25F, retired);
  }

  Hints hints{.list = {{.key = "first", .due = true},
                       {.key = "second", .due = true},
                       {.key = "danger", .urgent = true}}};
  Coach coach;
  std::vector<std::string_view> retired;
};

TEST_F(Coaching, GivesOneAtATimeAndRetiresWhatWasReadOrDone) {
  pass(2);
  EXPECT_EQ(coach.showing(), "first");
  pass(Coach::shown_seconds + Coach::rest_seconds);
  EXPECT_EQ(coach.showing(), "second");
  hints.list[1].done = hints.list[2].done = true;
  pass(5);
  EXPECT_EQ(coach.showing(), "");
  EXPECT_THAT(retired, ElementsAre("first", "second", "danger"));
}

TEST_F(Coaching, AHintThatWasCutShortOrCoveredComesBack) {
  pass(2);
  pass(60, false);
  hints.list[2].due = true;
  pass(0.25F);
  EXPECT_EQ(coach.showing(), "danger");
  hints.list[2].due = false;
  pass(Coach::least_seconds + Coach::rest_seconds + 0.5F);
  EXPECT_EQ(coach.showing(), "first");
  EXPECT_THAT(retired, IsEmpty());
}

TEST_F(Coaching, SkipsWhatTheSettingsRememberUntilTheyForget) {
  coach.recall({{"first", "second"}});
  pass(5);
  EXPECT_EQ(coach.showing(), "");
  coach.recall({});
  pass(1);
  EXPECT_EQ(coach.showing(), "first");
}

TEST(SeenHints, ForgetsTheOldestWhenFull) {
  SeenHints seen;
  for (std::size_t index = 0; index <= SeenHints::most; ++index) seen.add(std::to_string(index));
  EXPECT_EQ(seen.names.size(), SeenHints::most);
  EXPECT_FALSE(seen.has("0"));
}

Level guided_level() {
  Level level;
  level.boundary = {{{-200, -200}, {200, -200}, {200, 200}, {-200, 200}}};
  return level;
}

class Guided : public testing::Test, protected test::StagedMatch {
 protected:
  Guided() : StagedMatch(guided_level()) {}

  /// Draws the guide alone.
  std::vector<std::string> guide_text(const ui::Input& input = {}) {
    const input::Labels labels{bindings, devices};
    const std::array seats{SeatFrame{seat_hud, view, labels}};
    for (const ui::Input& given : {ui::Input{}, input}) {
      canvas.begin(pixels.x, pixels.y);
      context.begin(given, 1);
      guide.draw(context, {.view = view, .camera = camera, .labels = labels, .panel = panel, .seats = seats},
                 *screen);
      context.end();
    }
    return test::captions_of(canvas);
  }
  void seat_a_hundred(std::size_t team_size) {
    view.players.clear();
    for (std::size_t seat = 0; seat < 100; ++seat) {
      view.players.push_back({.name = "Inmate " + std::to_string(seat),
                              .team = static_cast<Team>(seat / team_size),
                              .kills = static_cast<int>(seat % 7)});
    }
    view.figures.resize(view.players.size());
  }
  void place(ActorId actor, Vec3 position) { view.figures[actor.index()].emplace().pose.position = position; }
  void hit(float damage, BodyPart part) {
    announce(HitEvent{enemy, me, item("rifle"), damage, part, false, {0, 0, 20}});
  }

  Guide guide{1};
  SeatHud seat_hud;
};

TEST_F(Guided, AHintShowsThePlayersOwnKeyUnlessHintsAreOff) {
  input::rebind(bindings, input::Action::use, input::Control::o);
  devices.set_label(input::Control::o, "Ö");
  EXPECT_THAT(guide_text(), IsSupersetOf({"weapon.", "Ö"}));
  canvas.prefer({.hints = false});
  EXPECT_THAT(guide_text(), IsEmpty());
}

TEST_F(Guided, TheScoreboardOpensAtThePlayerAndPagesThroughAHundred) {
  panel = Panel::scoreboard;
  for (const auto& [team_size, scale] : {std::pair{1U, 1.5F}, {3U, 1.0F}, {100U, 0.75F}}) {
    seat_a_hundred(team_size);
    canvas.prefer({.scale = scale});
    guide = Guide{0};
    std::vector<std::string> shown = guide_text();
    EXPECT_THAT(shown, IsSupersetOf({"Inmate 0", "You"}));
    for (int page = 0; page < 6; ++page) {
      std::ranges::copy(guide_text({.right = true}), std::back_inserter(shown));
      EXPECT_EQ(test::text_faults(canvas) + test::text_overlaps(canvas), "");
    }
    for (const Player& player : view.players)
      EXPECT_NE(std::ranges::find(shown, player.name), shown.end()) << player.name;
  }
}

TEST_F(Guided, TheStandingsPutTheLivingFirstByKillsAndTheRestByPlace) {
  view.players[stranger.index()].kills = 2;
  view.players[me.index()].kills = 5;
  rules.state.placings.push_back({.team = 0, .place = 3});
  const Standings standings = screen->standings(view, canvas.words());
  ASSERT_EQ(standings.sides.size(), 3U);
  EXPECT_EQ(standings.sides[0].rows[0].actor, stranger);
  EXPECT_EQ(standings.sides[2].rows[0].actor, me);
  EXPECT_EQ(standings.sides[2].place, 3);
}

TEST_F(Guided, TheRecapAddsUpPelletsAndMeasuresToAKillerInSight) {
  place(enemy, {42, 0, 0});
  hit(11, BodyPart::leg);
  view.tick = (Recap::memory_seconds + 1) * ticks_per_second;
  hit(20, BodyPart::arm);
  hit(57, BodyPart::head);
  kill(me, enemy);
  rules.state.placings.push_back({.team = 0, .place = 3});
  for (const int seconds : {0, 15}) {
    wait(seconds);
    EXPECT_THAT(text(), AllOf(IsSupersetOf({"Rifle, from 42 m", "77", "Head"}), Not(Contains("Leg"))));
    EXPECT_EQ(test::text_faults(canvas), "");
  }
}

TEST_F(Guided, TheRecapGivesNoDistanceToAHiddenKiller) {
  hit(100, BodyPart::chest);
  kill(me, enemy);
  EXPECT_THAT(text(), AllOf(Contains("Rifle, from out of sight"), Not(Contains(HasSubstr("20 m")))));
}

TEST_F(Guided, TheRecapOfBleedingOutKeepsTheLastHitsThatDowned) {
  for (std::size_t blow = 0; blow <= Recap::most_blows; ++blow) {
    ++view.tick;
    hit(10, blow == 0 ? BodyPart::leg : BodyPart::belly);
  }
  announce(DownedEvent{{me, enemy, Cause::weapon, item("rifle")}});
  view.tick += 2 * Recap::memory_seconds * ticks_per_second;
  kill(me, enemy, Cause::bleed_out);
  EXPECT_THAT(text(),
              AllOf(IsSupersetOf({"Blood loss", "After Cleo downed you", "Belly"}), Not(Contains("Leg"))));
}

TEST(SoundMarksInAPane, TellOfARacesThreatsFromWhereTheyAre) {
  const audio::Library library = test::must(audio::load_library(test::must(DataFolders::locate())));
  const std::vector<audio::PlacedSound> sounds{{"race_rocket", Vec3{0, 0, 12}},
                                               {"race_rocket", Vec3{1, 0, 12}},
                                               {"race_blast", Vec3{500, 0, 0}},
                                               {"race_bump", Vec3{2, 0, 0}},
                                               {"race_mine"}};
  SoundMarks marks;
  marks.observe_around(audio::marked_among(sounds, library.sounds), 0);
  ASSERT_EQ(marks.marks().size(), 1U) << "not what is too far, harmless or the player's own";
  EXPECT_EQ(marks.marks()[0].heard.mark, audio::Mark::threat);
  EXPECT_GT(marks.marks()[0].heard.position.z, 0);
}

TEST_F(Guided, SoundMarksSkipTheTeamMergeByDirectionAndKeepTheMostImportant) {
  using audio::Mark;
  SoundMarks marks;
  place(mate, {3, 0, 0});
  std::vector<audio::Heard> heard{
      {Mark::step, {3, 0.3F, 0}}, {Mark::shot, {0, 0, 50}}, {Mark::shot, {1, 0, 50}}};
  marks.observe(view, heard, 0);
  ASSERT_EQ(marks.marks().size(), 1U);

  heard.clear();
  for (int step = 0; step < 18; ++step)
    heard.push_back({Mark::door, forward_of(20 * static_cast<float>(step)) * 9.0F});
  marks.observe(view, heard, 0);
  EXPECT_EQ(marks.marks().size(), SoundMarks::most_marks);
  EXPECT_EQ(marks.marks()[0].heard.mark, Mark::shot);
  marks.observe(view, {}, SoundMarks::mark_seconds + 0.1F);
  EXPECT_TRUE(marks.marks().empty());
}

TEST_F(Guided, TheReadoutsHoldAtEveryScale) {
  for (const ItemId id : tables.items.ids()) give(tables.items.name(id), 3);
  for (const float scale : {0.75F, 1.5F}) {
    for (const Panel open : {Panel::none, Panel::map, Panel::inventory}) {
      canvas.prefer({.scale = scale});
      panel = open;
      wait(1);
      for (const ui::Caption& caption : canvas.draw_list().captions)
        EXPECT_FALSE(caption.overflows) << caption.text;
    }
  }
}

}  // namespace
}  // namespace shackle::hud
