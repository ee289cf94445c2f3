#include "shackle/replication/feed.hpp"

#include <algorithm>

namespace shackle {
namespace {

constexpr std::size_t feeds_a_batch = 32;

/// A character as someone who is not on its team may follow it.
Character without_secrets(Character character) {
  character.held = {};
  character.stick = {};
  character.arms.random = {};
  character.inventory.bag = {};
  return character;
}

Vantage vantage_of(const Access& access) {
  if (access.kind == Access::Kind::past) return Vantage::behind;
  return access.kind == Access::Kind::blind ? Vantage::waiting : Vantage::live;
}

}  // namespace

void publish(Bulletin& bulletin, std::span<Feed* const> feeds, const Workers& workers, const Laps& laps) {
  bulletin.refresh(workers);
  for (Feed* const feed : feeds) feed->aim(bulletin);
  laps.end("bulletin");
  bulletin.fog->look(workers);
  laps.end("fog, near");
  workers.each(feeds.size(), feeds_a_batch, [&](std::size_t index) { feeds[index]->write(bulletin); });
  laps.end("snapshots");
}

Feed::Feed(MatchNumber match, std::span<const ActorId> actors, const Tables& tables)
    : match_(match), lag_(tables) {
  for (const ActorId actor : actors) seats_.push_back({actor, actor});
}

void Feed::aim(Bulletin& bulletin) {
  const World& world = bulletin.world;
  watched_.clear();
  viewpoints_.clear();
  teammates_ = {};
  for (Seat& seat : seats_) {
    seat.watched = watched_.push_back(choose_watched(bulletin, side_of(seat), seat.watched, team_only()));
    const Character& watched = world[seat.watched];
    viewpoints_.push_back({watched.mover.position, direction_of(watched.yaw, watched.pitch)});
    for (const ActorId mate : bulletin.team_of(seat.watched)) teammates_.add(mate);
  }
  fogged_ = blind() || (world.tables.fog.enabled && !shows_the_past());
  lookouts_.clear();
  if (fogged_) post_lookouts(bulletin);
}

void Feed::post_lookouts(Bulletin& bulletin) {
  const World& world = bulletin.world;
  for (const Seat& seat : seats_) {
    if (seat.self) bulletin.fog->set_ping(seat.self, lag_.ping_seconds());
    const std::size_t others = lookouts_.size();
    for (const ActorId mate : bulletin.team_of(seat.watched)) {
      if (world[mate].alive()) lookouts_.push_back(mate);
    }
    if (lookouts_.size() > others) continue;
    // The last of a team to fall is shown the scene from where it lies, but may not stay there as a spy.
    if (!team_only() || world.tick < bulletin.fates[seat.watched.index()].tick + death_shown_ticks) {
      lookouts_.push_back(seat.watched);
    } else {
      watched_.erase(static_cast<std::size_t>(std::ranges::find(watched_, seat.watched) - watched_.begin()));
    }
  }
  if (blind()) lookouts_.clear();
  for (const ActorId lookout : lookouts_) bulletin.fog->post(lookout);
}

void Feed::write(const Bulletin& bulletin) {
  known_ = fogged_ ? teammates_ : ActorSet::first(bulletin.players.size());
  for (const ActorId lookout : lookouts_) known_.add(bulletin.fog->known_to(lookout));
  const Censor censor{bulletin.world, bulletin.fog->sight(), known_, watched_};

  News news = gather_news(bulletin, censor);
  if (std::exchange(edition_, bulletin.edition) == 0) {
    MatchStart start{match_, {}, std::move(news)};
    for (const Seat& seat : seats_) start.actors.push_back(seat.self);
    news_ = encode_server_message(std::move(start));
  } else {
    news_ = news.empty() ? Bytes{} : encode_server_message(std::move(news));
  }

  if (bulletin.mode.shared().is_live()) {
    source_.live_state = bulletin.mode_state;
  } else {
    gather_figures(bulletin);
  }
  gather_chains(bulletin);
  gather_seats(bulletin);
  if (blind()) {
    source_.doors.clear();
    source_.grenades.clear();
    source_.smokes.clear();
    source_.bullets.clear();
    source_.entities.clear();
    source_.events.clear();
  } else {
    gather_doors(bulletin);
    gather_grenades(bulletin, censor);
    gather_smokes(bulletin);
    gather_bullets(bulletin);
    gather_entities(bulletin.world);
    gather_events(bulletin, censor);
  }
  const SnapshotHeader header{.match = match_,
                              .tick = bulletin.world.tick,
                              .arrival_offset = std::exchange(arrival_offset_, std::nullopt)};
  snapshot_ = writer_.write(header, source_);
  lag_.sent(writer_.sequence(), header.tick);
}

void Feed::send_news(Link& link) const {
  if (!news_.empty()) link.send(Channel::reliable, news_);
}

void Feed::hear(const CommandPacket& packet, Tick now) {
  writer_.acknowledge(packet.acks);
  lag_.acknowledged(packet.acks.latest, now);
  loss_.hear(packet.acks, writer_.sequence());
  arrival_offset_ = std::max(arrival_offset_, std::optional{now - packet.stamp});
}

void Feed::watch_next(const World& world, const WatchNext& wish) {
  if (wish.seat >= seats_.size()) return;
  Seat& seat = seats_[wish.seat];
  seat.watched = next_watched(world, side_of(seat), seat.watched, wish.backwards, team_only());
}

ActorId Feed::side_of(const Seat& seat) const {
  if (seat.self || !team_only()) return seat.self;
  const Seat* const playing =
      std::ranges::find_if(seats_, [](const Seat& other) { return bool{other.self}; });
  return playing != seats_.end() ? playing->self : ActorId{};
}

void Feed::tell(const Censor& censor, const RoutedEvent& event, std::vector<Event>& told) const {
  if (fogged_) {
    censor.pass(event, told);
  } else {
    told.push_back(event.event);
  }
}

bool Feed::watches(ActorId actor) const {
  return std::ranges::find(seats_, actor, &Seat::watched) != seats_.end();
}

bool Feed::must_arrive(const EventRoute& route) const {
  return route.to_everyone || watches(route.parties[0]) || watches(route.parties[1]);
}

News Feed::gather_news(const Bulletin& bulletin, const Censor& censor) {
  News news;
  for (std::size_t seat = 0; bulletin.players_edition > edition_ && seat < bulletin.players.size(); ++seat) {
    if (bulletin.player_editions[seat] > edition_)
      news.players.push_back({ActorId{seat}, bulletin.players[seat]});
  }
  if (!bulletin.mode.shared().is_live() && bulletin.mode_edition > edition_) {
    const bool has_the_last = edition_ > 0 && edition_ + 1 == bulletin.mode_edition;
    news.mode_state = has_the_last ? bulletin.mode_patch : Patch::between({}, bulletin.mode_state);
  }

  // From the sky no item can be made out, and a flight would otherwise be sent a strip of the whole map's.
  FixedVector<Vec3, max_local_seats> viewpoints;
  for (const Seat& seat : seats_) {
    const Mover& mover = bulletin.world[seat.watched].mover;
    if (mover.move != Move::ride && mover.move != Move::freefall) viewpoints.push_back(mover.position);
  }
  if (!blind()) news.cells = items_.update(bulletin.items, bulletin.world, viewpoints);

  for (const RoutedEvent& event : bulletin.events) {
    if (blind() ? event.route.to_everyone : must_arrive(event.route)) tell(censor, event, news.events);
  }
  if (bulletin.mode.outcome() && !std::exchange(outcome_told_, true)) news.outcome = bulletin.mode.outcome();
  return news;
}

// Only for the first seat, since four reports might not fit. A shot in the dark must not reveal who was
// there.
std::optional<ShotReport> Feed::last_shot_of(const Bulletin& bulletin, const Seat& seat) const {
  if (!seat.self) return std::nullopt;
  std::optional<ShotReport> report = bulletin.last_shots[seat.self.index()];
  if (!report) return report;
  const auto& told = source_.seats.empty() ? std::nullopt : source_.seats[0].value.last_shot;
  const bool known = told && told->mark == report->mark;
  if (!report->mark || known || sends(report->mark->actor)) return report;
  if (report->mark->hit) report->to = report->from;
  report->mark.reset();
  return report;
}

void Feed::gather_seats(const Bulletin& bulletin) {
  const World& world = bulletin.world;
  const std::optional<ShotReport> last_shot = last_shot_of(bulletin, seats_[0]);
  source_.seats.clear();
  for (const Seat& seat : seats_) {
    const Character& watched = world[seat.watched];
    const bool teammate = seat.self && world[seat.self].team == watched.team;
    source_.seats.push_back(
        {source_.seats.size(),
         {.watched = seat.watched,
          .character = teammate ? watched : without_secrets(watched),
          .own_score = seat.self ? world[seat.self].score : Score{},
          .rewind_off = world.tables.rewind.enabled && !lag_.rewinds(),
          .last_shot = source_.seats.empty() ? last_shot : std::nullopt,
          .fogged = fogged_,
          .vantage = vantage_of(access_),
          .seconds_to_wait = std::min((access_.ticks_to_wait + ticks_per_second - 1) / ticks_per_second,
                                      spectator_delay_seconds)}});
    add_partner(world, seat, source_.seats.back().value);
  }
}

}  // namespace shackle
