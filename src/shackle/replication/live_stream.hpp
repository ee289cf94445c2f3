#pragma once

// A live game's state over an unreliable channel. The engine knows it only as bytes, so it goes as those that
// differ from the last acknowledged state.

#include <deque>

#include "shackle/replication/delta_stream.hpp"

namespace shackle {

/// Each end has one, and keeps in it the states of the latest packets.
class LiveStream {
 public:
  /// `state` is within `most_live_state_bytes`, and takes at most three bytes more than its own.
  void write(BitWriter& writer, Sequence sequence, const Acks& acks, ByteSpan state);
  /// Changes nothing, so that the caller can check the whole packet before it calls `keep`.
  Bytes read(BitReader& reader, Sequence sequence) const;
  void keep(Sequence sequence, ByteSpan state);

 private:
  struct Record {
    Sequence sequence = 0;
    Bytes state;
  };

  const Bytes* find(Sequence sequence) const;

  /// At most `max_delta_history`. A receiver's have gaps, so they reach at least as far back as the sender's.
  std::deque<Record> records_;
};

}  // namespace shackle
