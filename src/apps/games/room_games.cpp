#include "apps/games/room_games.hpp"

#include <fmt/format.h>

#include "apps/games/games.hpp"
#include "shackle/server/game.hpp"

namespace shackle {
namespace {

MatchFlags flags_of(const MatchFlags& server, const GameChoice& choice) {
  MatchFlags flags{.mode = choice.mode,
                   .players = choice.players,
                   .seed = {},
                   .data = server.data,
                   .settings = server.settings,
                   .map = server.map,
                   .map_is_optional = true};
  if (choice.team_size) flags.settings.push_back(fmt::format("match.team_size={}", *choice.team_size));
  if (choice.bot_skill)
    flags.settings.push_back(fmt::format("bots.skill=\"{}\"", name_of(*choice.bot_skill)));
  return flags;
}

std::vector<ModeInfo> modes_on_offer(const MatchFlags& server) {
  const Result<DataFolders> data = DataFolders::locate(server.data);
  if (!data) return {};
  std::vector<ModeInfo> modes;
  for (const std::string& name : data->list("rules")) {
    const Result<RuleSet> rules = load_rules(flags_of(server, {name}));
    if (!rules || name.size() > longest_mode_name_bytes || rules->title().size() > longest_title_bytes)
      continue;
    const auto match = rules->table<MatchSettings>("match");
    const auto view = rules->table<ViewSettings>("view");
    if (match && view)
      modes.push_back({name, rules->title(), match->players, match->team_size, view->split_screen});
  }
  return modes;
}

}  // namespace

std::shared_ptr<RoomLoader> make_room_loader(const MatchFlags& flags, std::shared_ptr<const Game> resident) {
  // The island grows with the seats, and a stranger must not have a small server bake a large one.
  const int most_seats = std::max(MatchSettings{}.players, resident ? resident->tables.match.players : 0);
  const auto load = [flags, most_seats](const GameChoice& choice,
                                        std::uint64_t seed) -> Result<std::shared_ptr<const Game>> {
    if (choice.players > most_seats)
      return Error{fmt::format("this server's rooms have at most {} seats", most_seats)};
    const Result<RuleSet> rules = load_rules(flags_of(flags, choice));
    if (!rules) return rules.error();
    return load_game(*rules, {}, seed);
  };
  return make_background_loader(modes_on_offer(flags), load, std::move(resident));
}

}  // namespace shackle
