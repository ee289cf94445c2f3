// How the shell gets into a match, keeps it going, and gets out again.

#include <utility>

#include "shackle/shell/shell.hpp"

namespace shackle::shell {
namespace {

Trouble data_trouble(const Error& error) {
  return {"The game could not be loaded", error.message,
          "If you changed the game's data, ./play lab check lists every mistake in it."};
}

}  // namespace

void Shell::host(std::optional<MatchSetup> setup, std::string rule_set) {
  disconnect();
  setup_ = setup;
  rule_set_ = std::move(rule_set);
  connecting_ = backend_.host(setup_, rule_set_, folder_to_record_in());
  pager_.show(Screen::loading);
}

void Shell::hang_up() {
  replay_.reset();
  match_.reset();
  session_.reset();
  connecting_.reset();
}

void Shell::disconnect() {
  hang_up();
  forget_ticket();
  visit_.reset();
}

void Shell::leave() {
  disconnect();
  if (kept_place_) tickets_.forget(std::exchange(kept_place_, std::nullopt)->ticket);
  if (!scenery_->has_level() && !std::exchange(prepared_, true))
    preparing_ = backend_.prepare(settings_.match);
  pager_.show(Screen::menu);
}

void Shell::fail(Trouble trouble) {
  hang_up();
  // The visit stays, for another try.
  if (visit_) {
    visit_->host.reset();
    visit_->reconnection.reset();
  }
  backend_.report(trouble.what);
  mixer_.play(audio::Cue::refuse);
  trouble_ = std::move(trouble);
  pager_.show(Screen::error);
}

void Shell::lose_session(const std::string& reason) {
  if (visit_) {
    lose_server(reason);
  } else {
    fail(data_trouble({reason}));
  }
}

void Shell::poll_jobs() {
  if (const auto level = preparing_ ? preparing_->poll() : std::nullopt) {
    preparing_.reset();
    // By now a match may have brought its own level, or be about to report the same mistake.
    if (*level && !scenery_->has_level()) {
      scenery_->set_level(***level);
      showing_own_level_ = true;
    }
    if (!*level && !session_ && !connecting_ && !replay_) fail(data_trouble(level->error()));
  }
  if (!connecting_) return;
  waiting_ = connecting_->waiting();
  std::optional<Result<Connection>> connection = connecting_->poll();
  if (!connection) return;
  connecting_.reset();
  if (!*connection) {
    lose_session(connection->error().message);
    return;
  }
  waiting_ = {"Starting the match", 1.0F};
  Hello hello{{name()}, launch_.autopilot};
  if (visit_) {
    visit_->host = std::move((*connection)->host);
    visit_->key_check = std::move((*connection)->key_check);
    waiting_ = {visit_->host ? "Opening the room" : "Joining " + visit_->address};
    hello.browse = true;
    hello.room = visit_->room;
    hello.ticket = visit_->ticket;
  }
  hello.bodies.push_back(body());
  session_ = std::make_unique<Session>(**std::move(connection), std::move(hello),
                                       [this](std::string_view game) { return backend_.make_rules(game); });
}

void Shell::run_session(float seconds) {
  const bool covered = screen() != Screen::match;
  if (match_ && covered && session_->local()) {
    session_->hold();
    match_->show(*session_->view(), settings_, 0, scene_);
    return;
  }
  FixedVector<Command, 1> commands;
  if (match_)
    commands.push_back(match_->read_command(devices_, settings_, *session_->view(), covered, seconds));
  for (Command& command : commands) command.wants_shot_report = net_overlay_shown_;
  const Session::Changes changes = session_->advance(seconds, commands);

  const Client& client = session_->client();
  const WorldView* view = session_->view();
  if (changes.match_began || view == nullptr) match_.reset();
  if (client.phase() == ClientPhase::closed) {
    lose_session(std::string{client.why_closed()});
    return;
  }
  Status loaded = changes.level_arrived ? load_level(*client.welcome()) : Done{};
  if (loaded && view != nullptr && !match_) loaded = begin_match(*view);
  if (!loaded) {
    fail(data_trouble(loaded.error()));
    return;
  }
  if (match_) {
    log_.note_frame(*view);
    match_->show(*view, settings_, seconds, scene_);
  }
  if (visit_) {
    follow_server(seconds);
  } else if (!match_) {
    pager_.show(Screen::loading);
  }
}

Status Shell::load_level(const Welcome& welcome) {
  const bool own = session_->local() && rule_set_.empty();
  if (std::exchange(showing_own_level_, own) && own && welcome.game == scenery_->game()) return Done{};
  return show_level(welcome.game, welcome.level);
}

Status Shell::show_level(const std::string& game, const Level& level) {
  if (game != scenery_->game()) {
    Result<std::unique_ptr<Scenery>> scenery = Scenery::make(data_, game, settings_.graphics);
    if (!scenery) return scenery.error();
    scenery_ = *std::move(scenery);
  }
  scenery_->set_level(level);
  return Done{};
}

Status Shell::begin_match(const WorldView& view) {
  auto mode_view = backend_.make_view(scenery_->game(), data_, scenery_->staging().models, view.level());
  if (!mode_view) return mode_view.error();
  match_ = std::make_unique<MatchScreen>(scenery_->staging(), mixer_, *std::move(mode_view), view,
                                         launch_.autopilot);
  pager_.show(Screen::match);
  return Done{};
}

}  // namespace shackle::shell
