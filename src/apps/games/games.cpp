#include "apps/games/games.hpp"

#include <fmt/format.h>

#include "shackle/maps/map_level.hpp"
#include "shackle/modes/course/server/game.hpp"
#include "shackle/modes/factory/server/game.hpp"
#include "shackle/modes/race/server/game.hpp"
#include "shackle/modes/royale/server/game.hpp"

namespace shackle {
namespace {

struct GameCode {
  std::string_view name;
  Result<std::shared_ptr<const Game>> (*load)(const RuleSet&, const Progress&, std::uint64_t seed);
  bool takes_maps = false;
};

template <auto Load>
Result<std::shared_ptr<const Game>> on_one_level(const RuleSet& rules, const Progress& progress,
                                                 std::uint64_t /*seed*/) {
  return Load(rules, progress);
}

constexpr std::array games{GameCode{"royale", on_one_level<royale::load_game>, true},
                           GameCode{"course", on_one_level<course::load_game>, true},
                           GameCode{"factory", factory::load_game},
                           GameCode{"race", on_one_level<race::load_game>}};

}  // namespace

Status check_takes_maps(const RuleSet& rules) {
  const auto* const game = std::ranges::find(games, rules.game(), &GameCode::name);
  if (game == games.end() || game->takes_maps) return Done{};
  return Error{fmt::format("the {} builds its own level; a map is for a royale or a course", game->name)};
}

Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress,
                                              std::uint64_t seed) {
  if (const Status fits = check_takes_maps(rules); !fits && map_file_of(rules))
    return Error{
        fmt::format("{}: map.file: {}", rules.node("map").nearest("file").origin(), fits.error().message)};
  std::vector<std::string> known;
  for (const GameCode& game : games) {
    if (game.name == rules.game()) return game.load(rules, progress, seed);
    known.emplace_back(game.name);
  }
  return Error{
      fmt::format("rules/{}.toml: game: {}", rules.name(), unknown_word("game", rules.game(), known))};
}

}  // namespace shackle
