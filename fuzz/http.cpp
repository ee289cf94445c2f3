// The web port's routes and the admin's orders, and the small parsers of text. Beast parses HTTP itself.

#include "fuzz/target.hpp"
#include "shackle/http/site.hpp"
#include "shackle/net/network.hpp"
#include "shackle/operation/admin.hpp"
#include "shackle/operation/log_format.hpp"
#include "shackle/operation/utc.hpp"
#include "shackle/server/tidy_text.hpp"
#include "shackle/transport/address.hpp"
#include "support/online.hpp"
#include "support/temp_folder.hpp"

namespace shackle::fuzz {
namespace {

void read_as_text(const std::string& text) {
  static_cast<void>(parse_server_address(text));
  static_cast<void>(parse_link_conditions(text));
  static_cast<void>(http::parse_path_prefix(text));
  Ticket::parse(text);
  parse_utc(text);
  is_local_peer(text);
  if (const Result<Network> network = Network::parse(text))
    SHACKLE_ASSERT(*Network::parse(network->text()) == *network);
  SHACKLE_ASSERT(tidy_text(text, longest_name_bytes).size() <= longest_name_bytes);
  for (const LogFormat format : {LogFormat::text, LogFormat::json})
    SHACKLE_ASSERT(format_log({text}, format, {}).find_first_of("\n\r\x1b") == std::string::npos);
}

/// An input's lines are a method, a target, the value of every field, and a body.
void ask(ByteSpan input) {
  static const test::TempFolder folder;
  static test::Online online{{"match.players=2"}};
  static BanList bans = test::must(BanList::load(folder.path() / "bans.toml"));
  static const ResultLog results{folder.path() / "results.jsonl"};
  static const ServerLog log = [](const LogEntry& /*entry*/) {};
  static const http::Site site{
      {}, "/shackle", true, [](std::string_view path, const http::Request& request) {
        // Draining cannot be undone, and would end all that follows.
        const bool is_order = path.starts_with("admin/") && path != "admin/drain";
        if (!is_order) return std::optional<http::Response>{};
        return std::optional{obey_admin({online.server, bans, results, log}, path.substr(6), request)};
      }};
  if (online.server.idle()) {
    online.people.clear();
    online.join({{"Ann"}});
    online.run(0.1);
  }
  online.log.clear();

  std::array<std::string, 4> lines;
  std::string_view rest = text_of(input);
  for (std::string& line : lines) {
    line = &line == &lines.back() ? rest : rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  const auto& [method, target, field, body] = lines;
  read_as_text(field);
  site.answer({method, target, field, field, field, field, body == "upgrade", body != "plain", field,
               "192.0.2.1:1", body});
  if (bans.all().size() > 8) std::filesystem::remove(folder.path() / "bans.toml");
  while (bans.all().size() > 8) bans.remove(Network{bans.all().front().network});
}

std::vector<Bytes> requests() {
  std::vector<Bytes> seeds;
  for (const char* const text :
       {"GET\n/shackle/?room=BCDFG\ngzip;q=0.5, br\n", "GET\n/socket\nshackle, shackle-sealed\nupgrade",
        "HEAD\n/\n[2001:db8::1]:80\nplain", "GET\n/admin/list\nhttps://example.org/games/\n",
        "GET\n/admin/bans\nping=150,loss=5\n", "GET\n/admin/results\n2027-01-31T18:00:00Z\n",
        "POST\n/admin/kick\n203.0.113.0/24\n{\"player\":\"ann\",\"reason\":\"no\"}",
        "POST\n/admin/ban\n00112233445566778899aabbccddeeff\n{\"address\":\"2001:db8::/32\",\"minutes\":5}",
        "POST\n/admin/unban\n\n{\"address\":\"192.0.2.1\"}",
        "POST\n/admin/mute\n\n{\"player\":1,\"minutes\":1.5}", "POST\n/admin/unmute\n\n{\"player\":\"Ann\"}",
        "POST\n/admin/announce\n\n{\"text\":\"hello\",\"room\":\"BCDFG\"}",
        "POST\n/admin/close\n\n{\"room\":\"BCDFG\"}"})
    seeds.push_back(bytes_of(text));
  return seeds;
}

}  // namespace

Target http_target() { return {"http", ask, requests}; }

}  // namespace shackle::fuzz
