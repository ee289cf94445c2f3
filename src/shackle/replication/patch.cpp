#include "shackle/replication/patch.hpp"

#include <algorithm>

namespace shackle {

Patch Patch::between(ByteSpan before, ByteSpan after) {
  SHACKLE_ASSERT(after.size() <= longest_bytes);
  // Bridging a gap no longer than this costs less than a new run would.
  constexpr std::size_t longest_gap = 3;
  Patch patch{static_cast<std::uint32_t>(after.size()), {}};
  std::size_t end = 0;
  for (std::size_t place = 0; place < after.size(); ++place) {
    if (place < before.size() && before[place] == after[place]) continue;
    if (patch.runs.empty() || place - end > longest_gap) {
      patch.runs.push_back({static_cast<std::uint32_t>(place), {}});
      end = place;
    }
    for (; end <= place; ++end) patch.runs.back().bytes.push_back(after[end]);
  }
  return patch;
}

bool Patch::apply(Bytes& bytes) const {
  bytes.resize(size);
  for (const Run& run : runs) {
    if (run.start + run.bytes.size() > size) return false;
    std::ranges::copy(run.bytes, std::span{bytes}.subspan(run.start).begin());
  }
  return true;
}

}  // namespace shackle
