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
  server_.reset();
  setup_ = setup;
  rule_set_ = std::move(rule_set);
  connecting_ = backend_.host(setup_, rule_set_);
  pager_.show(Screen::loading);
}

void Shell::join(std::string address) {
  disconnect();
  server_ = std::move(address);
  connecting_ = backend_.join(*server_);
  pager_.show(Screen::loading);
}

void Shell::disconnect() {
  match_.reset();
  session_.reset();
  connecting_.reset();
}

void Shell::leave() {
  disconnect();
  if (!scenery_->has_level() && !std::exchange(prepared_, true))
    preparing_ = backend_.prepare(settings_.match);
  pager_.show(Screen::menu);
}

void Shell::fail(Trouble trouble) {
  disconnect();
  backend_.report(trouble.what);
  mixer_.play(audio::Cue::refuse);
  trouble_ = std::move(trouble);
  pager_.show(Screen::error);
}

void Shell::fail_to_connect(const std::string& reason) {
  if (!server_) {
    fail(data_trouble({reason}));
  } else if (screen() == Screen::loading) {
    fail(connection_trouble(Ending::while_joining, reason));
  } else {
    fail(connection_trouble(session_ && session_->interrupted() ? Ending::after_silence : Ending::dismissed,
                            reason));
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
    if (!*level && !session_ && !connecting_) fail(data_trouble(level->error()));
  }
  if (!connecting_) return;
  waiting_ = connecting_->waiting();
  std::optional<Result<Connection>> connection = connecting_->poll();
  if (!connection) return;
  connecting_.reset();
  if (!*connection) {
    fail_to_connect(connection->error().message);
    return;
  }
  waiting_ = server_ ? Waiting{"Joining " + *server_} : Waiting{"Starting the match", 1.0F};
  Hello hello{{launch_.name.value_or(settings_.name)}, launch_.autopilot};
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
    fail_to_connect(std::string{client.why_closed()});
    return;
  }
  Status loaded = changes.level_arrived ? load_level(*client.welcome()) : Done{};
  if (loaded && view != nullptr && !match_) loaded = begin_match(*view);
  if (!loaded) {
    fail(data_trouble(loaded.error()));
  } else if (match_) {
    log_.note_frame(*view);
    match_->show(*view, settings_, seconds, scene_);
  } else if (client.phase() == ClientPhase::lobby && !session_->local()) {
    pager_.show(Screen::lobby);
  } else if (screen() != Screen::lobby) {
    pager_.show(Screen::loading);
  }
}

Status Shell::load_level(const Welcome& welcome) {
  const bool own = session_->local() && rule_set_.empty();
  if (std::exchange(showing_own_level_, own) && own && welcome.game == scenery_->game()) return Done{};
  if (welcome.game != scenery_->game()) {
    Result<std::unique_ptr<Scenery>> scenery = Scenery::make(data_, welcome.game, settings_.graphics);
    if (!scenery) return scenery.error();
    scenery_ = *std::move(scenery);
  }
  scenery_->set_level(welcome.level);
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
