#include "apps/games/room_events.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/format.h>

#include "shackle/server/match.hpp"
#include "shackle/sim/event_json.hpp"

namespace shackle {
namespace {

std::string why_unwritable(const std::filesystem::path& path) {
  return fmt::format("cannot write {}: {}", path.string(), std::generic_category().message(errno));
}

class EventFile {
 public:
  EventFile(std::filesystem::path path, Log log)
      : path_(std::move(path)), log_(std::move(log)), out_(path_) {}

  bool good() const { return out_.good(); }
  void write(std::string_view lines) {
    if (lines.empty() || !good()) return;
    out_ << lines << std::flush;
    if (!good() && log_) log_("the event log has stopped: " + why_unwritable(path_));
  }

 private:
  std::filesystem::path path_;
  Log log_;
  std::ofstream out_;
};

/// The part of a scenario's `actor` line that every game has, and the seat, which outlasts a link.
struct PersonLine {
  static constexpr std::string_view type = "actor";
  ActorId actor;
  std::size_t seat = 0;
  Vec3 position{0};
  Vec3 velocity{0};
  Move move = Move::walk;
  float health = 0;
  float yaw = 0;

  static void fields(auto& field) {
    field("actor", &PersonLine::actor);
    field("seat", &PersonLine::seat);
    field("pos", &PersonLine::position);
    field("vel", &PersonLine::velocity);
    field("move", &PersonLine::move);
    field("health", &PersonLine::health);
    field("yaw", &PersonLine::yaw);
  }
};

/// A `MatchWatcher`.
class MatchEvents {
 public:
  MatchEvents(std::shared_ptr<EventFile> file, std::string_view room, std::uint64_t number)
      : file_(std::move(file)),
        opening_(fmt::format(R"({{"room": {}, "match": {}, )", json_string(room), number)) {}

  void operator()(const Match& match, std::span<const Player> players) {
    const World& world = match.world();
    names_.resize(players.size());
    for (std::size_t seat = 0; seat < players.size(); ++seat) names_[seat] = players[seat].name;
    const EventNames names{names_, &world.tables.items, &world.level.materials};

    lines_.clear();
    for (const Event& event : world.events) add(event_json(event, names));
    // As in a trace, a line has the number of the tick that has just been run.
    const Tick tick = world.tick - 1;
    for (std::size_t seat = 0; seat < players.size() && tick % logged_actor_ticks == 0; ++seat) {
      if (!players[seat].bot) add(line_json(tick, line_of(match, ActorId{seat}), names));
    }
    note_live_positions(match);
    file_->write(lines_);
  }

 private:
  void add(std::string object) {
    // The factory's events name a room of its level, and an object may not have one key twice.
    constexpr std::string_view own_room = R"(, "room": )";
    if (const std::size_t at = object.find(own_room); at != std::string::npos)
      object.replace(at, own_room.size(), R"(, "level_room": )");
    lines_.append(opening_).append(object, 1).push_back('\n');
  }

  PersonLine line_of(const Match& match, ActorId actor) const {
    const Character& character = match.world()[actor];
    const Mover& mover = character.mover;
    PersonLine line{actor,      actor.index(),    mover.position, mover.velocity,
                    mover.move, character.health, character.yaw};
    if (const SharedRules& rules = match.mode().shared(); rules.is_live()) {
      line.position = rules.live_position(actor);
      if (!live_positions_.empty())
        line.velocity = (line.position - live_positions_[actor.index()]) / tick_seconds;
    }
    return line;
  }

  void note_live_positions(const Match& match) {
    const SharedRules& rules = match.mode().shared();
    live_positions_.resize(rules.is_live() ? names_.size() : 0);
    for (std::size_t seat = 0; seat < live_positions_.size(); ++seat)
      live_positions_[seat] = rules.live_position(ActorId{seat});
  }

  std::shared_ptr<EventFile> file_;
  std::string opening_;
  std::vector<std::string> names_;
  std::vector<Vec3> live_positions_;  ///< Of the tick before, since a live game tells no velocities.
  std::string lines_;
};

}  // namespace

Result<WatchMatch> log_room_events(const std::filesystem::path& path, Log log) {
  auto file = std::make_shared<EventFile>(path, std::move(log));
  if (!file->good()) return Error{why_unwritable(path)};
  return WatchMatch{[file](std::string_view room, std::uint64_t number) -> MatchWatcher {
    return MatchEvents{file, room, number};
  }};
}

}  // namespace shackle
