#include "shackle/transport/server_trust.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "shackle/tables/files.hpp"
#include "shackle/tables/saved_file.hpp"

namespace shackle {
namespace {

constexpr int known_servers_version = 1;

struct KnownServer {
  std::string address;
  std::string fingerprint;

  bool operator==(const KnownServer&) const = default;
  static void fields(auto& field) {
    field("address", &KnownServer::address);
    field("fingerprint", &KnownServer::fingerprint);
  }
};

struct KnownServers {
  std::vector<KnownServer> servers;  ///< Oldest first.

  bool operator==(const KnownServers&) const = default;
  static void fields(auto& field) {
    field("servers", &KnownServers::servers, at_most(ServerTrust::most_known_servers));
  }
};

/// Read afresh for each use, since another copy of the game may have added to it.
SavedFile<KnownServers> read_known_servers(const std::filesystem::path& path) {
  return {path, known_servers_version, KnownServers{}};
}

}  // namespace

std::filesystem::path default_known_servers_file() { return saves_folder() / "known_servers.toml"; }

ServerTrust::ServerTrust(const ServerAddress& server, std::filesystem::path file)
    : address_(server.text()), file_(std::move(file)) {
  for (char& letter : address_) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
}

Status ServerTrust::check(const PublicKey& key) {
  const std::string offered = fingerprint_of(key);
  const std::optional<std::string> known = recall();
  change_.reset();
  if (!known) {
    // A file that cannot be written is no reason to keep the player out.
    if (const Status kept = remember(offered); !kept && notice_.empty()) notice_ = kept.error().message;
    return Done{};
  }
  if (*known == offered) return Done{};
  change_ = KeyChange{address_, *known, offered};
  return Error{
      fmt::format("the identity of {} has changed from {} to {}. Its host may have replaced the key, or "
                  "someone may be posing as the "
                  "server, so nothing was sent to it",
                  address_, *known, offered)};
}

Status ServerTrust::accept_change() {
  if (!change_) return Done{};
  Status kept = remember(change_->new_fingerprint);
  if (kept) change_.reset();
  return kept;
}

std::optional<std::string> ServerTrust::recall() {
  const SavedFile<KnownServers> file = read_known_servers(file_);
  if (notice_.empty()) notice_ = file.notice();
  const std::vector<KnownServer>& servers = file.value().servers;
  const auto server = std::ranges::find(servers, address_, &KnownServer::address);
  return server == servers.end() ? std::nullopt : std::optional{server->fingerprint};
}

Status ServerTrust::remember(const std::string& fingerprint) {
  SavedFile<KnownServers> file = read_known_servers(file_);
  KnownServers known = file.value();
  std::erase_if(known.servers, [this](const KnownServer& server) { return server.address == address_; });
  if (known.servers.size() >= most_known_servers) known.servers.erase(known.servers.begin());
  known.servers.push_back({address_, fingerprint});
  if (Status saved = file.save(known); !saved) return saved;
  // Saving does nothing to a file that must be left alone.
  if (recall() != fingerprint)
    return Error{fmt::format("the key cannot be kept in {}. {}", file_.string(), file.notice())};
  return Done{};
}

}  // namespace shackle
