#include "apps/game/native_backend.hpp"

#include <future>
#include <utility>

#include <fmt/format.h>

#include "apps/game/hosted_server.hpp"
#include "apps/game/solo_server.hpp"
#include "apps/games/room_games.hpp"
#include "apps/rules/rules.hpp"
#include "apps/views/views.hpp"
#include "shackle/http/connect.hpp"
#include "shackle/http/listen.hpp"
#include "shackle/net/simulated_link.hpp"
#include "shackle/server/game.hpp"
#include "shackle/server/server.hpp"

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

class TrustCheck final : public shell::KeyCheck {
 public:
  TrustCheck(std::shared_ptr<ServerTrust> trust, shell::Backend& backend)
      : trust_(std::move(trust)), backend_(backend) {}
  ~TrustCheck() override {
    if (!trust_->notice().empty()) backend_.report(trust_->notice());
  }

  std::optional<shell::KeyWarning> warning() const override {
    const std::optional<KeyChange>& change = trust_->change();
    if (!change) return std::nullopt;
    return shell::KeyWarning{change->address, change->known_fingerprint, change->new_fingerprint};
  }
  Status accept() override { return trust_->accept_change(); }

 private:
  std::shared_ptr<ServerTrust> trust_;
  shell::Backend& backend_;
};

class NativeBackend final : public shell::Backend, public shell::LocalHosting {
 public:
  NativeBackend(MatchFlags flags, NetworkOptions network)
      : next_seed_(choose_seed(flags)), network_(std::move(network)), loader_(std::move(flags)) {}

  std::unique_ptr<Job<std::shared_ptr<const Level>>> prepare(const GameChoice& choice) override {
    const auto work = [this, choice, seed = next_seed_]() -> Result<std::shared_ptr<const Level>> {
      const Result<Edition> loaded = loader_.load(choice, seed);
      if (!loaded) return loaded.error();
      return std::shared_ptr<const Level>{loaded->game, &loaded->game->level->level};
    };
    return start<std::shared_ptr<const Level>>(work, [this] { return loader_.waiting(); });
  }

  shell::LocalHosting* local() override { return this; }

  std::unique_ptr<Job<Connection>> host(const GameChoice& choice,
                                        const shell::ReplayFolder& replays) override {
    const auto work = [this, choice, replays, seed = next_seed_++]() -> Result<Connection> {
      const Result<Edition> loaded = loader_.load(choice, seed);
      if (!loaded) return loaded.error();
      const auto reload = [this, choice, seed] {
        return start<Edition>([this, choice, seed] { return loader_.load_afresh(choice, seed); },
                              [] { return Waiting{}; });
      };
      return start_solo_server(*loaded, {loader_.flags(), reload}, seed, replays,
                               network_.link.value_or(LinkConditions{}));
    };
    return start<Connection>(work, [this] { return loader_.waiting(); });
  }

  std::unique_ptr<Job<Connection>> join(const std::string& address) override {
    const auto work = [this, address]() -> Result<Connection> {
      Result<ServerAddress> parsed = parse_server_address(address);
      if (!parsed) return parsed.error();
      parsed->tcp_only = parsed->tcp_only || network_.tcp_only;
      const auto trust = std::make_shared<ServerTrust>(*parsed);
      Result<std::unique_ptr<Link>> link = http::connect_to_server(*parsed, trust);
      if (!link) return link.error();
      return Connection{nullptr, as_flags_say(*std::move(link)), nullptr,
                        std::make_unique<TrustCheck>(trust, *this)};
    };
    return start<Connection>(
        work, [address] { return Waiting{.doing = "loading.looking_up", .address = address}; });
  }

  std::unique_ptr<Job<Connection>> serve(const CreateRoom& room,
                                         const shell::ReplayFolder& replays) override {
    const auto work = [this, room, replays, seed = next_seed_++]() -> Result<Connection> {
      const Result<Identity> identity = Identity::load_or_create();
      if (!identity) return identity.error();
      Result<http::WebFiles> page = http::load_web_files();
      if (!page) return page.error();
      // Before the bake, so that a busy port is reported at once.
      Result<http::Listening> listening =
          http::listen_for_players(network_.listen, *identity, {*std::move(page)});
      if (!listening) return listening.error();
      const Result<Edition> loaded = loader_.load(room.game, seed);
      if (!loaded) return loaded.error();
      // The last address to share is loopback, if the server listens there. Its key needs no check.
      Result<std::unique_ptr<Link>> link =
          http::connect_to_server({addresses_to_share(listening->address).back()}, nullptr);
      if (!link) return link.error();
      const RoomSettings settings{.seed = seed,
                                  .name = room.name,
                                  .password = room.password,
                                  .listed = room.listed,
                                  .bots = room.bots,
                                  .waits_for_ready = true,
                                  .replay_folder = replays,
                                  .recording_log = print_line,
                                  .owned = true};
      return Connection{nullptr, as_flags_say(*std::move(link)),
                        start_hosted_server(loaded->game, settings, *std::move(listening),
                                            {make_room_loader(loader_.flags(), loaded->game)})};
    };
    return start<Connection>(work, [this] { return loader_.waiting(); });
  }

  std::vector<ModeInfo> modes() override { return make_room_loader(loader_.flags(), nullptr)->modes(); }

  std::unique_ptr<SharedRules> make_rules(std::string_view game) const override {
    return make_shared_rules(game);
  }
  Result<shell::GameView> make_view(std::string_view game, const DataFolders& data,
                                    const render::Models& models, const Level& level) const override {
    return make_game_view(game, data, models, level);
  }

  void report(std::string_view trouble) override { print_line(trouble); }

 private:
  std::unique_ptr<Link> as_flags_say(std::unique_ptr<Link> link) const {
    return network_.link ? simulate_link(std::move(link), *network_.link) : std::move(link);
  }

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
  NetworkOptions network_;
  GameCache loader_;
  std::vector<std::future<void>> threads_;
};

}  // namespace

std::unique_ptr<shell::Backend> make_native_backend(MatchFlags flags, NetworkOptions network) {
  return std::make_unique<NativeBackend>(std::move(flags), std::move(network));
}

}  // namespace shackle
