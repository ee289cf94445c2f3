// How the shell puts the settings into effect, and when it saves them.

#include "shackle/shell/shell.hpp"

namespace shackle::shell {

Settings Shell::first_launch_settings(const Launch& launch) {
  Settings settings;
  settings.bindings = launch.bindings;
  // The welcome page asks for one, and the player should not have to rub another out first.
  if (launch.home) settings.name.clear();
  if (launch.unattended) return settings;
  // Timing the other qualities would take it many seconds.
  if (render::draws_in_software()) settings.graphics.quality = render::Quality::low;
  // A file that does not say is older than the measuring, and its graphics may be the player's choice.
  std::error_code ignored;
  settings.graphics_settled = std::filesystem::exists(launch.settings_path, ignored);
  return settings;
}

void Shell::tune_graphics(float seconds) {
  if (settings_.graphics_settled || launch_.unattended) {
    tuner_ = {};
    return;
  }
  // Nothing should change under the eyes of a player who is looking the settings over.
  if (!scenery_->has_level() || busy() || screen() == Screen::settings)
    return tuner_.interrupt(settings_.graphics);
  const int most_frames = settings_.display.most_frames(platform_.refresh_rate());
  if (match_ || replay_) return tuner_.add_frame_of_play(seconds, settings_.graphics, most_frames);
  tuner_.add_frame(seconds, settings_.graphics, most_frames);
}

void Shell::choose_body(Physique chosen) {
  launch_.body.reset();
  settings_.body = chosen;
}

void Shell::apply_settings(const render::Graphics& drawn) {
  mixer_.set_volumes(settings_.volumes);
  couch_.set_dead_zones(settings_.dead_zones);
  // A new scale would move its own slider from under the pointer.
  if (screen() != Screen::settings || !devices_.held(input::Control::mouse_left))
    canvas_.prefer(settings_.interface);
  if (const Status set = scenery_->renderer().set_graphics(settings_.graphics); !set) {
    backend_.report(set.error().message);
    settings_.graphics = drawn;
  }
  if (launch_.unattended) return;
  platform_.set_display(settings_.display);
  platform_.set_full_screen(settings_.full_screen);
  // Saving waits for the disk, so it is left until the player has stopped editing, and is not in a fight.
  constexpr std::array busy_screens{Screen::settings, Screen::game,  Screen::join,
                                    Screen::welcome,  Screen::match, Screen::chat};
  if (finished_ || std::ranges::find(busy_screens, screen()) == busy_screens.end()) save_settings();
}

void Shell::save_settings() {
  const Status saved = settings_file_.save(settings_);
  if (saved) return;
  if (screen() == Screen::menu) {
    fail({canvas_.say("settings.unsaved"), saved.error().message, canvas_.say("settings.unsaved_advice")});
  } else {
    backend_.report(saved.error().message);
  }
}

}  // namespace shackle::shell
