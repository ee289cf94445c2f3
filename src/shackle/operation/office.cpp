#include "shackle/operation/office.hpp"

#include <cctype>

#include "shackle/core/contain.hpp"
#include "shackle/net/network.hpp"
#include "shackle/server/secrets.hpp"

namespace shackle {
namespace {

constexpr std::string_view admin_path = "api/admin/";
/// Every WebSocket waits meanwhile, but only a server that has stopped ticking takes so long.
constexpr std::chrono::seconds errand_patience{2};

std::string_view token_in(std::string_view authorization) {
  constexpr std::string_view scheme = "bearer ";
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  const bool is_bearer = std::ranges::equal(authorization.substr(0, scheme.size()), scheme, {}, lower);
  return is_bearer ? authorization.substr(scheme.size()) : "";
}

}  // namespace

Result<std::unique_ptr<Office>> Office::open(OfficeSettings settings, SharedTally tally, ServerLog log) {
  Result<BanList> bans = BanList::load(settings.folder / "bans.toml");
  if (!bans) return bans.error();
  return std::make_unique<Office>(std::move(settings), *std::move(bans), std::move(tally), std::move(log));
}

Office::Office(OfficeSettings settings, BanList bans, SharedTally tally, ServerLog log)
    : settings_(std::move(settings)),
      tally_(std::move(tally)),
      log_(std::move(log)),
      bans_(std::move(bans)),
      results_(settings_.folder / "results.jsonl"),
      monitor_(tally_, settings_.version) {
  SHACKLE_ASSERT(settings_.admin_token.empty() ||
                 settings_.admin_token.size() >= OfficeSettings::shortest_token_bytes);
  if (settings_.replay_folder && settings_.replay_quota_bytes > 0)
    replays_.emplace(*settings_.replay_folder, settings_.replay_quota_bytes, log_);
}

http::Service Office::service() { return std::bind_front(&Office::answer, this); }

void Office::equip(Hosting& hosting) {
  hosting.tally = tally_;
  hosting.why_banned = [this](std::string_view peer) { return bans_.why_banned(peer, std::time(nullptr)); };
  hosting.keep_result = [this](const MatchResult& result) {
    if (const Status kept = results_.add(result, std::time(nullptr)); !kept)
      log_({"the result was not kept: " + kept.error().message, result.room.code, true});
  };
}

void Office::attend(Server& server) {
  errands_.run(server);
  monitor_.note(server);
  const std::uint64_t turns = tally_->matches_started + tally_->matches_finished;
  if (std::exchange(match_turns_seen_, turns) != turns && replays_) replays_->prune_soon();
}

std::optional<http::Response> Office::answer(std::string_view path, const http::Request& request) {
  if (path.starts_with(admin_path)) {
    std::optional<http::Response> refusal = refusal_of(request);
    return refusal ? *std::move(refusal) : obey(path.substr(admin_path.size()), request);
  }
  if (path != "healthz" && path != "api/rooms" && path != "metrics") return std::nullopt;
  if (request.method != "GET" && request.method != "HEAD") return http::wrong_method("GET, HEAD");
  if (path == "healthz") return monitor_.answer_health();
  if (path == "api/rooms") return monitor_.answer_rooms();
  std::optional<http::Response> refusal = settings_.private_metrics ? refusal_of(request) : std::nullopt;
  return refusal ? *std::move(refusal) : monitor_.answer_metrics();
}

std::optional<http::Response> Office::refusal_of(const http::Request& request) const {
  if (settings_.admin_token.empty())
    return admin_refusal(404, "the admin API is off, since the server has no admin token");
  if (settings_.has_tls && !request.encrypted && !is_local_peer(request.client))
    return admin_refusal(403, "this server takes its token only by https://");
  if (same_secret(token_in(request.authorization), settings_.admin_token)) return std::nullopt;
  ++tally_->refused[Refused::wrong_secret];
  http::Response refusal = admin_refusal(401, "the admin token is missing or wrong");
  refusal.fields.emplace_back("WWW-Authenticate", "Bearer");
  return refusal;
}

http::Response Office::obey(std::string_view order, const http::Request& request) {
  const Health health = monitor_.health();
  http::Response response =
      admin_refusal(503, health == Health::starting ? "the server is still starting"
                                                    : "the server is not running its rooms");
  const auto errand = [&](Server& server) {
    const AdminDesk desk{server, bans_, results_, log_, settings_.drain_seconds, std::time(nullptr)};
    if (const Status obeyed = contained([&] { response = obey_admin(desk, order, request); }); !obeyed)
      response = admin_refusal(500, obeyed.error().message);
  };
  if (health == Health::ok || health == Health::draining) errands_.have_done(errand, errand_patience);
  return response;
}

}  // namespace shackle
