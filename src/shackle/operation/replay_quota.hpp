#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include "shackle/server/server_log.hpp"

namespace shackle {

/// Deletes a folder's oldest recordings until they come to at most `bytes`, and returns how many that took.
/// It spares the newest, and one that has been given a name of its own does not count.
std::size_t prune_replays(const std::filesystem::path& folder, std::uintmax_t bytes);

/// Does that on a thread of its own: at first, and whenever it is asked.
class ReplayQuota {
 public:
  ReplayQuota(std::filesystem::path folder, std::uintmax_t bytes, ServerLog log);

  void prune_soon();

 private:
  std::mutex mutex_;
  std::condition_variable_any asked_;
  bool due_ = true;
  std::jthread thread_;  ///< Last, so that it stops before the rest goes.
};

}  // namespace shackle
