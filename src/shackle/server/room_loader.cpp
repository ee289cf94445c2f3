#include "shackle/server/room_loader.hpp"

#include <map>

#include "shackle/core/hash.hpp"
#include "shackle/server/bake_queue.hpp"
#include "shackle/server/game.hpp"

namespace shackle {
namespace {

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

  PendingGame load(const GameChoice& choice, std::uint64_t seed) override {
    return queue_.order([this, choice, seed] { return fetch(choice, seed); });
  }

 private:
  LoadedGame fetch(const GameChoice& choice, std::uint64_t seed) {
    if (std::shared_ptr<const HostedGame> known = games_.find(hash_of(choice))) return known;
    const Result<std::shared_ptr<const Game>> loaded = load_(choice, seed);
    if (!loaded) return loaded.error();
    if ((*loaded)->redraw) return std::make_shared<const HostedGame>(*loaded);
    if (const std::shared_ptr<const Game> resident = std::exchange(resident_, nullptr))
      share_level(*resident);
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
  std::shared_ptr<const Game> resident_;  ///< Until its level has been put up for sharing.
  InUse<HostedGame> games_;
  InUse<BakedLevel> levels_;

  BakeQueue queue_;  ///< Last, so that its worker stops before the rest goes.
};

}  // namespace

std::shared_ptr<RoomLoader> make_background_loader(std::vector<ModeInfo> modes, LoadGame load,
                                                   std::shared_ptr<const Game> resident) {
  return std::make_shared<BackgroundLoader>(std::move(modes), std::move(load), std::move(resident));
}

}  // namespace shackle
