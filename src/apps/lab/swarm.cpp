#include "shackle/lab/swarm.hpp"

#include <chrono>
#include <thread>

#include <fmt/format.h>

#include "apps/lab/commands.hpp"
#include "apps/rules/rules.hpp"
#include "shackle/http/connect.hpp"
#include "shackle/net/simulated_link.hpp"

namespace shackle::lab {
namespace {

/// Advances it at 60 frames a second, or as near as it can, for as long as `going`.
void run_swarm_while(Swarm& swarm, const std::function<bool()>& going) {
  for (double before = steady_seconds(); going();) {
    std::this_thread::sleep_for(std::chrono::duration<double>{before + tick_seconds - steady_seconds()});
    const double now = steady_seconds();
    swarm.advance(now - std::exchange(before, now));
  }
}

}  // namespace

Failures swarm_command(const Options& options) {
  Result<ServerAddress> address = parse_server_address(options.connect);
  if (!address) return Error{"--connect: " + address.error().message};
  address->tcp_only = address->tcp_only || options.tcp;
  const Result<LinkConditions> conditions =
      options.link ? parse_link_conditions(*options.link) : LinkConditions{};
  if (!conditions) return Error{"--link: " + conditions.error().message};

  std::uint64_t links = 0;
  const auto dial = [&]() -> Result<std::unique_ptr<Link>> {
    // These clients have no secrets, so they take any server and leave the player's known ones alone.
    Result<std::unique_ptr<Link>> link = http::connect_to_server(*address, nullptr);
    if (!link || !options.link) return link;
    return simulate_link(*std::move(link), *conditions, ++links);
  };
  SwarmRoom room{options.room, {}, options.name};
  if (options.match.mode) room.create = GameChoice{*options.match.mode, options.match.players};
  Swarm swarm{options.clients, dial, make_shared_rules, choose_seed(options.match), std::move(room)};
  run_swarm_while(swarm, [&] { return swarm.joining(); });
  const double end = steady_seconds() + options.seconds;
  run_swarm_while(swarm, [&] { return steady_seconds() < end && !swarm.gone(); });

  const SwarmReport report = swarm.report();
  fmt::print("{}\n", options.json ? as_json(report) : as_text(report));
  if (options.json && report.played_seconds == 0)
    fmt::print(stderr, "No client was alive in a match, so bandwidth was not measured.\n");
  return report.failures;
}

}  // namespace shackle::lab
