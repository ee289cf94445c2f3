#include "shackle/replay/playback.hpp"

#include <csignal>
#include <set>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "shackle/core/hash.hpp"
#include "shackle/replay/chronicle.hpp"
#include "shackle/replay/library.hpp"
#include "shackle/replay/viewer.hpp"
#include "shackle/tables/files.hpp"
#include "support/online.hpp"
#include "support/temp_folder.hpp"

namespace shackle::replay {
namespace {

using test::error_of;
using test::must;
using testing::HasSubstr;

/// Two people circle the yard and shoot, beside a bot. One dies at `death_tick`, and the match ends after it.
struct Filming {
  static constexpr Tick death_tick = 200;

  explicit Filming(const std::filesystem::path& folder) {
    bulletin.players[0].bot = false;
    chronicle->record(folder, {"yard", "Yard", 1'700'000'000, 3, {"Ada", "Bo"}},
                      [this](std::string_view line, bool /*trouble*/) { reports.emplace_back(line); });
    director.next_step = [](World& world) {
      for (const char* const name : {"rifle", "frag"}) {
        for (Character& character : world.characters)
          character.inventory.issue(world.tables.items.find(name), world.tables.items);
      }
    };
  }

  void step() {
    const Tick tick = match.world().tick;
    if (tick == death_tick)
      director.next_step = [](World& world) {
        world.harms.push_back({ActorId{1}, 1e4, Cause::weapon, ActorId{0}});
      };
    Command command;
    command.move = {0, 1};
    command.yaw = wrap_degrees(static_cast<float>(tick) * 1.7F);
    command.pitch = 60;
    if (tick % 40 == 0) command.buttons.set(Button::fire);
    match.step(std::array{SeatCommand{ActorId{0}, command}, SeatCommand{ActorId{1}, command},
                          SeatCommand{ActorId{2}, {}}});
    bulletin.follow();
    bulletin.events.clear();
    chronicle->follow();
  }
  void run_to(Tick tick) {
    while (match.world().tick < tick) step();
  }

  test::Director director;
  Match match{test::yard_game(director, {"match.players=3"}), 5, std::vector<std::string>{"Ada", "Bo"}};
  Bulletin bulletin{match.world(), match.mode(), match.names()};
  std::vector<std::string> reports;
  std::optional<Chronicle> chronicle{std::in_place, bulletin};
};

Result<std::unique_ptr<Playback>> open_replay(const std::filesystem::path& path) {
  return Playback::open(path, test::yard_rules);
}

std::uint64_t hash_of_moment(const Moment& moment) {
  Hasher hasher;
  const auto add = [&](const auto&... parts) { (hasher.add_value(parts), ...); };
  add(moment.tick, moment.players, moment.characters, moment.doors, moment.events, moment.outcome,
      moment.mode_state);
  for (const auto& item : moment.items) {
    if (item) add(*item);
  }
  return hasher.value();
}

class Replay : public testing::Test {
 protected:
  std::filesystem::path film(Tick length) {
    Filming{folder_.path()}.run_to(length);
    return replays_in(folder_.path()).at(0);
  }
  std::string film_bytes(Tick length) { return must(read_file(film(length), largest_file_bytes)); }
  Result<std::unique_ptr<Playback>> open_bytes(std::string_view bytes) {
    return open_replay(folder_.write("other/copy.replay", bytes));
  }

