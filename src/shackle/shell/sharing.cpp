#include "shackle/shell/sharing.hpp"

#include "shackle/input/couch.hpp"
#include "shackle/replication/event_routes.hpp"

namespace shackle::shell {

std::string_view why_not_shared(const Tables& tables) {
  if (tables.view.split_screen) return "";
  if (!tables.view.top_down) return "menu.sharing.needs_view";
  return tables.match.team_size < 2 ? "menu.sharing.needs_teams" : "";
}

std::size_t most_at_one_screen(const Tables& tables) {
  if (tables.view.split_screen) return max_local_seats;
  return why_not_shared(tables).empty() ? input::couch_players : 1;
}

std::optional<Team> team_to_reunite_on(const RoomStatus& room) {
  const auto first = static_cast<std::size_t>(room.first_own);
  if (first + 2 > room.people.size()) return std::nullopt;
  const auto own = std::span{room.people}.subspan(first, 2);
  if (own[0].team == own[1].team) return std::nullopt;
  const auto fits = [&](Team team) {
    const auto others = std::ranges::count(room.people, std::optional{team}, &Member::team) -
                        std::ranges::count(own, std::optional{team}, &Member::team);
    return others + 2 <= room.info.seats_of(team);
  };
  for (const Member& member : own) {
    if (member.team && fits(*member.team)) return member.team;
  }
  for (int team = 0; team < room.info.teams(); ++team) {
    if (fits(static_cast<Team>(team))) return static_cast<Team>(team);
  }
  return std::nullopt;
}

WorldView shared_view(const WorldView& lead, const WorldView& other) {
  WorldView view = lead;
  // What an enemy's seat knows is not for this screen.
  if (!other.self || other.watched != other.self || !lead.is_teammate(other.self)) return view;
  const auto predicted = [&](const Event& event) {
    return is_predicted_by(other.self, event, lead.tables());
  };
  std::erase_if(view.events, predicted);
  std::ranges::copy_if(other.events, std::back_inserter(view.events), predicted);
  const auto fired = [&](const ShownBullet& bullet) { return bullet.owner == other.self; };
  std::erase_if(view.bullets, fired);
  std::ranges::copy_if(other.bullets, std::back_inserter(view.bullets), fired);
  return view;
}

}  // namespace shackle::shell
