#include "shackle/shell/match_screen.hpp"

#include "shackle/gameplay/teleport.hpp"
#include "shackle/hud/team.hpp"
#include "shackle/shell/match_bindings.hpp"
#include "shackle/shell/sharing.hpp"

namespace shackle::shell {
namespace {

/// A match opens looking a little down, at the ground that the player has to choose from.
constexpr float opening_pitch = -22;

bool plays_on(const WorldView& view) {
  return view.self && view.players[view.self.index()].life != Life::dead;
}

}  // namespace

MatchScreen::MatchScreen(const render::Staging& staging, audio::Mixer& mixer,
                         std::unique_ptr<hud::ModeView> mode_view, Views views, bool autopilot)
    : mode_view_(std::move(mode_view)),
      rig_(staging.camera),
      stage_(staging),
      mixer_(&mixer),
      soundscape_(mixer),
      guide_(autopilot ? 0 : views.size()),
      seats_(views.size()),
      autopilot_(autopilot) {
  mode_view_->take_look(staging);
  if (autopilot) mode_view_->note_autopilot();
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    const Character& character = views[seat]->character;
    seats_[seat].face(character.yaw, character.on_foot() ? 0 : opening_pitch);
  }
}

bool MatchScreen::read_screen_keys(const input::Devices& devices, const ui::Input& menu, Settings& settings) {
  const auto pressed = [&](input::Action action) {
    // Inside a panel the D-pad moves the focus, whatever it is bound to.
    const bool steering = panel_ != hud::Panel::none && devices.using_pad() &&
                          (menu.up || menu.down || menu.left || menu.right);
    return !steering && input::pressed(bindings_, devices, action);
  };
  const auto toggle = [&](hud::Panel panel) {
    panel_ = panel_ == panel ? hud::Panel::none : panel;
    mixer_->play(panel_ == panel ? audio::Cue::accept : audio::Cue::back);
  };
  if (panel_ != hud::Panel::none && menu.back) {
    panel_ = hud::Panel::none;
    return false;
  }
  if (hud::UpgradeMenu& upgrades = seats_[0].hud().upgrades();
      upgrades.is_open() && devices.pressed(input::Control::escape)) {
    upgrades.close();
    return false;
  }
  if (devices.pressed(input::Control::escape) && panel_ == hud::Panel::none && mode_view_->back_out())
    return false;
  if (pressed(input::Action::scoreboard) || (shows_result() && pressed(input::Action::map))) {
    toggle(hud::Panel::scoreboard);
  } else if (pressed(input::Action::map)) {
    toggle(hud::Panel::map);
  } else if (devices.pressed(input::Control::pad_left_bumper) ||
             devices.pressed(input::Control::pad_right_bumper)) {
    // A gamepad has no button to spare, so its bumpers go between the map and the scoreboard.
    if (panel_ == hud::Panel::map || panel_ == hud::Panel::scoreboard)
      panel_ = panel_ == hud::Panel::map ? hud::Panel::scoreboard : hud::Panel::map;
  }
  if (pressed(input::Action::inventory)) toggle(hud::Panel::inventory);
  if (pressed(input::Action::camera) && !from_above()) {
    settings.camera = settings.camera == CameraChoice::first_person ? CameraChoice::third_person
                                                                    : CameraChoice::first_person;
  }
  return pressed(input::Action::pause) || devices.pressed(input::Control::escape);
}

