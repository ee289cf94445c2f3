#pragma once

#include <filesystem>

#include <sys/mman.h>
#include <unistd.h>

#include "shackle/core/assert.hpp"
#include "shackle/core/bit_stream.hpp"

namespace shackle::fuzz {

/// A file with a path, that never reaches a disk.
class MemoryFile {
 public:
  explicit MemoryFile(ByteSpan contents) : descriptor_(memfd_create("fuzz", 0)) {
    const bool written = write(descriptor_, contents.data(), contents.size()) == std::ssize(contents);
    SHACKLE_ASSERT(written);
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor_); }

  std::filesystem::path path() const { return "/proc/self/fd/" + std::to_string(descriptor_); }

 private:
  int descriptor_;
};

}  // namespace shackle::fuzz
