#include "shackle/replay/chronicle.hpp"

namespace shackle::replay {
namespace {

/// Of a match that has been decided, a file holds this much more.
constexpr Tick epilogue_ticks = 5 * ticks_per_second;

}  // namespace

void Chronicle::record(const std::filesystem::path& folder, const Summary& summary, Report report) {
  report_ = std::move(report);
  auto started = Recorder::start(folder, summary, live_->world, live_->mode.shared());
  if (!started) return report_("not recording: " + started.error().message, true);
  recorder_ = *std::move(started);
  report_("recording to " + recorder_->path().string(), false);
}

void Chronicle::follow() {
  const World& world = live_->world;
  for (std::size_t seat = 0; seat < played_.size(); ++seat) {
    if (!live_->players[seat].bot && !live_->players[seat].name.empty()) played_[seat] = true;
  }
  if (live_->mode.outcome() && !decided_) decided_ = world.tick;
  if (decided_ && world.tick > *decided_ + epilogue_ticks) recorder_.reset();
  if (!recorder_ && !delayed_ && !has_secrets()) return writer_.reset();

  if (!writer_) writer_.emplace(world, live_->mode);
  writer_->follow();
  if (world.tick % world.tables.match.ticks_per_snapshot() == 0) write_frame(*writer_);
}

void Chronicle::write_frame(MomentWriter& writer) {
  const World& world = live_->world;
  const bool secrets = has_secrets();
  const bool keyframe = (secrets && !delayed_) || (recorder_ && recorder_->wants_keyframe(world.tick));
  if (!secrets) {
    delayed_.reset();
  } else if (!delayed_) {
    delayed_ = std::make_unique<DelayedMatch>(Setting{&world.tables, &world.level, &world.collision},
                                              live_->mode.shared());
  }
  const ByteSpan frame = writer.write(live_->players, keyframe);
  if (delayed_) delayed_->add(frame, world.tick);
  if (const Status added = recorder_ ? recorder_->add(frame, world.tick, keyframe) : Done{}; !added) {
    report_("recording stopped: " + added.error().message, true);
    recorder_.reset();
  }
}

bool Chronicle::has_secrets() const {
  // A spectator then knows nothing that the players are not sent.
  if (!live_->world.tables.fog.enabled || live_->mode.shared().is_live()) return false;
  if (live_->mode.outcome() || std::count(played_.begin(), played_.end(), true) < 2) return false;
  for (std::size_t seat = 0; seat < played_.size(); ++seat) {
    if (played_[seat] && live_->world.characters[seat].alive()) return true;
  }
  return false;
}

std::optional<Tick> Chronicle::watching_from(std::span<const ActorId> seats) const {
  const World& world = live_->world;
  Tick from = 0;
  for (const ActorId seat : seats) {
    if (!seat) continue;
    for (const ActorId mate : live_->team_of(seat)) {
      if (world[mate].alive()) return std::nullopt;
      from = std::max(from, live_->fates[mate.index()].tick + death_shown_ticks);
    }
  }
  return from;
}

Access Chronicle::access_for(std::span<const ActorId> seats) const {
  if (!delayed_) return {Access::Kind::open};
  const std::optional<Tick> from = watching_from(seats);
  if (!from || live_->world.tick < *from) return {Access::Kind::guarded};
  const Bulletin* const past = delayed_->bulletin();
  if (past != nullptr && past->world.tick >= *from) return {Access::Kind::past};
  return {Access::Kind::blind, std::max(delayed_->shows_at(*from) - live_->world.tick, 1)};
}

}  // namespace shackle::replay
