#include "shackle/modes/royale/prison/floor_plan.hpp"

#include <algorithm>

#include "shackle/core/random.hpp"

namespace shackle::royale {
namespace {

/// Deals one ward's rooms.
class RoomDeck {
 public:
  // A stream for each ward, so that changing one leaves the others as players have learnt them.
  RoomDeck(const Ward& ward, std::uint64_t seed, std::string_view name) : ward_(&ward), random_(seed, name) {}

  PrisonRoom deal(const FloorArea& area, float yaw) {
    if (left_.empty()) refill();
    const RoomKind* kind = left_.back();
    left_.pop_back();
    const bool reversed = ward_->shuffled && random_.chance(0.5F);
    return {area, reversed ? yaw + 180 : yaw, ward_, kind};
  }

 private:
  void refill() {
    for (const RoomKind& kind : ward_->rooms) left_.insert(left_.begin(), &kind);
    if (ward_->shuffled) random_.shuffle(std::span{left_});
  }

  const Ward* ward_;
  Random random_;
  std::vector<const RoomKind*> left_;
};

struct RoomSide {
  Vec2 outward;
  float yaw;
};

// Of two rooms, the earlier builds the wall between them.
void add_walls_along(const PrisonRoom& room, const RoomSide& side, const WallStyle& style,
                     std::span<const PrisonRoom> rooms, std::vector<PrisonWall>& walls) {
  const Vec2 along = glm::abs(Vec2{side.outward.y, side.outward.x});
  const Vec2 corner = room.area.centre() + (side.outward - along) * room.area.size() / 2.0F;
  const int count = static_cast<int>(glm::dot(room.area.size(), along)) / panel_metres;
  const PrisonRoom* last_neighbour = &room;
  for (int panel = 0; panel < count; ++panel) {
    const Vec2 middle = corner + along * ((static_cast<float>(panel) + 0.5F) * panel_metres);
    const auto found = std::ranges::find_if(
        rooms, [&](const PrisonRoom& other) { return other.area.contains(middle + side.outward); });
    const PrisonRoom* neighbour = found == rooms.end() ? nullptr : &*found;
    if (neighbour == nullptr || neighbour > &room) {
      if (neighbour != last_neighbour)
        walls.push_back({neighbour != nullptr ? &style : nullptr, side.yaw, {}});
      walls.back().panels.push_back(middle);
    }
    last_neighbour = neighbour;
  }
}

}  // namespace

std::vector<PrisonRoom> deal_rooms(const PrisonPlan& plan) {
  std::vector<RoomDeck> decks;
  decks.reserve(plan.wards.size());
  for (const auto ward : plan.wards.ids())
    decks.emplace_back(plan.wards[ward], plan.seed, plan.wards.name(ward));
  std::vector<PrisonRoom> rooms;
  for (const PrisonPlot& plot : plan.plots) {
    float yaw = plot.yaw;
    for (const FloorArea& area : plot.areas()) {
      rooms.push_back(decks[plan.wards.find(plot.ward).index()].deal(area, yaw));
      yaw += 90;
    }
  }
  return rooms;
}

std::vector<PrisonWall> walls_of(const PrisonPlan& plan, std::span<const PrisonRoom> rooms) {
  constexpr std::array<RoomSide, 4> sides{{{{0, -1}, 0}, {{-1, 0}, 90}, {{0, 1}, 180}, {{1, 0}, 270}}};
  std::vector<PrisonWall> walls;
  for (const PrisonRoom& room : rooms) {
    const WallStyle& style = plan.walls[plan.walls.find(room.ward->walls)];
    for (const RoomSide& side : sides) add_walls_along(room, side, style, rooms, walls);
  }
  return walls;
}

}  // namespace shackle::royale