Commands MatchScreen::read_commands(const input::Couch& couch, const Settings& settings, Views views,
                                    Vec2 picture, bool covered, float seconds) {
  Attention attention = panel_ == hud::Panel::none ? Attention::playing : Attention::glancing;
  if (covered || mode_view_->wants_pointer(*views[lead_])) attention = Attention::away;
  // A magnified view turns more slowly, so that the picture moves at its usual pace.
  input::LookSettings look = settings.look;
  look.sensitivity /= rig_.zoom();
  look.pad_sensitivity /= rig_.zoom();

  Commands commands;
  for (std::size_t index = 0; index < seats_.size() && !autopilot_; ++index) {
    Seat& seat = seats_[index];
    const WorldView& view = *views[index];
    const input::Devices& devices = devices_of(couch, index);
    input::Bindings bindings = bindings_;
    if (index == lead_ && attention == Attention::playing) mode_view_->read_controls(devices, bindings, view);
    const SeatInput hands{devices, bindings, look, attention, seconds, settings.grips};
    seat.read(hands, view);
    if (from_above()) {
      commands.push_back(seat.command_from_above(hands, view, rig_.camera(), picture));
      continue;
    }
    // The rig turns before the aim is taken from it, or a flick and a click in one frame would fire at the
    // old aim.
    aim_rig(views, settings, 0);
    Command& command = commands.push_back(seat.controls().take_command());
    const render::Aim aim = rig_.shot_aim(view);
    command.move = rig_.steer(command.move, aim);
    command.yaw = aim.yaw;
    command.pitch = aim.pitch;
    seat.choose_use(command, view, aim.pitch);
  }
  if (lead_ < commands.size()) mode_view_->complete_command(commands[lead_], *views[lead_]);
  return commands;
}

std::optional<PlacePing> MatchScreen::read_ping(const input::Couch& couch, Views views,
                                                std::size_t seat) const {
  const WorldView& view = *views[seat];
  const input::Devices& devices = devices_of(couch, seat);
  const bool steering = seats_[seat].hud().upgrades().is_open() && devices.using_pad();
  if (steering || wants_pointer(view) || !input::pressed(bindings_, devices, input::Action::ping))
    return std::nullopt;
  if (!from_above()) return hud::ping_under_crosshair(view, rig_.camera());
  return hud::ping_near(view, seats_[seat].aiming().point(view));
}

ActorId MatchScreen::companion(Views views) const {
  if (views.size() < 2) return {};
  const WorldView& other = *views[1 - lead_];
  return plays_on(other) && views[lead_]->is_teammate(other.self) ? other.self : ActorId{};
}

void MatchScreen::aim_rig(Views views, const Settings& settings, float seconds) {
  if (free_camera_) return rig_.hold(*free_camera_);
  const PlayerControls& controls = seats_[lead_].controls();
  render::RigInput wish{.look = {controls.yaw(), controls.pitch()},
                        .first_person = settings.camera == CameraChoice::first_person,
                        .vertical_fov = settings.field_of_view};
  wish.companion = companion(views);
  wish.reduced_motion = settings.graphics.reduced_motion;
  rig_.update(*views[lead_], wish, seconds);
}

void MatchScreen::observe(Views views, float seconds) {
  if (views.size() > 1 && !plays_on(*views[lead_]) && plays_on(*views[1 - lead_])) lead_ = 1 - lead_;
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    const WorldView& view = *views[seat];
    seats_[seat].hud().observe(view, seconds);
    const Figure* figure = view.figure(view.watched);
    if (figure != nullptr && (autopilot_ || (from_above() && view.watched != view.self)))
      seats_[seat].face(figure->pose.yaw,
                        figure->pose.move == Move::ride ? opening_pitch : figure->pose.pitch);
  }
  mode_view_->observe(*views[lead_], seconds);
}

audio::Listener MatchScreen::listener(const WorldView& view) const {
  const render::Camera& camera = rig_.camera();
  if (from_above()) return {hud::watched_muzzle(view), camera.yaw, 0};
  return {camera.position, camera.yaw, camera.pitch};
}

