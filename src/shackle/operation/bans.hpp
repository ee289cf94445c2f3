#pragma once

#include <ctime>
#include <filesystem>
#include <span>
#include <vector>

#include "shackle/net/network.hpp"

namespace shackle {

struct Ban {
  Network network;
  std::string name{};    ///< Of whom it was meant for, if that is known.
  std::string reason{};  ///< Is shown to them.
  std::optional<std::time_t> until{};

  bool holds_at(std::time_t now) const { return !until || now < *until; }
};

/// The addresses that may not play, kept in a TOML file.
class BanList {
 public:
  static constexpr int format_version = 1;
  /// So that the file stays within what is read back.
  static constexpr std::size_t most_bans = 8000;
  static constexpr std::size_t longest_reason_bytes = 150;

  /// A file that is missing is empty. One that is damaged is an error: to run without it would let everyone
  /// in.
  static Result<BanList> load(std::filesystem::path path);

  /// Takes in whatever was written to the file since, by hand or by another server. Do it before a change.
  Status reload();
  /// In place of any of the same network. Those that have run out are dropped.
  Status add(Ban ban, std::time_t now);
  /// Says whether there was one of just that network.
  bool remove(const Network& network);
  /// The file is whole and on the disk when this returns, or else as it was.
  Status save();

  std::span<const Ban> all() const { return bans_; }
  /// In words for the player at a link of this name.
  std::optional<std::string> why_banned(std::string_view peer, std::time_t now) const;

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  explicit BanList(std::filesystem::path path) : path_(std::move(path)) {}
  Stamp stamp_now() const;

  std::filesystem::path path_;
  std::vector<Ban> bans_;
  Stamp stamp_;           ///< Of the file, as it was last read or written.
  bool unsaved_ = false;  ///< The file is behind, and must not be read back.
};

}  // namespace shackle
