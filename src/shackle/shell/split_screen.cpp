#include "shackle/shell/split_screen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace shackle::shell {

SplitScreen::SplitScreen(std::unique_ptr<hud::SplitView> game, audio::Mixer& mixer, const input::Couch& couch,
                         const input::Party& party, bool autopilot)
    : game_(std::move(game)),
      mixer_(&mixer),
      couch_(&couch),
      party_(&party),
      soundscape_(mixer),
      autopilot_(autopilot) {}

hud::LocalSeat SplitScreen::seat_of(Views views, std::size_t player) const {
  return {*views[player], party_->devices(*couch_, player), bindings_,
          autopilot_ ? input::Hold::held : party_->hold(player)};
}

bool SplitScreen::read_screen_keys(const input::Devices& devices, const ui::Input& /*menu*/,
                                   Settings& settings) {
  for (std::size_t player = 0; player < party_->size(); ++player) {
    const input::Devices& own = party_->devices(*couch_, player);
    bool& on_scoreboard = guides_[player].on_scoreboard;
    // There is no map here, which frees its button.
    if (input::pressed(settings.bindings, own, input::Action::scoreboard) ||
        input::pressed(settings.bindings, own, input::Action::map))
      on_scoreboard = !on_scoreboard;
    if (own.pressed(input::Control::escape) &&
        (std::exchange(on_scoreboard, false) || game_->takes_escape(player)))
      return false;
  }
  return input::pressed(settings.bindings, devices, input::Action::pause) ||
         devices.pressed(input::Control::escape);
}

Commands SplitScreen::read_commands(const input::Couch& /*couch*/, const Settings& settings, Views views,
                                    Vec2 /*picture*/, bool covered, float seconds) {
  Commands commands;
  for (std::size_t player = 0; player < views.size() && !autopilot_; ++player) {
    const input::Devices& devices = covered ? at_rest_ : party_->devices(*couch_, player);
    commands.push_back(game_->read_command(
        player, {*views[player], devices, settings.bindings, party_->hold(player)}, seconds));
  }
  return commands;
}

void SplitScreen::show(Views views, const Settings& settings, float seconds, Scenes& scenes) {
  bindings_ = settings.bindings;
  game_->observe(views, seconds);
  for (PaneGuide& guide : guides_) {
    guide.coach.recall(settings.hints);
    // Between races the game shows standings of its own.
    guide.on_scoreboard &= game_->splits();
  }
  panes_.clear();
  for (render::Scene& scene : scenes.split(game_->splits() ? views.size() : 1)) {
    game_->show(views, panes_.size(), scene);
    if (!free_camera_) freed_at_ = scene.camera.position;
    if (free_camera_) {
      // It rides along with the game's own, which follows a world that is taken up behind it and moved about.
      const Vec3 carried = scene.camera.position - freed_at_;
      scene.camera = *free_camera_;
      scene.camera.position += carried;
    }
    const render::Viewport& viewport = scene.viewport;
    const Vec2 corner{viewport.x, scenes.size().y - viewport.y - viewport.height};
    panes_.push_back({ui::Rect::around(corner, viewport.size(), ui::anchor::top_left), scene.camera});
  }
  if (seconds <= 0) return;
  soundscape_.take(game_->cues(views));
  soundscape_.update(*views.front(), {camera().position, camera().yaw, camera().pitch}, seconds);
  if (settings.interface.sound_marks) mark_sounds(views, seconds);
}

void SplitScreen::mark_sounds(Views views, float seconds) {
  for (std::size_t player = 0; player < views.size(); ++player) {
    const audio::Cues cues = game_->cues(views.subspan(player, 1));
    guides_[player].marks.observe_around(audio::marked_among(cues.sounds, mixer_->library().sounds), seconds);
  }
}

void SplitScreen::cut(Views views, const Settings& /*settings*/, Scenes& /*scenes*/) {
  constexpr float long_enough_seconds = 20;
  game_->observe(views, long_enough_seconds);
  soundscape_ = audio::Soundscape{*mixer_};
}

hud::Response SplitScreen::draw_hud(ui::Context& context, Views views, const input::Couch& /*couch*/,
                                    std::span<const hud::PingMark> /*pings*/, bool in_room) {
  std::vector<hud::LocalSeat> seats;
  seats.reserve(views.size());
  for (std::size_t player = 0; player < views.size(); ++player) seats.push_back(seat_of(views, player));
  const float pixels = context.canvas().pixels_per_unit();
  std::vector<hud::Pane> panes = panes_;
  for (hud::Pane& pane : panes) {
    pane.area = ui::Rect::around(pane.area.at(ui::anchor::top_left) / pixels, pane.area.size() / pixels,
                                 ui::anchor::top_left);
  }
  const hud::SplitFrame frame{seats, panes, in_room};
  const hud::Choice choice = game_->draw(context, frame);
  return {.choice = choice, .retired_hints = draw_guides(context, frame)};
}

std::vector<std::string_view> SplitScreen::draw_guides(ui::Context& context, const hud::SplitFrame& frame) {
  ui::Canvas& canvas = context.canvas();
  std::vector<std::string_view> retired;
  for (std::size_t player = 0; player < std::min(frame.seats.size(), frame.panes.size()); ++player) {
    PaneGuide& guide = guides_[player];
    const hud::LocalSeat& seat = frame.seats[player];
    const input::Labels labels{seat.bindings, seat.devices};
    const ui::Rect& pane = frame.panes[player].area;
    if (canvas.preferences().sound_marks && game_->splits()) guide.marks.draw_around(canvas, pane);
    if (canvas.preferences().hints && !autopilot_ && seat.view.self && seat.view.watched == seat.view.self) {
      guide.coach.update(game_->hints(seat), game_->splits() && context.enabled() && !guide.on_scoreboard,
                         context.frame_seconds(), retired);
      ui::Rect area = pane;
      const auto fit = canvas.fitted(area, hud::readouts_room / 1.5F);
      // The middle of a pane is the way ahead.
      guide.coach.draw(canvas, labels, area.left_part(0.47F));
    }
    guide.scoreboard.update(guide.on_scoreboard, context.frame_seconds());
    if (guide.scoreboard.visible()) {
      guide.scoreboard.draw(context, pane, seat.view, game_->standings(seat.view, canvas.words()),
                            labels.of(labels.on_pad() ? input::Action::map : input::Action::scoreboard));
    }
  }
  return retired;
}

std::string SplitScreen::absence(const ui::Words& words, Views views) const {
  std::vector<std::string> players;
  for (std::size_t player = 0; player < views.size(); ++player) {
    if (seat_of(views, player).hold == input::Hold::unplugged) players.push_back(std::to_string(player + 1));
  }
  if (players.empty()) return {};
  const std::string last = players.back();
  players.pop_back();
  if (players.empty()) return words("menu.unplugged.one", {{"number", last}});
  return words("menu.unplugged.several",
               {{"first", fmt::to_string(fmt::join(players, ", "))}, {"last", last}});
}

}  // namespace shackle::shell
