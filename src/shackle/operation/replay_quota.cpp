#include "shackle/operation/replay_quota.hpp"

#include <fmt/format.h>

#include "shackle/replay/library.hpp"

namespace shackle {
namespace {

/// Whether it starts as a recorder's names do: 2027-01-31-180000-.
bool has_recorded_name(const std::filesystem::path& path) {
  constexpr std::string_view form = "0000-00-00-000000-";
  std::string name = path.filename().string();
  std::ranges::replace_if(name, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
  return name.starts_with(form);
}

}  // namespace

std::size_t prune_replays(const std::filesystem::path& folder, std::uintmax_t bytes) {
  std::uintmax_t newer_bytes = 0;
  std::size_t deleted = 0;
  for (const std::filesystem::path& path : replay::replays_in(folder)) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure || !has_recorded_name(path)) continue;
    const bool newest = newer_bytes == 0;
    newer_bytes += size;
    if (!newest && newer_bytes > bytes && std::filesystem::remove(path, failure)) ++deleted;
  }
  return deleted;
}

ReplayQuota::ReplayQuota(std::filesystem::path folder, std::uintmax_t bytes, ServerLog log)
    : thread_([this, folder = std::move(folder), bytes, log = std::move(log)](const std::stop_token& stop) {
        std::unique_lock lock{mutex_};
        while (asked_.wait(lock, stop, [this] { return std::exchange(due_, false); })) {
          lock.unlock();
          if (const std::size_t deleted = prune_replays(folder, bytes); deleted > 0)
            log({fmt::format("deleted the oldest {} of the replays, to keep to the quota", deleted)});
          lock.lock();
        }
      }) {}

void ReplayQuota::prune_soon() {
  const std::scoped_lock lock{mutex_};
  due_ = true;
  asked_.notify_one();
}

}  // namespace shackle
