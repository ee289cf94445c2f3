#include "shackle/client/client_match.hpp"

#include <cmath>

#include "shackle/replication/event_routes.hpp"

namespace shackle {
namespace {

/// How many commands that were sent already go again with the new ones. Any older would come too late.
constexpr Tick repeated_ticks = 6;

std::optional<LiveGame> live_game_of(SharedRules& rules, std::span<const ActorId> actors,
                                     const Setting& setting) {
  if (!rules.is_live()) return std::nullopt;
  return LiveGame{rules, actors, static_cast<std::size_t>(setting.tables->match.players)};
}

SnapshotReader::Vetter vetter_of(std::optional<LiveGame>& live) {
  if (!live) return nullptr;
  return std::bind_front(&LiveGame::vet, &*live);
}

}  // namespace

ClientMatch::ClientMatch(const Setting& setting, std::unique_ptr<SharedRules> rules, MatchNumber number,
                         std::span<const ActorId> actors, bool autopilot)
    : setting_(setting),
      rules_(std::move(rules)),
      number_(number),
      autopilot_(autopilot),
      seats_(actors.size()),
      live_(live_game_of(*rules_, actors, setting)),
      reader_(setting, number, actors.size(), vetter_of(live_)),
      replica_(setting, actors.size()),
      predictor_(setting, *rules_, actors) {
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    WorldView& view = seats_[seat].view;
    view.setting = setting;
    view.rules = rules_.get();
    view.self = actors[seat];
  }
}

Status ClientMatch::take_news(const News& news) {
  if (!is_sound(news, setting_)) return Error{"news of things that do not exist"};
  if (news.mode_state) {
    if (live_) return Error{"a live game's state as news"};
    if (!news.mode_state->apply(mode_state_)) return Error{"a damaged state of the match"};
    BitReader reader{mode_state_};
    rules_->read_state(reader);
    if (reader.failed()) return Error{"a damaged state of the match"};
  }
  replica_.take(news);
  return Done{};
}

void ClientMatch::take_snapshot(ByteSpan datagram) {
  const Result<std::optional<Snapshot>> read = reader_.read(datagram);
  if (!read) ++stats_.bad_snapshots;
  if (!read || !*read) return;
  const Snapshot& snapshot = **read;
  ++stats_.snapshots;
  stats_.snapshots_lost = static_cast<int>(snapshot.header.sequence) - stats_.snapshots;
  replica_.take(snapshot);
  if (live_ && snapshot.live_state) live_->take(snapshot.header.tick, *snapshot.live_state);
  for (Seat& seat : seats_) seat.bullets.take(snapshot, setting_.tables->items);
  clock_.heard_snapshot(snapshot.header.tick);
  if (snapshot.header.arrival_offset) clock_.heard_arrival(*snapshot.header.arrival_offset);
  fresh_snapshot_ = true;
}

void ClientMatch::advance(double seconds, std::span<const Command> commands, Link& link) {
  clock_.advance(seconds, setting_.tables->match.interpolation_ticks());
  stats_.ping_seconds = clock_.ping_seconds();
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    if (!replica_.seat(seat)) return;
  }
  showing_ = true;
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    seats_[seat].view.events.clear();
    seats_[seat].sampler.add_frame(seat < commands.size() ? commands[seat]
                                                          : idle_command(replica_.seat(seat)->character));
  }

  // The player aimed at the frame before, so shots are stamped and predicted before the others move on.
  predictor_.fade_errors(seconds);
  if (fresh_snapshot_) reconcile();
  predict();
  std::vector<Event> events;
  replica_.show(clock_.shown_tick(), events);
  send_commands(link);
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) fill_view(seat, events, seconds);
  if (live_) run_live_game(*live_);
  fresh_snapshot_ = false;
}

void ClientMatch::stand_still() {
  for (Seat& seat : seats_) seat.view.events.clear();
}

