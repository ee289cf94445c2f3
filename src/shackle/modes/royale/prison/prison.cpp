#include "shackle/modes/royale/prison/prison.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "shackle/collision/brush.hpp"
#include "shackle/level/prefab_library.hpp"
#include "shackle/modes/royale/prison/wall_panels.hpp"

namespace shackle::royale {
namespace {

constexpr double most_prison_pieces = 200'000;
constexpr std::size_t most_prison_doors = 4096;  // That a level can send to clients.
constexpr float floor_metres = 0.5F;
constexpr float roof_metres = 0.3F;
constexpr float barrier_metres = 0.5F;
// From the middle of a wall to the middle of a loot spot.
constexpr float loot_margin_metres = 1.2F;
// Of the spacing, either way. Any more, and neighbouring spots overlap.
constexpr float loot_stray_share = 0.2F;

/// Adds a plan's parts to a level. Every name in the plan must be known to be good.
class PrisonBuilder {
 public:
  PrisonBuilder(const PrisonPlan& plan, const PrefabLibrary& library, Level& level)
      : plan_(plan), library_(library), level_(level) {}

  /// Whether it stayed within the budget of pieces.
  bool build() {
    const std::vector<PrisonRoom> rooms = deal_rooms(plan_);
    for (std::size_t index = 0; index < rooms.size(); ++index) {
      Random random{plan_.seed, "furniture", index};
      build_room(rooms[index], random);
    }
    const LevelCollision furniture{level_};
    const std::vector<PrisonWall> walls = walls_of(plan_, rooms);
    for (std::size_t index = 0; index < walls.size(); ++index) {
      Random random{plan_.seed, "walls", index};
      build_wall(walls[index], furniture.fixed(), random);
    }
    enclose(rooms);
    return pieces_ <= most_prison_pieces;
  }

 private:
  // Counts first, so that a slip in a table cannot use up the memory.
  void place(std::string_view name, Vec2 point, float yaw, Random& random) {
    const PrefabId prefab = library_.prefabs().find(name);
    pieces_ += library_.pieces_in(prefab);
    if (pieces_ > most_prison_pieces) return;
    library_.place(prefab, {{at_height(point, 0), rotation_of(yaw)}}, random, level_);
  }

  void add_slab(Vec2 least, Vec2 greatest, float bottom, float top, const std::string& material) {
    const Box box{at_height(least, bottom), at_height(greatest, top)};
    level_.solids.push_back({planes_of(box), level_.materials.find(material)});
  }

  void build_room(const PrisonRoom& room, Random& random) {
    const Vec2 least{room.area.least};
    const Vec2 greatest{room.area.greatest};
    add_slab(least, greatest, -floor_metres, 0, room.kind->floor);
    if (!room.ward->roof.empty()) {
      add_slab(least, greatest, plan_.roof_height, plan_.roof_height + roof_metres, room.ward->roof);
    }
    place(room.kind->prefab, room.area.centre(), room.yaw, random);
    strew_loot(room, random);
    if (!room.kind->name.empty()) {
      const Vec2 half = room.area.size() / 2.0F;
      level_.places.push_back({room.kind->name, {room.area.centre(), (half.x + half.y) / 2}});
    }
  }

  // Under the furniture too: the bake drops those.
  void strew_loot(const PrisonRoom& room, Random& random) {
    const float spacing = room.ward->loot_spacing;
    const Vec2 reach = room.area.size() / 2.0F - loot_margin_metres;
    const glm::ivec2 gaps{2.0F * reach / spacing};
    for (int z = 0; z <= gaps.y; ++z) {
      for (int x = 0; x <= gaps.x; ++x) {
        const Vec2 offset =
            (Vec2{x, z} - Vec2{gaps} / 2.0F) * spacing + random.in_disc(spacing * loot_stray_share);
        level_.loot_spots.push_back(
            {.centre = at_height(room.area.centre() + glm::clamp(offset, -reach, reach), 0)});
      }
    }
  }

  void build_wall(const PrisonWall& wall, const BrushSpace& furniture, Random& random) {
    const auto prefabs = wall.style != nullptr
                             ? choose_panels(wall, furniture, random)
                             : std::vector<std::string_view>(wall.panels.size(), plan_.outer_wall);
    for (std::size_t index = 0; index < prefabs.size(); ++index) {
      place(prefabs[index], wall.panels[index], wall.yaw, random);
    }
    const Vec2 half =
        glm::abs(map_point(rotation_of(wall.yaw) * Vec3{panel_metres, 0, barrier_metres})) / 2.0F;
    add_slab(wall.panels.front() - half, wall.panels.back() + half, plan_.roof_height, plan_.barrier_height,
             plan_.barrier);
  }

  void enclose(std::span<const PrisonRoom> rooms) {
    Random random{plan_.seed, "surroundings"};
    FloorArea all = rooms.front().area;
    std::set<std::pair<int, int>> corners;
    for (const PrisonRoom& room : rooms) {
      all = {glm::min(all.least, room.area.least), glm::max(all.greatest, room.area.greatest)};
      for (const int x : {room.area.least.x, room.area.greatest.x}) {
        for (const int z : {room.area.least.y, room.area.greatest.y}) corners.emplace(x, z);
      }
    }
    for (const auto& [x, z] : corners) place(plan_.corner_post, Vec2{x, z}, 0, random);
    place(plan_.surroundings, Vec2{0}, 0, random);
    level_.boundary = {Vec2{all.least}, Vec2{all.greatest.x, all.least.y}, Vec2{all.greatest},
                       Vec2{all.least.x, all.greatest.y}};
  }

  const PrisonPlan& plan_;
  const PrefabLibrary& library_;
  Level& level_;
  double pieces_ = 0;
};

}  // namespace

Result<Level> assemble_prison(const RuleSet& rules) {
  auto materials = rules.table<Catalogue<Material>>("prison_materials");
  if (!materials) return materials.error();
  const auto plan = rules.table<PrisonPlan>("prison");
  if (!plan) return plan.error();
  const auto files = rules.data().load_all("prefabs/prison");
  if (!files) return files.error();
  const auto library = PrefabLibrary::read(*files, *materials);
  if (!library) return library.error();
  Complaints complaints;
  plan->check_names(library->prefabs(), *materials, complaints);
  if (const Status status = rules.locate(complaints); !status) return status.error();

  Level level;
  level.materials = *std::move(materials);
  if (!PrisonBuilder{*plan, *library, level}.build()) {
    complaints.add("prison", fmt::format("expected at most {} pieces in all", most_prison_pieces));
  }
  if (level.doors.size() > most_prison_doors) {
    complaints.add("prison",
                   fmt::format("expected at most {} doors, found {}", most_prison_doors, level.doors.size()));
  }
  if (const Status status = rules.locate(complaints); !status) return status.error();
  return level;
}

}  // namespace shackle::royale
