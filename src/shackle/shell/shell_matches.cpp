// How the shell gets into a match, keeps it going, and gets out again.

#include <utility>

#include "shackle/shell/menu_variants.hpp"
#include "shackle/shell/sharing.hpp"
#include "shackle/shell/shell.hpp"

namespace shackle::shell {
namespace {

constexpr auto guest_names = names("menu.guest.second", "menu.guest.third", "menu.guest.fourth");

Trouble data_trouble(const ui::Words& words, const Error& error) {
  return {words("menu.trouble.data"), error.message, words("menu.trouble.data_advice")};
}

Trouble crowding_trouble(const ui::Words& words, const Tables& tables) {
  const std::string_view why = why_not_shared(tables);
  if (why.empty())
    return {words("menu.trouble.for_two"), words("menu.trouble.for_two_why"),
            words("menu.trouble.for_two_advice")};
  return {words("menu.trouble.for_one"), words(why), words("menu.trouble.for_one_advice")};
}

}  // namespace

void Shell::host(GameChoice game, input::Party party) {
  disconnect();
  solo_game_ = std::move(game);
  party_ = std::move(party);
  if (launch_.home) return host_at_home();
  connecting_ = backend_.local()->host(solo_game_, folder_to_record_in());
  pager_.show(Screen::loading);
}

void Shell::open_game() {
  // Whoever opens the page with a button has joined by that press.
  party_ = input::Party{};
  party_.gather(couch_);
  pager_.show(Screen::game);
}

void Shell::play_game() {
  const MenuGame& game = launch_.games[opened_game_];
  const bool gathered = game.company == Company::party && party_.size() > 0;
  const bool paired = game.company == Company::pair && sharing_.people > 1;
  host(game.choice(game, settings_), gathered ? party_ : input::Party{paired ? input::couch_players : 1});
}

const MenuGame* Shell::game_in_play() const {
  const Welcome* const welcome = session_ ? session_->client().welcome() : nullptr;
  if (welcome == nullptr)
    return !visit_ || visit_->solo() ? game_of(launch_.games, solo_game_.mode) : nullptr;
  // A server names the code that it runs, which two of the games share.
  const auto pairs = std::ranges::find(launch_.games, Company::pair, &MenuGame::company);
  if (welcome->tables.view.top_down && pairs != launch_.games.end()) return &*pairs;
  return game_of(launch_.games, welcome->game);
}

void Shell::read_party(ui::Input& menu) {
  sharing_.first_has_pad = couch_.has_pad(0);
  sharing_.second_has_pad = couch_.has_pad(1);
  if (screen() != Screen::game || launch_.games[opened_game_].company != Company::party) {
    const bool lost = party_.follow(couch_);
    if (lost && screen() == Screen::match && session_->may_pause() &&
        !match_->absence(canvas_.words(), session_->views()).empty())
      pause(true);
    return;
  }
  // The press with which the last one leaves also closes the page.
  if (party_.gather(couch_) && party_.size() > 0) {
    menu.accept = menu.back = false;
    menu_input_.clear();
    mixer_.play(audio::Cue::accept);
  }
  sharing_.joined.clear();
  for (std::size_t seat = 0; seat < party_.size(); ++seat) {
    const std::string_view kind = canvas_.say(party_.on_pad(seat) ? "controls.gamepad" : "controls.keyboard");
    sharing_.joined.emplace_back(party_.device_name(seat).empty() ? kind : party_.device_name(seat));
  }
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

void Shell::prepare_backdrop() {
  if (!scenery_->has_level() && !std::exchange(prepared_, true))
    preparing_ = backend_.prepare(choice_of(settings_.match));
}

void Shell::play_again() {
  if (!visit_) {
    host(solo_game_, party_);
  } else if (session_) {
    session_->client().restart();
  } else {
    dial();
  }
}

void Shell::leave() {
  disconnect();
  edit_notice_.clear();
  starts_paused_ = false;
  if (kept_place_) tickets_.forget(std::exchange(kept_place_, std::nullopt)->ticket);
  prepare_backdrop();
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
    fail(data_trouble(canvas_.words(), {reason}));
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
    if (!*level && launch_.home) {
      // The menus do without. If the server is away, the player hears of it on asking for a room.
      backend_.report(level->error().message);
    } else if (!*level && !session_ && !connecting_ && !replay_)
      fail(data_trouble(canvas_.words(), level->error()));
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
  waiting_ = {"menu.starting", 1.0F};
  Hello hello{{name()}, launch_.autopilot};
  if (visit_) {
    visit_->host = std::move((*connection)->host);
    visit_->key_check = std::move((*connection)->key_check);
    waiting_ = visit_->errand();
    hello.browse = true;
    hello.room = visit_->room;
    hello.ticket = visit_->ticket;
    // A match that is gone should be reported, and not quietly replaced by a new one.
    if (!hello.ticket) hello.create = visit_->create;
  }
  for (std::size_t guest = 0; guest + 1 < party_.size(); ++guest)
    hello.names.push_back(canvas_.say(guest_names[guest]));
  while (hello.bodies.size() < hello.names.size()) hello.bodies.push_back(body());
  session_ = std::make_unique<Session>(**std::move(connection), std::move(hello),
                                       [this](std::string_view game) { return backend_.make_rules(game); });
}

void Shell::run_session(float seconds) {
  const bool covered = screen() != Screen::match;
  const bool held = match_ && covered && session_->may_pause();
  Commands commands;
  if (match_ && !held)
    commands =
        match_->read_commands(couch_, settings_, session_->views(), Vec2{platform_.size()}, covered, seconds);
  for (Command& command : commands) command.wants_shot_report = net_overlay_shown_;
  const Session::Changes changes = held ? session_->hold(seconds) : session_->advance(seconds, commands);

  const Client& client = session_->client();
  const WorldView* view = session_->view();
  if (changes.match_began || view == nullptr) match_.reset();
  if (client.phase() == ClientPhase::closed) {
    lose_session(std::string{client.why_closed()});
    return;
  }
  if (changes.level_arrived && (!visit_ || visit_->solo()) &&
      party_.size() > most_at_one_screen(client.welcome()->tables))
    return fail(crowding_trouble(canvas_.words(), client.welcome()->tables));
  Status loaded = changes.level_arrived ? load_level(*client.welcome()) : Done{};
  if (loaded && view != nullptr && !match_) loaded = begin_match();
  if (!loaded) {
    fail(data_trouble(canvas_.words(), loaded.error()));
    return;
  }
  if (match_) {
    if (!held) log_.note_frame(*view);
    match_->show(session_->views(), settings_, held ? 0 : seconds, scenes_);
  }
  if (visit_) {
    follow_server(seconds);
  } else if (!match_) {
    pager_.show(Screen::loading);
  }
}

void Shell::follow_edits(float seconds) {
  const std::optional<DataEdit> edit = session_->server()->poll_edits(seconds);
  if (!edit) return;
  edit_notice_.show(*edit);
  if (edit->kind == DataEdit::Kind::retuned) return session_->client().retune(*edit->tables);
  if (edit->kind == DataEdit::Kind::mistake) return backend_.report(edit->text);
  starts_paused_ = screen() != Screen::match;
  showing_own_level_ = false;
  play_again();
}

Status Shell::load_level(const Welcome& welcome) {
  const bool own = session_->local() && solo_game_.mode.empty();
  const Look look = Look::choose(data_, welcome.game, welcome.tables.view.look);
  if (std::exchange(showing_own_level_, own) && own && look == scenery_->look()) return Done{};
  return show_level(look, welcome.level);
}

Status Shell::show_level(const Look& look, const Level& level) {
  if (look != scenery_->look()) {
    Result<std::unique_ptr<Scenery>> scenery = Scenery::make(data_, look, settings_.graphics);
    if (!scenery) return scenery.error();
    scenery_ = *std::move(scenery);
  }
  scenery_->set_level(level);
  return Done{};
}

Status Shell::begin_match() {
  const Welcome& welcome = *session_->client().welcome();
  auto game_view = backend_.make_view(welcome.game, data_, scenery_->staging().models, welcome.level);
  if (!game_view) return game_view.error();
  match_ = make_play_screen(*std::move(game_view), scenery_->staging(), mixer_, couch_, party_,
                            session_->views(), launch_.autopilot);
  match_->keep_picks_in(picks_);
  // Whoever comes back to a match that can wait for them says when it goes on.
  const bool returned = visit_ && std::exchange(visit_->returning, false);
  const bool away = std::exchange(starts_paused_, false) || returned;
  pager_.show(away && session_->may_pause() ? Screen::pause : Screen::match);
  return Done{};
}

}  // namespace shackle::shell
