#include "apps/game/native_backend.hpp"

#include <future>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include "apps/game/nav_outliner.hpp"
#include "apps/games/games.hpp"
#include "shackle/modes/course/view/view.hpp"
#include "shackle/modes/royale/view/view.hpp"
#include "shackle/net/memory_network.hpp"
#include "shackle/server/game.hpp"
#include "shackle/server/server.hpp"
#include "shackle/tables/files.hpp"
#include "shackle/transport/secure_udp.hpp"

namespace shackle {
namespace {

using shell::Connection;
using shell::Job;
using shell::Waiting;

template <class T>
class ThreadJob final : public Job<T> {
 public:
  ThreadJob(std::future<Result<T>> result, std::function<Waiting()> waiting)
      : result_(std::move(result)), waiting_(std::move(waiting)) {}

  Waiting waiting() const override { return waiting_(); }
  std::optional<Result<T>> poll() override {
    if (result_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return std::nullopt;
    return result_.get();
  }

 private:
  std::future<Result<T>> result_;
  std::function<Waiting()> waiting_;
};

/// The same server that hosts run, reached through memory: solo play opens no port.
class SoloServer final : public shell::LocalServer {
 public:
  SoloServer(std::shared_ptr<const Game> game, std::uint64_t seed)
      : level_(game->level),
        server_(std::move(game), {.seed = seed, .lobby_seconds = 0, .result_seconds = a_day_seconds},
                network_.listen()) {}

  std::unique_ptr<Link> connect() { return network_.connect(); }
  void advance(double seconds) override {
    network_.advance(seconds);
    server_.advance(seconds);
  }
  void skip_to(Tick tick) override { server_.skip_to(tick); }

  hud::NavOutline outline_navigation(const Box& area) override {
    if (!outliner_) outliner_.emplace(level_->nav);
    return outliner_->within(area);
  }

 private:
  static constexpr float a_day_seconds = 86400;

  std::shared_ptr<const BakedLevel> level_;
  std::optional<NavOutliner> outliner_;  ///< Made when the overlay is first shown.
  MemoryNetwork network_;
  Server server_;
};

/// Loads one game at a time and keeps the last, so that Play finds what the menu loaded. Safe on any thread.
class GameLoader {
 public:
  explicit GameLoader(MatchFlags flags) : flags_(std::move(flags)) {}

  Result<std::shared_ptr<const Game>> load(const std::optional<shell::MatchSetup>& setup,
                                           const std::string& rule_set = {}) {
    const std::scoped_lock lock{loading_};
    if (game_ && setup == setup_ && rule_set == rule_set_) return game_;
    note("Reading the rules", 0);
    const Result<RuleSet> rules = load_rules(flags_for(setup, rule_set));
    if (!rules) return rules.error();
    auto game = load_game(*rules, [this](std::string_view doing, float fraction) { note(doing, fraction); });
    if (!game) return game;
    setup_ = setup;
    rule_set_ = rule_set;
    return game_ = *game;
  }

  Waiting waiting() const {
    const std::scoped_lock lock{noting_};
    return waiting_;
  }

 private:
  /// The command line's settings come last, and so win.
  MatchFlags flags_for(const std::optional<shell::MatchSetup>& setup, const std::string& rule_set) const {
    MatchFlags flags = flags_;
    if (!rule_set.empty()) flags.mode = rule_set;
    if (!setup) return flags;
    flags.settings.insert(
        flags.settings.begin(),
        {fmt::format("match.team_size={}", setup->team_size), fmt::format("match.players={}", setup->players),
         fmt::format("bots.skill=\"{}\"", name_of(setup->bot_skill))});
    return flags;
  }

  void note(std::string_view doing, float fraction) {
    const std::scoped_lock lock{noting_};
    waiting_ = {std::string{doing}, fraction};
  }

  MatchFlags flags_;
  std::mutex loading_;
  std::optional<shell::MatchSetup> setup_;
  std::string rule_set_;
  std::shared_ptr<const Game> game_;
  mutable std::mutex noting_;
  Waiting waiting_;
};

class NativeBackend final : public shell::Backend {
 public:
  explicit NativeBackend(MatchFlags flags) : next_seed_(choose_seed(flags)), loader_(std::move(flags)) {}

  std::unique_ptr<Job<std::shared_ptr<const Level>>> prepare(const shell::MatchSetup& setup) override {
    const auto work = [this, setup]() -> Result<std::shared_ptr<const Level>> {
      const auto game = loader_.load(setup);
      if (!game) return game.error();
      return std::shared_ptr<const Level>{*game, &(*game)->level->level};
    };
    return start<std::shared_ptr<const Level>>(work, [this] { return loader_.waiting(); });
  }

  std::unique_ptr<Job<Connection>> host(const std::optional<shell::MatchSetup>& setup,
                                        const std::string& rule_set) override {
    const auto work = [this, setup, rule_set, seed = next_seed_++]() -> Result<Connection> {
      const auto game = loader_.load(setup, rule_set);
      if (!game) return game.error();
      auto server = std::make_unique<SoloServer>(*game, seed);
      std::unique_ptr<Link> link = server->connect();
      return Connection{std::move(server), std::move(link)};
    };
    return start<Connection>(work, [this] { return loader_.waiting(); });
  }

  std::unique_ptr<Job<Connection>> join(const std::string& address) override {
    const auto work = [address]() -> Result<Connection> {
      const Result<Address> parsed = parse_address(address);
      if (!parsed) return parsed.error();
      Result<std::unique_ptr<Link>> link = connect_securely(*parsed, std::make_shared<ServerTrust>(*parsed));
      if (!link) return link.error();
      return Connection{nullptr, *std::move(link)};
    };
    return start<Connection>(work, [address] { return Waiting{"Looking up " + address}; });
  }

  std::unique_ptr<SharedRules> make_rules(std::string_view game) const override {
    return make_shared_rules(game);
  }
  Result<std::unique_ptr<hud::ModeView>> make_view(std::string_view game, const DataFolders& data,
                                                   const render::Models& models,
                                                   const Level& level) const override {
    if (game == "royale") return royale::make_view(data, models, level);
    if (game == "course") return course::make_view(data, models, level, saves_folder() / "records.toml");
    return Error{fmt::format("this program cannot show the game '{}'", game)};
  }

  void report(std::string_view trouble) override { fmt::print(stderr, "shackle: {}\n", trouble); }

 private:
  /// The thread is kept here and not in the job, so that abandoning a job never waits for it.
  template <class T>
  std::unique_ptr<Job<T>> start(std::function<Result<T>()> work, std::function<Waiting()> waiting) {
    std::erase_if(threads_, [](const std::future<void>& thread) {
      return thread.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    });
    std::packaged_task<Result<T>()> task{std::move(work)};
    auto job = std::make_unique<ThreadJob<T>>(task.get_future(), std::move(waiting));
    threads_.push_back(
        std::async(std::launch::async, [task = std::move(task)]() mutable { std::exchange(task, {})(); }));
    return job;
  }

  std::uint64_t next_seed_;
  GameLoader loader_;
  std::vector<std::future<void>> threads_;
};

}  // namespace

std::unique_ptr<shell::Backend> make_native_backend(MatchFlags flags) {
  return std::make_unique<NativeBackend>(std::move(flags));
}

}  // namespace shackle
