#include "shackle/server/room_loader.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

#include "shackle/core/hash.hpp"
#include "shackle/replication/protocol.hpp"
#include "shackle/server/game.hpp"

namespace shackle {
namespace {

Bytes encode_welcome(const Game& game) {
  Welcome welcome{game.name, game.title, game.tables, game.level->level};
  // Only the server has a use for these.
  welcome.level.loot_spots.clear();
  welcome.level.footholds.clear();
  return encode_server_message(std::move(welcome));
}

/// Remembers what is in use, without keeping it alive.
template <class T>
class InUse {
 public:
  std::shared_ptr<const T> find(std::uint64_t key) {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.expired(); });
    const auto found = entries_.find(key);
    return found != entries_.end() ? found->second.lock() : nullptr;
  }
  /// Returns the one that is in use already, if there is one.
  std::shared_ptr<const T> share(std::uint64_t key, std::shared_ptr<const T> fresh) {
    if (std::shared_ptr<const T> known = find(key)) return known;
    entries_[key] = fresh;
    return fresh;
  }

 private:
  std::map<std::uint64_t, std::weak_ptr<const T>> entries_;
};

class BackgroundLoader final : public RoomLoader {
 public:
  BackgroundLoader(std::vector<ModeInfo> modes, LoadGame load, std::shared_ptr<const Game> resident)
      : modes_(std::move(modes)), load_(std::move(load)), resident_(std::move(resident)) {
    modes_.resize(std::min(modes_.size(), max_listed_modes));
  }

  const std::vector<ModeInfo>& modes() const override { return modes_; }

  PendingGame load(const GameChoice& choice) override {
    auto order = std::make_shared<Order>(choice);
    {
      const std::scoped_lock lock{mutex_};
      // So the queue is no longer than the number of callers who are waiting.
      std::erase_if(orders_, [](const std::weak_ptr<Order>& old) { return old.expired(); });
      orders_.emplace_back(order);
    }
    ordered_.notify_one();
    if (!worker_.joinable()) worker_ = std::jthread{[this](const std::stop_token& stop) { work(stop); }};
    return [order] { return order->done ? order->result : std::nullopt; };
  }

 private:
  struct Order {
    explicit Order(GameChoice wanted) : choice(std::move(wanted)) {}

    GameChoice choice;
    std::optional<LoadedGame> result;  ///< The worker's until `done`.
    std::atomic<bool> done = false;
  };

  void work(const std::stop_token& stop) {
    if (resident_) share_level(*resident_);
    std::unique_lock lock{mutex_};
    while (ordered_.wait(lock, stop, [this] { return !orders_.empty(); }) && !stop.stop_requested()) {
      const std::shared_ptr<Order> order = orders_.front().lock();
      orders_.pop_front();
      if (!order) continue;
      lock.unlock();
      order->result = fetch(order->choice);
      order->done = true;
      lock.lock();
    }
  }

  LoadedGame fetch(const GameChoice& choice) {
    if (std::shared_ptr<const HostedGame> known = games_.find(hash_of(choice))) return known;
    const Result<std::shared_ptr<const Game>> loaded = load_(choice);
    if (!loaded) return loaded.error();
    auto game = std::make_shared<Game>(**loaded);
    game->level = share_level(*game);
    return games_.share(hash_of(choice), std::make_shared<const HostedGame>(std::move(game)));
  }

  std::shared_ptr<const BakedLevel> share_level(const Game& game) {
    return levels_.share(hash_of(std::array{hash_of(game.level->level), hash_of(bake_rules_of(game.tables))}),
                         game.level);
  }

  std::vector<ModeInfo> modes_;

  // The worker's alone.
  LoadGame load_;
  std::shared_ptr<const Game> resident_;
  InUse<HostedGame> games_;
  InUse<BakedLevel> levels_;

  std::mutex mutex_;
  std::condition_variable_any ordered_;
  std::deque<std::weak_ptr<Order>> orders_;
  std::jthread worker_;  ///< Last, so that it stops before the rest goes. Started by the first order.
};

}  // namespace

HostedGame::HostedGame(std::shared_ptr<const Game> loaded)
    : game(std::move(loaded)), welcome(encode_welcome(*game)) {}

std::shared_ptr<RoomLoader> make_background_loader(std::vector<ModeInfo> modes, LoadGame load,
                                                   std::shared_ptr<const Game> resident) {
  return std::make_shared<BackgroundLoader>(std::move(modes), std::move(load), std::move(resident));
}

}  // namespace shackle
