#include "apps/game/game_cache.hpp"

#include <cctype>

#include <fmt/format.h>

#include "apps/games/games.hpp"

namespace shackle {
namespace {

/// A bake names its steps for a terminal, and the words have a row named after each.
std::string key_of_step(std::string_view step) {
  std::string row{step};
  for (char& letter : row)
    letter = letter == ' ' ? '_' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return fmt::format("{}.{}", "loading.bake", row);
}

}  // namespace

void print_line(std::string_view line) { fmt::print(stderr, "shackle: {}\n", line); }

Result<Edition> GameCache::load(const GameChoice& choice, std::uint64_t seed) {
  const std::scoped_lock lock{loading_};
  if (!kept_ || choice != choice_) return load_afresh(choice, seed);
  Edition edition = *kept_;
  const bool edited = edition.stamp != DataStamp::of(flags_);
  if (edited || !edition.game->suits(seed)) {
    Result<Edition> fresh = load_afresh(choice, seed);
    if (fresh || !edited) return fresh;
  }
  if (edition.game->suits(seed)) return edition;
  const auto redrawn = edition.game->redraw(seed);
  if (!redrawn) return redrawn.error();
  edition.game = *redrawn;
  return edition;
}

Result<Edition> GameCache::load_afresh(const GameChoice& choice, std::uint64_t seed) {
  const std::scoped_lock lock{loading_};
  note("loading.rules", 0);
  // First, so that a save in the middle of loading is not missed.
  const DataStamp stamp = DataStamp::of(flags_);
  Result<RuleSet> rules = load_rules(flags_for(choice));
  if (!rules) return rules.error();
  const auto game = load_game(
      *rules, [this](std::string_view doing, float fraction) { note(key_of_step(doing), fraction); }, seed);
  if (!game) return game.error();
  for (const std::string& warning : (*game)->warnings) print_line(warning);
  choice_ = choice;
  return kept_.emplace(Edition{*game, std::make_shared<const RuleSet>(*std::move(rules)), stamp});
}

shell::Waiting GameCache::waiting() const {
  const std::scoped_lock lock{noting_};
  return waiting_;
}

/// The command line's settings come last, and so win.
MatchFlags GameCache::flags_for(const GameChoice& choice) const {
  MatchFlags flags = flags_;
  flags.map_is_optional = true;
  if (!choice.mode.empty()) flags.mode = choice.mode;
  const auto set = [&](std::string setting) {
    flags.settings.insert(flags.settings.begin(), std::move(setting));
  };
  if (choice.team_size) set(fmt::format("match.team_size={}", *choice.team_size));
  if (choice.players) set(fmt::format("match.players={}", *choice.players));
  if (choice.bot_skill) set(fmt::format("bots.skill=\"{}\"", name_of(*choice.bot_skill)));
  return flags;
}

void GameCache::note(std::string_view doing, float fraction) {
  const std::scoped_lock lock{noting_};
  waiting_ = {std::string{doing}, fraction};
}

}  // namespace shackle
