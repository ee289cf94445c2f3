#pragma once

#include <functional>

#include "shackle/replay/delayed_match.hpp"
#include "shackle/replay/recorder.hpp"
#include "shackle/replication/spectating.hpp"

namespace shackle::replay {

/// Keeps one match's past: in a file if asked to, and in memory while spectators have to watch behind. It
/// costs nothing while neither is needed.
class Chronicle {
 public:
  using Report = std::function<void(std::string_view line, bool trouble)>;

  /// Borrows the live bulletin.
  explicit Chronicle(const Bulletin& live) : live_(&live), played_(live.players.size()) {}

  /// `report` is told where the file is, and if it fails. The match goes on either way.
  void record(const std::filesystem::path& folder, const Summary& summary, Report report);
  /// Call after every step.
  void follow();

  /// For a client with these seats, each of which may be none.
  Access access_for(std::span<const ActorId> seats) const;
  /// Null unless somebody could be shown the past.
  Bulletin* past() { return delayed_ ? delayed_->bulletin() : nullptr; }

 private:
  /// Whether a spectator could tell a player something that is worth knowing.
  bool has_secrets() const;
  /// The tick from which these seats only watch; none while one of their teams lives.
  std::optional<Tick> watching_from(std::span<const ActorId> seats) const;
  void write_frame(MomentWriter& writer);

  const Bulletin* live_;
  std::vector<bool> played_;  ///< By `ActorId`: whether a person has had the seat.
  std::optional<Tick> decided_;
  Report report_;
  std::optional<MomentWriter> writer_;
  std::unique_ptr<Recorder> recorder_;
  std::unique_ptr<DelayedMatch> delayed_;
};

}  // namespace shackle::replay
