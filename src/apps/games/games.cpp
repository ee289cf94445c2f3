#include "apps/games/games.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/modes/course/server/game.hpp"
#include "shackle/modes/course/shared/rules.hpp"
#include "shackle/modes/factory/server/game.hpp"
#include "shackle/modes/factory/shared/rules.hpp"
#include "shackle/modes/race/server/game.hpp"
#include "shackle/modes/race/shared/rules.hpp"
#include "shackle/modes/royale/server/game.hpp"
#include "shackle/modes/royale/shared/rules.hpp"

namespace shackle {
namespace {

struct GameCode {
  std::string_view name;
  Result<std::shared_ptr<const Game>> (*load)(const RuleSet&, const Progress&, std::uint64_t seed);
  std::unique_ptr<SharedRules> (*make_rules)();
};

template <class Rules>
std::unique_ptr<SharedRules> make() {
  return std::make_unique<Rules>();
}

template <auto Load>
Result<std::shared_ptr<const Game>> on_one_level(const RuleSet& rules, const Progress& progress,
                                                 std::uint64_t /*seed*/) {
  return Load(rules, progress);
}

constexpr std::array games{GameCode{"royale", on_one_level<royale::load_game>, make<royale::Rules>},
                           GameCode{"course", on_one_level<course::load_game>, make<course::Rules>},
                           GameCode{"factory", factory::load_game, make<factory::Rules>},
                           GameCode{"race", on_one_level<race::load_game>, make<race::Rules>}};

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

std::unique_ptr<SharedRules> make_shared_rules(std::string_view game) {
  const auto* found = std::ranges::find(games, game, &GameCode::name);
  return found != games.end() ? found->make_rules() : nullptr;
}

}  // namespace shackle
