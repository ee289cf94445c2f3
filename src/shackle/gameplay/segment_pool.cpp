#include "shackle/gameplay/segment_pool.hpp"

#include <algorithm>
#include <ranges>

namespace shackle {

SegmentPool::SegmentPool(std::vector<float> weights, int copies)
    : weights_(std::move(weights)),
      idle_(weights_.size(), copies),
      size_(weights_.size() * static_cast<std::size_t>(copies)) {}

std::optional<std::size_t> SegmentPool::take(const Predicate& passes, Random& random) {
  const auto kinds = std::views::iota(std::size_t{0}, weights_.size());
  for (const int least_idle : {1, 0}) {
    const auto weight_of = [&](std::size_t kind) {
      return idle_[kind] >= least_idle && passes(kind) ? weights_[kind] : 0;
    };
    if (std::ranges::none_of(kinds, [&](std::size_t kind) { return weight_of(kind) > 0; })) continue;
    const std::size_t kind = random.weighted(kinds, weight_of);
    idle_[kind] -= least_idle;
    size_ += least_idle == 0 ? 1 : 0;
    return kind;
  }
  return std::nullopt;
}

}  // namespace shackle
