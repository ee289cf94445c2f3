#include "shackle/nav/baked_level.hpp"

#include "shackle/core/hash.hpp"
#include "shackle/core/wire.hpp"
#include "shackle/nav/bake_cache.hpp"
#include "shackle/nav/link_finder.hpp"
#include "shackle/nav/survey.hpp"
#include "shackle/parkour/ledge_finder.hpp"
#include "shackle/parkour/low_area_finder.hpp"

namespace shackle {
namespace {

/// Raise this whenever the same draft would bake differently, so that old cache entries are not found.
constexpr std::uint64_t bake_version = 8;
// How much of the work is done after each stage.
constexpr float mesh_done = 0.45F;
constexpr float ledges_done = 0.65F;
constexpr float links_done = 0.92F;

/// What a bake adds to a draft.
struct BakeRecord {
  NavTiles mesh;
  std::vector<LootSpot> loot_spots;
  std::vector<Vec3> footholds;
  std::vector<Vec3> starts;
  std::vector<Ledge> ledges;
  std::vector<LowArea> low_areas;
  std::vector<NavLink> links;

  static void fields(auto& field) {
    field("mesh", &BakeRecord::mesh);
    field("loot_spots", &BakeRecord::loot_spots);
    field("footholds", &BakeRecord::footholds);
    field("starts", &BakeRecord::starts);
    field("ledges", &BakeRecord::ledges);
    field("low_areas", &BakeRecord::low_areas);
    field("links", &BakeRecord::links);
  }
};

struct Bake {
  BakeRecord record;
  NavMesh nav;
};

std::uint64_t key_of(const Level& draft, const BakeRules& rules) {
  Hasher hasher;
  hasher.add(bake_version);
  hasher.add_value(draft);
  // No link is taken with a dodge or on a chain.
  BakeRules walking = rules;
  walking.movement.dodge = {};
  walking.movement.bracing_seconds = 0;
  hasher.add_value(walking);
  return hasher.value();
}

Progress part_of(const Progress& whole, float from, float to) {
  if (!whole) return {};
  return [&whole, from, to](std::string_view doing, float fraction) {
    whole(doing, glm::mix(from, to, fraction));
  };
}

std::optional<Bake> recall(const BakeCache& cache, std::uint64_t key) {
  const auto bytes = cache.find(key);
  if (!bytes) return std::nullopt;
  auto record = from_bytes<BakeRecord>(*bytes, "the cached bake");
  if (!record) return std::nullopt;
  auto nav = NavMesh::load(record->mesh);
  if (!nav || !nav->set_links(record->links)) return std::nullopt;
  return Bake{*std::move(record), *std::move(nav)};
}

// Each stage uses those before it: links are tried with the ledges, and loot may lie where only links lead.
Result<Bake> bake_afresh(const Level& draft, LevelCollision& collision, const BakeRules& rules,
                         const Progress& progress) {
  auto tiles = bake_nav_tiles(draft, rules.body, part_of(progress, 0, mesh_done));
  if (!tiles) return tiles.error();
  auto nav = NavMesh::load(*tiles);
  if (!nav) return nav.error();
  BakeRecord record;
  record.mesh = *std::move(tiles);

  if (progress) progress("Finding ledges", mesh_done);
  const Polyhedra solids = fixed_solids_of(draft);
  record.low_areas = find_low_areas(solids, rules.body);
  collision.set_ledges({find_ledges(nav->border_edges(), solids, rules), record.low_areas});
  record.ledges = mark_leaps(draft, collision, *nav, rules);
  collision.set_ledges({record.ledges, record.low_areas});

  record.links = find_links(draft, collision, *nav, rules, part_of(progress, ledges_done, links_done));
  if (const Status linked = nav->set_links(record.links); !linked) return linked.error();

  const NavQuery query{*nav};
  record.loot_spots = sound_loot_spots(draft, collision, query, part_of(progress, links_done, 1));
  record.footholds = find_footholds(draft, collision, query, rules.body, nav->top());
  record.starts = sound_starts(draft, collision, query, rules.body);
  return Bake{std::move(record), *std::move(nav)};
}

}  // namespace

Polyhedra fixed_solids_of(const Level& level) {
  std::vector<std::vector<Plane>> solids;
  for (const Solid& solid : level.solids) {
    if (!solid.trim && level.materials[solid.material].blocks_movement) solids.push_back(solid.planes);
  }
  return Polyhedra{solids};
}

Result<BakedLevel> bake_draft(Level draft, const BakeRules& rules, const std::filesystem::path& cache,
                              const Progress& progress) {
  if (progress) progress("Building the level", 0);
  LevelCollision collision{draft};
  const BakeCache bakes{cache};
  const std::uint64_t key = key_of(draft, rules);
  auto bake = recall(bakes, key);
  if (!bake) {
    auto fresh = bake_afresh(draft, collision, rules, progress);
    if (!fresh) return fresh.error();
    bake = *std::move(fresh);
    bakes.store(key, to_bytes(bake->record));
  }
  draft.loot_spots = std::move(bake->record.loot_spots);
  draft.footholds = std::move(bake->record.footholds);
  draft.starts = std::move(bake->record.starts);
  draft.ledges = std::move(bake->record.ledges);
  draft.low_areas = std::move(bake->record.low_areas);
  collision.set_ledges({draft.ledges, draft.low_areas});
  if (progress) progress("Ready", 1);
  return BakedLevel{std::move(draft), std::move(collision), std::move(bake->nav)};
}

Result<std::shared_ptr<const BakedLevel>> bake_level(Level draft, const BakeRules& rules,
                                                     const std::filesystem::path& cache,
                                                     const Progress& progress) {
  Result<BakedLevel> baked = bake_draft(std::move(draft), rules, cache, progress);
  if (!baked) return baked.error();
  return std::make_shared<const BakedLevel>(*std::move(baked));
}

}  // namespace shackle