void ClientMatch::reconcile() {
  Predictor::Seats truth;
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    const SeatState& state = *replica_.seat(seat);
    if (autopilot_ || state.watched != seats_[seat].view.self) continue;
    truth[seat] = {state.character, state.partner.chained_to ? std::optional{state.partner} : std::nullopt,
                   state.chain};
  }
  const Predictor::Reconciled reconciled = predictor_.reconcile(replica_.tick(), truth, replica_.doors());
  if (!live_) count(reconciled);
}

void ClientMatch::count(const Predictor::Reconciled& reconciled) {
  stats_.last_correction_metres = reconciled.metres;
  if (reconciled.verdict == Predictor::Verdict::corrected) ++stats_.corrections;
  if (reconciled.verdict == Predictor::Verdict::amended) ++stats_.amendments;
}

bool ClientMatch::predicts_a_seat() const {
  return std::ranges::any_of(predictor_.now(),
                             [](const Predictor::Seat& seat) { return seat.own.has_value(); });
}

// Held to the ticks that a figure is between, so that a carrier and its rider stop together.
double ClientMatch::predicted_tick() const {
  const double newest = predictor_.tick();
  return std::clamp(clock_.predicted_tick(), std::max<double>(newest - 1, predictor_.first_tick()), newest);
}

// The seats share one copy of the rules, so one that only watches is shown the same time as those that play.
void ClientMatch::run_live_game(LiveGame& game) {
  const bool plays = predicts_a_seat();
  if (plays) {
    const Predictor::Reconciled reconciled = game.predict(predictor_);
    if (fresh_snapshot_) count(reconciled);
  }
  const double tick = plays ? predicted_tick() : game.show(clock_.shown_tick());
  for (Seat& seat : seats_) seat.view.tick = static_cast<float>(tick);
}

void ClientMatch::predict() {
  if (!clock_.predicting() || !predicts_a_seat()) return;

  // The ticks that are first caught up on will have been run by the time that a command could arrive.
  const bool catching_up = !first_unsent_;
  while (predictor_.tick() < clock_.predicted_tick() && predictor_.can_step()) {
    const Tick tick = predictor_.tick();
    const auto view_delay = static_cast<float>(tick + 1 - replica_.shown_tick());
    SeatCommands commands;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      commands.push_back(catching_up ? idle_command(replica_.seat(seat)->character)
                                     : seats_[seat].sampler.take_tick(view_delay));
    }
    const auto deeds = predictor_.step(commands);
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) announce_deeds(seat, deeds[seat], tick);
  }
  if (catching_up) first_unsent_ = predictor_.tick();
}

void ClientMatch::announce_deeds(std::size_t seat, const Deeds& deeds, Tick tick) {
  if (!deeds.arms.fired && !deeds.arms.thrown) return;
  WorldView& view = seats_[seat].view;
  std::vector<Pose> others;
  for (std::size_t actor = 0; actor < replica_.figures().size(); ++actor) {
    const std::optional<Figure>& figure = replica_.figures()[actor];
    if (figure && actor != view.self.index() && figure->pose.move != Move::dead)
      others.push_back(figure->pose);
  }
  const LevelSpace space{*setting_.collision, predictor_.doors(), tick};
  predict_events(view.self, deeds, tick, *setting_.tables, space, others, replica_.entities(), view.events);
  seats_[seat].bullets.add_own(view.self, deeds, tick, setting_.tables->items);
}

void ClientMatch::send_commands(Link& link) {
  const Tick end = predictor_.tick();
  const bool any_new = first_unsent_ && *first_unsent_ < end;
  if (!any_new && !fresh_snapshot_) return;

  Tick tick = any_new ? std::max(*first_unsent_ - repeated_ticks, predictor_.first_tick()) : end;
  do {
    CommandPacket packet{number_, clock_.stamp(), reader_.acks(), tick, {}};
    for (; tick < end && packet.ticks.size() < max_commands_per_packet / seats_.size(); ++tick) {
      packet.ticks.push_back(predictor_.commands_at(tick));
    }
    link.send(Channel::unreliable, encode_commands(packet));
  } while (tick < end);
  if (any_new) first_unsent_ = end;
}

