#include "shackle/compression/zlib_stream.hpp"

#include <cstdlib>
#include <memory>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_ZLIB
#define STBI_SUPPORT_ZLIB
#define STBI_NO_STDIO
#include <stb/stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

#include "shackle/core/assert.hpp"

namespace shackle {

Bytes deflated(ByteSpan bytes, int effort) {
  Bytes source{bytes.begin(), bytes.end()};  // stb only reads it, but does not say so
  int size = 0;
  const std::unique_ptr<unsigned char, decltype(&std::free)> stream{
      stbi_zlib_compress(source.data(), static_cast<int>(source.size()), &size, effort), std::free};
  SHACKLE_ASSERT(stream != nullptr);
  return {stream.get(), stream.get() + size};
}

std::optional<Bytes> inflated(ByteSpan stream, std::size_t size) {
  Bytes bytes(size);
  const int written =
      stbi_zlib_decode_buffer(reinterpret_cast<char*>(bytes.data()), static_cast<int>(size),
                              reinterpret_cast<const char*>(stream.data()), static_cast<int>(stream.size()));
  if (written != static_cast<int>(size)) return std::nullopt;
  return bytes;
}

std::uint32_t crc32_of(ByteSpan bytes) {
  Bytes source{bytes.begin(), bytes.end()};
  return stbiw__crc32(source.data(), static_cast<int>(source.size()));
}

}  // namespace shackle
