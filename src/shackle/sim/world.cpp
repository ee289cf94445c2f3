#include "shackle/sim/world.hpp"

namespace shackle {

World::World(const Setting& setting, std::uint64_t match_seed)
    : tables(*setting.tables),
      level(*setting.level),
      collision(*setting.collision),
      seed(match_seed),
      random(Random::secret(match_seed, "world")),
      characters(static_cast<std::size_t>(tables.match.players)),
      doors(level.doors.size()),
      chains(characters.size()),
      pose_history(characters.size(), {.sent_every_ticks = tables.match.ticks_per_snapshot()}),
      door_history(doors.size()),
      entity_history({.sent_every_ticks = tables.match.ticks_per_snapshot()}),
      deeds(characters.size()) {
  // Room for a busy step, so that steps allocate nothing. A busier one still grows them.
  const std::size_t busy = 256 + 2 * characters.size();
  const auto reserve = [busy](auto&... lists) { (lists.reserve(busy), ...); };
  reserve(events, item_changes, bullet_paths, entity_hits, shot_reports, attacks, harms, order);
  for (std::size_t seat = 0; seat < characters.size(); ++seat) {
    Character& character = characters[seat];
    character.team = static_cast<Team>(seat / static_cast<std::size_t>(tables.match.team_size));
    set_physique(character, Physique::medium, tables);
    character.arms.random = Random::secret(seed, "spread", seat);
    if (tables.chain.enabled && seat % 2 == 1) chain_together(ActorId{seat - 1}, ActorId{seat});
  }
}

bool World::sees(Vec3 from, Vec3 to) const {
  bool hidden = false;
  smokes.each([&](Handle<Smoke>, const Smoke& smoke) { hidden = hidden || smoke.hides(from, to, tick); });
  return !hidden && space().sees(from, to);
}

ItemHandle World::place(const GroundItem& item) {
  const ItemHandle handle = items.add(item);
  if (handle) item_changes.push_back({handle, item.position});
  return handle;
}

}  // namespace shackle
