#pragma once

#include "shackle/core/wire.hpp"

namespace shackle {

/// Turns bytes that the other end has into others that are mostly the same.
struct Patch {
  struct Run {
    std::uint32_t start = 0;
    Bytes bytes;

    static void fields(auto& field) {
      field("start", &Run::start, {0, longest_bytes});
      field("bytes", &Run::bytes);
    }
  };

  static constexpr std::uint32_t longest_bytes = (1 << 20) - 1;

  std::uint32_t size = 0;  ///< Of the result.
  std::vector<Run> runs;

  /// `after` is at most `longest_bytes`.
  static Patch between(ByteSpan before, ByteSpan after);
  /// False if a run lies past the size. The bytes are then of no use.
  [[nodiscard]] bool apply(Bytes& bytes) const;

  static void fields(auto& field) {
    field("size", &Patch::size, {0, longest_bytes});
    field("runs", &Patch::runs);
  }
};

}  // namespace shackle
