#include "shackle/shell/replay_screen.hpp"

#include "shackle/replication/protocol.hpp"

namespace shackle::shell {
namespace {

constexpr Tick skipped_ticks = 5 * ticks_per_second;

}  // namespace

ReplayScreen::ReplayScreen(std::unique_ptr<replay::Playback> playback, const render::Staging& staging,
                           audio::Mixer& mixer, const input::Couch& couch, GameView game)
    : couch_(&couch),
      devices_(&couch.all()),
      viewer_(std::move(playback)),
      match_(make_play_screen(std::move(game), staging, mixer, couch, alone_, views(), false)) {}

Status ReplayScreen::update(const ui::Input& menu, const Settings& settings, float seconds, Scenes& scenes) {
  read_keys(menu, settings);
  list_opening_.update(listing_, seconds);
  if (free_camera_ && !listing_) free_camera_->fly(*devices_, settings, seconds);
  const auto camera = free_camera_ ? std::optional{free_camera_->camera()} : std::nullopt;
  match_->set_free_camera(camera);

  // The list is in order of kills, and would shift under the pointer.
  const Result<replay::Viewer::Step> step =
      viewer_.advance(listing_ ? 0 : seconds, camera ? std::optional{camera->position} : std::nullopt);
  if (!step) return step.error();
  if (!std::exchange(shown_, true) || step->cut) match_->cut(views(), settings, scenes);
  match_->show(views(), settings, step->seconds, scenes);
  return Done{};
}

void ReplayScreen::read_keys(const ui::Input& menu, const Settings& settings) {
  const std::vector<ReplayOrder> orders = replay_orders(*devices_);
  if (listing_) {
    if (menu.back || std::ranges::find(orders, ReplayOrder::players) != orders.end()) listing_ = false;
    return;
  }
  const bool on_map = match_->panel() == hud::Panel::map;
  if (input::pressed(settings.bindings, *devices_, input::Action::map) || (on_map && menu.back)) {
    match_->open(on_map ? hud::Panel::none : hud::Panel::map);
    return;
  }
  for (const ReplayOrder order : orders) obey(order);
}

void ReplayScreen::obey(ReplayOrder order) {
  const Tick frame_ticks = viewer_.view().tables().match.ticks_per_snapshot();
  switch (order) {
    case ReplayOrder::none:
      break;
    case ReplayOrder::pause:
      viewer_.toggle_pause();
      break;
    case ReplayOrder::back:
    case ReplayOrder::forward:
      viewer_.skip(order == ReplayOrder::back ? -skipped_ticks : skipped_ticks);
      break;
    case ReplayOrder::frame_back:
    case ReplayOrder::frame_forward:
      viewer_.pause();
      viewer_.skip(order == ReplayOrder::frame_back ? -frame_ticks : frame_ticks);
      break;
    case ReplayOrder::start:
    case ReplayOrder::end:
      viewer_.seek(order == ReplayOrder::start ? 0 : viewer_.playback().last_tick());
      break;
    case ReplayOrder::slower:
    case ReplayOrder::faster:
      viewer_.change_speed(order == ReplayOrder::slower ? -1 : 1);
      break;
    case ReplayOrder::previous_player:
    case ReplayOrder::next_player:
      viewer_.follow_next(order == ReplayOrder::previous_player);
      free_camera_.reset();
      break;
    case ReplayOrder::players:
      listing_ = true;
      break;
    case ReplayOrder::free_camera:
      free_camera_ = free_camera_ ? std::nullopt : std::optional{FreeCamera{match_->camera()}};
      break;
    case ReplayOrder::hide:
      hidden_ = !hidden_;
      break;
    case ReplayOrder::leave:
      leaving_ = !std::exchange(hidden_, false);
      break;
  }
}

Choice ReplayScreen::draw(ui::Context& context) {
  const WorldView& view = viewer_.view();
  const bool on_map = match_->panel() == hud::Panel::map;
  if (!hidden_)
    draw_name_tags(context.canvas(), view, match_->camera(), free_camera_.has_value(), match_->from_above());
  context.set_enabled(false);
  if (on_map || (!hidden_ && !free_camera_)) match_->draw_hud(context, views(), *couch_, {}, false);
  context.set_enabled(!listing_);
  if (!hidden_ && !on_map) {
    const BarWish wish = replay_bar(context, *devices_, viewer_, free_camera_.has_value());
    if (wish.tick) viewer_.seek(*wish.tick);
    obey(wish.order);
  }
  if (list_opening_.visible()) {
    const ui::Canvas::Layer layer = context.canvas().faded(list_opening_.amount());
    context.set_enabled(listing_);
    if (const ActorId chosen = players_page(context, view, list_page_, list_opening_.amount())) {
      viewer_.follow(chosen);
      free_camera_.reset();
      listing_ = false;
    }
  }
  context.set_enabled(true);
  return leaving_ ? Choice::replays : Choice::none;
}

bool ReplayScreen::open(std::string_view page) {
  if (page == "map") {
    match_->open(hud::Panel::map);
    return match_->panel() == hud::Panel::map;
  }
  if (page != "players" && page != "free") return false;
  obey(page == "players" ? ReplayOrder::players : ReplayOrder::free_camera);
  return true;
}

}  // namespace shackle::shell
