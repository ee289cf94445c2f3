// A race as a client predicts it: the game's own cards and balls, on a road that needs no server to build.

#include "determinism/scene.hpp"
#include "shackle/core/hash.hpp"
#include "shackle/core/wire.hpp"
#include "shackle/modes/race/shared/rolling.hpp"

namespace shackle::scene {
namespace {

constexpr Tick race_ticks = 40 * ticks_per_second;
constexpr float half_road = 5;
constexpr float slab_metres = 5;
constexpr int slabs = 8;

/// A bend with a wall along its left. Its obstacles are of the kit's first shape.
race::Segment add_bend(Level& level, int turn) {
  race::Segment bend;
  bend.road = KitId{level.kit.size()};
  bend.turn = turn;
  KitShape& road = level.kit.emplace_back();
  const float turn_a_slab = static_cast<float>(turn) / slabs;
  race::Station station;
  station.strips.push_back({-half_road, half_road});
  for (int slab = 0; slab < slabs; ++slab) {
    bend.line.push_back(station);
    const float yaw = station.yaw + turn_a_slab / 2;
    const Vec3 middle = station.at + forward_of(yaw) * (slab_metres / 2);
    road.solids.push_back(turned_block(middle - up * 0.5F, {2 * half_road, 1, slab_metres + 1}, yaw));
    road.solids.push_back(turned_block(middle - right_of(yaw) * half_road, {0.5F, 3, slab_metres}, yaw));
    bend.pickups.push_back({station.metres + 1, static_cast<float>(slab % 3 - 1) * 2, 0.8F});
    station.metres += slab_metres;
    station.at += forward_of(yaw) * slab_metres;
    station.yaw += turn_a_slab;
  }
  bend.line.push_back(station);
  bend.obstacles = {{KitId{0}, {12, -2, 0}, 20, {.slide = {2, 0, 0}}, 0},
                    {KitId{0}, {22, 2, 0}, 0, {.spin = 1}, 8},
                    {KitId{0}, {32, 0, 0}, 35, {.swing = 40, .phase = 0.3F}, 0}};
  bend.boosters = {{{17, 0, 0}}};
  return bend;
}

Level make_road(race::Manual manual) {
  Level level;
  level.materials.add("stone", {});
  level.kit.push_back({{turned_block(up * 0.8F, {1.6F, 1.6F, 0.6F})}});
  race::Plan plan{std::move(manual), {}, {}};
  plan.venues.resize(plan.manual.race.tracks.size(), {"", "", 1});
  plan.segments.add("left", add_bend(level, 24));
  plan.segments.add("right", add_bend(level, -24));
  level.annex = to_bytes(plan);
  return level;
}

/// Between them, the decks hold every card twice over.
void line_up(race::Rules& rules) {
  race::State& state = rules.state;
  state.phase = race::Phase::countdown;
  while (!state.track.pieces.full())
    state.track.pieces.push_back({race::SegmentId{state.track.pieces.size() % 2}});
  race::lay_out(state.track, rules.plan());
  for (std::size_t seat = 0; seat < state.racers.size(); ++seat) {
    race::Racer& racer = state.racers[seat];
    std::vector<std::uint8_t> kinds;
    for (std::size_t kind = seat % 2; kind < rules.manual().cards.size(); kind += 2)
      kinds.push_back(static_cast<std::uint8_t>(kind));
    racer.deck = Deck::deal(kinds);
    racer.present = true;
    racer.ball.radius = rules.manual().ball.radius;
    racer.headway.across = 2 * static_cast<float>(seat) - 3;
    race::put_down(racer, 4, rules);
  }
}

/// Heads for the next seat's side of the road, and waits for it when far ahead, so that they keep meeting.
Command drive(const race::State& state, std::size_t seat, Random& random) {
  const race::Headway& own = state.racers[seat].headway;
  const race::Headway& rival = state.racers[(seat + 1) % state.racers.size()].headway;
  Command command;
  command.move.x = glm::clamp((rival.across - own.across) / 4 + random.uniform(-0.5F, 0.5F), -0.7F, 0.7F);
  command.move.y = own.along > rival.along + 4 ? 0.1F : 0.7F;
  if (random.chance(0.02F)) command.request = race::ask(race::Verb::play, random.below(hand_slots));
  quantise(command);
  return command;
}

void count_happenings(const race::Rules& rules, Tally& tally) {
  constexpr float touch_metres = 0.05F;
  const race::State& state = rules.state;
  for (const race::Racer& racer : state.racers) {
    for (std::size_t index = 0; index < count_of<race::Moment>; ++index)
      tally[std::string{name_of(static_cast<race::Moment>(index))}] += racer.since.values[index] == 0 ? 1 : 0;
    for (const Card& card : racer.deck.active) ++tally[rules.card(card.kind).ability];
    if (racer.since[race::Moment::bumped] != 0) continue;
    const Ball& ball = racer.ball;
    if (rules.track().obstacle_contact(ball.position, ball.radius + touch_metres, racer.headway.along,
                                       state.tick - 1))
      ++tally["obstacle"];
    for (const race::Racer& other : state.racers) {
      const float gap = glm::distance(ball.position, other.ball.position) - ball.radius - other.ball.radius;
      if (&other != &racer && gap < touch_metres) ++tally["ball on ball"];
    }
  }
  for (const race::Hazard& hazard : state.hazards) tally["burst"] += hazard.burst ? 1 : 0;
}

}  // namespace

Status play_race(const DataFolders& data) {
  const std::vector<std::string> settings{"race.energy.per_second=2", "cards.swap.cost=4"};
  const Result<RuleSet> rule_set = RuleSet::load(data, "race", settings);
  if (!rule_set) return rule_set.error();
  const Result<Tables> tables = rule_set->tables<Tables>();
  if (!tables) return tables.error();
  const Result<race::Manual> manual = rule_set->tables<race::Manual>();
  if (!manual) return manual.error();
  const Level level = make_road(*manual);
  race::Rules rules;
  if (Status adopted = rules.adopt({&*tables, &level, nullptr}); !adopted) return adopted;
  line_up(rules);

  Random random{scene_seed, "race"};
  std::vector<std::optional<Command>> commands(rules.state.racers.size());
  Tally tally;
  while (rules.state.tick < race_ticks) {
    for (std::size_t seat = 0; seat < commands.size(); ++seat)
      commands[seat] = drive(rules.state, seat, random);
    rules.step_live(commands);
    count_happenings(rules, tally);
    if (rules.state.tick % ticks_per_second != 0) continue;
    // A client goes on from the state as it reads it.
    const Bytes sent = to_bytes(rules.state);
    BitReader reader{sent};
    rules.read_state(reader);
    if (reader.failed()) return Error{"the race's state could not be read back"};
    print_hash("race", rules.state.tick, hash_of(rules.state));
  }

  std::vector<std::string> wanted{"ball on ball", "obstacle", "landed", "gleaned", "boosted",
                                  "struck",       "swapped",  "burst",  "put_back"};
  for (const race::CardKind& card : manual->cards) wanted.push_back(card.ability);
  return check_reached("race", tally, wanted);
}

}  // namespace shackle::scene
