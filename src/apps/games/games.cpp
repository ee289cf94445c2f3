#include "apps/games/games.hpp"

#include <fmt/format.h>

#include "shackle/modes/course/server/game.hpp"
#include "shackle/modes/factory/server/game.hpp"
#include "shackle/modes/race/server/game.hpp"
#include "shackle/modes/royale/server/game.hpp"

namespace shackle {
namespace {

struct GameCode {
  std::string_view name;
  Result<std::shared_ptr<const Game>> (*load)(const RuleSet&, const Progress&, std::uint64_t seed);
};

template <auto Load>
Result<std::shared_ptr<const Game>> on_one_level(const RuleSet& rules, const Progress& progress,
                                                 std::uint64_t /*seed*/) {
  return Load(rules, progress);
}

constexpr std::array games{
    GameCode{"royale", on_one_level<royale::load_game>}, GameCode{"course", on_one_level<course::load_game>},
    GameCode{"factory", factory::load_game}, GameCode{"race", on_one_level<race::load_game>}};

}  // namespace

Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress,
                                              std::uint64_t seed) {
  std::vector<std::string> known;
  for (const GameCode& game : games) {
    if (game.name == rules.game()) return game.load(rules, progress, seed);
    known.emplace_back(game.name);
  }
  return Error{
      fmt::format("rules/{}.toml: game: {}", rules.name(), unknown_word("game", rules.game(), known))};
}

}  // namespace shackle
