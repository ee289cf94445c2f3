#pragma once

#include <cstddef>
#include <functional>

namespace shackle {

/// Does many like jobs that do not depend on each other. This one does them in order on the caller's thread;
/// a server's spreads them over several.
class Workers {
 public:
  using Job = std::function<void(std::size_t index)>;

  virtual ~Workers() = default;

  /// Calls `job` once for each index below `count`, and waits. A `batch` of them is worth waking a thread
  /// for.
  virtual void each(std::size_t count, std::size_t /*batch*/, const Job& job) const {
    for (std::size_t index = 0; index < count; ++index) job(index);
  }
};

}  // namespace shackle
