#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "shackle/core/random.hpp"

namespace shackle {

/// Copies of some kinds of thing, lent by weight. It makes another copy only when none that would do is idle,
/// so it holds no more than were ever in use at once.
class SegmentPool {
 public:
  using Predicate = std::function<bool(std::size_t kind)>;

  /// By kind. Each starts with that many copies.
  SegmentPool(std::vector<float> weights, int copies);

  /// The kind that it lends. None if no kind with a weight passes.
  std::optional<std::size_t> take(const Predicate& passes, Random& random);
  void give_back(std::size_t kind) { ++idle_[kind]; }

  int idle(std::size_t kind) const { return idle_[kind]; }
  /// Idle or lent.
  std::size_t size() const { return size_; }

 private:
  std::vector<float> weights_;
  std::vector<int> idle_;
  std::size_t size_;
};

}  // namespace shackle