void MatchScreen::show(Views views, const Settings& settings, float seconds, Scenes& scenes) {
  bindings_ = match_bindings(settings.bindings, views[0]->tables());
  mode_view_->adapt_bindings(bindings_);
  guide_.recall(settings.hints);
  const bool had_controls = mode_view_->wants_pointer(*views[lead_]);
  observe(views, seconds);
  std::optional<WorldView> shared;
  if (views.size() > 1) shared = shared_view(*views[lead_], *views[1 - lead_]);
  const WorldView& view = shared ? *shared : *views[lead_];

  if ((shows_result() && panel_ != hud::Panel::scoreboard) ||
      (!had_controls && mode_view_->wants_pointer(view)))
    panel_ = hud::Panel::none;
  if (const std::optional<float> yaw = mode_view_->yaw_to_face()) seats_[lead_].controls().turn_towards(*yaw);
  hud::Prompting prompting = mode_view_->prompting();
  const Vec3 feet = view.character.mover.position;
  if (const Teleporter* taken =
          teleporter_between(std::exchange(feet_, feet), feet, view.level().teleporters)) {
    if (!prompting.cut_to_yaw) prompting.sounds.emplace_back("warp");
    prompting.cut_to_yaw = taken->yaw;
  }
  if (prompting.cut_to_yaw) seats_[lead_].face(*prompting.cut_to_yaw, 0);
  for (const std::string_view sound : prompting.sounds) mixer_->play(mixer_->library().sounds.find(sound));
  aim_rig(views, settings, seconds);
  render::Scene& scene = scenes.whole();
  stage_.show(view, rig_, seconds, scene);
  mode_view_->add_to_scene(view, scene);
  if (seconds <= 0) return;
  soundscape_.take(prompting.cues);
  soundscape_.update(view, listener(view), seconds, companion(views));
  guide_.hear(view, soundscape_.heard(), seconds);
}

void MatchScreen::cut(Views views, const Settings& settings, Scenes& scenes) {
  constexpr float long_enough_seconds = 20;
  observe(views, long_enough_seconds);
  aim_rig(views, settings, long_enough_seconds);
  stage_.show(*views[lead_], rig_, long_enough_seconds, scenes.whole());
  soundscape_ = audio::Soundscape{*mixer_};
  guide_.hear(*views[lead_], {}, long_enough_seconds);
}

hud::Response MatchScreen::draw_hud(ui::Context& context, Views views, const input::Couch& couch,
                                    std::span<const hud::PingMark> pings, bool in_room) {
  std::vector<hud::SeatFrame> seats;
  seats.reserve(seats_.size());
  for (std::size_t index = 0; index < seats_.size(); ++index) {
    Seat& seat = seats_[index];
    seats.push_back({seat.hud(), *views[index], input::Labels{bindings_, devices_of(couch, index)},
                     seat.target(), seat.aiming(), index > 0 && !couch.has_pad(index) && !autopilot_});
  }
  const hud::SeatFrame& own = seats[lead_];
  const hud::Frame frame{own.view, rig_.camera(), own.labels,   own.target, panel_,
                         pings,    in_room,       from_above(), seats};
  const bool enabled = context.enabled();
  const bool on_scoreboard = panel_ == hud::Panel::scoreboard;
  guide_.draw_marks(context.canvas(), frame, *mode_view_);
  context.set_enabled(enabled && !on_scoreboard);
  hud::Response response = mode_view_->draw(context, frame);
  context.set_enabled(enabled);
  response.retired_hints = guide_.draw(context, frame, *mode_view_);
  if (!std::holds_alternative<Nothing>(response.request)) seats_[lead_].controls().ask(response.request);
  if (response.closes_panel && !on_scoreboard) panel_ = hud::Panel::none;
  return response;
}

void MatchScreen::open_upgrades() {
  for (Seat& seat : seats_) seat.hud().upgrades().open();
}

Pointer MatchScreen::pointer(const WorldView& view) const {
  if (wants_pointer(view)) return Pointer::free;
  if (from_above()) return Pointer::hidden;
  return shows_upgrades() ? Pointer::free : Pointer::captured;
}

hud::Showing MatchScreen::showing(const WorldView& view) const {
  using hud::Showing;
  if (panel_ == hud::Panel::scoreboard) return Showing::scoreboard;
  if (panel_ != hud::Panel::none) return panel_ == hud::Panel::map ? Showing::map : Showing::inventory;
  if (own_screen() != Showing::match) return own_screen();
  if (shows_result()) return Showing::result;
  if (shows_upgrades()) return Showing::upgrades;
  return wants_pointer(view) ? Showing::spectating : Showing::match;
}

bool MatchScreen::shows_upgrades() const {
  return std::ranges::any_of(seats_, [](const Seat& seat) { return seat.hud().upgrades().is_open(); });
}

}  // namespace shackle::shell
