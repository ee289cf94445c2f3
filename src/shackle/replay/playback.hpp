#pragma once

#include <functional>
#include <memory>

#include "shackle/replay/chunks.hpp"
#include "shackle/replay/moment.hpp"

namespace shackle::replay {

/// Gives null for a game that the program does not have.
using RulesMaker = std::function<std::unique_ptr<SharedRules>(std::string_view game)>;

/// An open replay, at one point of its time. It has no clock, and runs none of the game's rules.
class Playback {
 public:
  /// Starts at the first frame.
  static Result<std::unique_ptr<Playback>> open(const std::filesystem::path& path,
                                                const RulesMaker& make_rules);

  const Summary& summary() const { return summary_; }
  Setting setting() const { return {&tables_, &level_, collision_.get()}; }
  Tick first_tick() const { return chunks_.front().first_tick; }
  Tick last_tick() const { return chunks_.back().last_tick; }
  bool cut_short() const { return cut_short_; }

  /// Each keeps within the replay. After an error, the rest of it cannot be trusted.
  Status seek(double tick);
  /// Forwards only, and gathers the events on the way.
  Status play_to(double tick);

  double tick() const { return tick_; }
  /// The last frame at or before `tick`.
  const Moment& moment() const { return before_; }
  /// The present as a spectator of `watched`, who must have a seat, would see it. It takes the events that
  /// were gathered, and the items near `viewpoint`.
  void fill(WorldView& view, ActorId watched, Vec3 viewpoint);

 private:
  Playback() = default;

  Status read_preamble(std::span<const Chunk> chunks, const RulesMaker& make_rules);
  Status load_chunk(std::size_t index);
  /// Does nothing at the end.
  Status read_next_frame();
  /// Makes the reader's moment the present, and reads the one after.
  Status step();

  Summary summary_;
  Tables tables_;
  Level level_;
  std::unique_ptr<LevelCollision> collision_;
  std::unique_ptr<SharedRules> rules_;
  std::vector<Chunk> chunks_;  ///< Those of frames, in order of time.
  bool cut_short_ = false;

  std::size_t chunk_ = 0;
  Bytes frames_;  ///< Of that chunk.
  Unpacker unread_{{}};
  Tick frame_tick_ = 0;                   ///< Of the last frame read.
  std::unique_ptr<MomentReader> reader_;  ///< One frame ahead of `before_`, except at the end.
  Moment before_;
  std::vector<Event> events_;
  double tick_ = 0;
};

}  // namespace shackle::replay
