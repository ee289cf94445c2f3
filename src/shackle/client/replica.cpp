#include "shackle/client/replica.hpp"

namespace shackle {
namespace {

/// Two samples further apart than this are of a jump, or of two grenades that had one slot in turn.
constexpr float longest_step_metres = 20;
/// Further effects are dropped.
constexpr std::size_t max_waiting_events = 2048;

Figure mix_figures(const Figure& from, const Figure& to, float t) {
  Figure figure = from;
  if (glm::distance(from.pose.position, to.pose.position) <= longest_step_metres)
    figure.pose = mix(from.pose, to.pose, t);
  return figure;
}

SeenGrenade mix_grenades(const SeenGrenade& from, const SeenGrenade& to, float t) {
  if (glm::distance(from.position, to.position) > longest_step_metres) return from;
  return {from.item, glm::mix(from.position, to.position, t)};
}

SeenChain mix_chains(const SeenChain& from, const SeenChain& to, float t) {
  SeenChain chain = from;
  if (from.partner != to.partner || from.points.size() != to.points.size()) return chain;
  for (std::size_t index = 0; index < chain.points.size(); ++index)
    chain.points[index] = glm::mix(from.points[index], to.points[index], t);
  return chain;
}

template <class T>
void extend_tracks(std::vector<Track<T>>& tracks, const std::vector<DeltaUpdate<T>>& updates, Tick tick,
                   Tick ticks_per_snapshot) {
  for (const auto& [index, value, rest_age] : updates) {
    tracks.resize(std::max(tracks.size(), index + 1));
    if (rest_age > 0) tracks[index].rest_until(tick - rest_age * ticks_per_snapshot);
    tracks[index].add(tick, value);
  }
}

}  // namespace

Replica::Replica(const Setting& setting, std::size_t seats)
    : ticks_per_snapshot_(setting.tables->match.ticks_per_snapshot()),
      seats_(seats),
      players_(static_cast<std::size_t>(setting.tables->match.players)),
      doors_(setting.level->doors.size()),
      figure_tracks_(players_.size()),
      figures_(players_.size()),
      chain_tracks_(players_.size()),
      grenade_tracks_(most_grenades),
      smokes_(most_smokes) {}

void Replica::take(const News& news) {
  for (const PlayerChange& change : news.players) players_[change.actor.index()] = change.player;
  for (const CellItems& change : news.cells) {
    if (change.items.empty()) {
      cells_.erase(change.cell);
    } else {
      cells_[change.cell] = change.items;
    }
  }
  due_events_.insert(due_events_.end(), news.events.begin(), news.events.end());
  if (news.outcome) outcome_ = news.outcome;
}

void Replica::take(const Snapshot& snapshot) {
  tick_ = snapshot.header.tick;
  if (!first_tick_) first_tick_ = tick_;
  for (const auto& seat : snapshot.seats) seats_[seat.index] = seat.value;
  for (const auto& door : snapshot.doors) doors_[door.index] = door.value.value_or(DoorState{});
  extend_tracks(figure_tracks_, snapshot.figures, tick_, ticks_per_snapshot_);
  extend_tracks(chain_tracks_, snapshot.chains, tick_, ticks_per_snapshot_);
  if (!snapshot.chains.empty()) chains_.resize(players_.size());
  extend_tracks(grenade_tracks_, snapshot.grenades, tick_, ticks_per_snapshot_);
  extend_tracks(entity_tracks_, snapshot.entities, tick_, ticks_per_snapshot_);
  for (const auto& smoke : snapshot.smokes) smokes_[smoke.index] = smoke.value;
  for (const Event& event : snapshot.events) {
    if (waiting_events_.size() < max_waiting_events) waiting_events_.push_back(event);
  }
}

void Replica::show(double tick, std::vector<Event>& events) {
  // The clock starts a little before the first snapshot, of which time nothing is known.
  tick = std::max<double>(tick, first_tick_.value_or(0));
  // On the steps that a command can name, so that the server rewinds to just what was shown.
  shown_tick_ = tick = std::floor(tick / view_delay_limits.precision) * view_delay_limits.precision;
  for (std::size_t actor = 0; actor < figures_.size(); ++actor)
    figures_[actor] = figure_tracks_[actor].at(tick, mix_figures);
  for (std::size_t actor = 0; actor < chains_.size(); ++actor)
    chains_[actor] = chain_tracks_[actor].at(tick, mix_chains);
  entities_.clear();
  for (Track<Entity>& track : entity_tracks_) {
    const auto between = [](const Entity& from, const Entity& to, float t) { return mix(from, to, t); };
    if (const auto entity = track.at(tick, between)) entities_.push_back(*entity);
  }
  grenades_.clear();
  for (Track<SeenGrenade>& track : grenade_tracks_) {
    if (const auto grenade = track.at(tick, mix_grenades)) grenades_.push_back(*grenade);
  }

  const auto is_due = [tick](const Event& event) { return event.tick <= tick; };
  const std::size_t first_effect = events.size();
  std::ranges::copy_if(waiting_events_, std::back_inserter(events), is_due);
  std::erase_if(waiting_events_, is_due);
  // They came nearest first, but a shot should come before its impacts.
  std::ranges::stable_sort(std::span{events}.subspan(first_effect), {},
                           [](const Event& event) { return std::pair{event.tick, event.what.index()}; });
  events.insert(events.end(), due_events_.begin(), due_events_.end());
  due_events_.clear();
}

void Replica::fill(WorldView& view) const {
  view.players = players_;
  view.figures = figures_;
  view.grenades = grenades_;
  view.entities = entities_;
  view.outcome = outcome_;
  view.smokes.clear();
  for (const std::optional<Smoke>& smoke : smokes_) {
    if (smoke) view.smokes.push_back(*smoke);
  }
  view.items.clear();
  for (const auto& [cell, items] : cells_) view.items.insert(view.items.end(), items.begin(), items.end());
}

}  // namespace shackle
