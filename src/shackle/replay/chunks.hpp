#pragma once

// A replay file: a signature, a version, and then chunks that are each checksummed and compressed.

#include <filesystem>

#include "shackle/core/bit_stream.hpp"
#include "shackle/core/fields.hpp"
#include "shackle/core/result.hpp"
#include "shackle/core/ticks.hpp"

namespace shackle::replay {

/// Of the container and the packing. Structs, tracks and kinds of chunk come and go without raising it.
inline constexpr std::uint32_t format_version = 1;
inline constexpr std::string_view file_extension = ".replay";
/// Recording stops short of this, and a larger file is refused.
inline constexpr std::size_t largest_file_bytes = std::size_t{256} << 20;
inline constexpr std::size_t largest_chunk_bytes = std::size_t{64} << 20;

/// Files hold these letters. A reader passes over any other.
enum class ChunkKind : std::uint8_t {
  summary = 'S',
  tables = 'T',
  level = 'L',
  annex = 'A',
  layout = 'Y',
  key_frames = 'K',  ///< Frames, of which the first is a keyframe.
  frames = 'F',
  end = 'E',
};

/// What a list of replays shows.
struct Summary {
  std::string game;  ///< Whose code shows it, such as "royale".
  std::string title;
  std::int64_t started = 0;  ///< In seconds since 1970.
  int seats = 0;
  std::vector<std::string> people;

  static void fields(auto& field) {
    field("game", &Summary::game, at_most(64));
    field("title", &Summary::title, at_most(256));
    field("started", &Summary::started, {0, 1e11});
    field("seats", &Summary::seats, {0, 65535});
    field("people", &Summary::people, at_most(1024));
  }
};

Bytes file_opening(std::uint32_t version = format_version);
/// The ticks are those of its first and last frames.
Bytes pack_chunk(ChunkKind kind, ByteSpan contents, Tick first = 0, Tick last = 0);

struct Chunk {
  ChunkKind kind{};
  Tick first_tick = 0;
  Tick last_tick = 0;
  std::size_t size = 0;  ///< Once inflated.
  Bytes deflated;

  bool has_frames() const { return kind == ChunkKind::key_frames || kind == ChunkKind::frames; }
  std::optional<Bytes> contents() const;
};

enum class Reading : std::uint8_t { whole, outline };

/// Every whole chunk, up to a cut if there is one. An outline holds the contents of only the summary.
Result<std::vector<Chunk>> read_chunks(const std::filesystem::path& path, Reading reading = Reading::whole);
/// With its text made printable.
Result<Summary> summary_in(std::span<const Chunk> chunks);

}  // namespace shackle::replay
