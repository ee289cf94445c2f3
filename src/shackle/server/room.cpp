#include "shackle/server/room.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shackle/core/contain.hpp"
#include "shackle/core/hash.hpp"
#include "shackle/core/json_text.hpp"
#include "shackle/replication/checks.hpp"
#include "shackle/server/tidy_text.hpp"

namespace shackle {
namespace {

RoomInfo describe_room(std::string code, const Game& game, const RoomSettings& settings) {
  const std::string name = tidy_text(settings.name, longest_room_name_bytes);
  return {.code = std::move(code),
          .name = name.empty() ? tidy_text(game.title, longest_room_name_bytes) : name,
          .title = tidy_text(game.title, longest_title_bytes),
          .seats = game.tables.match.players,
          .team_size = game.tables.match.team_size,
          .bots = settings.bots,
          .locked = !settings.password.empty(),
          .listed = settings.listed,
          .split_screen = game.tables.view.split_screen,
          .solo = settings.solo};
}

}  // namespace

Room::Room(std::string code, RoomLevel level, RoomSettings settings, const Hosting& hosting,
           const ServerLog& log)
    : level_(std::move(level)),
      settings_(std::move(settings)),
      hosting_(hosting),
      log_(log),
      roster_(describe_room(std::move(code), *level_.game(), settings_), settings_.owned) {
  enter_lobby(settings_.waits_for_ready);
}

void Room::attempt(const std::function<void()>& work) {
  if (failure_) return;
  if (const Status worked = contained(work); !worked) failure_ = worked.error();
}

bool Room::begin_tick() {
  if (roster_.guests().empty()) return false;
  if (stands_still()) {
    tell_status();
    return false;
  }
  if (phase_ == RoomPhase::result && !is_private() && --result_ticks_left_ <= 0) {
    // People who have played together go on without being asked.
    enter_lobby(settings_.waits_for_ready && !has_anyone_present());
  } else if (countdown_ && !closing_ && lobby_is_over(*countdown_)) {
    start_match();
  }
  // A game with no end of its own starts afresh before its clients would have to name too large a tick.
  if (host_ && host_->match().world().tick >= last_tick - max_ticks_ahead)
    enter_lobby(settings_.waits_for_ready);
  if (!host_) tell_status();
  return host_.has_value();
}

void Room::step(const Workers& workers) { host_->step(roster_.guests(), workers, hosting_.laps); }

void Room::end_tick(const Workers& workers) {
  const Match& match = host_->match();
  if (watcher_) watcher_(match, host_->players());
  if (phase_ == RoomPhase::playing && match.outcome()) end_match(*match.outcome());
  if (!host_->publish(roster_.guests(), workers, hosting_.laps)) return;
  // Only just after the feeds, so that a client has the match before it is playing, and the outcome before
  // the result.
  tell_status();
}

void Room::flush() {
  for (const Guest& guest : roster_.guests()) {
    if (guest.present()) guest.caller.link->flush();
  }
}

void Room::skip_to(Tick tick) {
  if (host_) host_->skip_to(tick, roster_.guests());
}

bool Room::lobby_is_over(LobbyCountdown& countdown) {
  if (wait_for_level()) return false;
  return is_private() ? solo_starts_.take(now_) : countdown.tick(roster_.readiness());
}

std::uint64_t Room::next_seed() const {
  return seeds_used_ == 0 ? settings_.seed : hash_of(std::array{settings_.seed, seeds_used_});
}

void Room::enter_lobby(bool needs_ready) {
  phase_ = RoomPhase::lobby;
  const MatchSettings& match = level_.game()->tables.match;
  countdown_.emplace(to_ticks(settings_.lobby_seconds.value_or(match.lobby_seconds)), match.players,
                     needs_ready);
  if (!host_) return;
  for (Guest& guest : roster_.guests()) host_->unseat(guest);
  host_.reset();
  watcher_ = nullptr;
}

void Room::start_match() {
  phase_ = RoomPhase::playing;
  countdown_.reset();
  result_ticks_left_ = 0;
  match_seed_ = next_seed();
  ++seeds_used_;
  ++matches_started_;
  ++hosting_.tally->matches_started;
  roster_.count_in_those_away_since(now_ - brief_absence_seconds);
  host_.emplace(level_.game(), match_seed_, settings_.bots, roster_.guests());
  if (hosting_.watch) watcher_ = hosting_.watch(info().code, matches_started_);
  roster_.clear_readiness();
  log(fmt::format("match {} started: seed {}, {} of {} seats taken by people", matches_started_, match_seed_,
                  roster_.readiness().players, info().seats));
  roster_.settle();
  if (!settings_.replay_folder) return;
  host_->record(*settings_.replay_folder, [this](std::string_view line, bool trouble) {
    settings_.recording_log ? settings_.recording_log(line) : log(line, trouble);
  });
}

void Room::end_match(const Outcome& outcome) {
  phase_ = RoomPhase::result;
  result_ticks_left_ =
      to_ticks(settings_.result_seconds.value_or(level_.game()->tables.match.result_seconds));
  if (closing_) closing_->deadline = std::min(closing_->deadline, now_ + last_result_seconds);
  const World& world = host_->match().world();
  MatchResult result{info(), level_.game()->name, match_seed_, world.tick, {}, {}};
  for (const ActorId winner : outcome.winners) {
    if (const std::string& name = host_->players()[winner.index()].name; !name.empty())
      result.winners.push_back(name);
  }
  for (const Guest& guest : roster_.guests()) {
    for (std::size_t person = 0; person < guest.seats.size(); ++person) {
      const ActorId seat = guest.seats[person];
      if (!seat) continue;
      result.people.push_back({guest.people[person].name, world[seat].score.kills,
                               std::ranges::find(outcome.winners, seat) != outcome.winners.end()});
    }
  }
  log(fmt::format(
      "match {} ended after {:.0f} s; winners: {}", matches_started_, to_seconds(world.tick),
      result.winners.empty() ? "none" : json_string(fmt::to_string(fmt::join(result.winners, ", ")))));
  ++hosting_.tally->matches_finished;
  if (hosting_.keep_result) hosting_.keep_result(result);
}

void Room::tell_status() {
  const bool waiting = countdown_ && !countdown_->ticks_left();
  const Tick ticks_left = countdown_ ? countdown_->ticks_left().value_or(0)
                                     : std::max(result_ticks_left_, host_->ticks_to_wait());
  RoomStatus status{phase_, roster_.members(), (ticks_left + ticks_per_second - 1) / ticks_per_second,
                    waiting, info()};
  status.drawing = drawing();
  if (is_private()) {
    status.seconds_left = 0;
    status.waiting = false;
    status.may_pause = true;
    status.paused = host_ && stands_still();
  }
  std::optional<RoomChange> change;
  if (status != status_told_) change = RoomChange::between(std::exchange(status_told_, status), status);
  for (Guest& guest : roster_.guests()) {
    if (!std::exchange(guest.knows_status, true)) {
      guest.caller.send(status);
    } else if (change) {
      change->status.first_own = status.first_own;
      guest.caller.send(*change);
    }
    status.first_own += static_cast<int>(guest.people.size());
  }
}

}  // namespace shackle
