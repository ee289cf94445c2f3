#include "shackle/modes/royale/view/guidance.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "shackle/hud/loadout.hpp"
#include "shackle/hud/team.hpp"
#include "shackle/modes/royale/view/zone_display.hpp"

namespace shackle::royale {
namespace {

constexpr float hurt_share = 0.7F;
constexpr float token_in_sight_metres = 9;
constexpr float bullet_near_metres = 12;
/// By then a player has had the hints that they need to stay alive.
constexpr float settled_seconds = 75;

bool carries(const WorldView& view, auto wanted) {
  return std::ranges::any_of(view.character.inventory.bag,
                             [&](const Stack& stack) { return wanted(view.tables().items[stack.item]); });
}

void add_hints_from_above(std::vector<hud::Hint>& hints, const WorldView& view) {
  const Tables& tables = view.tables();
  const Character& character = view.character;
  const auto within = [&](float metres, Vec3 point) {
    return glm::distance(point, character.mover.position) < metres;
  };
  const bool shot_at = std::ranges::any_of(view.bullets, [&](const ShownBullet& bullet) {
    return !(bullet.owner && view.is_teammate(bullet.owner)) && within(bullet_near_metres, bullet.position);
  });
  const bool strained = std::ranges::any_of(view.chains, [&](const ShownChain& chain) {
    return (chain.first == view.self || chain.last == view.self) && strain_of(chain.path, tables.chain) > 0;
  });
  const bool token_near = std::ranges::any_of(view.items, [&](const SeenItem& seen) {
    return tables.items[seen.item.stack.item].token && within(token_in_sight_metres, seen.item.position);
  });
  hints.insert(hints.end(), {
                                {.key = "hints.chained.move", .due = true},
                                {.key = "hints.chained.dodge",
                                 .due = tables.movement.dodge.enabled && shot_at,
                                 .done = character.mover.move == Move::dodge,
                                 .urgent = true},
                                {.key = "hints.chained.chain", .due = strained},
                                {.key = "hints.chained.tokens",
                                 .due = tables.upgrades.enabled && token_near,
                                 .done = character.upgraded.level > 0},
                            });
}

void add_hints_on_foot(std::vector<hud::Hint>& hints, const WorldView& view) {
  const Character& character = view.character;
  const Inventory& inventory = character.inventory;
  const auto weapons = std::ranges::count_if(inventory.weapons, [](const Stack& held) { return bool{held}; });
  const bool mate_down = std::ranges::any_of(hud::teammates_of(view), [&](const hud::Teammate& mate) {
    return view.players[mate.actor.index()].life == Life::downed;
  });
  const Move move = character.mover.move;
  hints.insert(
      hints.end(),
      {
          {.key = "hints.royale.revive",
           .due = mate_down,
           .done = bool{character.revive.partner},
           .urgent = true},
          {.key = "hints.royale.loot", .due = weapons == 0, .done = weapons > 0},
          {.key = "hints.royale.aim", .due = inventory.in_hand().amount > 0, .done = character.arms.aim == 1},
          {.key = "hints.royale.parkour", .due = true, .done = move == Move::vault || move == Move::mantle},
          {.key = "hints.royale.switch", .due = weapons > 1},
          {.key = "hints.royale.bag", .due = inventory.bag.size() > 3},
      });
}

/// Those that hold under any rules.
void add_common_hints(std::vector<hud::Hint>& hints, const WorldView& view, const State& state) {
  const Character& character = view.character;
  const Items& items = view.tables().items;
  const Weapon* weapon = weapon_in_hand(character, view.tables());
  const int loaded = character.inventory.in_hand().amount;
  const bool running_low =
      weapon != nullptr && loaded > 0 && 2 * loaded < weapon->magazine &&
      (items[weapon->ammo_item].endless || character.inventory.count(weapon->ammo_item) > 0);
  const bool can_heal = carries(view, [&](const Item& item) {
    return item.healing && health_as_medium(character, view.tables()) < item.healing->up_to;
  });
  const bool has_frag =
      carries(view, [](const Item& item) { return item.throwable && item.throwable->blast_damage > 0; });
  const bool settled = view.tick * tick_seconds > settled_seconds;
  hints.insert(hints.end(),
               {
                   {.key = "hints.royale.heal",
                    .due = can_heal && hud::health_share(view) < hurt_share,
                    .done = character.arms.task == Task::healing,
                    .urgent = true},
                   {.key = "hints.royale.zone",
                    .due = metres_to_safety(state.zone, map_point(character.mover.position)) > 0},
                   {.key = "hints.royale.reload",
                    .due = running_low,
                    .done = character.arms.task == Task::reloading && loaded > 0},
                   {.key = "hints.royale.grenade", .due = has_frag},
                   {.key = "hints.royale.ping", .due = settled && !hud::teammates_of(view).empty()},
                   {.key = "hints.royale.map", .due = settled},
               });
}

}  // namespace

hud::Hints hints_of(const WorldView& view, const State& state) {
  hud::Hints hints{.clearance = 0};
  if (view.character.mover.move == Move::parachute)
    hints.list.push_back({.key = "hints.royale.glide", .due = true});
  if (!view.character.standing() || !view.character.on_foot()) return hints;
  if (view.tables().view.top_down) {
    add_hints_from_above(hints.list, view);
  } else {
    add_hints_on_foot(hints.list, view);
  }
  add_common_hints(hints.list, view, state);
  return hints;
}

hud::Standings standings_of(const WorldView& view, const State& state, const ui::Words& words) {
  struct Entry {
    hud::Standings::Side side;
    int kills = 0;
  };
  std::map<Team, Entry> teams;
  std::size_t seated = 0;
  std::size_t alive = 0;
  for (std::size_t seat = 0; seat < view.players.size(); ++seat) {
    const Player& player = view.players[seat];
    if (player.name.empty()) continue;
    Entry& entry = teams[player.team];
    if (const Placing* placing = state.placing_of(player.team)) entry.side.place = placing->place;
    entry.side.rows.push_back({ActorId{seat}, {std::to_string(player.kills)}});
    entry.kills += player.kills;
    ++seated;
    alive += player.life != Life::dead ? 1 : 0;
  }
  std::vector<Entry> entries;
  entries.reserve(teams.size());
  for (auto& [team, entry] : teams) entries.push_back(std::move(entry));
  // Those still in play have no place yet, and so come first.
  std::ranges::stable_sort(entries, {},
                           [](const Entry& entry) { return std::tuple{entry.side.place, -entry.kills}; });

  const auto in_play =
      std::ranges::count_if(entries, [](const Entry& entry) { return entry.side.place <= 1; });
  hud::Standings standings{
      .summary = words(teams.size() < seated ? "royale.scoreboard.teams" : "royale.scoreboard.solo",
                       {{"alive", alive}, {"players", seated}, {"count", in_play}}),
      .columns = {{words("royale.kills"), 7 * hud::grid}}};
  for (Entry& entry : entries) standings.sides.push_back(std::move(entry.side));
  return standings;
}

}  // namespace shackle::royale
