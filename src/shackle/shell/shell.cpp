#include "shackle/shell/shell.hpp"

#include <utility>

#include "shackle/hud/shot_overlay.hpp"

namespace shackle::shell {
namespace {

Settings first_launch_settings(const Launch& launch) {
  Settings settings;
  settings.bindings = launch.bindings;
  // The welcome page asks for one, and the player should not have to rub another out first.
  if (launch.home) settings.name.clear();
  if (!launch.unattended && render::draws_in_software()) settings.graphics.quality = render::Quality::low;
  return settings;
}

}  // namespace

Result<std::unique_ptr<Shell>> Shell::make(Platform& platform, Backend& backend, DataFolders data,
                                           Launch launch) {
  SHACKLE_ASSERT(launch.home || backend.local() != nullptr);
  launch.masthead.habitat = launch.home ? Habitat::browser : Habitat::desktop;
  SettingsFile settings_file{launch.settings_path, first_launch_settings(launch)};
  Result<std::unique_ptr<Scenery>> scenery =
      Scenery::make(data, Look::choose(data, launch.game), settings_file.settings().graphics);
  if (!scenery) return scenery.error();
  Result<audio::Library> sounds = audio::load_library(data);
  if (!sounds) return sounds.error();
  Result<ui::Fonts> fonts = ui::Fonts::load();
  if (!fonts) return fonts.error();
  Result<ui::Painter> painter = ui::Painter::create();
  if (!painter) return painter.error();
  Parts parts{std::move(settings_file), *std::move(scenery), *std::move(sounds), *std::move(fonts),
              *std::move(painter)};
  return std::unique_ptr<Shell>{
      new Shell{platform, backend, std::move(data), std::move(launch), std::move(parts)}};
}

Shell::Shell(Platform& platform, Backend& backend, DataFolders data, Launch launch, Parts parts)
    : platform_(platform),
      backend_(backend),
      data_(std::move(data)),
      launch_(std::move(launch)),
      settings_file_(std::move(parts.settings_file)),
      settings_(settings_file_.settings()),
      log_(launch_.events),
      scenery_(std::move(parts.scenery)),
      mixer_(std::move(parts.sounds), launch_.unattended ? audio::Device{} : audio::Device::speakers()),
      canvas_(std::move(parts.fonts)),
      painter_(std::move(parts.painter)) {
  const std::string& notice = settings_file_.notice();
  if (launch_.home) {
    arrive_home();
  } else if (launch_.server) {
    connect_at_launch();
  } else if (launch_.replay) {
    watch(*launch_.replay);
  } else if (launch_.straight_into_match) {
    host({launch_.first_rules}, input::Party{sharing_.people});
  } else {
    leave();
    if (!launch_.unattended) kept_place_ = tickets_.find();
    if (kept_place_) pager_.show(Screen::rejoin);
  }
  if (notice.empty()) return;
  backend_.report(notice);
  if (screen() == Screen::menu && !launch_.unattended) {
    trouble_ = {"About your settings", notice, "Look them over under Settings."};
    pager_.show(Screen::error);
  }
}

void Shell::update(float seconds) {
  couch_.begin_frame();
  platform_.poll(couch_);
  ui::Input menu = keyboard_.translate(menu_input_.read(devices_, seconds));
  read_party(menu);
  deaf_seconds_ = screen() == Screen::pause ? deaf_seconds_ - seconds : 0;
  if (deaf_seconds_ > 0) menu = {.pointer = menu.pointer};
  if (platform_.left_full_screen()) settings_.full_screen = false;
  const Settings before = settings_;
  const glm::ivec2 size = platform_.size();
  scenes_.begin(size, context_.clock_seconds() + seconds);

  keep_reconnecting(seconds);
  poll_jobs();
  if (match_) read_match_keys(menu);
  if (session_) run_session(seconds);
  if (replay_) run_replay(menu, seconds);

  canvas_.begin(size.x, size.y);
  context_.begin(menu, seconds);
  const Choice choice = draw_interface(seconds);
  keyboard_.draw(context_, seconds);
  context_.end();
  if (!match_ && !replay_) scenery_->show_backdrop(context_.clock_seconds(), scenes_.whole());

  play_sounds(choice, settings_ != before, seconds);
  follow(platform_.close_requested() ? Choice::quit : choice);
  apply_settings(before);
  platform_.set_pointer(wanted_pointer());
  log_.note_screen(screen_name());
}

Pointer Shell::wanted_pointer() const {
  if (replay_ && replay_->looking_around()) return Pointer::captured;
  return screen() != Screen::match || launch_.autopilot ? Pointer::free : match_->pointer(*session_->view());
}

void Shell::draw() {
  for (const render::Scene& scene : scenes_.all()) scenery_->renderer().draw(scene);
  painter_.paint(canvas_);
}

bool Shell::open(std::string_view page) {
  if (!replay_ && (page == "settings" || page == "controls")) {
    settings_page_.show(page == "controls" ? SettingsPage::Tab::controls : SettingsPage::Tab::game);
    pager_.show(Screen::settings);
  } else if (match_ && (page == "map" || page == "inventory")) {
    match_->open(page == "map" ? hud::Panel::map : hud::Panel::inventory);
    return match_->panel() != hud::Panel::none;
  } else if (match_ && page == "upgrades" && session_->view()->tables().upgrades.enabled) {
    match_->open_upgrades();
  } else if (replay_) {
    return replay_->open(page);
  } else if (!match_ && !launch_.home && page == "replays") {
    list_replays();
  } else if (const auto game = std::ranges::find(launch_.games, page, &MenuGame::name);
             !match_ && game != launch_.games.end() && game->page != nullptr) {
    opened_game_ = static_cast<std::size_t>(game - launch_.games.begin());
    open_game();
  } else if (match_ ? page == "pause"
                    : page == "setup" || (!launch_.home && (page == "join" || page == "host"))) {
    pager_.show(*enum_named<Screen>(page));
  } else {
    return false;
  }
  return true;
}

std::string_view Shell::screen_name() const {
  if (screen() == Screen::game) return launch_.games[opened_game_].name;
  return screen() == Screen::match ? match_->screen_name(*session_->view()) : name_of(screen());
}

void Shell::pause(bool unexpected) {
  // Their sticks are still pushed and their thumbs busy, which would pick something from the menu.
  constexpr float reaction_seconds = 0.7F;
  deaf_seconds_ = unexpected ? reaction_seconds : 0;
  pager_.show(Screen::pause);
}

void Shell::read_match_keys(ui::Input& menu) {
  const bool lost_focus = std::exchange(was_focused_, platform_.focused()) && !platform_.focused();
  if (screen() == Screen::match) {
    if (input::pressed(settings_.bindings, devices_, input::Action::overlay))
      overlay_shown_ = !overlay_shown_;
    if (input::pressed(settings_.bindings, devices_, input::Action::net_overlay))
      net_overlay_shown_ = !net_overlay_shown_;
    const hud::Panel panel = match_->panel();
    read_talk_keys();
    if (match_->read_screen_keys(devices_, menu, settings_) || (lost_focus && !launch_.autopilot))
      pause(party_.size() > 1 && session_->view()->tables().view.split_screen);
    // The press that opens something must not also act inside it.
    if (screen() != Screen::match || match_->panel() != panel) {
      menu = {.pointer = menu.pointer};
      menu_input_.clear();
    }
  } else if (screen() == Screen::pause &&
             input::pressed(settings_.bindings, devices_, input::Action::pause)) {
    menu.back = true;
  }
}

Choice Shell::draw_interface(float seconds) {
  curtain_.update(scenery_->has_level(), seconds);
  if (!match_ && !replay_) canvas_.box(canvas_.bounds(), ui::theme::ink.faded(1 - curtain_.amount()));

  Choice choice = Choice::none;
  if (match_) {
    if (overlay_shown_) draw_overlay();
    draw_net_overlay(seconds);
    choice = draw_match();
  }
  if (replay_) choice = replay_->draw(context_);
  pager_.draw(context_, seconds, [&](Screen page, float openness) {
    if (const Choice chosen = draw_screen(page, openness); chosen != Choice::none) choice = chosen;
  });
  return choice;
}

Choice Shell::draw_match() {
  Client& client = session_->client();
  const WorldView& view = *session_->view(match_->lead());
  const input::Labels labels{settings_.bindings, devices_};
  const bool in_company = !session_->may_pause();
  context_.set_enabled(screen() == Screen::match);
  const hud::Response response =
      match_->draw_hud(context_, session_->views(), couch_, client.conversation().pings(), in_company);
  context_.set_enabled(true);
  if (in_company && match_->panel() == hud::Panel::none)
    draw_room_notices(canvas_, client, screen() != Screen::chat, match_->wants_pointer(view));
  if (screen() == Screen::match && session_->interrupted()) draw_interruption(canvas_, labels);
  if (wanted_pointer() == Pointer::captured && platform_.awaits_click() && !devices_.using_pad())
    draw_click_prompt(context_);

  if (response.ping) client.ping(hud::surface_at(view, *response.ping));
  if (response.choice == hud::Choice::watch_next) client.watch_next(match_->lead());
  if (response.choice == hud::Choice::play_again) return Choice::play_again;
  return response.choice == hud::Choice::leave ? Choice::leave_room : Choice::none;
}

Choice Shell::draw_pause(float openness) {
  // The page fades out after its session has gone.
  const bool frozen = session_ ? session_->may_pause() : !visit_;
  const Choice choice = pause_page(context_, {frozen, visit_.has_value(), habitat()}, openness);
  if (const std::string absence = match_ ? match_->absence(session_->views()) : ""; !absence.empty())
    draw_absence(canvas_, absence);
  if (visit_ && session_) {
    const ui::Rect plate =
        canvas_.bounds().inset(6 * ui::theme::grid).place({560, invitation_height}, ui::anchor::bottom);
    ui::panel(canvas_, plate);
    draw_invitation(canvas_, plate, session_->client().room().info, rooms_.invitation(*visit_));
  }
  return choice;
}

void Shell::choose_body(Physique chosen) {
  launch_.body.reset();
  settings_.body = chosen;
}

void Shell::draw_overlay() {
  const WorldView& view = *session_->view();
  if (match_->draw_overlay(canvas_, scenes_.all().front().lines, view)) return;
  std::optional<hud::NavOutline> nav;
  if (session_->local()) nav = session_->server()->outline_navigation(hud::overlay_area(view));
  hud::draw_parkour_overlay(canvas_, scenes_.all().front().lines, view, nav);
}

void Shell::draw_net_overlay(float seconds) {
  const ClientStats stats = session_->client().stats();
  net_overlay_.record(seconds, {stats.ping_seconds, stats.snapshots, stats.snapshots_lost, stats.corrections,
                                stats.traffic.bytes_received, stats.traffic.bytes_sent});
  if (!net_overlay_shown_) return;
  net_overlay_.draw(canvas_);
  hud::draw_shot_overlay(canvas_, scenes_.all().front().lines, *session_->view());
}

Choice Shell::draw_front(float openness) {
  const Choice choice =
      front_page(context_, launch_.masthead, settings_, launch_.games, opened_game_, openness);
  if (Physique chosen = body(); body_picker(context_, launch_.bodies, chosen, openness)) choose_body(chosen);
  return choice;
}

Choice Shell::draw_screen(Screen page, float openness) {
  if (preparing_ && (page == Screen::welcome || page == Screen::menu))
    draw_waiting_note(context_, preparing_->waiting());
  switch (page) {
    case Screen::welcome:
      return welcome_page(context_, launch_.masthead, launch_.room, settings_.name, openness);
    case Screen::menu:
      return draw_front(openness);
    case Screen::setup:
      return setup_page(context_, settings_.match, openness);
    case Screen::game: {
      // A game with no page may have been opened while this one fades.
      const MenuGame& game = launch_.games[opened_game_];
      return game.page != nullptr ? game.page(context_, game, settings_, sharing_, openness) : Choice::none;
    }
    case Screen::settings:
      return settings_page_.draw(context_, devices_, settings_, openness) ? Choice::back : Choice::none;
    case Screen::loading:
      return loading_page(context_, waiting_, {settings_.bindings, devices_});
    case Screen::pause:
      return draw_pause(openness);
    case Screen::error:
      return trouble_page(context_, trouble_, openness);
    case Screen::replays:
      return replay_page_.draw(context_, settings_.record, openness);
    case Screen::match:
    case Screen::replay:
      return Choice::none;
    default:
      return draw_online_screen(page, openness);
  }
}

void Shell::follow(Choice choice) {
  switch (choice) {
    case Choice::play:
      host(choice_of(settings_.match));
      break;
    case Choice::open_game:
      open_game();
      break;
    case Choice::play_game:
      play_game();
      break;
    case Choice::play_again:
      play_again();
      break;
    case Choice::set_up:
      pager_.show(Screen::setup);
      break;
    case Choice::replays:
      list_replays();
      break;
    case Choice::watch:
      watch(replay_page_.chosen());
      break;
    case Choice::settings:
      pager_.show(Screen::settings);
      break;
    case Choice::back:
      if (match_) {
        pager_.show(screen() == Screen::settings ? Screen::pause : Screen::match);
      } else {
        pager_.show(screen() == Screen::host ? Screen::join : Screen::menu);
      }
      break;
    case Choice::leave:
      // Giving up on a room that is loading leads back to the others.
      if (screen() == Screen::loading) {
        leave_room();
      } else {
        leave();
      }
      break;
    case Choice::quit:
      quit();
      break;
    default:
      follow_online(choice);
      break;
  }
}

void Shell::apply_settings(const Settings& before) {
  mixer_.set_volumes(settings_.volumes);
  if (const Status set = scenery_->renderer().set_graphics(settings_.graphics); !set) {
    backend_.report(set.error().message);
    settings_.graphics = before.graphics;
  }
  if (launch_.unattended) return;
  platform_.set_full_screen(settings_.full_screen);
  // Saving waits for the disk, so it is left until the player has stopped editing, and is not in a fight.
  const bool busy_screen = screen() == Screen::settings || screen() == Screen::setup ||
                           screen() == Screen::game || screen() == Screen::join ||
                           screen() == Screen::welcome || screen() == Screen::match ||
                           screen() == Screen::chat;
  if (busy_screen && !finished_) return;
  const Status saved = settings_file_.save(settings_);
  if (saved) return;
  if (screen() == Screen::menu) {
    fail({"Settings were not saved", saved.error().message, "Your changes last until you quit."});
  } else {
    backend_.report(saved.error().message);
  }
}

void Shell::play_sounds(Choice choice, bool adjusted, float seconds) {
  if (choice == Choice::back || choice == Choice::leave || choice == Choice::leave_room) {
    mixer_.play(audio::Cue::back);
  } else if (adjusted) {
    mixer_.play(audio::Cue::adjust);
  } else if (context_.feedback().activated) {
    mixer_.play(audio::Cue::accept);
  } else if (context_.feedback().focus_moved) {
    mixer_.play(audio::Cue::focus);
  }
  mixer_.play_music(match_ || replay_ ? scenery_->look().music : "menu");
  mixer_.update(seconds);
}

}  // namespace shackle::shell
