#include "shackle/shell/shell.hpp"

#include <utility>

#include "shackle/hud/control_names.hpp"

namespace shackle::shell {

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
  Result<ui::Words> words = ui::Words::load(data);
  if (!words) return words.error();
  for (const std::string& complaint : words->complaints()) backend.report(complaint);
  Result<ui::Painter> painter = ui::Painter::create();
  if (!painter) return painter.error();
  Parts parts{std::move(settings_file), *std::move(scenery), *std::move(sounds),
              *std::move(fonts),        *std::move(words),   *std::move(painter)};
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
      canvas_(std::move(parts.fonts), std::move(parts.words)),
      painter_(std::move(parts.painter)) {
  canvas_.prefer(settings_.interface);
  couch_.set_names(hud::control_names(canvas_.words()));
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
    trouble_ = {canvas_.say("settings.notice"), notice, canvas_.say("settings.notice_advice")};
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
  const render::Graphics drawn = settings_.graphics;
  tune_graphics(seconds);
  const Settings before = settings_;
  const glm::ivec2 size = platform_.size();
  scenes_.begin(size, context_.clock_seconds() + seconds, settings_.graphics.reduced_motion);

  keep_reconnecting(seconds);
  poll_jobs();
  if (match_) read_match_keys(menu);
  if (match_ && session_->local()) follow_edits(seconds);
  if (session_) run_session(seconds);
  if (replay_) run_replay(menu, seconds);

  canvas_.begin(size.x, size.y);
  context_.begin(menu, seconds);
  const Choice choice = draw_interface(seconds);
  keyboard_.draw(context_, seconds);
  context_.end();
  if (!match_ && !replay_) scenery_->show_backdrop(context_.clock_seconds(), scenes_.whole());

  // A hint that has been seen changes the settings too, but by none of the player's doing.
  play_sounds(choice, settings_ != before && settings_.hints == before.hints, seconds);
  follow(platform_.close_requested() ? Choice::quit : choice);
  apply_settings(drawn);
  platform_.set_pointer(wanted_pointer());
  log_.note_screen(screen_name());
}

Pointer Shell::wanted_pointer() const {
  if (replay_ && replay_->looking_around()) return Pointer::captured;
  return screen() != Screen::match || launch_.autopilot ? Pointer::free : match_->pointer(*session_->view());
}

std::size_t Shell::draw() {
  std::size_t calls = canvas_.draw_list().batches.size();
  for (const render::Scene& scene : scenes_.all()) calls += scenery_->renderer().draw(scene).draw_calls;
  painter_.paint(canvas_, settings_.graphics.colour_vision);
  return calls;
}

bool Shell::open(std::string_view page) {
  if (!replay_ && (page == "settings" || page == "controls")) {
    settings_page_.show(page == "controls" ? SettingsPage::Tab::controls : SettingsPage::Tab::game);
    pager_.show(Screen::settings);
  } else if (match_ && (page == "map" || page == "inventory")) {
    match_->open(page == "map" ? hud::Panel::map : hud::Panel::inventory);
    return match_->panel() != hud::Panel::none;
  } else if (match_ && page == "scoreboard") {
    match_->open(hud::Panel::scoreboard);
  } else if (match_ && page == "upgrades" && session_->view()->tables().upgrades.enabled) {
    match_->open_upgrades();
  } else if (replay_) {
    return replay_->open(page);
  } else if (!match_ && !launch_.home && page == "replays") {
    list_replays();
  } else if (page == "guide" && !launch_.games.empty()) {
    open_guide();
  } else if (const auto game = std::ranges::find(launch_.games, page, &MenuGame::page);
             !match_ && game != launch_.games.end()) {
    opened_game_ = static_cast<std::size_t>(game - launch_.games.begin());
    open_game();
  } else if (match_ ? page == "pause" : !launch_.home && (page == "join" || page == "host")) {
    pager_.show(*enum_named<Screen>(page));
  } else {
    return false;
  }
  return true;
}

std::string_view Shell::screen_name() const {
  if (screen() == Screen::game) return launch_.games[opened_game_].page;
  return screen() == Screen::match ? name_of(showing()) : name_of(screen());
}

hud::Showing Shell::showing() const {
  return match_ ? match_->showing(*session_->view()) : hud::Showing::match;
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
