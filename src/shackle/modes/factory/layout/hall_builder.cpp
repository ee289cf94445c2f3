#include "shackle/modes/factory/layout/hall_builder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/collision/brush.hpp"

namespace shackle::factory {
namespace {

constexpr double most_hall_pieces = 100'000;
// Each room builds its own half of a wall that it shares, so each side has its own finish.
constexpr float half_wall_metres = 0.3F;
constexpr float hall_roof_metres = 0.4F;

class HallBuilder {
 public:
  HallBuilder(const HallKit& kit, const SitePlan& plan, Random& random)
      : table_(kit.table), library_(kit.library), plan_(plan), random_(random) {
    level_.materials = kit.materials;
    const auto& hole = library_.prefabs()[library_.prefabs().find(table_.door)].hole;
    SHACKLE_ASSERT(hole.has_value());
    if (hole) doorway_ = {(*hole)[0], (*hole)[2]};
  }

  Level build(const Layout& layout, Complaints& complaints) && {
    for (const SitePlan::Doorway& doorway : plan_.doorways) {
      place(table_.door, at_height(Vec2{doorway.at}, 0), 90.0F * static_cast<float>(doorway.side));
    }
    for (std::size_t index = 0; index < plan_.rooms.size(); ++index) {
      const Hall& hall = layout.rooms[index];
      build_chamber(table_.kinds[plan_.rooms[index].kind], plan_.rooms[index].plot, hall.name);
      for (const Spot& container : hall.containers) add_blocker(container, table_.container_size);
      if (hall.lever) add_blocker(*hall.lever, table_.lever_size);
    }
    build_chamber(table_.arena, plan_.arena, table_.arena.name);
    for (const Vec3 point : layout.arena.building_points) place(table_.arena.building_mark, point, 0);

    level_.starts = {layout.start.at};
    // The bake stops a little past the boundary, so that goes round the arena too.
    level_.boundary = {map_point(site_.min), Vec2{site_.max.x, site_.min.z}, map_point(site_.max),
                       Vec2{site_.min.x, site_.max.z}};
    if (pieces_ > most_hall_pieces) {
      complaints.add("", fmt::format("expected at most {} pieces in all", most_hall_pieces));
    } else if (level_.doors.size() != plan_.doorways.size()) {
      complaints.add("door", "expected no other prefab of the factory to have the key 'slide'");
    }
    return std::move(level_);
  }

 private:
  // Counts first, so that a slip in a table cannot use up the memory.
  void place(std::string_view name, Vec3 point, float yaw) {
    const PrefabId prefab = library_.prefabs().find(name);
    pieces_ += library_.pieces_in(prefab);
    if (pieces_ <= most_hall_pieces) library_.place(prefab, {{point, rotation_of(yaw)}}, random_, level_);
  }

  void add_box(const Box& box, const Transform& frame, const std::string& material) {
    Solid solid{planes_of(box), level_.materials.find(material)};
    for (Plane& plane : solid.planes) plane = frame.to_world(plane);
    level_.solids.push_back(std::move(solid));
  }

  void add_blocker(const Spot& spot, Vec3 size) {
    add_box(Box::around(up * (size.y / 2), size / 2.0F), {spot.at, rotation_of(spot.yaw)}, table_.blocker);
  }

  void build_chamber(const Chamber& chamber, const Plot& plot, const std::string& name) {
    const Box bounds = plot.bounds(chamber.height);
    place(chamber.prefab, plot.to_world(Vec3{0}), plot.yaw());
    for (int side = 0; side < 4; ++side) build_wall(chamber, plot, side);
    add_box({at_height(map_point(bounds.min), chamber.height), bounds.max + up * hall_roof_metres}, {},
            table_.roof);
    const glm::ivec2 reach = chamber.half() - bay_metres / 2;
    for (int z = -reach.y; z <= reach.y; z += bay_metres) {
      for (int x = -reach.x; x <= reach.x; x += bay_metres) {
        place(table_.ceiling, plot.to_world(at_height(Vec2{x, z}, chamber.height)), plot.yaw());
      }
    }
    level_.places.push_back({name, {Vec2{plot.centre}, static_cast<float>(plot.half.x + plot.half.y) / 2}});
    site_.include(bounds);
  }

  /// Works in a frame in which the wall runs along x, with the room towards +z.
  void build_wall(const Chamber& chamber, const Plot& plot, int side) {
    const WallFinish& finish = table_.walls[table_.walls.find(chamber.walls)];
    const float yaw = 90.0F * static_cast<float>(side);
    const int half = plot.half[side % 2];
    const Vec3 outwards = forward_of(yaw) * static_cast<float>(plot.half[1 - side % 2]);
    const Transform frame{plot.to_world(Vec3{0}) + outwards, rotation_of(yaw)};

    std::vector<Box> holes;
    for (int x = bay_metres / 2 - half; x < half; x += bay_metres) {
      const Vec3 foot{x, 0, 0};
      const glm::ivec2 at{glm::round(map_point(frame.to_world(foot)))};
      const bool open = std::ranges::find(plan_.doorways, at, &SitePlan::Doorway::at) != plan_.doorways.end();
      if (open) holes.push_back(Box::around(foot, {doorway_.x / 2, doorway_.y, 1}));
      place(open ? finish.doorway : finish.bay, frame.to_world(foot), yaw);
    }
    const Box wall{{-half, 0, 0}, {half, chamber.height, half_wall_metres}};
    for (const Box& piece : box_without(wall, holes)) add_box(piece, frame, finish.material);
  }

  const HallTable& table_;
  const PrefabLibrary& library_;
  const SitePlan& plan_;
  Random& random_;
  Vec2 doorway_{0};  ///< Its width and height.
  Level level_;
  Box site_;
  double pieces_ = 0;
};

}  // namespace

Level build_halls(const HallKit& kit, const SitePlan& plan, const Layout& layout, Random& random,
                  Complaints& complaints) {
  return HallBuilder{kit, plan, random}.build(layout, complaints);
}

}  // namespace shackle::factory
