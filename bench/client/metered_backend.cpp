#include "metered_backend.hpp"

#include <chrono>
#include <ctime>

namespace shackle::bench {
namespace {

using shell::Connection;
using shell::Job;

class MeteredServer final : public shell::LocalServer {
 public:
  MeteredServer(std::unique_ptr<shell::LocalServer> server, ServerCost& cost)
      : server_(std::move(server)), cost_(cost) {}

  void advance(double seconds) override {
    const auto start = std::chrono::steady_clock::now();
    const double cpu_start = thread_cpu_seconds();
    server_->advance(seconds);
    cost_.cpu_seconds += thread_cpu_seconds() - cpu_start;
    cost_.wall_seconds += std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
  }
  void skip_to(Tick tick) override { server_->skip_to(tick); }
  hud::NavOutline outline_navigation(const Box& area) override { return server_->outline_navigation(area); }

 private:
  std::unique_ptr<shell::LocalServer> server_;
  ServerCost& cost_;
};

class MeteredJob final : public Job<Connection> {
 public:
  MeteredJob(std::unique_ptr<Job<Connection>> job, ServerCost& cost) : job_(std::move(job)), cost_(cost) {}

  shell::Waiting waiting() const override { return job_->waiting(); }
  std::optional<Result<Connection>> poll() override {
    std::optional<Result<Connection>> result = job_->poll();
    if (result && *result) {
      Connection& connection = **result;
      connection.server = std::make_unique<MeteredServer>(std::move(connection.server), cost_);
    }
    return result;
  }

 private:
  std::unique_ptr<Job<Connection>> job_;
  ServerCost& cost_;
};

class MeteredBackend final : public shell::Backend, public shell::LocalHosting {
 public:
  MeteredBackend(std::unique_ptr<shell::Backend> backend, ServerCost& cost)
      : backend_(std::move(backend)), cost_(cost) {}

  std::unique_ptr<Job<Connection>> host(const GameChoice& game, const shell::ReplayFolder& replays) override {
    return std::make_unique<MeteredJob>(backend_->local()->host(game, replays), cost_);
  }
  shell::LocalHosting* local() override { return this; }

  std::unique_ptr<Job<Connection>> serve(const CreateRoom& room,
                                         const shell::ReplayFolder& replays) override {
    return backend_->local()->serve(room, replays);
  }
  std::vector<ModeInfo> modes() override { return backend_->local()->modes(); }
  std::unique_ptr<Job<std::shared_ptr<const Level>>> prepare(const GameChoice& game) override {
    return backend_->prepare(game);
  }
  std::unique_ptr<Job<Connection>> join(const std::string& address) override {
    return backend_->join(address);
  }
  std::unique_ptr<SharedRules> make_rules(std::string_view game) const override {
    return backend_->make_rules(game);
  }
  Result<shell::GameView> make_view(std::string_view game, const DataFolders& data,
                                    const render::Models& models, const Level& level) const override {
    return backend_->make_view(game, data, models, level);
  }
  void report(std::string_view trouble) override { backend_->report(trouble); }

 private:
  std::unique_ptr<shell::Backend> backend_;
  ServerCost& cost_;
};

}  // namespace

double thread_cpu_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

std::unique_ptr<shell::Backend> meter_servers(std::unique_ptr<shell::Backend> backend, ServerCost& cost) {
  return std::make_unique<MeteredBackend>(std::move(backend), cost);
}

}  // namespace shackle::bench
