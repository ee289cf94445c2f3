#include "shackle/shell/match_screen.hpp"

#include "shackle/sim/reach.hpp"

namespace shackle::shell {
namespace {

/// A match opens looking a little down, at the ground that the player has to choose from.
constexpr float opening_pitch = -22;

}  // namespace

MatchScreen::MatchScreen(const render::Staging& staging, audio::Mixer& mixer,
                         std::unique_ptr<hud::ModeView> mode_view, const WorldView& view, bool autopilot)
    : mode_view_(std::move(mode_view)),
      rig_(staging.camera),
      stage_(staging),
      mixer_(&mixer),
      soundscape_(mixer),
      autopilot_(autopilot) {
  controls_.face(view.character.yaw, view.character.on_foot() ? 0 : opening_pitch);
}

bool MatchScreen::read_screen_keys(const input::Devices& devices, const ui::Input& menu, Settings& settings) {
  const auto pressed = [&](input::Action action) {
    // Inside a panel the D-pad moves the focus, whatever it is bound to.
    const bool steering = panel_ != hud::Panel::none && devices.using_pad() &&
                          (menu.up || menu.down || menu.left || menu.right);
    return !steering && input::pressed(settings.bindings, devices, action);
  };
  const auto toggle = [&](hud::Panel panel) { panel_ = panel_ == panel ? hud::Panel::none : panel; };
  if (panel_ != hud::Panel::none && menu.back) {
    panel_ = hud::Panel::none;
    return false;
  }
  if (pressed(input::Action::map)) toggle(hud::Panel::map);
  if (pressed(input::Action::inventory)) toggle(hud::Panel::inventory);
  if (pressed(input::Action::camera)) {
    settings.camera = settings.camera == CameraChoice::first_person ? CameraChoice::third_person
                                                                    : CameraChoice::first_person;
  }
  return pressed(input::Action::pause) || devices.pressed(input::Control::escape);
}

Command MatchScreen::read_command(const input::Devices& devices, const Settings& settings,
                                  const WorldView& view, bool covered, float seconds) {
  Attention attention = panel_ == hud::Panel::none ? Attention::playing : Attention::glancing;
  if (covered || autopilot_ || mode_view_->wants_pointer(view)) attention = Attention::away;
  // A magnified view turns more slowly, so that the picture moves at its usual pace.
  input::LookSettings look = settings.look;
  look.sensitivity /= rig_.zoom();
  look.pad_sensitivity /= rig_.zoom();
  controls_.read_frame(devices, settings.bindings, look, attention, view, seconds);

  // The rig turns before the aim is taken from it, or a flick and a click in one frame would fire at the old
  // aim.
  if (!autopilot_) aim_rig(view, settings, 0);
  Command command = controls_.take_command();
  const render::Aim aim = rig_.shot_aim(view);
  command.move = rig_.steer(command.move, aim);
  command.yaw = aim.yaw;
  command.pitch = aim.pitch;
  target_ = view.self && view.watched == view.self ? choose_target(view, aim.yaw, aim.pitch) : Target{};
  command.target = target_;
  return command;
}

void MatchScreen::aim_rig(const WorldView& view, const Settings& settings, float seconds) {
  if (free_camera_) return rig_.hold(*free_camera_);
  if (const Figure* figure = view.figure(view.watched); autopilot_ && figure != nullptr) {
    controls_.face(figure->pose.yaw, figure->pose.move == Move::ride ? opening_pitch : figure->pose.pitch);
  }
  rig_.update(view,
              {.look = {controls_.yaw(), controls_.pitch()},
               .first_person = settings.camera == CameraChoice::first_person,
               .vertical_fov = settings.field_of_view},
              seconds);
}

void MatchScreen::show(const WorldView& view, const Settings& settings, float seconds, render::Scene& scene) {
  const bool had_controls = mode_view_->wants_pointer(view);
  mode_view_->observe(view, seconds);
  if (shows_result() || (!had_controls && mode_view_->wants_pointer(view))) panel_ = hud::Panel::none;
  if (const std::optional<float> yaw = mode_view_->yaw_to_face()) controls_.turn_towards(*yaw);
  const hud::Prompting prompting = mode_view_->prompting();
  if (prompting.cut_to_yaw) controls_.face(*prompting.cut_to_yaw, 0);
  for (const std::string_view sound : prompting.sounds) mixer_->play(mixer_->library().sounds.find(sound));

  aim_rig(view, settings, seconds);
  stage_.show(view, rig_, seconds, scene);
  mode_view_->add_to_scene(view, scene);
  const render::Camera& camera = rig_.camera();
  if (seconds > 0) soundscape_.update(view, {camera.position, camera.yaw, camera.pitch}, seconds);
}

void MatchScreen::cut(const WorldView& view, const Settings& settings, render::Scene& scene) {
  constexpr float long_enough_seconds = 20;
  mode_view_->observe(view, long_enough_seconds);
  aim_rig(view, settings, long_enough_seconds);
  stage_.show(view, rig_, long_enough_seconds, scene);
  soundscape_ = audio::Soundscape{*mixer_};
}

hud::Response MatchScreen::draw_hud(ui::Context& context, const WorldView& view, const input::Labels& labels,
                                    std::span<const hud::PingMark> pings, bool in_room) {
  hud::Response response =
      mode_view_->draw(context, {view, rig_.camera(), labels, target_, panel_, pings, in_room});
  if (!std::holds_alternative<Nothing>(response.request)) controls_.ask(response.request);
  if (response.closes_panel) panel_ = hud::Panel::none;
  return response;
}

}  // namespace shackle::shell
