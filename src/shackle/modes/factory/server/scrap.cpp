// Scrap on the floor and in containers.

#include "shackle/modes/factory/server/log_events.hpp"
#include "shackle/modes/factory/server/systems.hpp"

namespace shackle::factory {
namespace {

constexpr float longest_fall_metres = 20;
constexpr float taken_metres = 0.6F;
constexpr float pile_height_metres = 0.3F;
/// A pile looks a size larger from each of these.
constexpr std::array pile_sizes{1, 8, 25};

void earn(Run& run, int scrap) {
  run.state.scrap += scrap;
  run.tally.scrap += scrap;
}

Vec3 floor_under(Vec3 point, const Space& space) {
  const Vec3 fall = -up * longest_fall_metres;
  return point + fall * space.ray(point, point + fall, Blocks::movement).fraction;
}

void unlock_turret(Run& run) {
  std::vector<TurretKindId> locked = run.manual.turrets.ids();
  std::erase_if(locked, [&](TurretKindId kind) { return run.state.has(kind); });
  if (locked.empty()) return;
  const TurretKindId kind = locked[run.random.below(locked.size())];
  run.state.arsenal.push_back(kind);
  run.world.announce(game_event(TurretUnlocked{run.manual.turrets.name(kind)},
                                "Unlocked " + run.manual.turrets[kind].label));
}

}  // namespace

void drop_scrap(Run& run, Vec3 position, int scrap) {
  if (scrap == 0) return;
  const Vec3 floor = floor_under(position, run.world.space());
  const auto distance = [&](const Pile& pile) { return glm::distance(run.entity(pile).position, floor); };
  const auto nearest = std::ranges::min_element(run.piles, {}, distance);
  Pile* pile = nearest != run.piles.end() ? &*nearest : nullptr;
  if (pile == nullptr || distance(*pile) > run.manual.run.scrap.heap_metres) {
    const Entity entity{.family = static_cast<std::uint8_t>(Family::scrap),
                        .position = floor,
                        .yaw = run.random.uniform(-180, 180)};
    if (Pile* const fresh = run.piles.add(entity, {})) pile = fresh;
  }
  if (pile == nullptr) return earn(run, scrap);
  pile->scrap += scrap;
  run.entity(*pile).level =
      static_cast<std::uint8_t>(std::ranges::upper_bound(pile_sizes, pile->scrap) - pile_sizes.begin());
}

void gather_scrap(Run& run) {
  const ScrapSettings& settings = run.manual.run.scrap;
  const LevelSpace space = run.world.space();
  for (Pile& pile : run.piles) {
    Vec3& position = run.entity(pile).position;
    const Character* const robot = run.nearest_standing(position);
    if (robot == nullptr) return;
    const Vec3 hand = body_of(*robot, run.world.tables.body).middle();
    // Once drawn, it comes all the way: so none is left hanging in the air.
    pile.drawn = pile.drawn || (glm::distance(position, hand) <= settings.magnet_metres &&
                                space.sees(position + up * pile_height_metres,
                                           eye_position(robot->mover, run.world.tables.body)));
    if (!pile.drawn) continue;
    position = approach(position, hand, settings.magnet_speed * tick_seconds);
    if (glm::distance(position, hand) > taken_metres) continue;
    run.world.announce(effect(Effect::scrap_taken, TurretKindId{0}, hand, hand,
                              static_cast<float>(pile.scrap), run.world.id_of(*robot)));
    earn(run, std::exchange(pile.scrap, 0));
  }
  run.piles.remove_if([](const Pile& pile) { return pile.scrap == 0; });
}

void open_container(Run& run, ActorId seat, RoomId room, std::size_t index) {
  const RunSettings& settings = run.manual.run;
  RoomState& known = run.state.rooms[room.index()];
  known.emptied = static_cast<std::uint8_t>(known.emptied | 1U << index);
  const int scrap = run.random.between(settings.scrap.in_container[0], settings.scrap.in_container[1]);
  earn(run, scrap);
  const Vec3 at = run.layout[room].containers[index].at;
  run.world.announce(
      effect(Effect::container_opened, TurretKindId{0}, at, at, static_cast<float>(scrap), seat));
  if (++run.containers_opened % settings.containers_a_blueprint == 0) unlock_turret(run);
}

}  // namespace shackle::factory
