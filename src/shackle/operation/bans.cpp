#include "shackle/operation/bans.hpp"

#include <fmt/format.h>

#include "shackle/core/json_text.hpp"
#include "shackle/operation/utc.hpp"
#include "shackle/replication/printable.hpp"
#include "shackle/tables/files.hpp"
#include "shackle/tables/read.hpp"

namespace shackle {
namespace {

struct BanRow {
  std::string address;
  std::string name;
  std::string reason;
  std::optional<std::string> until;

  void prepare(Complaints& complaints) const {
    if (const Result<Network> network = Network::parse(address); !network)
      complaints.add("address", network.error().message);
    if (until && !parse_utc(*until))
      complaints.add("until", "expected a time in UTC, such as \"2027-01-31T18:00:00Z\"");
  }
  static void fields(auto& field) {
    field("address", &BanRow::address, required());
    field("name", &BanRow::name);
    field("reason", &BanRow::reason);
    field("until", &BanRow::until);
  }
};

struct BanFile {
  int version = BanList::format_version;
  std::vector<BanRow> ban;

  static void fields(auto& field) {
    field("version", &BanFile::version, {1, BanList::format_version});
    field("ban", &BanFile::ban, at_most(BanList::most_bans));
  }
};

void take_dates_as_text(Node& node) {
  if (node.kind == Node::Kind::date) node.kind = Node::Kind::text;
  for (Node& child : node.children) take_dates_as_text(child);
}

}  // namespace

Result<BanList> BanList::load(std::filesystem::path path) {
  BanList list{std::move(path)};
  if (const Status read = list.reload(); !read) return read.error();
  return list;
}

BanList::Stamp BanList::stamp_now() const {
  std::error_code ignored;
  return {std::filesystem::last_write_time(path_, ignored), std::filesystem::file_size(path_, ignored)};
}

Status BanList::reload() {
  std::error_code failure;
  if (unsaved_ || std::filesystem::status(path_, failure).type() == std::filesystem::file_type::not_found)
    return Done{};
  const Stamp stamp = stamp_now();
  if (stamp == stamp_) return Done{};
  Result<Node> document = read_toml_file(path_);
  if (!document) return document.error();
  if (const Node* version = document->find("version");
      version != nullptr && version->integer > format_version)
    return Error{fmt::format("{} was written by a newer version of Shackle", path_.string())};
  take_dates_as_text(*document);
  const Result<BanFile> file = read_table<BanFile>(*document);
  if (!file) return file.error();
  stamp_ = stamp;
  bans_.clear();
  for (const BanRow& row : file->ban)
    bans_.push_back({*Network::parse(row.address), row.name, row.reason,
                     row.until ? parse_utc(*row.until) : std::nullopt});
  return Done{};
}

Status BanList::add(Ban ban, std::time_t now) {
  std::erase_if(bans_, [&](const Ban& old) { return old.network == ban.network || !old.holds_at(now); });
  if (bans_.size() >= most_bans) return Error{fmt::format("there are {} bans, which is the most", most_bans)};
  bans_.push_back(std::move(ban));
  return Done{};
}

bool BanList::remove(const Network& network) {
  return std::erase_if(bans_, [&](const Ban& ban) { return ban.network == network; }) > 0;
}

Status BanList::save() {
  // A JSON string is a TOML one too.
  std::string text =
      fmt::format("# Read when shackle-server starts, and rewritten by each ban and unban.\nversion = {}\n",
                  format_version);
  for (const Ban& ban : bans_) {
    text += fmt::format("\n[[ban]]\naddress = \"{}\"\n", ban.network.text());
    if (!ban.name.empty()) text += fmt::format("name = {}\n", json_string(printable(ban.name)));
    if (!ban.reason.empty()) text += fmt::format("reason = {}\n", json_string(printable(ban.reason)));
    if (ban.until) text += fmt::format("until = \"{}\"\n", utc_text(*ban.until));
  }
  Status written = text.size() <= largest_toml_bytes
                       ? write_file_atomically(path_, text)
                       : Error{fmt::format("{} would be too large to read", path_.string())};
  unsaved_ = !written;
  stamp_ = stamp_now();
  return written;
}

std::optional<std::string> BanList::why_banned(std::string_view peer, std::time_t now) const {
  const std::optional<Network> household = Network::of_peer(peer);
  for (const Ban& ban : bans_) {
    // A block within an IPv6 household bans all of that, which can use any of its addresses.
    if (!household || !ban.holds_at(now) || !(ban.network.holds(*household) || household->holds(ban.network)))
      continue;
    return fmt::format("you are banned from this server{}{}",
                       ban.until ? " until " + utc_text(*ban.until) : "",
                       ban.reason.empty() ? "" : ": " + ban.reason);
  }
  return std::nullopt;
}

}  // namespace shackle
