#pragma once

// A match's state is a few named tracks, each a numbered set of rows of words. A frame says how the rows
// changed since the frame before, and a keyframe gives them all. Nothing here knows what the words mean.

#include "shackle/core/ticks.hpp"
#include "shackle/replay/packing.hpp"

namespace shackle::replay {

struct TrackForm {
  std::string name;
  Schema schema;  ///< Of each row.
};
using Layout = std::vector<TrackForm>;

Bytes pack_layout(const Layout& layout);
std::optional<Layout> unpack_layout(ByteSpan bytes);

/// By index. An empty one is absent.
using Rows = std::vector<Words>;

class FrameEncoder {
 public:
  explicit FrameEncoder(std::size_t tracks) : tracks_(tracks) {}

  /// Empty words remove the row.
  void set(std::size_t track, std::size_t index, const Words& words);
  std::size_t rows(std::size_t track) const { return tracks_[track].size(); }
  /// All that was set since the last call, as a frame. It is good until the next.
  ByteSpan finish(Tick tick, bool keyframe);

 private:
  void pack_change(std::size_t track, std::size_t index, const Words& before, const Words& after);

  std::vector<Rows> tracks_;
  Bytes changes_;
  Bytes frame_;
  std::vector<std::size_t> places_;
};

class FrameDecoder {
 public:
  struct Track {
    Rows rows;
    std::vector<std::size_t> changed;  ///< Each index once, since `forget_changes`.
    std::vector<bool> listed;          ///< By index: whether it is in `changed`.

    void note_change(std::size_t index);
  };

  explicit FrameDecoder(std::size_t tracks) : tracks_(tracks) {}

  /// Applies the next frame, or fails the unpacker.
  void read(Unpacker& in);
  void forget_changes();

  Tick tick() const { return tick_; }
  const Track& track(std::size_t index) const { return tracks_[index]; }

 private:
  void clear();
  void read_change(Unpacker& in, Track& track);

  std::vector<Track> tracks_;
  std::vector<std::size_t> places_;
  std::size_t words_held_ = 0;
  Tick tick_ = 0;
};

}  // namespace shackle::replay
