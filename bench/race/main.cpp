// Has bots race on every level, and judges the races' length and the characters' balance.

#include <charconv>
#include <map>

#include <fmt/format.h>

#include "shackle/modes/race/server/game.hpp"
#include "shackle/modes/race/server/mode.hpp"
#include "shackle/server/match.hpp"

namespace shackle::bench {
namespace {

using namespace race;
using race::Moment;

constexpr std::string_view usage = R"(Usage: bench-race [SEEDS] [table.key=value ...]

Plays a race of bots on every level, for each seed from 1 to SEEDS (50 by default). The characters take turns in every
company and seat. Exits 1 if a target is missed.
)";

constexpr Tick stalled_ticks = 600 * ticks_per_second;
constexpr std::array<float, 2> seconds_target{120, 180};
constexpr std::array<float, 2> win_share_target{0.1F, 0.4F};

struct Record {
  float races = 0;
  float wins = 0;
  float places = 0;
};

struct Tally {
  float races = 0;
  float seconds = 0;
  float winning_seconds = 0;
  int stalls = 0;
  int cut_off = 0;
  EnumArray<Moment, float> moments;
  std::size_t largest_state = 0;
};

struct Totals {
  std::map<std::string, Record> characters;
  std::array<int, most_racers> wins_by_seat{};
  std::map<std::string, int> cards;
  std::map<std::string, int> falls;
};

template <class T>
T or_exit(Result<T> result) {
  if (result) return *std::move(result);
  fmt::print(stderr, "{}\n", result.error().message);
  std::exit(2);
}

bool within(float value, std::array<float, 2> target) { return value >= target[0] && value <= target[1]; }

/// Each run of as many races as there are characters shifts one drawn order of them along the seats.
void seat_characters(Rules& rules, std::size_t number) {
  std::vector<PersonaId> order = rules.manual().characters.ids();
  Random{number / order.size(), "seating"}.shuffle(std::span{order});
  for (std::size_t seat = 0; seat < rules.state.racers.size(); ++seat)
    rules.state.racers[seat].persona = order[(number + seat) % order.size()];
}

void watch(const Rules& rules, Tally& tally, Totals& totals) {
  for (const Racer& racer : rules.state.racers) {
    for (std::size_t moment = 0; moment < count_of<Moment>; ++moment)
      tally.moments.values[moment] += racer.since.values[moment] == 1 ? 1.0F : 0.0F;
    if (racer.since[Moment::fell] == 0)
      ++totals.falls[rules.plan().segments.name(rules.track().piece_at(racer.headway.along).segment)];
    for (const Card& card : racer.deck.active) {
      if (card.state == CardState::spent) ++totals.cards[rules.manual().cards.name(CardId{card.kind})];
    }
  }
  BitWriter writer;
  rules.write_state(writer);
  tally.largest_state = std::max(tally.largest_state, writer.bytes().size());
}

void play(const std::shared_ptr<const Game>& game, int seed, std::size_t number, Tally& tally,
          Totals& totals) {
  Match match{game, static_cast<std::uint64_t>(seed)};
  Rules& rules = dynamic_cast<RaceMode&>(match.mode()).rules();
  seat_characters(rules, number);
  while (!match.outcome() && match.world().tick < stalled_ticks) {
    match.step();
    watch(rules, tally, totals);
  }
  ++tally.races;
  tally.seconds += to_seconds(match.world().tick);
  const auto crossed = [](const Racer& racer) { return racer.finish && racer.finish->ticks; };
  tally.stalls += match.outcome() && std::ranges::any_of(rules.state.racers, crossed) ? 0 : 1;
  for (std::size_t seat = 0; seat < rules.state.racers.size(); ++seat) {
    const Racer& racer = rules.state.racers[seat];
    Record& record = totals.characters[rules.manual().characters.name(racer.persona)];
    ++record.races;
    record.places += static_cast<float>(racer.finish ? racer.finish->place : int{most_racers});
    tally.cut_off += crossed(racer) ? 0 : 1;
    if (!racer.finish || racer.finish->place != 1) continue;
    ++record.wins;
    ++totals.wins_by_seat[seat];
    tally.winning_seconds += to_seconds(racer.finish->ticks.value_or(0));
  }
}

bool report(const Totals& totals) {
  bool met = true;
  fmt::print("\nwins:");
  for (const auto& [name, record] : totals.characters) {
    fmt::print(" {} {:.0f}%", name, 100 * record.wins / record.races);
    met = met && within(record.wins / record.races, win_share_target);
  }
  // Every race tells something of a mean place, so it settles sooner than a share of wins.
  fmt::print("\nmean place:");
  for (const auto& [name, record] : totals.characters)
    fmt::print(" {} {:.2f}", name, record.places / record.races);
  fmt::print("\nwins by seat:");
  for (const int wins : totals.wins_by_seat) fmt::print(" {}", wins);
  for (const auto& [title, counts] : {std::pair{"cards played", &totals.cards}, {"falls", &totals.falls}}) {
    fmt::print("\n{}:", title);
    for (const auto& [name, count] : *counts) fmt::print(" {} {}", name, count);
  }
  return met;
}

int run(std::span<char* const> arguments) {
  int seeds = 50;
  std::vector<std::string> settings;
  for (const std::string argument : arguments) {
    const char* end = argument.data() + argument.size();
    if (argument.find('=') != std::string::npos) {
      settings.push_back(argument);
    } else if (std::from_chars(argument.data(), end, seeds).ptr != end || seeds < 1) {
      fmt::print(argument == "--help" ? stdout : stderr, "{}", usage);
      return argument == "--help" ? 0 : 2;
    }
  }
  const DataFolders data = or_exit(DataFolders::locate());
  const auto levels =
      or_exit(or_exit(RuleSet::load(data, "race", settings)).table<Catalogue<TrackRow>>("tracks"));
  fmt::print(
      "level     seconds winner stalled cut off  a racer: falls struck bumps pick-ups  largest state\n");
  Totals totals;
  bool met = true;
  std::size_t number = 0;
  for (const std::string& level : levels.names()) {
    settings.push_back(fmt::format("race.tracks=['{}']", level));
    const auto game = or_exit(race::load_game(or_exit(RuleSet::load(data, "race", settings)), {}));
    Tally tally;
    for (int seed = 1; seed <= seeds; ++seed) play(game, seed, number++, tally, totals);
    const auto each = [&](Moment moment) {
      return tally.moments[moment] / (tally.races * static_cast<float>(game->tables.match.players));
    };
    fmt::print("{:9} {:7.0f} {:6.0f} {:7} {:7} {:15.1f} {:6.1f} {:5.1f} {:8.0f} {:8} bytes\n", level,
               tally.seconds / tally.races, tally.winning_seconds / tally.races, tally.stalls, tally.cut_off,
               each(Moment::fell), each(Moment::struck), each(Moment::bumped), each(Moment::gleaned),
               tally.largest_state);
    met = met && tally.stalls == 0 && within(tally.seconds / tally.races, seconds_target);
  }
  met = report(totals) && met;
  fmt::print("\ntargets: {}\n", met ? "met" : "MISSED");
  return met ? 0 : 1;
}

}  // namespace
}  // namespace shackle::bench

int main(int argc, char** argv) { return shackle::bench::run({argv + 1, argv + argc}); }
