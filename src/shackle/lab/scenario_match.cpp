#include "shackle/lab/scenario_match.hpp"

#include "shackle/client/client_match.hpp"
#include "shackle/net/memory_network.hpp"
#include "shackle/replication/uplink.hpp"
#include "shackle/sim/step.hpp"

namespace shackle::lab {
namespace {

constexpr MatchNumber scenario_match_number = 1;
// Long enough for several round trips at the longest ping that a file may give.
constexpr Tick warm_up_ticks = 6 * ticks_per_second;
// Frames are shorter than ticks, so that no frame holds two and each tick gets its own scripted command.
constexpr int frames_per_tick = 2;

// A team's number is the seat of its first member.
void assign_teams(World& world, const ScenarioFile& file) {
  for (std::size_t seat = 0; seat < file.actors.size(); ++seat) {
    const std::optional<int> team = file.actors[seat].team;
    const auto first = std::ranges::find(file.actors, team, &ScenarioActor::team) - file.actors.begin();
    world.characters[seat].team = team ? static_cast<Team>(first) : static_cast<Team>(seat);
  }
  // A chained actor that names no team is on its partner's.
  for (std::size_t seat = 0; seat < file.actors.size(); ++seat) {
    const ActorId partner = world.characters[seat].chained_to = file.partner_of(seat);
    if (partner && !file.actors[seat].team) world.characters[seat].team = world[partner].team;
  }
}

/// Straight if that is clear, and otherwise round the nearer side of what is between, or over it.
ChainPath lay_round(Vec3 first, Vec3 last, const Space& space) {
  constexpr float step_metres = 0.25F;
  constexpr int most_steps = 20;
  ChainPath path = lay_chain(first, last, space);
  const Vec3 aside = normalized_or(glm::cross(last - first, up));
  for (int step = 1; step <= most_steps && !path.attached(); ++step) {
    for (const Vec3 way : {aside, -aside, up}) {
      const Vec3 corner = (first + last) / 2.0F + way * (step_metres * static_cast<float>(step));
      if (path.attached() || !lay_chain(corner, last, space).attached()) continue;
      path = lay_chain(first, corner, space);
      if (path.attached()) path.points.push_back(last);
    }
  }
  return path;
}

void lay_chains(World& world) {
  const auto anchor = [&](ActorId actor) {
    return chain_anchor(world[actor].mover.position, world.tables.body);
  };
  for (const Character& character : world.characters) {
    const ActorId actor = world.id_of(character);
    if (character.chained_to && actor < character.chained_to)
      world.chains[actor.index()] =
          lay_round(anchor(actor), anchor(character.chained_to), world.collision.fixed());
  }
}

void populate(World& world, const ScenarioFile& file) {
  const Items& items = world.tables.items;
  assign_teams(world, file);
  for (std::size_t seat = 0; seat < file.actors.size(); ++seat) {
    const ScenarioActor& actor = file.actors[seat];
    Character& character = world.characters[seat];
    set_physique(character, actor.body, world.tables);
    character.mover.position = actor.at;
    character.yaw = wrap_degrees(actor.yaw);
    character.health = actor.health.value_or(character.health);
    character.immortal = actor.immortal;
    if (actor.weapon) character.inventory.issue(items.find(*actor.weapon), items);
    for (const std::string& name : actor.carries) character.inventory.issue(items.find(name), items);
  }
  for (const ScenarioItem& item : file.items)
    world.place({fresh_stack(items.find(item.name), items), item.at});
  lay_chains(world);
}

/// Keeps everyone where the file puts them until the scenario starts. Both ends apply it, so the start is
/// predicted like any other tick.
class StartingGate final : public SharedRules {
 public:
  StartingGate(Tick start, Vec3 place) : start_(start), place_(place) {}

  void before_move(Character& character, const Command& /*command*/, Tick tick) const override {
    if (tick <= start_) character.mover = {.position = place_};
  }
  void write_state(BitWriter& /*writer*/) const override {}
  void read_state(BitReader& /*reader*/) override {}

 private:
  Tick start_;
  Vec3 place_;
};

}  // namespace

/// No rules and no end, apart from each actor's gate.
class ScenarioMatch::Rules final : public Mode, private SharedRules {
 public:
  Rules(const World& world, const ScenarioFile& file) : world_(world) {
    const auto has_ping = [](const ScenarioActor& actor) { return actor.ping_ms.has_value(); };
    start_ = std::ranges::any_of(file.actors, has_ping) ? warm_up_ticks : 0;
    for (const ScenarioActor& actor : file.actors) gates_.emplace_back(start_, actor.at);
  }

  Tick start() const { return start_; }
  const StartingGate& gate(ActorId actor) const { return gates_[actor.index()]; }

  const SharedRules& shared() const override { return *this; }
  void set_up(World& /*world*/) override {}
  void before_step(World& /*world*/) override {}
  void after_step(World& /*world*/) override {}
  const std::optional<Outcome>& outcome() const override { return never_; }

