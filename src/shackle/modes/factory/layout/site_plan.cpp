#include "shackle/modes/factory/layout/site_plan.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/modes/factory/layout/levers.hpp"

namespace shackle::factory {
namespace {

constexpr int quarter_turns = 4;
constexpr int places_tried_a_room = 40;
constexpr int misfits_an_attempt = 20;

template <class Point>
Point turned(Point point, int turns) {
  for (int turn = 0; turn < turns; ++turn) point = {point.y, -point.x};
  return point;
}

/// A place in a wall where a door may go.
struct Socket {
  glm::ivec2 at{0};
  int side = 0;  ///< A `Compass`, which counts quarter turns too.
  RoomId room;
};

std::vector<Socket> sockets_of(const HallKind& kind) {
  const glm::ivec2 half = kind.half();
  std::vector<Socket> sockets;
  sockets.reserve(kind.north.size() + kind.west.size() + kind.south.size() + kind.east.size());
  for (const int x : kind.north) sockets.push_back({{x, -half.y}, 0, {}});
  for (const int z : kind.west) sockets.push_back({{-half.x, z}, 1, {}});
  for (const int x : kind.south) sockets.push_back({{x, half.y}, 2, {}});
  for (const int z : kind.east) sockets.push_back({{half.x, z}, 3, {}});
  return sockets;
}

Plot plot_of(const Chamber& chamber, glm::ivec2 centre, int turns) {
  return {centre, glm::abs(turned(chamber.half(), turns)), turns};
}

/// One attempt at a plan. It grows from the first room, by fitting a socket of each new room to a free one.
class SiteGrowth {
 public:
  SiteGrowth(const HallTable& table, Random& random) : table_(table), random_(random) {
    for (const HallKind& kind : table.kinds) weights_.push_back(kind.weight);
    weights_[table.first_kind.index()] = 0;
    const HallKind& first = table.kinds[table.first_kind];
    add({table.first_kind, plot_of(first, {0, 0}, random.between(0, quarter_turns - 1))}, sockets_of(first));
  }

  /// None if the rooms hem each other in first.
  std::optional<SitePlan> grow_to(std::size_t count) && {
    for (int misfits = 0; plan_.rooms.size() < count;) {
      if (free_.empty() || misfits == misfits_an_attempt) return std::nullopt;
      const HallKindId kind{random_.weighted(weights_, [](float weight) { return weight; })};
      const std::vector<Socket> sockets = sockets_of(table_.kinds[kind]);
      const std::optional<Plot> plot = find_plot(table_.kinds[kind], sockets);
      if (!plot) {
        ++misfits;
        continue;
      }
      add({kind, *plot}, sockets);
      float& weight = weights_[kind.index()];
      weight = std::max(weight * table_.repeat_weight, std::numeric_limits<float>::min());
    }
    return std::move(plan_);
  }

 private:
  std::optional<Plot> find_plot(const HallKind& kind, std::span<const Socket> sockets) {
    const bool seeks_loop = random_.chance(table_.loop_chance);
    std::optional<Plot> found;
    for (int tries = 0; tries < places_tried_a_room; ++tries) {
      const Socket& host = draw_host();
      const Socket& own = sockets[random_.below(sockets.size())];
      const int turns = (host.side + 2 + quarter_turns - own.side) % quarter_turns;
      const Plot plot = plot_of(kind, host.at - turned(own.at, turns), turns);
      if (std::ranges::any_of(plan_.rooms, [&](const auto& room) { return room.plot.overlaps(plot); }))
        continue;
      found = plot;
      if (!seeks_loop || meetings(plot, sockets).size() > 1) break;
    }
    return found;
  }

  const Socket& draw_host() {
    RoomId room;
    if (plan_.rooms.size() <= static_cast<std::size_t>(table_.first_doors)) {
      room = RoomId{0};
    } else if (random_.chance(table_.sprawl_chance)) {
      room = RoomId{plan_.rooms.size() - 1};
    }
    const auto own = std::ranges::equal_range(free_, room, {}, &Socket::room);
    const std::span<const Socket> choices = own.empty() ? std::span{free_} : std::span<Socket>{own};
    return choices[random_.below(choices.size())];
  }

  /// The free sockets that a room on this plot would meet with its own, one for each neighbour.
  std::vector<Socket> meetings(const Plot& plot, std::span<const Socket> sockets) const {
    std::vector<Socket> met;
    for (const Socket& own : sockets) {
      const glm::ivec2 at = plot.centre + turned(own.at, plot.turns);
      const auto other = std::ranges::find(free_, at, &Socket::at);
      if (other != free_.end() && std::ranges::find(met, other->room, &Socket::room) == met.end()) {
        met.push_back(*other);
      }
    }
    return met;
  }

