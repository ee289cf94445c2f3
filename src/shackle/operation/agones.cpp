#include "shackle/operation/agones.hpp"

#include <fmt/format.h>

#include "shackle/net/simulated_link.hpp"
#include "shackle/operation/detail/json.hpp"

namespace shackle {
namespace {

using Seconds = std::chrono::duration<double>;

/// Short enough that one call which hangs does not cost a report of health.
constexpr double call_seconds = 2;
/// The sidecar answers before it has told the cluster, which would take an exit meanwhile for a crash.
constexpr Seconds confirmation_patience{3};

/// Null if it is missing, or `json` is no object.
const Json& member_of(const Json& json, const char* key) {
  static const Json missing;
  return json.contains(key) ? json[key] : missing;
}

}  // namespace

Sidecar::Sidecar(std::uint16_t port, std::function<bool()> is_alive, ServerLog log)
    : address_{{"localhost", port}},
      is_alive_(std::move(is_alive)),
      log_(std::move(log)),
      thread_(std::bind_front(&Sidecar::run, this)) {}

void Sidecar::move_to(Stage stage) {
  const std::scoped_lock lock{mutex_};
  stage_ = std::max(stage_, stage);
  moved_.notify_all();
}

void Sidecar::report_ready() { move_to(Stage::readying); }

std::optional<Sidecar::Labels> Sidecar::allocation() const {
  const std::scoped_lock lock{mutex_};
  return labels_;
}

bool Sidecar::shut_down(double patience_seconds) {
  move_to(Stage::leaving);
  std::unique_lock lock{mutex_};
  if (!moved_.wait_for(lock, Seconds{patience_seconds}, [this] { return stage_ >= Stage::left; }))
    return false;
  moved_.wait_for(lock, confirmation_patience, [this] { return stage_ == Stage::gone; });
  return true;
}

void Sidecar::run(const std::stop_token& stop) {
  Stage stage = Stage::starting;
  for (double next_health = 0; !stop.stop_requested();) {
    if (steady_seconds() >= next_health && is_alive_() && call("POST", "health"))
      next_health = steady_seconds() + health_seconds;
    move_to(work_on(stage));
    std::unique_lock lock{mutex_};
    moved_.wait_for(lock, stop, Seconds{poll_seconds}, [&] { return stage_ != stage; });
    stage = stage_;
  }
}

Sidecar::Stage Sidecar::work_on(Stage stage) {
  if (stage == Stage::readying && call("POST", "ready")) {
    log_({"Agones: ready, and waiting to be allocated"});
    return Stage::ready;
  }
  if (stage == Stage::leaving && call("POST", "shutdown")) return Stage::left;
  return stage == Stage::ready || stage == Stage::left ? look_at_game_server(stage) : stage;
}

Sidecar::Stage Sidecar::look_at_game_server(Stage stage) {
  const Json server = Json::parse(call("GET", "gameserver").value_or(""), nullptr, false);
  const Json& state = member_of(member_of(server, "status"), "state");
  if (stage == Stage::left) return state == "Shutdown" ? Stage::gone : stage;
  if (state != "Allocated") return stage;
  Labels labels;
  for (const auto& [key, value] : member_of(member_of(server, "object_meta"), "labels").items()) {
    if (value.is_string()) labels.emplace(key, value.get<std::string>());
  }
  const std::scoped_lock lock{mutex_};
  labels_ = std::move(labels);
  return Stage::allocated;
}

std::optional<std::string> Sidecar::call(const char* method, const char* path) {
  Result<http::Fetched> answer =
      http::fetch(address_, {.method = method,
                             .path = path,
                             .json = std::string_view{method} == "POST" ? "{}" : "",
                             .seconds = call_seconds});
  if (answer && answer->status == 200) {
    if (failing_path_ == path) failing_path_.clear();
    return std::move(answer->body);
  }
  if (failing_path_.empty()) {
    failing_path_ = path;
    log_({fmt::format("Agones: will keep trying /{}, after: {}", path,
                      answer ? fmt::format("status {}", answer->status) : answer.error().message)});
  }
  return std::nullopt;
}

}  // namespace shackle
