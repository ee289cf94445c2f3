#include "shackle/replay/delayed_match.hpp"

namespace shackle::replay {
namespace {

/// Puts each thing in its own slot, since snapshots know it by that.
template <class T, class Seen>
void refill_pool(Pool<T>& pool, const std::vector<std::optional<Seen>>& slots, auto thing_of) {
  if (pool.size() == 0 && std::ranges::none_of(slots, [](const auto& slot) { return slot.has_value(); }))
    return;
  pool = Pool<T>{static_cast<std::uint16_t>(slots.size())};
  std::vector<Handle<T>> gaps;
  for (const std::optional<Seen>& slot : slots) {
    const Handle<T> handle = pool.add(slot ? thing_of(*slot) : T{});
    if (!slot) gaps.push_back(handle);
  }
  for (const Handle<T> gap : gaps) pool.remove(gap);
}

}  // namespace

DelayedMatch::DelayedMatch(const Setting& setting, const SharedRules& live_rules)
    : reader_(layout_for(live_rules), setting, live_rules.state_form()), world_(setting, 0) {}

void DelayedMatch::add(ByteSpan frame, Tick tick) {
  if (!first_tick_) first_tick_ = tick;
  waiting_.push_back({tick, {frame.begin(), frame.end()}});
  if (bulletin_) bulletin_->events.clear();
  for (; waiting_.front().tick + spectator_delay_ticks <= tick; waiting_.pop_front())
    restore(waiting_.front().frame);
}

void DelayedMatch::restore(ByteSpan frame) {
  Unpacker in{frame};
  reader_.read_frame(in);
  const Status updated = reader_.update();
  SHACKLE_ASSERT(!in.failed() && updated);

  const Moment& moment = reader_.moment();
  world_.tick = moment.tick;
  world_.characters = moment.characters;
  world_.doors = moment.doors;
  world_.chains = moment.chains;
  world_.events = moment.events;
  restore_items();
  refill_pool(world_.grenades, moment.grenades,
              [](const SeenGrenade& seen) { return Grenade{{}, seen.item, {seen.position}}; });
  refill_pool(world_.projectiles, moment.bullets, [](const SeenBullet& seen) {
    return Projectile{
        seen.owner, seen.weapon, seen.position, {seen.position, seen.velocity}, seen.flown_metres};
  });
  refill_pool(world_.smokes, moment.smokes, std::identity{});
  refill_pool(world_.entities, moment.entities, std::identity{});

  if (!bulletin_)
    bulletin_.emplace(world_, static_cast<const Mode&>(*this),
                      std::vector<std::string>(moment.players.size()));
  bulletin_->players = moment.players;
  bulletin_->follow();
}

void DelayedMatch::restore_items() {
  const Moment& moment = reader_.moment();
  handles_.resize(moment.items.size());
  world_.item_changes.clear();
  for (const std::size_t slot : reader_.changed_items()) {
    const GroundItem* const held = world_.items.find(handles_[slot]);
    const std::optional<GroundItem>& item = moment.items[slot];
    if (held != nullptr && item == *held) continue;
    if (held != nullptr) world_.item_changes.push_back({handles_[slot], held->position});
    world_.items.remove(handles_[slot]);
    handles_[slot] = item ? world_.place(*item) : ItemHandle{};
  }
}

void DelayedMatch::write_state(BitWriter& writer) const {
  if (const std::optional<Bytes>& state = reader_.moment().mode_state) {
    for (const std::uint8_t byte : *state) writer.write(byte, 8);
  }
}

}  // namespace shackle::replay