void ClientMatch::fill_view(std::size_t seat, std::span<const Event> events, double seconds) {
  WorldView& view = seats_[seat].view;
  const SeatState& state = *replica_.seat(seat);
  const std::optional<Character>& predicted = predictor_.now()[seat].own;
  replica_.fill(view);
  view.vantage = state.vantage;
  view.seconds_to_wait = state.seconds_to_wait;
  view.watched = state.watched;
  view.own_score = state.own_score;
  view.rewind_off = state.rewind_off;
  view.last_shot = state.last_shot;
  view.doors = predictor_.doors();
  if (predicted) {
    view.tick = static_cast<float>(predicted_tick());
    view.character = *predicted;
    if (!live_) show_predicted_figures(view);
  } else {
    view.tick = static_cast<float>(std::max(clock_.shown_tick(), 0.0));
    view.character = state.character;
  }
  view.unseen.clear();
  if (state.fogged) seats_[seat].filter.apply(view, seconds);
  for (const Event& event : events) {
    if (!predicted || !is_predicted_by(view.self, event, *setting_.tables)) view.events.push_back(event);
  }
  show_chains(view);
  seats_[seat].bullets.show(view);
}

void ClientMatch::show_predicted_figures(WorldView& view) const {
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    const Predictor::Seat& now = predictor_.now()[seat];
    if (!now.own || now.own->team != view.character.team) continue;
    view.figures[seats_[seat].view.self.index()] = own_figure(seat);
    const std::optional<Character>& before = predictor_.before()[seat].partner;
    if (!now.partner || !before || !now.own->chained_to) continue;
    std::optional<Figure>& figure = view.figures[now.own->chained_to.index()];
    if (!figure) continue;
    // Only its legs are guessed at.
    const Pose heard = figure->pose;
    figure->pose = pose_between(*before, *now.partner, predictor_.errors(seat).partner);
    figure->pose.yaw = heard.yaw;
    figure->pose.pitch = heard.pitch;
    figure->pose.hands = heard.hands;
    figure->pose.action = heard.action;
    figure->pose.aim = heard.aim;
  }
}

void ClientMatch::show_chains(WorldView& view) const {
  view.chains.clear();
  const auto shown_already = [&](ActorId actor) {
    return std::ranges::any_of(view.chains, [&](const ShownChain& chain) { return chain.first == actor; });
  };
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    const Predictor::Seat& now = predictor_.now()[seat];
    if (!now.own || now.own->team != view.character.team || !now.own->chained_to || !now.chain.attached())
      continue;
    const auto [first, last] = std::minmax(seats_[seat].view.self, now.own->chained_to);
    if (!shown_already(first)) view.show_chain(first, last, now.chain.wrap_points());
  }
  for (std::size_t index = 0; index < replica_.chains().size(); ++index) {
    const std::optional<SeenChain>& seen = replica_.chains()[index];
    if (seen && !shown_already(ActorId{index})) view.show_chain(ActorId{index}, seen->partner, seen->points);
  }
}

Figure ClientMatch::own_figure(std::size_t seat) const {
  const Command& latest = seats_[seat].sampler.latest();
  const auto looking_now = [&](Character character) {
    if (character.alive()) {
      character.yaw = latest.yaw;
      character.pitch = latest.pitch;
    }
    return character;
  };
  const Character now = looking_now(*predictor_.now()[seat].own);
  Figure figure = figure_of(now, *setting_.tables, true);
  figure.pose = pose_between(looking_now(*predictor_.before()[seat].own), now, predictor_.errors(seat).own);
  return figure;
}

Pose ClientMatch::pose_between(const Character& before, const Character& now, Vec3 error) const {
  const double through = std::clamp(clock_.predicted_tick() - (predictor_.tick() - 1), 0.0, 1.0);
  Pose pose =
      mix(pose_of(before, *setting_.tables), pose_of(now, *setting_.tables), static_cast<float>(through));
  pose.position += error;
  return pose;
}

}  // namespace shackle
