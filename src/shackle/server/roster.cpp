#include "shackle/server/roster.hpp"

#include "shackle/server/names.hpp"
#include "shackle/server/secrets.hpp"

namespace shackle {
namespace {

bool needs_its_place(const Guest& guest) { return guest.present() || guest.holds_a_seat(); }

std::optional<Team> take_place(std::vector<int>& free, std::optional<Team> preferred) {
  const auto team = preferred && free[*preferred] > 0
                        ? free.begin() + *preferred
                        : std::ranges::find_if(free, [](int places) { return places > 0; });
  if (team == free.end()) return std::nullopt;
  --*team;
  return static_cast<Team>(team - free.begin());
}

}  // namespace

bool Roster::has_room_for(std::size_t people) const {
  return count_people(needs_its_place) + people <= max_room_people;
}

Guest& Roster::add(Caller caller, std::vector<std::string> taken) {
  const Hello hello = caller.hello;
  SHACKLE_ASSERT(has_room_for(hello.names.size()));
  while (count_people([](const Guest&) { return true; }) + hello.names.size() > max_room_people)
    guests_.erase(std::ranges::find_if_not(guests_, needs_its_place));

  for (Member& member : members()) taken.push_back(std::move(member.name));
  Guest& guest = guests_.emplace_back(Guest{std::move(caller), draw_ticket()});
  for (const std::string& wanted : hello.names) {
    const std::string& name = taken.emplace_back(tidy_name(wanted, taken));
    guest.people.push_back({{.name = name, .body = hello.body_of(guest.people.size())}});
  }
  return guest;
}

Guest* Roster::holder_of(const Ticket& ticket) {
  const auto holder =
      std::ranges::find_if(guests_, [&](const Guest& guest) { return same_ticket(guest.ticket, ticket); });
  return holder != guests_.end() ? &*holder : nullptr;
}

void Roster::settle() {
  std::erase_if(guests_, [](const Guest& guest) { return guest.gone; });
  for (Guest& guest : guests_) {
    for (Guest::Person& person : guest.people) {
      person.away = !guest.present();
      person.loading = guest.loading();
      person.owner = owned_ && &guest == &guests_.front();
      if (person.away && person.team) person.last_team = std::exchange(person.team, std::nullopt);
    }
  }
  std::vector<int> free = free_places();
  for (Guest& guest : guests_) {
    for (Guest::Person& person : guest.people) {
      if (!person.team && !person.away && !person.spectates) person.team = take_place(free, person.last_team);
    }
  }
}

void Roster::count_in_those_away_since(double time) {
  std::vector<int> free = free_places();
  for (Guest& guest : guests_) {
    if (guest.present() || guest.away_since < time) continue;
    for (Guest::Person& person : guest.people) {
      if (!person.team && person.last_team && !person.spectates)
        person.team = take_place(free, person.last_team);
    }
  }
}

void Roster::choose(Guest& guest, const ChooseTeam& choice) {
  if (choice.seat >= guest.people.size()) return;
  if (choice.team && (*choice.team >= info_.teams() || free_places()[*choice.team] == 0)) return;
  guest.people[choice.seat].team = choice.team;
  guest.people[choice.seat].spectates = !choice.team;
}

void Roster::choose(Guest& guest, const ChooseBody& choice) {
  if (choice.seat < guest.people.size()) guest.people[choice.seat].body = choice.body;
}

void Roster::choose(Guest& guest, const SetReady& choice) {
  for (Guest::Person& person : guest.people) person.ready = choice.ready;
}

void Roster::clear_readiness() {
  for (Guest& guest : guests_) choose(guest, SetReady{false});
}

std::vector<Member> Roster::members() const {
  std::vector<Member> all;
  for (const Guest& guest : guests_) all.insert(all.end(), guest.people.begin(), guest.people.end());
  return all;
}

int Roster::people_present() const {
  return static_cast<int>(count_people([](const Guest& guest) { return guest.present(); }));
}

Roster::Readiness Roster::readiness() const {
  Readiness count;
  for (const Guest& guest : guests_) {
    for (const Member& person : guest.people) {
      if (!person.team) continue;
      ++count.players;
      if (person.ready) ++count.ready;
    }
  }
  return count;
}

std::vector<int> Roster::free_places() const {
  std::vector<int> free(static_cast<std::size_t>(info_.teams()));
  for (std::size_t team = 0; team < free.size(); ++team) free[team] = info_.seats_of(static_cast<Team>(team));
  for (const Guest& guest : guests_) {
    for (const Member& person : guest.people) {
      if (person.team) --free[*person.team];
    }
  }
  return free;
}

std::size_t Roster::count_people(bool (*counts)(const Guest&)) const {
  std::size_t people = 0;
  for (const Guest& guest : guests_) people += counts(guest) ? guest.people.size() : 0;
  return people;
}

}  // namespace shackle
