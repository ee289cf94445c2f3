#pragma once

#include <cstdio>
#include <memory>

#include "shackle/replay/chunks.hpp"
#include "shackle/sim/mode.hpp"

namespace shackle::replay {

/// The most that a crash loses.
inline constexpr Tick ticks_per_chunk = 2 * ticks_per_second;
/// The most that a seek has to read.
inline constexpr Tick ticks_per_keyframe = 10 * ticks_per_chunk;

/// All of a file that comes before its frames. It leaves out the loot spots, as a client's level does.
Bytes pack_preamble(const Summary& summary, const World& world, const SharedRules& rules);

/// Writes one match's frames to a file.
class Recorder {
 public:
  /// Makes the folder if need be, and in it a new file that is named after the time and the game.
  static Result<std::unique_ptr<Recorder>> start(const std::filesystem::path& folder, const Summary& summary,
                                                 const World& world, const SharedRules& rules);

  /// Takes over the file.
  Recorder(std::filesystem::path path, std::FILE* file) : path_(std::move(path)), file_(file) {}
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  /// Writes what is left, and marks the end.
  ~Recorder();

  bool wants_keyframe(Tick tick) const {
    return !keyframe_tick_ || tick >= *keyframe_tick_ + ticks_per_keyframe;
  }
  /// After an error nothing more is written, and the file plays up to there.
  Status add(ByteSpan frame, Tick tick, bool keyframe);

  const std::filesystem::path& path() const { return path_; }

 private:
  Status write(ByteSpan bytes);
  Status flush_frames();

  std::filesystem::path path_;
  std::FILE* file_;
  std::size_t bytes_written_ = 0;
  bool stopped_ = false;
  std::optional<Tick> keyframe_tick_;
  Bytes frames_;  ///< Of the chunk that is being filled, as are the ticks.
  Tick first_tick_ = 0;
  Tick last_tick_ = 0;
};

}  // namespace shackle::replay
