#include "shackle/server/match_host.hpp"

#include <ctime>

namespace shackle {
namespace {

/// How much of a skip's end clients get the events of, so that their kill feed looks as it would have.
constexpr Tick skip_recap_ticks = 5 * ticks_per_second;

/// Fills in each guest's seats. Returns a name for each seat, empty if it is free, and then the spectators'.
std::vector<std::string> deal_seats(const MatchSettings& settings, std::span<Guest> guests) {
  const auto team_size = static_cast<std::size_t>(settings.team_size);
  std::vector<std::string> seat_names(static_cast<std::size_t>(settings.players));
  for (Guest& guest : guests) {
    for (const Member& person : guest.people) {
      if (!person.team) {
        guest.seats.push_back({});
        seat_names.push_back(person.name);
        continue;
      }
      // Neighbouring seats share a team, and the roster lets no team overflow.
      std::size_t seat = *person.team * team_size;
      while (!seat_names[seat].empty()) ++seat;
      guest.seats.push_back(ActorId{seat});
      seat_names[seat] = person.name;
    }
  }
  return seat_names;
}

}  // namespace

MatchHost::MatchHost(const std::shared_ptr<const Game>& game, std::uint64_t seed, bool bots,
                     std::span<Guest> guests)
    : bots_(bots),
      match_(game, seed, deal_seats(game->tables.match, guests)),
      bulletin_(match_.world(), match_.mode(), match_.names()),
      held_(match_.names().size()) {
  for (Guest& guest : guests) seat(guest);
  for (std::size_t seat = 0; seat < held_.size(); ++seat) {
    if (held_[seat]) continue;
    // An odd player out gets a bot, even in a room without any.
    const ActorId partner = match_.world().characters[seat].chained_to;
    if (bots_ || (partner && held_[partner.index()])) {
      bot_names_.push_back(match_.names()[seat]);
    } else {
      bulletin_.players[seat].name.clear();
      match_.vacate(ActorId{seat});
    }
  }
}

void MatchHost::record(const std::filesystem::path& folder, replay::Chronicle::Report report) {
  const Game& game = match_.game();
  replay::Summary summary{game.name, game.title, std::time(nullptr), game.tables.match.players, {}};
  for (std::size_t seat = 0; seat < held_.size(); ++seat) {
    if (held_[seat]) summary.people.push_back(bulletin_.players[seat].name);
  }
  chronicle_.record(folder, summary, std::move(report));
}

void MatchHost::seat_latecomer(Guest& guest) {
  const auto free = std::search_n(held_.begin(), held_.end(), guest.people.size(), false);
  const bool drops_in = match_.game().tables.match.drop_in && free != held_.end();
  const auto first = static_cast<std::size_t>(free - held_.begin());
  for (std::size_t person = 0; person < guest.people.size(); ++person)
    guest.seats.push_back(drops_in ? ActorId{first + person} : ActorId{});
  seat(guest);
}

void MatchHost::seat(Guest& guest) {
  for (std::size_t person = 0; person < guest.seats.size(); ++person) {
    const ActorId actor = guest.seats[person];
    if (!actor) continue;
    held_[actor.index()] = true;
    bulletin_.players[actor.index()].name = guest.people[person].name;
    match_.occupy(actor);
    match_.give_body(actor, guest.people[person].body);
  }
  if (guest.has_level()) attach(guest);
}

void MatchHost::attach(Guest& guest) {
  for (const ActorId actor : guest.seats) {
    if (actor) bulletin_.players[actor.index()].bot = false;
  }
  guest.feed.reset();
  guest.uplink.reset();
  tune_in(guest);
}

const Bulletin* MatchHost::tune_in(Guest& guest) {
  const Access access = chronicle_.access_for(guest.seats);
  // With no body to look from, a blind feed would have to follow a living one.
  if (access.kind == Access::Kind::blind && !guest.holds_a_seat()) {
    guest.uplink.reset();
    guest.feed.reset();
    return nullptr;
  }
  const bool past = access.kind == Access::Kind::past;
  const Bulletin& source = past ? *chronicle_.past() : bulletin_;
  if (!guest.feed || guest.feed->shows_the_past() != past) {
    const MatchNumber number = ++guest.caller.matches;
    guest.feed.emplace(number, guest.seats, source.world.tables);
    guest.uplink.emplace(number, guest.seats, source.world);
  }
  guest.feed->set_access(access);
  return &source;
}

const Bulletin* MatchHost::source_for(const Guest& guest) {
  if (!guest.feed) return nullptr;
  return guest.feed->shows_the_past() ? chronicle_.past() : &bulletin_;
}

void MatchHost::detach(Guest& guest) {
  for (const ActorId actor : guest.seats) {
    if (actor) bulletin_.players[actor.index()].bot = true;
  }
  guest.feed.reset();
  guest.uplink.reset();
}

void MatchHost::unseat(Guest& guest) {
  detach(guest);
  for (const ActorId actor : guest.seats) {
    if (!actor) continue;
    held_[actor.index()] = false;
    if (!bots_) match_.vacate(actor);
  }
  guest.seats.clear();
}

void MatchHost::take_datagram(Guest& guest, ByteSpan datagram, Tally& tally) {
  const Bulletin* const source = source_for(guest);
  if (source == nullptr) return;
  if (!guest.uplink->take(datagram, source->world.tick, *guest.feed)) ++tally.refused[Refused::malformed];
  const LossGauge::Counts snapshots = guest.feed->loss().take();
  if (snapshots.arrived > 0) tally.snapshots_arrived += snapshots.arrived;
  if (snapshots.lost > 0) tally.snapshots_lost += snapshots.lost;
}

void MatchHost::watch_next(Guest& guest, const WatchNext& wish) {
  if (const Bulletin* source = source_for(guest)) guest.feed->watch_next(source->world, wish);
}

void MatchHost::step(std::span<Guest> guests, const Workers& workers, const Laps& laps) {
  commands_.clear();
  for (Guest& guest : guests) {
    if (guest.caller.hello.autopilot) continue;
    const bool plays = source_for(guest) == &bulletin_;
    for (std::size_t seat = 0; seat < guest.seats.size(); ++seat) {
      const ActorId actor = guest.seats[seat];
      if (actor && plays) commands_.push_back({actor, guest.uplink->command(seat, match_.world().tick)});
      if (actor && !plays) match_.mode().note_absent_person(actor);
    }
  }
  laps.end("receiving");
  match_.step(commands_, workers, laps);
  bulletin_.follow();
  laps.end("bulletin");
  chronicle_.follow();
  laps.end("spectators' delay");
}

void MatchHost::skip_to(Tick tick, std::span<Guest> guests) {
  while (match_.world().tick < tick) {
    if (match_.world().tick < tick - skip_recap_ticks) bulletin_.events.clear();
    step(guests);
  }
}

bool MatchHost::publish(std::span<Guest> guests, const Workers& workers, const Laps& laps) {
  const World& world = match_.world();
  if (world.tick % world.tables.match.ticks_per_snapshot() != 0) {
    bulletin_.fog->look_between_snapshots(workers);
    laps.end("fog, far");
    return false;
  }
  live_feeds_.clear();
  past_feeds_.clear();
  for (Guest& guest : guests) {
    const Bulletin* const source = guest.has_level() ? tune_in(guest) : nullptr;
    if (source != nullptr) (source == &bulletin_ ? live_feeds_ : past_feeds_).push_back(&*guest.feed);
  }
  shackle::publish(bulletin_, live_feeds_, workers, laps);
  if (!past_feeds_.empty()) shackle::publish(*chronicle_.past(), past_feeds_, workers, laps);
  for (const Guest& guest : guests) {
    if (guest.has_level() && guest.feed) guest.feed->send_news(*guest.caller.link);
  }
  workers.each(guests.size(), guests_a_batch, [&guests](std::size_t index) {
    const Guest& guest = guests[index];
    if (guest.has_level() && guest.feed) guest.feed->send_snapshot(*guest.caller.link);
  });
  bulletin_.events.clear();
  return true;
}

}  // namespace shackle
