// The files that people pass to each other.

#include "shackle/tables/files.hpp"

#include "apps/rules/rules.hpp"
#include "fuzz/games.hpp"
#include "fuzz/memory_file.hpp"
#include "fuzz/script.hpp"
#include "fuzz/target.hpp"
#include "maps/drawing.hpp"
#include "shackle/core/wire.hpp"
#include "shackle/lab/scenario.hpp"
#include "shackle/maps/map_import.hpp"
#include "shackle/operation/bans.hpp"
#include "shackle/replay/library.hpp"
#include "shackle/replay/viewer.hpp"
#include "shackle/tables/rule_set.hpp"
#include "shackle/tables/write.hpp"
#include "support/results.hpp"
#include "support/temp_folder.hpp"

namespace shackle::fuzz {
namespace {

namespace fs = std::filesystem;

const DataFolders& game_data() {
  static const DataFolders data = test::must(DataFolders::locate());
  return data;
}

Bytes contents_of(const fs::path& path) { return bytes_of(test::must(read_file(path, largest_toml_bytes))); }

/// Each step is a chunk: its first and last tick in a byte each, and its contents. So the checksums and the
/// compression, which would stop nearly every change, are made to fit.
Bytes file_of_chunks(ByteSpan script) {
  constexpr std::size_t most_chunks = 16;
  Bytes file = replay::file_opening();
  for (const Step& step : steps_in(script, most_chunks)) {
    if (step.bytes.size() < 2) continue;
    std::ranges::copy(replay::pack_chunk(static_cast<replay::ChunkKind>(step.kind), step.bytes.subspan(2),
                                         step.bytes[0], step.bytes[1]),
                      std::back_inserter(file));
  }
  return file;
}

void watch_replay(ByteSpan input) {
  const bool is_a_file = text_of(input).starts_with("SHKL");
  const MemoryFile file{is_a_file ? Bytes{input.begin(), input.end()} : file_of_chunks(input)};
  static_cast<void>(replay::outline_of(file.path()));
  auto playback = replay::Playback::open(file.path(), make_shared_rules);
  if (!playback) return;
  replay::Viewer viewer{*std::move(playback)};
  for (int frame = 0; frame < 8 && viewer.advance(0.13F); ++frame) {
    viewer.follow_next(false);
    if (frame == 5) viewer.seek(3);
  }
}

std::vector<Bytes> replays() {
  const test::TempFolder folder;
  for (const std::shared_ptr<const Game>& game : small_games()) transcribe(game, folder.path());
  std::vector<fs::path> paths = replay::replays_in(folder.path());
  paths.emplace_back(SHACKLE_SOURCE "/tests/replay/format-1.replay");
  std::vector<Bytes> seeds{contents_of(paths.back())};
  for (const fs::path& path : paths) {
    Bytes& script = seeds.emplace_back();
    for (const replay::Chunk& chunk : test::must(replay::read_chunks(path))) {
      Bytes contents = chunk.contents().value_or(Bytes{});
      contents.insert(contents.begin(), {static_cast<std::uint8_t>(chunk.first_tick),
                                         static_cast<std::uint8_t>(chunk.last_tick)});
      add_step(script, static_cast<std::size_t>(chunk.kind), contents);
    }
  }
  return seeds;
}

/// As a rule set's sections, laid over the game's own tables; and as a list of bans.
void read_tables(ByteSpan input) {
  static const RuleSet rules = test::must(RuleSet::load(game_data(), "royale"));
  Result<Node> document = parse_toml(text_of(input), "fuzz");
  if (!document) return;
  // What the game writes back to a saved file, it must be able to read.
  SHACKLE_ASSERT(parse_toml(format_toml(*document), "again"));
  if (document->find("ban") != nullptr) static_cast<void>(BanList::load(MemoryFile{input}.path()));
  const auto laid_over = [&](std::string_view name) {
    Node table = rules.node(name);
    if (const Node* const section = document->find(name)) table.overlay(*section);
    return table;
  };
  Node chosen;
  each_field<Tables>([&](std::string_view name, auto /*member*/, const Limits& /*limits*/) {
    chosen.child(name).overlay(laid_over(name));
  });
  static_cast<void>(read_table<Tables>(chosen));
  if (document->find("bots") != nullptr) static_cast<void>(read_table<BotSettings>(laid_over("bots")));
}

std::vector<Bytes> table_files() {
  std::vector<Bytes> seeds{
      bytes_of("version = 1\n[[ban]]\naddress = '192.0.2.0/24'\nuntil = 2027-01-31T18:00:00Z\n")};
  for (const std::string& name : game_data().list("rules"))
    seeds.push_back(contents_of(game_data().folders().front() / "rules" / (name + ".toml")));
  for (const std::string& name : game_data().list("tables")) {
    Node document;
    document.child(name).overlay(test::must(game_data().load("tables", name)));
    seeds.push_back(bytes_of(format_toml(document)));
  }
  return seeds;
}

void play_scenario(ByteSpan input) {
  Result<lab::Scenario> scenario = lab::load_scenario(MemoryFile{input}.path(), game_data());
  if (!scenario) return;
  // A large one may rightly take minutes.
  lab::ScenarioFile& file = scenario->file;
  const auto is_small = [](const lab::ScenarioBox& box) {
    return glm::length(box.min) < 60 && glm::length(box.max) < 60;
  };
  if (file.actors.size() > 8 || file.boxes.size() > 16 || !std::ranges::all_of(file.boxes, is_small)) return;
  file.ticks = std::min(file.ticks, 30);
  lab::run_scenario(*scenario, [](std::string_view /*line*/) {});
}

std::vector<Bytes> scenario_files() {
  std::vector<Bytes> seeds;
  for (const fs::directory_entry& entry : fs::directory_iterator{SHACKLE_SOURCE "/scenarios"})
    seeds.push_back(contents_of(entry.path()));
  return seeds;
}

void read_map(ByteSpan input) {
  const Result<MapDraft> draft = import_map(text_of(input), "fuzz", {}, {}, {});
  // Whatever is taken has to reach a client.
  if (draft) SHACKLE_ASSERT(from_bytes<Level>(to_bytes(draft->level), "the level"));
}

std::vector<Bytes> map_files() {
  const Box floor{{-9, -1, -9}, {9, 0, 9}};
  const Box block{{0, 0, 0}, {1, 2, 1}};
  test::Drawing map{test::Drawing::brush(block, "*lava", test::Drawing::valve) + "{ patchDef2 { a ( 1 ) } }"};
  map.wall(floor)
      .solid("func_door", block, R"("angle" "-1" "lip" "4")")
      .solid("func_plat", block, R"("height" "9")");
  map.solid("trigger_teleport", block, R"("target" "a")")
      .solid("trigger_hurt", block, R"("dmg" "9" "_tb_group" "1")");
  map.mark("info_place", {3, 0, 3}, R"("targetname" "a" "message" "b" "_tb_id" "1")")
      .mark("light_a", {0, 1, 0});
  return {bytes_of(map.text())};
}

}  // namespace

Target replay_target() { return {"replay", watch_replay, replays}; }
Target tables_target() { return {"tables", read_tables, table_files}; }
Target map_target() { return {"map", read_map, map_files}; }
Target scenario_target() { return {"scenario", play_scenario, scenario_files}; }

}  // namespace shackle::fuzz
