#include "shackle/replay/chunks.hpp"

#include <fstream>

#include <fmt/format.h>

#include "shackle/compression/zlib_stream.hpp"
#include "shackle/replay/packing.hpp"
#include "shackle/replication/checks.hpp"
#include "shackle/replication/printable.hpp"

namespace shackle::replay {
namespace {

constexpr std::array<std::uint8_t, 8> signature{'S', 'H', 'K', 'L', 'P', 'L', 'A', 'Y'};
constexpr std::size_t opening_bytes = signature.size() + 4;
/// Seven numbers: kind, first and last tick, size, deflated size, its checksum, and that of those six.
constexpr std::size_t chunk_header_bytes = 28;
/// Six days of play.
constexpr std::size_t most_chunks = std::size_t{1} << 18;
/// Higher levels take twice the time to save a few bytes in a hundred.
constexpr int deflate_level = 4;

void append_u32(Bytes& out, std::size_t number) {
  for (int shift = 0; shift < 32; shift += 8) out.push_back(static_cast<std::uint8_t>(number >> shift));
}

std::size_t u32_at(ByteSpan bytes, std::size_t index) {
  std::size_t number = 0;
  for (std::size_t byte = 0; byte < 4; ++byte) number |= std::size_t{bytes[4 * index + byte]} << (8 * byte);
  return number;
}

/// Fewer at the end of the file.
Bytes read_up_to(std::ifstream& file, std::size_t count) {
  Bytes bytes(count);
  file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(count));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

/// A power cut can leave a file its full length, with zeros in place of what never reached the disk.
bool ends_in_zeros(std::ifstream& file, ByteSpan last_read) {
  constexpr std::size_t block_bytes = 65536;
  if (last_read.empty() || last_read.back() != 0) return false;
  for (Bytes block; !(block = read_up_to(file, block_bytes)).empty();) {
    if (std::ranges::any_of(block, [](std::uint8_t byte) { return byte != 0; })) return false;
  }
  return true;
}

Status check_opening(ByteSpan opening) {
  if (opening.size() < opening_bytes || !std::ranges::equal(opening.first(signature.size()), signature))
    return Error{"this is not a Shackle replay"};
  const std::size_t version = u32_at(opening.subspan(signature.size()), 0);
  if (version <= format_version) return Done{};
  return Error{
      fmt::format("the replay is from a newer Shackle: it has format {}, and this one reads up to {}",
                  version, format_version)};
}

}  // namespace

Bytes file_opening(std::uint32_t version) {
  Bytes out{signature.begin(), signature.end()};
  append_u32(out, version);
  return out;
}

Bytes pack_chunk(ChunkKind kind, ByteSpan contents, Tick first, Tick last) {
  const Bytes stream = deflated(contents, deflate_level);
  Bytes out;
  for (const std::size_t number :
       {static_cast<std::size_t>(kind), static_cast<std::size_t>(first), static_cast<std::size_t>(last),
        contents.size(), stream.size(), std::size_t{crc32_of(stream)}})
    append_u32(out, number);
  append_u32(out, crc32_of(out));
  out.insert(out.end(), stream.begin(), stream.end());
  return out;
}

std::optional<Bytes> Chunk::contents() const { return inflated(deflated, size); }

Result<std::vector<Chunk>> read_chunks(const std::filesystem::path& path, Reading reading) {
  std::error_code failure;
  // This also refuses folders, and pipes that would never end.
  const std::uintmax_t file_bytes = std::filesystem::file_size(path, failure);
  if (failure) return Error{"the replay cannot be read: " + failure.message()};
  std::ifstream file{path, std::ios::binary};
  if (!file) return Error{"the replay cannot be opened"};
  if (const Status opening = check_opening(read_up_to(file, opening_bytes)); !opening) return opening.error();
  if (file_bytes > largest_file_bytes)
    return Error{fmt::format("the replay is too large: the limit is {} MB", largest_file_bytes >> 20)};

  std::vector<Chunk> chunks;
  for (std::size_t offset = opening_bytes; offset + chunk_header_bytes <= file_bytes;) {
    const auto damaged = [offset] { return Error{fmt::format("the replay is damaged at byte {}", offset)}; };
    const Bytes header = read_up_to(file, chunk_header_bytes);
    if (header.size() < chunk_header_bytes) return damaged();
    if (crc32_of(ByteSpan{header}.first(chunk_header_bytes - 4)) != u32_at(header, 6)) {
      if (ends_in_zeros(file, header)) break;
      return damaged();
    }
    const std::size_t stored = u32_at(header, 4);
    if (u32_at(header, 1) > u32_at(header, 2) || u32_at(header, 2) > static_cast<std::size_t>(last_tick) ||
        u32_at(header, 3) > largest_chunk_bytes || chunks.size() == most_chunks)
      return damaged();
    if (offset + chunk_header_bytes + stored > file_bytes) break;

    Chunk chunk{static_cast<ChunkKind>(header[0]),
                static_cast<Tick>(u32_at(header, 1)),
                static_cast<Tick>(u32_at(header, 2)),
                u32_at(header, 3),
                {}};
    if (reading == Reading::whole || chunk.kind == ChunkKind::summary) {
      chunk.deflated = read_up_to(file, stored);
      if (crc32_of(chunk.deflated) != u32_at(header, 5)) {
        if (ends_in_zeros(file, chunk.deflated)) break;
        return damaged();
      }
    } else {
      file.seekg(static_cast<std::streamoff>(stored), std::ios::cur);
    }
    chunks.push_back(std::move(chunk));
    offset += chunk_header_bytes + stored;
  }
  if (std::ranges::none_of(chunks, &Chunk::has_frames))
    return Error{"the replay was cut short before its match began"};
  return chunks;
}

Result<Summary> summary_in(std::span<const Chunk> chunks) {
  const auto chunk = std::ranges::find(chunks, ChunkKind::summary, &Chunk::kind);
  const std::optional<Bytes> bytes = chunk == chunks.end() ? std::nullopt : chunk->contents();
  const std::optional<Document> document = bytes ? Document::unpack(*bytes) : std::nullopt;
  Summary summary;
  if (!document || !document->read(summary)) return Error{"the replay's summary is damaged"};
  summary.game = printable(summary.game);
  summary.title = printable(summary.title);
  for (std::string& name : summary.people) name = printable(name);
  return summary;
}

}  // namespace shackle::replay
