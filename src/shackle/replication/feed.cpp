#include "shackle/replication/feed.hpp"

namespace shackle {
namespace {

/// Things within this distance go in every snapshot, and the nearer the sooner. Beyond it they go in every
/// second one, which is as seldom as a client can interpolate.
constexpr float near_metres = 80;
constexpr float far_rate = 0.5F;
constexpr float nearest_rate = 4;
/// An effect that is older than this, as after a skip, is not worth showing.
constexpr Tick stale_effect_ticks = 15;
/// A door further than this is out of earshot and out of reach. Unless it is in sight, which is asked every
/// few snapshots, news of it waits until a spectator could have it too.
constexpr float door_earshot_metres = 40;
constexpr Tick door_secret_ticks = spectator_delay_seconds * ticks_per_second;
constexpr std::size_t snapshots_per_door_look = 4;
/// Smoke is sent from this near, in sight or not, so that it is there when one comes round a corner.
constexpr float smoke_nearby_metres = 15;
/// Entities come in crowds, so they are sent from less far than figures, and sooner drop to the far rate.
constexpr float entity_metres = 70;
constexpr float near_entity_metres = 25;

float rate_at(float distance) {
  return distance > near_metres ? far_rate : glm::mix(nearest_rate, 1.0F, distance / near_metres);
}

/// Fills a list by pool slot. The list only grows, so that the stream can tell of removals.
template <class T, class Seen>
void mirror_pool(const Pool<T>& pool, std::vector<std::optional<Seen>>& list, auto&& seen_of) {
  std::ranges::fill(list, std::optional<Seen>{});
  pool.each([&](Handle<T> handle, const T& thing) {
    list.resize(std::max<std::size_t>(list.size(), handle.index + 1U));
    quantise(list[handle.index] = seen_of(thing));
  });
}

/// A character as someone who is not on its team may follow it.
Character without_secrets(Character character) {
  character.held = {};
  character.stick = {};
  character.arms.random = {};
  character.inventory.bag = {};
  return character;
}

bool could_see(const Smoke& smoke, Vec3 eye, const World& world) {
  const float distance = glm::distance(eye, smoke.centre) - smoke.radius;
  if (distance > world.tables.fog.range_metres) return false;
  const Vec3 aside = normalized_or(glm::cross(smoke.centre - eye, up));
  const Vec3 ahead = normalized_or(flattened(smoke.centre - eye));
  return distance < smoke_nearby_metres ||
         std::ranges::any_of(
             std::array{up, aside, -aside, -ahead, Vec3{0}},
             [&](Vec3 way) { return world.space().sees(eye, smoke.centre + up + way * smoke.radius); });
}

Vantage vantage_of(const Access& access) {
  if (access.kind == Access::Kind::past) return Vantage::behind;
  return access.kind == Access::Kind::blind ? Vantage::waiting : Vantage::live;
}

}  // namespace

Feed::Feed(MatchNumber match, std::span<const ActorId> actors, const Tables& tables)
    : match_(match), lag_(tables.rewind) {
  for (const ActorId actor : actors) seats_.push_back({actor, actor});
}

void Feed::send(const Bulletin& bulletin, Link& link) {
  choose_whom_to_watch(bulletin);
  lift_fog(bulletin);

  News news = gather_news(bulletin);
  if (!std::exchange(started_, true)) {
    MatchStart start{match_, {}, std::move(news)};
    for (const Seat& seat : seats_) start.actors.push_back(seat.self);
    link.send(Channel::reliable, encode_server_message(std::move(start)));
  } else if (!news.empty()) {
    link.send(Channel::reliable, encode_server_message(std::move(news)));
  }

  if (bulletin.mode.shared().is_live()) {
    source_.live_state = bulletin.mode_state;
  } else {
    gather_figures(bulletin);
  }
  gather_chains(bulletin);
  gather_seats(bulletin);
  if (blind()) {
    std::ranges::fill(source_.grenades, std::nullopt);
    std::ranges::fill(source_.smokes, std::nullopt);
    std::ranges::fill(source_.bullets, std::nullopt);
    std::ranges::fill(source_.entities, std::nullopt);
    source_.events.clear();
  } else {
    gather_doors(bulletin);
    gather_grenades_and_smokes(bulletin);
    gather_bullets(bulletin);
    gather_entities(bulletin.world);
    gather_events(bulletin);
  }
  const SnapshotHeader header{.match = match_,
                              .tick = bulletin.world.tick,
                              .arrival_offset = std::exchange(arrival_offset_, std::nullopt)};
  link.send(Channel::unreliable, writer_.write(header, source_));
  lag_.sent(writer_.sequence(), header.tick);
}

void Feed::hear(const CommandPacket& packet, Tick now) {
  writer_.acknowledge(packet.acks);
  lag_.acknowledged(packet.acks.latest, now);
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

void Feed::choose_whom_to_watch(const Bulletin& bulletin) {
  watched_.clear();
  for (Seat& seat : seats_)
    seat.watched = watched_.push_back(choose_watched(bulletin, side_of(seat), seat.watched, team_only()));
}

void Feed::lift_fog(const Bulletin& bulletin) {
  const World& world = bulletin.world;
  fogged_ = blind() || (world.tables.fog.enabled && !shows_the_past());
  known_.assign(world.characters.size(), !fogged_);
  lookouts_.clear();
  if (!fogged_) return;
  for (const Seat& seat : seats_) {
    if (seat.self) bulletin.fog->set_ping(seat.self, lag_.ping_seconds());
    const std::size_t others = lookouts_.size();
    for (const Character& character : world.characters) {
      if (character.team != world[seat.watched].team) continue;
      known_[world.id_of(character).index()] = true;
      if (character.alive()) lookouts_.push_back(world.id_of(character));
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
  for (const ActorId lookout : lookouts_) bulletin.fog->reveal(lookout, known_);
}

void Feed::tell(const Bulletin& bulletin, const Event& event, std::vector<Event>& told) const {
  if (fogged_) {
    censor(bulletin).pass(event, told);
  } else {
    told.push_back(event);
  }
}

bool Feed::watches(ActorId actor) const {
  return std::ranges::find(seats_, actor, &Seat::watched) != seats_.end();
}

bool Feed::must_arrive(const EventRoute& route) const {
  return route.to_everyone || watches(route.parties[0]) || watches(route.parties[1]);
}

float Feed::distance_to(const World& world, Vec3 position) const {
  float nearest = std::numeric_limits<float>::infinity();
  for (const Seat& seat : seats_)
    nearest = std::min(nearest, glm::distance(world[seat.watched].mover.position, position));
  return nearest;
}

News Feed::gather_news(const Bulletin& bulletin) {
  News news;
  players_.resize(bulletin.players.size());
  for (std::size_t seat = 0; seat < players_.size(); ++seat) {
    if (players_[seat] == bulletin.players[seat]) continue;
    players_[seat] = bulletin.players[seat];
    news.players.push_back({ActorId{seat}, bulletin.players[seat]});
  }
  if (!bulletin.mode.shared().is_live() && mode_state_ != bulletin.mode_state)
    news.mode_state = mode_state_ = bulletin.mode_state;

  // From the sky no item can be made out, and a flight would otherwise be sent a strip of the whole map's.
  FixedVector<Vec3, max_local_seats> viewpoints;
  for (const Seat& seat : seats_) {
    const Mover& mover = bulletin.world[seat.watched].mover;
    if (mover.move != Move::ride && mover.move != Move::freefall) viewpoints.push_back(mover.position);
  }
  if (!blind()) news.cells = items_.update(bulletin.items, bulletin.world, viewpoints);

  for (const auto& [event, route] : bulletin.events) {
    if (blind() ? route.to_everyone : must_arrive(route)) tell(bulletin, event, news.events);
  }
  if (bulletin.mode.outcome() && !std::exchange(outcome_told_, true)) news.outcome = bulletin.mode.outcome();
  return news;
}

// Only for the first seat, since four reports might not fit. A shot in the dark must not reveal who was
// there.
std::optional<ShotReport> Feed::last_shot_of(const Bulletin& bulletin, const Seat& seat) const {
  if (!seat.self || &seat != seats_.begin()) return std::nullopt;
  std::optional<ShotReport> report = bulletin.last_shots[seat.self.index()];
  if (!report) return report;
  const auto& told = source_.seats.empty() ? std::nullopt : source_.seats[0]->last_shot;
  const bool known = told && told->mark == report->mark;
  if (!report->mark || known || sends(report->mark->actor)) return report;
  if (report->mark->hit) report->to = report->from;
  report->mark.reset();
  return report;
}

void Feed::gather_seats(const Bulletin& bulletin) {
  const World& world = bulletin.world;
  FixedVector<SeatState, max_local_seats> states;
  for (const Seat& seat : seats_) {
    const Character& watched = world[seat.watched];
    const bool teammate = seat.self && world[seat.self].team == watched.team;
    states.push_back(
        {.watched = seat.watched,
         .character = teammate ? watched : without_secrets(watched),
         .own_score = seat.self ? world[seat.self].score : Score{},
         .rewind_off = world.tables.rewind.enabled && !lag_.rewinds(),
         .last_shot = last_shot_of(bulletin, seat),
         .fogged = fogged_,
         .vantage = vantage_of(access_),
         .seconds_to_wait = std::min((access_.ticks_to_wait + ticks_per_second - 1) / ticks_per_second,
                                     spectator_delay_seconds)});
    add_partner(world, seat, states.back());
  }
  source_.seats.assign(states.begin(), states.end());
}

bool Feed::may_know_of(const Bulletin& bulletin, DoorId door) const {
  const World& world = bulletin.world;
  if (!fogged_ || world.tick >= world.doors[door.index()].arrival + door_secret_ticks) return true;
  const Box doorway = world.collision.doorway(door).grown(Vec3{narrowest_opening_metres / 2});
  const bool its_turn = (writer_.sequence() + door.index()) % snapshots_per_door_look == 0;
  return std::ranges::any_of(lookouts_, [&](ActorId lookout) {
    const Vec3 eye = eye_position(world[lookout].mover, world.tables.body);
    SightMemory memory;
    return glm::distance(eye, doorway.centre()) <= door_earshot_metres ||
           (its_turn && bulletin.fog->sight().sees(eye, doorway, memory));
  });
}

void Feed::gather_doors(const Bulletin& bulletin) {
  const World& world = bulletin.world;
  source_.doors.resize(world.doors.size());
  source_.door_rates.resize(world.doors.size());
  for (std::size_t door = 0; door < world.doors.size(); ++door) {
    const bool changed = world.doors[door] != source_.doors[door].value_or(DoorState{});
    if (!changed || !may_know_of(bulletin, DoorId{door})) continue;
    source_.doors[door] = world.doors[door];
    source_.door_rates[door] = rate_at(distance_to(world, world.collision.doorway(DoorId{door}).centre()));
  }
}

void Feed::gather_figures(const Bulletin& bulletin) {
  const World& world = bulletin.world;
  source_.figures.resize(world.characters.size());
  source_.figure_rates.resize(world.characters.size());
  for (std::size_t actor = 0; actor < world.characters.size(); ++actor) {
    const Character& character = world.characters[actor];
    const auto on_its_team = [&](const Seat& seat) { return world[seat.watched].team == character.team; };
    if (std::ranges::any_of(seats_, on_its_team)) {
      quantise(source_.figures[actor] = figure_of(character, world.tables, true));
      source_.figure_rates[actor] = nearest_rate;
    } else if (known_[actor] && character.mover.move != Move::ride) {
      // One who is coming into sight must not wait its turn.
      source_.figure_rates[actor] =
          source_.figures[actor] ? rate_at(distance_to(world, character.mover.position)) : nearest_rate;
      source_.figures[actor] = bulletin.figures[actor];
    } else {
      source_.figures[actor].reset();
    }
  }
}

void Feed::gather_grenades_and_smokes(const Bulletin& bulletin) {
  mirror_pool(bulletin.world.grenades, source_.grenades,
              [&](const Grenade& grenade) -> std::optional<SeenGrenade> {
                if (fogged_ && !censor(bulletin).shows(grenade)) return std::nullopt;
                return SeenGrenade{grenade.item, grenade.flight.position};
              });
  const World& world = bulletin.world;
  const std::vector<std::optional<Smoke>> told = source_.smokes;
  mirror_pool(world.smokes, source_.smokes, [&](const Smoke& smoke) {
    const auto same = [&](const std::optional<Smoke>& other) {
      return other && other->start == smoke.start && glm::distance(other->centre, smoke.centre) < 1;
    };
    const auto sees_it = [&](ActorId lookout) {
      return could_see(smoke, eye_position(world[lookout].mover, world.tables.body), world);
    };
    return !fogged_ || std::ranges::any_of(told, same) || std::ranges::any_of(lookouts_, sees_it)
               ? std::optional{smoke}
               : std::nullopt;
  });
}

void Feed::gather_entities(const World& world) {
  mirror_pool(world.entities, source_.entities, [&](const Entity& entity) {
    return distance_to(world, entity.position) <= entity_metres ? std::optional{entity} : std::nullopt;
  });
  source_.entity_rates.clear();
  for (const std::optional<Entity>& entity : source_.entities) {
    const float distance = entity ? distance_to(world, entity->position) : 0;
    source_.entity_rates.push_back(rate_at(distance * (near_metres / near_entity_metres)));
  }
}

void Feed::gather_events(const Bulletin& bulletin) {
  // By the share of its range at which each is, so that a distant blast outranks a fairly near pick-up.
  std::vector<std::pair<float, const Event*>> wanted;
  for (const auto& [event, route] : bulletin.events) {
    if (must_arrive(route) || event.tick < bulletin.world.tick - stale_effect_ticks) continue;
    const float share = watches(route.source) ? 0 : distance_to(bulletin.world, route.position) / route.range;
    if (share <= 1) wanted.emplace_back(share, &event);
  }
  std::ranges::sort(wanted);
  source_.events.clear();
  for (const auto& [share, event] : wanted) tell(bulletin, *event, source_.events);
  if (!fogged_) return;
  for (const Footfall& footfall : bulletin.footfalls) {
    if (const auto sound = censor(bulletin).hear(footfall))
      source_.events.push_back({bulletin.world.tick, *sound});
  }
}

}  // namespace shackle