  void add(const SitePlan::Room& room, std::span<const Socket> sockets) {
    const RoomId id{plan_.rooms.size()};
    const Plot& plot = room.plot;
    for (const Socket& other : meetings(plot, sockets)) {
      plan_.doorways.push_back({{other.room, id}, other.at, static_cast<Compass>(other.side)});
    }
    // A socket in a shared wall is spent, whether or not it became a door.
    const auto touches = [](const Plot& neighbour, glm::ivec2 at) {
      return std::abs(at.x - neighbour.centre.x) <= neighbour.half.x &&
             std::abs(at.y - neighbour.centre.y) <= neighbour.half.y;
    };
    std::erase_if(free_, [&](const Socket& socket) { return touches(plot, socket.at); });
    for (const Socket& own : sockets) {
      const glm::ivec2 at = plot.centre + turned(own.at, plot.turns);
      if (std::ranges::any_of(plan_.rooms, [&](const auto& other) { return touches(other.plot, at); }))
        continue;
      free_.push_back({at, (own.side + plot.turns) % quarter_turns, id});
    }
    plan_.rooms.push_back(room);
  }

  const HallTable& table_;
  Random& random_;
  std::vector<float> weights_;  ///< By kind.
  std::vector<Socket> free_;    ///< In order of room.
  SitePlan plan_;
};

std::vector<Vec2> centres_of(const SitePlan& plan) {
  std::vector<Vec2> centres;
  centres.reserve(plan.rooms.size());
  for (const SitePlan::Room& room : plan.rooms) centres.emplace_back(room.plot.centre);
  return centres;
}

// Room 0 wins every tie, so if it has no lever it is no extreme either.
bool keeps_the_rules(const SitePlan& plan, const HallTable& table) {
  std::vector<int> doors(plan.rooms.size());
  for (const SitePlan::Doorway& doorway : plan.doorways) {
    for (const RoomId room : doorway.rooms) ++doors[room.index()];
  }
  std::vector<bool> used(table.kinds.size());
  for (const SitePlan::Room& room : plan.rooms) used[room.kind.index()] = true;

  const bool branches = std::ranges::max(doors) > 2;
  const bool loops = plan.doorways.size() >= plan.rooms.size();
  const bool varied = std::count(used.begin(), used.end(), true) >=
                      std::min<std::ptrdiff_t>(table.least_kinds, std::ssize(plan.rooms));
  return branches && loops && varied && std::ranges::find(plan.levers, RoomId{0}) == plan.levers.end();
}

Plot arena_plot(const SitePlan& plan, const ArenaKind& arena) {
  int south = 0;
  for (const SitePlan::Room& room : plan.rooms)
    south = std::max(south, room.plot.centre.y + room.plot.half.y);
  return plot_of(arena, {0, south + arena.gap + arena.half().y}, 0);
}

std::vector<Spot> draw_containers(const HallKind& kind, const Plot& plot, float chance, Random& random) {
  const std::size_t certain = random.below(kind.containers.size());
  std::vector<Spot> containers;
  for (std::size_t index = 0; index < kind.containers.size(); ++index) {
    if (index == certain || random.chance(chance))
      containers.push_back(plot.to_world(kind.containers[index]));
  }
  return containers;
}

}  // namespace

Vec3 Plot::to_world(Vec3 local) const {
  return at_height(Vec2{centre} + turned(map_point(local), turns), local.y);
}

std::optional<SitePlan> plan_site(const HallTable& table, Random& random) {
  // Drawn once, or the counts that are easiest to build would be the commonest.
  const auto count = static_cast<std::size_t>(random.between(table.rooms[0], table.rooms[1]));
  for (int attempt = 0; attempt < most_site_attempts; ++attempt) {
    std::optional<SitePlan> plan = SiteGrowth{table, random}.grow_to(count);
    if (!plan) continue;
    plan->levers = lever_rooms(centres_of(*plan));
    if (!keeps_the_rules(*plan, table)) continue;
    plan->arena = arena_plot(*plan, table.arena);
    return plan;
  }
  return std::nullopt;
}

Layout layout_of(const SitePlan& plan, const HallTable& table, Random& random) {
  Layout layout;
  std::vector<int> uses(table.kinds.size());
  for (const auto& [id, plot] : plan.rooms) {
    const HallKind& kind = table.kinds[id];
    const int use = ++uses[id.index()];
    layout.rooms.push_back({use == 1 ? kind.name : fmt::format("{} {}", kind.name, use),
                            plot.bounds(kind.height), std::nullopt,
                            draw_containers(kind, plot, table.container_chance, random)});
  }
  for (const RoomId id : plan.levers) {
    const SitePlan::Room& room = plan.rooms[id.index()];
    layout.rooms[id.index()].lever = room.plot.to_world(table.kinds[room.kind].lever);
  }
  for (const SitePlan::Doorway& doorway : plan.doorways) {
    layout.passages.push_back({doorway.rooms, at_height(Vec2{doorway.at}, 0)});
  }
  layout.start = plan.rooms.front().plot.to_world(table.start);
  layout.teleporter = plan.rooms.front().plot.to_world(table.teleporter);
  layout.arena = {plan.arena.bounds(table.arena.height), plan.arena.to_world(table.arena.arrival),
                  plan.arena.to_world(table.arena.boss), table.arena.building_points};
  for (Vec3& point : layout.arena.building_points) point = plan.arena.to_world(point);
  return layout;
}

}  // namespace shackle::factory
