#pragma once

#include <filesystem>
#include <optional>

#include "shackle/transport/address.hpp"
#include "shackle/transport/identity.hpp"

namespace shackle {

/// A server has shown another key than the one remembered for its address.
struct KeyChange {
  std::string address;
  std::string known_fingerprint;
  std::string new_fingerprint;
};

/// In the player's data folder.
std::filesystem::path default_known_servers_file();

/// Whether the server at one address is the one that was there before. The first is taken on trust.
class ServerTrust {
 public:
  /// Past this, the one that was learnt longest ago is forgotten.
  static constexpr std::size_t most_known_servers = 4096;

  explicit ServerTrust(const ServerAddress& server,
                       std::filesystem::path file = default_known_servers_file());

  /// Remembers the key if the address is new. The error is a warning for the player.
  Status check(const PublicKey& key);
  /// Why the last check failed.
  const std::optional<KeyChange>& change() const { return change_; }
  /// The player trusts the new key, so the next connection will pass.
  Status accept_change();
  /// What the player should be told about the file. Empty if all went well.
  const std::string& notice() const { return notice_; }

 private:
  std::optional<std::string> recall();
  Status remember(const std::string& fingerprint);

  std::string address_;
  std::filesystem::path file_;
  std::optional<KeyChange> change_;
  std::string notice_;
};

}  // namespace shackle