  test::TempFolder folder_;
};

TEST_F(Replay, ShowsWhatTheLiveMatchHeld) {
  struct Live {
    std::vector<Character> characters;
    std::size_t items = 0;
  };
  std::map<Tick, Live> live;
  std::ptrdiff_t shots = 0;
  const auto is_shot = [](const Event& event) { return event.as<ShotEvent>() != nullptr; };
  {
    Filming filming{folder_.path()};
    const World& world = filming.match.world();
    while (world.tick < 400) {
      if (world.tick == 300) filming.director.next_outcome = Outcome{{ActorId{0}}};
      filming.step();
      if (world.tick > 2) shots += std::ranges::count_if(world.events, is_shot);
      if (world.tick % 2 == 0) live[world.tick] = {world.characters, world.items.size()};
    }
  }
  ASSERT_GT(shots, 5);
  ASSERT_GT(live[400].items, 0U);

  const auto playback = must(open_replay(replays_in(folder_.path()).at(0)));
  WorldView view;
  for (const auto& [tick, then] : live) {
    must(playback->play_to(tick));
    playback->fill(view, ActorId{0}, Vec3{0});
    shots -= std::ranges::count_if(view.events, is_shot);
    ASSERT_EQ(view.items.size(), then.items);
    for (std::size_t seat = 0; seat < then.characters.size(); ++seat) {
      const Character& shown = playback->moment().characters[seat];
      ASSERT_LE(glm::distance(shown.mover.position, then.characters[seat].mover.position), character_step);
      ASSERT_NEAR(shown.yaw, then.characters[seat].yaw, character_step);
      ASSERT_NEAR(shown.health, then.characters[seat].health, character_step);
      ASSERT_EQ(shown.inventory, then.characters[seat].inventory);
    }
  }
  EXPECT_EQ(shots, 0);
  EXPECT_EQ(view.players[1].name, "Bo");
  EXPECT_EQ(view.players[1].life, Life::dead);
  EXPECT_EQ(view.outcome.value().winners, std::vector{ActorId{0}});
  EXPECT_FALSE(playback->cut_short());
}

TEST_F(Replay, FiguresGlideBetweenFrames) {
  const auto playback = must(open_replay(film(100)));
  const auto position_at = [&](double tick) {
    WorldView view;
    must(playback->seek(tick));
    playback->fill(view, ActorId{0}, Vec3{0});
    return view.figures[0].value().pose.position;
  };
  EXPECT_GT(glm::distance(position_at(60), position_at(62)), 0.05);
  EXPECT_LT(glm::distance(position_at(60.5), glm::mix(position_at(60), position_at(62), 0.25F)), 1e-4);
}

TEST_F(Replay, SeekingEqualsPlaying) {
  constexpr Tick length = 2 * ticks_per_keyframe + 100;
  const auto playback = must(open_replay(film(length)));
  std::vector<std::uint64_t> played;
  for (Tick tick = 0; tick <= length; ++tick) {
    must(playback->play_to(tick));
    played.push_back(hash_of_moment(playback->moment()));
  }
  std::vector<Tick> ticks{0, length, ticks_per_keyframe + 1, ticks_per_keyframe + 2, Filming::death_tick + 2};
  for (Random random{1}; ticks.size() < 60;) ticks.push_back(static_cast<Tick>(random.below(length)));
  for (const Tick tick : ticks) {
    must(playback->seek(tick));
    ASSERT_EQ(hash_of_moment(playback->moment()), played[static_cast<std::size_t>(tick)]) << tick;
  }
}

TEST_F(Replay, PlaysUpToACutAtAnyByte) {
  const std::string bytes = film_bytes(600);
  const auto whole = must(open_bytes(bytes));
  std::set<Tick> ends;
  Random random{2};
  std::vector<std::size_t> cuts{0, 5, bytes.size() - 1};
  while (cuts.size() < 60) cuts.push_back(random.below(static_cast<std::uint32_t>(bytes.size())));
  std::ranges::sort(cuts);
  for (const std::size_t cut : cuts) {
    // Half of them as a power cut leaves them.
    const auto part = open_bytes(bytes.substr(0, cut) + std::string(cut % 2 * bytes.size(), '\0'));
    if (!part) {
      ASSERT_TRUE(ends.empty()) << "a shorter file opened; " << part.error().message;
      ASSERT_THAT(part.error().message,
                  testing::AnyOf(HasSubstr("cut short"), HasSubstr("not a Shackle replay")));
      continue;
    }
    Playback& playback = **part;
    EXPECT_TRUE(playback.cut_short());
    must(playback.play_to(1e9));
    must(whole->seek(playback.last_tick()));
    ASSERT_EQ(hash_of_moment(playback.moment()), hash_of_moment(whole->moment()));
    ends.insert(playback.last_tick());
  }
  EXPECT_THAT(ends, testing::ElementsAre(120, 240, 360, 480, 600));
}

TEST_F(Replay, ARunningRecordingIsNeverMoreThanAChunkBehind) {
  Filming filming{folder_.path()};
  filming.run_to(470);
  const Outline outline = must(outline_of(replays_in(folder_.path()).at(0)));
  EXPECT_GE(outline.length, 470 - ticks_per_chunk);
  EXPECT_TRUE(outline.cut_short);
  EXPECT_THAT(outline.summary.people, testing::ElementsAre("Ada", "Bo"));
}

TEST_F(Replay, AFlippedBitIsNoticed) {
  const std::string bytes = film_bytes(300);
  Random random{3};
  for (int trial = 0; trial < 50; ++trial) {
    std::string damaged = bytes;
    damaged[12 + random.below(static_cast<std::uint32_t>(bytes.size() - 100))] ^= 4;
    ASSERT_THAT(error_of(open_bytes(damaged)), HasSubstr("damaged at byte"));
  }
}

TEST_F(Replay, RefusesWhatItCannotPlayAndSaysWhy) {
  std::string bytes = film_bytes(10);
  EXPECT_THAT(error_of(open_bytes("\x89PNG and then some")), HasSubstr("not a Shackle replay"));
  EXPECT_THAT(error_of(open_replay(folder_.path())), HasSubstr("cannot be read"));
  const std::filesystem::path path = folder_.write("other/large.replay", bytes);
  EXPECT_THAT(error_of(Playback::open(path, [](std::string_view) { return nullptr; })),
              HasSubstr("does not have: 'yard'"));
  std::filesystem::resize_file(path, largest_file_bytes + 1);
  EXPECT_THAT(error_of(open_replay(path)), HasSubstr("too large"));
  bytes[8] = 2;
  EXPECT_THAT(error_of(open_bytes(bytes)), HasSubstr("from a newer Shackle"));
}

/// A sound file whose one frame holds one row, after a chunk and beside a track that no release has.
template <class T>
std::string forged_replay(std::string_view track, std::size_t index, const T& row) {
  test::Director director;
  const Match match{test::yard_game(director, {"match.players=3"}), 1};
  Bytes bytes = file_opening();
  const auto add = [&](ChunkKind kind, ByteSpan contents) {
    std::ranges::copy(pack_chunk(kind, contents), std::back_inserter(bytes));
  };
  add(ChunkKind::summary, Document::of(Summary{"yard", "", 0, 3, {}}).pack());
  add(ChunkKind::tables, Document::of(match.world().tables).pack());
  add(ChunkKind::level, Document::of(match.world().level).pack());
  add(ChunkKind::layout, pack_layout({{"weather", schema_of<int>()}, {std::string{track}, schema_of<T>()}}));
  add(std::bit_cast<ChunkKind>('?'), Bytes{1, 2, 3});
  FrameEncoder encoder{2};
  encoder.set(0, 0, {11});
  encoder.set(1, index, Document::of(row).words);
  add(ChunkKind::key_frames, encoder.finish(0, true));
  return {bytes.begin(), bytes.end()};
}

TEST_F(Replay, PassesOverUnknownChunksAndTracksButChecksEveryId) {
  EXPECT_EQ(must(open_bytes(forged_replay("players", 2, Player{"Cy\n"})))->moment().players[2].name, "Cy");
  EXPECT_THAT(error_of(open_bytes(forged_replay("players", 3, Player{"Cy"}))),
              HasSubstr("players are damaged"));
  Character character;
  character.inventory.weapons[0].item = ItemId{999};
  EXPECT_THAT(error_of(open_bytes(forged_replay("characters", 0, character))),
              HasSubstr("characters are damaged"));
  EXPECT_THAT(error_of(open_bytes(forged_replay("outcome", 0, Outcome{{ActorId{3}}}))), HasSubstr("damaged"));
  EXPECT_THAT(error_of(open_bytes(forged_replay("items", 0, GroundItem{}))), HasSubstr("items are damaged"));
}

TEST_F(Replay, AFullDiskStopsTheRecordingAndNotTheMatch) {
  Filming filming{folder_.path()};
  filming.run_to(130);
  const std::filesystem::path path = replays_in(folder_.path()).at(0);
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit full{std::filesystem::file_size(path) + 100, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  filming.run_to(600);
  setrlimit(RLIMIT_FSIZE, &before);
  static_cast<void>(std::signal(SIGXFSZ, handler));

  EXPECT_THAT(filming.reports,
              testing::ElementsAre(HasSubstr("recording to"), HasSubstr("recording stopped")));
  EXPECT_EQ(must(open_replay(path))->last_tick(), 120);
}

TEST_F(Replay, AFolderThatCannotBeMadeIsReported) {
  Filming filming{folder_.write("file", "") / "replays"};
  filming.run_to(10);
  EXPECT_THAT(filming.reports, testing::ElementsAre(HasSubstr("not recording: cannot write")));
}

TEST_F(Replay, MatchesOfOneSecondGetFilesOfTheirOwn) {
  film(4);
  film(4);
  EXPECT_EQ(replays_in(folder_.path()).size(), 2U);
}

TEST_F(Replay, AViewerPausesChangesSpeedAndSeeks) {
  Viewer viewer{must(open_replay(film(600)))};
  const double start = viewer.playback().tick();
  EXPECT_FLOAT_EQ(must(viewer.advance(1)).seconds, 1);
  viewer.change_speed(2);
  EXPECT_FLOAT_EQ(must(viewer.advance(0.5F)).seconds, 2);
  viewer.toggle_pause();
  must(viewer.advance(1));
  EXPECT_EQ(viewer.view().tick, start + 180);

  viewer.skip(-60);
  viewer.skip(-60);
  EXPECT_TRUE(must(viewer.advance(1)).cut);
  EXPECT_EQ(viewer.view().tick, start + 60);
  viewer.change_speed(99);
  viewer.toggle_pause();
  must(viewer.advance(1));
  EXPECT_TRUE(viewer.at_end());
  viewer.toggle_pause();
  must(viewer.advance(0));
  EXPECT_EQ(viewer.view().tick, start);
  EXPECT_FALSE(viewer.paused());
}

TEST_F(Replay, AViewerFollowsTheLivingAndGoesOnToTheKiller) {
  Viewer viewer{must(open_replay(film(600)))};
  EXPECT_EQ(viewer.view().watched, ActorId{0});
  viewer.follow_next(false);
  must(viewer.advance(to_seconds(Filming::death_tick) + 1));
  EXPECT_EQ(viewer.view().watched, ActorId{1});
  EXPECT_TRUE(must(viewer.advance(3)).cut);
  EXPECT_EQ(viewer.view().watched, ActorId{0});
  viewer.follow_next(false);
  must(viewer.advance(0));
  EXPECT_EQ(viewer.view().watched, ActorId{2});
  viewer.follow(ActorId{1});
  viewer.skip(60);
  must(viewer.advance(0));
  EXPECT_NE(viewer.view().watched, ActorId{1});
}

TEST_F(Replay, AServerRecordsEachMatchOfARoom) {
  {
    test::Online online{{"match.players=2"},
                        {.lobby_seconds = 0.5F, .result_seconds = 0.5F, .replay_folder = folder_.path()}};
    online.join({{"Ada"}});
    online.run(2);
    online.director.next_outcome = Outcome{{ActorId{0}}};
    online.run(2);
  }
  const std::vector<std::filesystem::path> files = replays_in(folder_.path());
  ASSERT_EQ(files.size(), 2U);
  for (const std::filesystem::path& file : files) {
    const auto playback = must(open_replay(file));
    EXPECT_THAT(playback->summary().people, testing::ElementsAre("Ada"));
    EXPECT_FALSE(playback->cut_short());
  }
}

// Never record this file again. If a change breaks it, the change breaks every replay that players have kept.
TEST(ReplayFixture, FormatOneStillPlays) {
  const auto playback = must(open_replay(std::filesystem::path{SHACKLE_REPLAY_FIXTURES} / "format-1.replay"));
  EXPECT_EQ(playback->summary().title, "Yard");
  EXPECT_EQ(playback->setting().level->doors.size(), 12U);
  must(playback->play_to(1e9));
  WorldView view;
  playback->fill(view, ActorId{0}, Vec3{0});
  EXPECT_EQ(view.tick, 260);
  EXPECT_EQ(view.players[0].name, "Ada");
  EXPECT_EQ(view.players[0].kills, 1);
  EXPECT_EQ(view.players[1].life, Life::dead);
  EXPECT_EQ(view.tables().items.name(view.character.inventory.in_hand().item), "rifle");
  EXPECT_NEAR(view.character.yaw, 80.3, 0.01);
  EXPECT_FALSE(view.items.empty());
  EXPECT_TRUE(playback->moment().mode_state.has_value());
  EXPECT_EQ(view.outcome.value().winners, std::vector{ActorId{0}});
  EXPECT_TRUE(
      std::ranges::any_of(view.events, [](const Event& event) { return event.as<DeathEvent>() != nullptr; }));
}

}  // namespace
}  // namespace shackle::replay
