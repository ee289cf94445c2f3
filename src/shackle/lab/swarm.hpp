#pragma once

#include <deque>

#include "shackle/client/client.hpp"
#include "shackle/lab/swarm_pilot.hpp"

namespace shackle::lab {

struct SwarmReport {
  int clients = 0;
  int connected = 0;  ///< Got into the room.
  int dropped = 0;    ///< Of those, lost the link before the end.
  // Means over the time that clients were alive in a match, which `played_seconds` sums.
  double down_kbps = 0;
  double up_kbps = 0;
  double ping_ms = 0;
  double played_seconds = 0;
  int shots = 0;
  double worst_down_kbps = 0;         ///< Of any one client, in any one of its seconds alive.
  std::vector<std::string> failures;  ///< A line for each reason, with how many it befell.
};

/// Where a swarm goes, by default to the server's own room, and what it is called there.
struct SwarmRoom {
  std::string code{};
  std::optional<GameChoice> create{};  ///< The first client opens it, and the rest follow.
  std::string name = "Swarm";          ///< Each client adds its number.
};

/// Real clients in one room of a server. It has no thread and no clock.
class Swarm {
 public:
  /// A client that is not in the room this long after dialling has failed.
  static constexpr double seconds_to_join = 60;
  /// Each is sent a level, so more at once would only wait on each other.
  static constexpr std::size_t most_joining = 8;

  using Dial = std::function<Result<std::unique_ptr<Link>>()>;

  Swarm(int clients, Dial dial, RulesFactory make_rules, std::uint64_t seed = 0, SwarmRoom room = {});

  void advance(double seconds);
  /// Whether any have yet to get in or fail.
  bool joining() const;
  /// Whether none are left.
  bool gone() const;
  SwarmReport report() const;

 private:
  struct Drone {
    SwarmPilot pilot;
    std::unique_ptr<Client> client{};  ///< Null once it has failed.
    double waited_seconds = 0;
    double next_ready_seconds = 0;
    double second_so_far = 0;
    std::uint64_t bytes_this_second = 0;
    bool connected = false;
    std::string failure{};

    bool joining() const { return client && !connected; }
  };

  void dial_more();
  void run(Drone& drone, double seconds);

  std::size_t wanted_;
  Dial dial_;
  RulesFactory make_rules_;
  std::uint64_t seed_;
  SwarmRoom room_;
  std::deque<Drone> drones_;
  Traffic played_traffic_;
  double played_seconds_ = 0;
  double ping_integral_ = 0;
  int shots_ = 0;
  double worst_down_kbps_ = 0;
};

std::string as_text(const SwarmReport& report);
std::string as_json(const SwarmReport& report);

}  // namespace shackle::lab
