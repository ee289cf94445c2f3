#pragma once

#include <list>
#include <optional>

#include "shackle/core/bit_stream.hpp"

namespace shackle {

/// Frames a reliable message, compressing it if it is large, as a level is.
Bytes pack(ByteSpan message);
/// None if the frame is damaged, or holds more than `longest` bytes.
std::optional<Bytes> unpack(ByteSpan frame, std::size_t longest);

/// Packs messages, and keeps the frames of those that are sent again and again.
class Packer {
 public:
  /// Past this, the one that has gone unused for longest is forgotten.
  static constexpr std::size_t most_prepared = 16;

  void prepare(ByteSpan message);
  /// Good until the next call.
  ByteSpan frame_of(ByteSpan message);

 private:
  struct Prepared {
    Bytes message;
    Bytes frame;
  };

  /// Moves it to the front, if it is there.
  bool recall(ByteSpan message);

  std::list<Prepared> prepared_;  ///< Last used first.
  Bytes frame_;
};

}  // namespace shackle
