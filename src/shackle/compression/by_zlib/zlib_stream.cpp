#include "shackle/compression/zlib_stream.hpp"

#include <zlib.h>

#include "shackle/core/assert.hpp"

namespace shackle {

Bytes deflated(ByteSpan bytes, int effort) {
  uLongf size = compressBound(bytes.size());
  Bytes stream(size);
  const int status = compress2(stream.data(), &size, bytes.data(), bytes.size(), effort);
  SHACKLE_ASSERT(status == Z_OK);
  stream.resize(size);
  return stream;
}

std::optional<Bytes> inflated(ByteSpan stream, std::size_t size) {
  Bytes bytes(size);
  uLongf written = size;
  if (uncompress(bytes.data(), &written, stream.data(), stream.size()) != Z_OK || written != size)
    return std::nullopt;
  return bytes;
}

std::uint32_t crc32_of(ByteSpan bytes) {
  return static_cast<std::uint32_t>(crc32_z(0, bytes.data(), bytes.size()));
}

}  // namespace shackle