 private:
  void before_move(Character& character, const Command& command, Tick tick) const override {
    gate(world_.id_of(character)).before_move(character, command, tick);
  }
  void write_state(BitWriter& /*writer*/) const override {}
  void read_state(BitReader& /*reader*/) override {}

  const World& world_;
  Tick start_ = 0;
  std::vector<StartingGate> gates_;
  std::optional<Outcome> never_;
};

/// Both ends of one actor's connection. Without a ping, what the feed sends is thrown away.
class ScenarioMatch::Attendee {
 public:
  Attendee(const World& world, ActorId actor, std::optional<float> ping_ms, const StartingGate& gate)
      : actors_{actor},
        listener_(network_.listen()),
        far_end_(network_.connect()),
        near_end_(listener_->accept()),
        feed_(scenario_match_number, actors_, world.tables),
        uplink_(scenario_match_number, actors_, world) {
    if (!ping_ms) return;
    network_.set_conditions({.delay_seconds = *ping_ms / 2000});
    client_.emplace(Setting{&world.tables, &world.level, &world.collision},
                    std::make_unique<StartingGate>(gate), scenario_match_number, actors_, false);
  }

  Feed& feed() { return feed_; }
  void send() {
    feed_.send_news(*near_end_);
    feed_.send_snapshot(*near_end_);
  }

  Command next_command(const World& world, const ScenarioScript& script, Tick start) {
    for (int frame = 0; frame < frames_per_tick; ++frame) run_frame(script, start);
    while (const auto packet = near_end_->receive()) uplink_.take(packet->bytes, world.tick, feed_);
    return client_ ? uplink_.command(0, world.tick) : script.command(world.tick - start, actors_[0], world);
  }

 private:
  void run_frame(const ScenarioScript& script, Tick start) {
    constexpr double seconds = 1.0 / (ticks_per_second * frames_per_tick);
    network_.advance(seconds);
    while (const auto packet = far_end_->receive()) {
      if (client_) deliver(*packet, *client_);
    }
    if (!client_) return;
    const WorldView* view = client_->view(0);
    if (view == nullptr) return client_->advance(seconds, {}, *far_end_);
    const Tick tick = client_->next_tick();
    Command command = script.command(tick - start, *view);
    if (std::exchange(scripted_tick_, tick) == tick) command.request = Nothing{};
    client_->advance(seconds, {&command, 1}, *far_end_);
  }

  static void deliver(const Packet& packet, ClientMatch& client) {
    if (packet.channel == Channel::unreliable) return client.take_snapshot(packet.bytes);
    const Result<ServerMessage> message = decode_server_message(packet.bytes);
    SHACKLE_ASSERT(message);
    const auto* start = std::get_if<MatchStart>(&*message);
    const auto* news = start != nullptr ? &start->news : std::get_if<News>(&*message);
    const bool taken = news != nullptr && client.take_news(*news);
    SHACKLE_ASSERT(taken);
  }

  std::array<ActorId, 1> actors_;
  MemoryNetwork network_;
  std::unique_ptr<Listener> listener_;
  std::unique_ptr<Link> far_end_;
  std::unique_ptr<Link> near_end_;
  Feed feed_;
  Uplink uplink_;
  std::optional<ClientMatch> client_;
  Tick scripted_tick_ = -1;
};

ScenarioMatch::ScenarioMatch(const Setting& setting, const ScenarioFile& file)
    : world_(setting, file.seed),
      script_(file),
      rules_(std::make_unique<Rules>(world_, file)),
      commands_(file.actors.size()) {
  populate(world_, file);
  bulletin_.emplace(world_, *rules_, file.actor_names());
  for (std::size_t seat = 0; seat < file.actors.size(); ++seat) {
    const ActorId actor{seat};
    attendees_.push_back(
        std::make_unique<Attendee>(world_, actor, file.actors[seat].ping_ms, rules_->gate(actor)));
  }
  while (world_.tick < start()) step();
}

ScenarioMatch::~ScenarioMatch() = default;

Tick ScenarioMatch::start() const { return rules_->start(); }

void ScenarioMatch::step() {
  for (std::size_t seat = 0; seat < commands_.size(); ++seat)
    commands_[seat] = attendees_[seat]->next_command(world_, script_, start());
  step_world(world_, *rules_, commands_);
  bulletin_->follow();
  // The first tick too, so that every line of the trace has something to say of who is known.
  if (world_.tick % world_.tables.match.ticks_per_snapshot() != 0 && world_.tick != 1)
    return bulletin_->fog->look_between_snapshots();
  std::vector<Feed*> feeds;
  feeds.reserve(attendees_.size());
  for (const auto& attendee : attendees_) feeds.push_back(&attendee->feed());
  publish(*bulletin_, feeds);
  for (const auto& attendee : attendees_) attendee->send();
  bulletin_->events.clear();
}

std::vector<ActorId> ScenarioMatch::known_to(ActorId actor) const {
  std::vector<ActorId> known;
  for (std::size_t seat = 0; seat < attendees_.size(); ++seat) {
    if (seat != actor.index() && attendees_[actor.index()]->feed().sends(ActorId{seat}))
      known.emplace_back(seat);
  }
  return known;
}

}  // namespace shackle::lab
