#include "shackle/modes/race/server/road_builder.hpp"

#include <fmt/format.h>

namespace shackle::race {
namespace {

constexpr float slice_metres = 3;
constexpr float ramp_slice_metres = 1.5F;
constexpr float slab_metres = 0.8F;
constexpr Vec2 rail_size{0.45F, 0.65F};
constexpr float kerb_metres = 0.3F;
/// Tighter, and the road could come back on itself, or a point be as near to two parts of it.
constexpr float least_radius_metres = 22;

float eased(float share) { return share * share * (3 - 2 * share); }

/// One strip as that many that abut.
Profile divided(const Profile& profile, std::size_t count) {
  if (profile.size() != 1) return profile;
  Profile parts;
  const auto edge = [&](std::size_t index) {
    return glm::mix(profile[0].x, profile[0].y, static_cast<float>(index) / static_cast<float>(count));
  };
  for (std::size_t index = 0; index < count; ++index) parts.push_back({edge(index), edge(index + 1)});
  return parts;
}

class RoadBuilder {
 public:
  RoadBuilder(const Sources& sources, Complaints& complaints) : sources_(sources), complaints_(complaints) {}

  Road build(const SegmentRow& row, const std::string& path) {
    const Catalogue<Material>& materials = sources_.race_materials;
    floor_ = complaints_.resolve(path + ".of", "material", row.of, materials);
    rail_ = complaints_.resolve("race_materials", "material", "rail", materials);
    kerb_ = complaints_.resolve("race_materials", "material", "kerb", materials);
    const Profile entry = profile_of(path + ".entry_lanes", lanes(row.entry_lanes), {});
    road_.line.push_back({.strips = entry});
    for (std::size_t index = 0; index < row.road.size(); ++index) {
      const Stretch& stretch = row.road[index];
      const std::string key = fmt::format("{}.road[{}]", path, index);
      const float left = row.length - road_.line.back().metres;
      const bool last = index + 1 == row.road.size();
      const float metres = stretch.metres.value_or(left);
      if (metres < 1 || (last ? std::abs(metres - left) > 0.01F : metres >= left)) {
        complaints_.add(key, fmt::format("expected stretches that come to the length of {}", row.length));
        return road_;
      }
      add(stretch, metres, key);
    }
    if (row.road.empty() || row.road.back().ramp ||
        road_.line.back().strips != profile_of(path + ".exit_lanes", lanes(row.exit_lanes), {}))
      complaints_.add(path + ".road",
                      fmt::format("expected it to end level, with to = '{}'", lanes(row.exit_lanes)));
    if (road_.line[0].strips.empty() || (!row.road.empty() && !row.road[0].from.empty()))
      complaints_.add(path + ".road", "expected it to start with the floor of its entry_lanes, and no from");
    return road_;
  }

 private:
  static std::string_view lanes(int count) { return lane_profiles[static_cast<std::size_t>(count - 1)]; }

  Profile profile_of(const std::string& key, std::string_view name, const Profile& otherwise) const {
    if (name.empty()) return otherwise;
    const Id<Profile> id = complaints_.resolve(key, "road", name, sources_.roads);
    return id ? sources_.roads[id] : otherwise;
  }

  void add(const Stretch& stretch, float metres, const std::string& key) {
    const Profile first = profile_of(key + ".from", stretch.from, road_.line.back().strips);
    const Profile last = profile_of(key + ".to", stretch.to, first);
    const std::size_t count = std::max(first.size(), last.size());
    const Profile from = divided(first, count);
    const Profile to = divided(last, count);
    const auto turn = static_cast<float>(stretch.turn);
    if (from.size() != to.size())
      return complaints_.add(key,
                             "expected roads with as many strips as each other, or one with a single strip");
    if (glm::radians(std::abs(turn)) * least_radius_metres > metres)
      return complaints_.add(key,
                             fmt::format("expected a bend at least {} m in radius", least_radius_metres));

    const bool plain = stretch.turn == 0 && stretch.rise == 0 && first == last;
    const int slices =
        plain ? 1 : static_cast<int>(std::ceil(metres / (stretch.ramp ? ramp_slice_metres : slice_metres)));
    const Station start = road_.line.back();
    road_.line.back().strips = first;
    Station before{start.metres, start.at, start.yaw, from};
    for (int slice = 1; slice <= slices; ++slice) {
      const float share = static_cast<float>(slice) / static_cast<float>(slices);
      Station next{start.metres + metres * share, {}, start.yaw + turn * share, from};
      next.at = before.at + forward_of((before.yaw + next.yaw) / 2) * (next.metres - before.metres);
      next.at.y = start.at.y + stretch.rise * (stretch.ramp ? square(share) : eased(share));
      for (std::size_t strip = 0; strip < count; ++strip)
        next.strips[strip] = glm::mix(from[strip], to[strip], eased(share));
      add_slice(before, next, stretch.rails);
      road_.line.push_back(before = next);
    }
    road_.line.back().strips = last;
    road_.turn += stretch.turn;
    road_.swing = {std::min(road_.swing[0], road_.turn), std::max(road_.swing[1], road_.turn)};
  }

  void add_slice(const Station& from, const Station& to, bool rails) {
    // Each of `near` and `far` is a left and a right edge.
    const auto add_bar = [&](Strip near, Strip far, Vec2 heights, MaterialId material, bool trim) {
      std::vector<Vec3> corners;
      for (const auto& [station, strip] : {std::pair{&from, near}, {&to, far}}) {
        for (const float across : {strip.x, strip.y}) {
          for (const float height : {heights.x, heights.y})
            corners.push_back(station->at + right_of(station->yaw) * across + up * height);
        }
      }
      road_.shape.solids.push_back({hull_of(corners), material, trim});
    };
    for (std::size_t index = 0; index < from.strips.size(); ++index) {
      const Strip near = from.strips[index];
      const Strip far = to.strips[index];
      add_bar(near, far, {-slab_metres, 0}, floor_, false);
      for (const int side : {0, 1}) {
        const float outward = side == 0 ? -1 : 1;
        const bool railed = rails && index == (side == 0 ? 0 : from.strips.size() - 1);
        const Vec2 span{0, outward * (railed ? rail_size.x : -kerb_metres)};
        add_bar(near[side] + span, far[side] + span,
                railed ? Vec2{-slab_metres, rail_size.y} : Vec2{-0.1F, 0.02F}, railed ? rail_ : kerb_,
                !railed);
      }
    }
  }

  const Sources& sources_;
  Complaints& complaints_;
  MaterialId floor_;
  MaterialId rail_;
  MaterialId kerb_;
  Road road_;
};

}  // namespace

Road build_road(const SegmentRow& row, const Sources& sources, const std::string& path,
                Complaints& complaints) {
  return RoadBuilder{sources, complaints}.build(row, path);
}

}  // namespace shackle::race
