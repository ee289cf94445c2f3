#pragma once

#include <optional>

#include "shackle/core/bit_stream.hpp"

namespace shackle {

/// Frames a reliable message, compressing it if it is large, as a level is.
Bytes pack(ByteSpan message);
/// None if the frame is damaged, or holds more than `longest` bytes.
std::optional<Bytes> unpack(ByteSpan frame, std::size_t longest);

/// Packs messages, and keeps the frame of one that is sent again and again.
class Packer {
 public:
  void prepare(ByteSpan message);
  /// Good until the next call.
  ByteSpan frame_of(ByteSpan message);

 private:
  Bytes prepared_message_;
  Bytes prepared_frame_ = pack({});
  Bytes frame_;
};

}  // namespace shackle
