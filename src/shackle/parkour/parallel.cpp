#include "shackle/parkour/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace shackle {

void each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work,
                      const Progress& progress, std::string_view doing) {
  std::atomic<std::size_t> next = 0;
  const std::size_t cores = std::min<std::size_t>(std::thread::hardware_concurrency(), count);
  std::vector<std::jthread> helpers;
  for (std::size_t core = 1; core < cores; ++core) {
    helpers.emplace_back([&] {
      for (std::size_t index = next++; index < count; index = next++) work(index);
    });
  }
  // Only the caller's thread reports, so progress needs no lock and never goes backwards.
  for (std::size_t index = next++; index < count; index = next++) {
    if (progress) progress(doing, static_cast<float>(index) / static_cast<float>(count));
    work(index);
  }
}

}  // namespace shackle
