#include "shackle/replay/viewer.hpp"

namespace shackle::replay {
namespace {

constexpr Tick death_watched_ticks = 3 * ticks_per_second;

}  // namespace

Viewer::Viewer(std::unique_ptr<Playback> playback) : playback_(std::move(playback)) {
  const std::vector<Player>& players = playback_->moment().players;
  const auto first = std::ranges::min_element(
      players, {}, [](const Player& one) { return std::pair{one.name.empty(), one.bot}; });
  followed_ = ActorId{static_cast<std::size_t>(first - players.begin())};
  playback_->fill(view_, followed_, Vec3{0});
}

Result<Viewer::Step> Viewer::advance(float seconds, std::optional<Vec3> viewpoint) {
  const double before = playback_->tick();
  const std::optional<double> wanted = std::exchange(wanted_tick_, std::nullopt);
  const double ticks = paused_ ? 0 : double{seconds} * speed() * ticks_per_second;
  if (const Status moved = wanted ? playback_->seek(*wanted) : playback_->play_to(before + ticks); !moved)
    return moved.error();
  if (wanted) death_.reset();
  if (wanted && !lives(followed_)) follow_next(false);
  follow_killer();

  const bool cut = wanted || view_.watched != followed_;
  playback_->fill(view_, followed_,
                  viewpoint.value_or(playback_->moment().characters[followed_.index()].mover.position));
  for (const Event& event : view_.events) {
    if (const auto* death = event.as<DeathEvent>(); death != nullptr && death->actor == followed_)
      death_ = event;
  }
  return Step{wanted ? 0 : static_cast<float>((playback_->tick() - before) / ticks_per_second), cut};
}

void Viewer::toggle_pause() {
  if (at_end() && !wanted_tick_) {
    seek(0);
    paused_ = false;
  } else {
    paused_ = !paused_;
  }
}

void Viewer::change_speed(int steps) {
  speed_ = static_cast<std::size_t>(std::clamp(static_cast<int>(speed_) + steps, 0, int{speeds.size()} - 1));
}

void Viewer::follow(ActorId actor) {
  SHACKLE_ASSERT(actor.index() < view_.players.size());
  followed_ = actor;
  death_.reset();
}

void Viewer::follow_next(bool backwards) {
  const std::size_t count = view_.players.size();
  for (std::size_t step = 1; step <= count; ++step) {
    const ActorId actor{(followed_.index() + (backwards ? count - step : step)) % count};
    if (lives(actor)) return follow(actor);
  }
}

bool Viewer::lives(ActorId actor) const {
  const Moment& moment = playback_->moment();
  return actor && !moment.players[actor.index()].name.empty() && moment.characters[actor.index()].alive();
}

void Viewer::follow_killer() {
  if (!death_ || playback_->tick() < death_->tick + death_watched_ticks) return;
  const ActorId killer = std::exchange(death_, std::nullopt)->as<DeathEvent>()->by;
  if (lives(followed_)) return;
  if (lives(killer)) {
    follow(killer);
  } else {
    follow_next(false);
  }
}

}  // namespace shackle::replay
