#include "shackle/modes/course/server/firing_range.hpp"

#include <algorithm>

namespace shackle::course {
namespace {

struct BoardHit {
  std::size_t target = 0;
  float share = 1;  ///< Of the way along the path.
  BodyPart part = BodyPart::chest;
};

std::optional<BoardHit> first_board(const BulletPath& path, const Range& range, const State& state,
                                    Tick tick) {
  std::optional<BoardHit> first;
  for (std::size_t target = 0; target < range.targets.size(); ++target) {
    const Transform board = range.target_at(target, static_cast<float>(tick)).transform();
    const Vec3 from = board.to_local(path.from);
    const Vec3 to = board.to_local(path.to);
    if (state.targets[target].fell || (from.z > 0) == (to.z > 0)) continue;
    const float share = from.z / (from.z - to.z);
    const Vec3 hole = glm::mix(from, to, share) * Vec3{1, 1, 0};
    const bool head = range.head.contains(hole);
    if ((head || range.chest.contains(hole)) && (!first || share < first->share))
      first = {target, share, head ? BodyPart::head : BodyPart::chest};
  }
  return first;
}

void land_on_board(const BulletPath& path, const BoardHit& hit, const World& world, State& state) {
  const float metres = glm::distance(path.origin, glm::mix(path.from, path.to, hit.share));
  const float damage = world.tables.items[path.weapon].weapon->damage_at(metres) *
                       world.tables.combat.damage_by_part[hit.part];
  Tally& tally = state.runners[path.owner.index()].tally;
  ++tally.hits;
  tally.headshots += hit.part == BodyPart::head ? 1 : 0;
  tally.damage += damage;
  state.targets[hit.target].damage += damage;
}

}  // namespace

void Rack::restock(World& world, const Range& range) {
  if (!stock_.empty() && world.item_changes.empty()) return;
  world.items.each([&](ItemHandle handle, const GroundItem& item) {
    if (std::ranges::find(stock_, handle) != stock_.end()) return;
    world.item_changes.push_back({handle, item.position});
    world.items.remove(handle);
  });

  const Items& items = world.tables.items;
  std::vector<ItemId> weapons = items.ids();
  std::erase_if(weapons, [&](ItemId item) { return !items[item].weapon; });
  stock_.resize(weapons.size());
  for (std::size_t index = 0; index < weapons.size(); ++index) {
    if (world.items.find(stock_[index]) != nullptr) continue;
    const float along = (static_cast<float>(index) + 0.5F) / static_cast<float>(weapons.size());
    stock_[index] =
        world.place({fresh_stack(weapons[index], items), glm::mix(range.rack[0], range.rack[1], along),
                     wrap_degrees(range.start.yaw + 90)});
  }
}

void score_shots(const World& world, const Range& range, State& state) {
  for (const Event& event : world.events) {
    if (const auto* pickup = event.as<PickupEvent>()) state.runners[pickup->actor.index()].tally = {};
    if (const auto* shot = event.as<ShotEvent>())
      state.runners[shot->actor.index()].tally.shots += world.tables.items[shot->weapon].weapon->pellets;
  }
  // A board falls only after the whole tick, so that all the pellets of one shot count.
  std::array<ActorId, most_targets> last_to_hit{};
  for (const BulletPath& path : world.bullet_paths) {
    const std::optional<BoardHit> hit = first_board(path, range, state, world.tick);
    if (!hit) continue;
    land_on_board(path, *hit, world, state);
    last_to_hit[hit->target] = path.owner;
  }
  for (std::size_t index = 0; index < state.targets.size(); ++index) {
    TargetState& target = state.targets[index];
    if (target.fell && world.tick >= *target.fell + to_ticks(range.down_seconds)) target = {};
    if (!last_to_hit[index] || target.damage < range.target_health) continue;
    target.fell = world.tick;
    ++state.runners[last_to_hit[index].index()].tally.downs;
  }
}

}  // namespace shackle::course
