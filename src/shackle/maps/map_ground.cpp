#include "shackle/maps/map_ground.hpp"

#include <map>

#include "shackle/core/random.hpp"
#include "shackle/maps/map_import.hpp"
#include "shackle/maps/map_materials.hpp"
#include "shackle/nav/survey.hpp"
#include "shackle/parkour/polyhedra.hpp"

namespace shackle {
namespace {

// A sealed map's roof is as wide as all of its rooms. These outweigh that.
constexpr float covered_weight = 3;
constexpr float under_sky_weight = 2;
/// Less is a perch or a cupboard, whatever is in it.
constexpr float least_marked_weight = 60;
constexpr std::size_t most_candidates = 64;
constexpr float sky_metres = 400;

constexpr float least_spacing_metres = 2;
constexpr float most_footholds = 20000;
constexpr float least_sampled_square_metres = 1;
constexpr float boundary_margin_metres = 3;
constexpr float spot_metres = 0.4F;
constexpr Vec3 marker_reach{1, 1, 1};

Vec3 middle_of(const NavMesh::Outline& outline) {
  Vec3 sum{0};
  for (const Vec3 corner : outline) sum += corner;
  return sum / static_cast<float>(outline.size());
}

bool covers(const NavMesh::Outline& outline, Vec2 point) {
  std::size_t on_left = 0;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Vec3 from = outline[index];
    if (glm::dot(outward_from(from, outline[(index + 1) % outline.size()]), point - map_point(from)) > 0)
      ++on_left;
  }
  return on_left == 0 || on_left == outline.size();
}

bool in_range(const NavGraph& graph, std::uint32_t polygon) {
  return (graph.arrivals(polygon) & graph.returns(polygon)) == PhysiqueSet::all();
}

std::optional<Vec3> floor_under(Vec3 point, const Space& space) {
  const Vec3 from = point + up * (spot_metres / 2);
  const Hit hit = space.ray(from, from - up * longest_drop_metres, Blocks::movement);
  if (!hit || hit.inside) return std::nullopt;
  return from - up * (longest_drop_metres * hit.fraction);
}

class MapSurvey {
 public:
  MapSurvey(BakedLevel& baked, const MapMarkers& markers, const Body& body, MapWarnings& warnings)
      : baked_(baked),
        level_(baked.level),
        space_(baked.collision.fixed()),
        markers_(markers),
        body_(body),
        warnings_(warnings),
        outlines_(baked.nav.outlines()),
        nav_(baked.nav) {}

  // Parts are tried as the main ground. The best is that which most entities lead to, and then that from
  // which bodies can get round most.
  void choose_main_ground() {
    const std::vector<Part> parts = parts_by_weight();
    const std::vector<std::uint32_t> marked = marked_polygons();
    NavGraph graph = baked_.nav.graph();
    std::optional<std::tuple<std::ptrdiff_t, float>> best;
    for (std::size_t index = 0, tried = 0; index < parts.size() && tried < 2 * most_candidates; ++index) {
      const std::uint32_t candidate = parts[index].polygon;
      const auto is_here = [&](std::uint32_t polygon) { return graph.same_part(polygon, candidate); };
      if (index >= most_candidates && std::ranges::none_of(marked, is_here)) continue;
      ++tried;
      graph.set_main_ground(candidate);
      float weight = 0;
      for (const Part& part : parts) weight += in_range(graph, part.polygon) ? part.weight : 0;
      const auto leads_here = [&](std::uint32_t polygon) {
        return graph.returns(polygon) == PhysiqueSet::all();
      };
      const std::tuple score{weight < least_marked_weight ? 0 : std::ranges::count_if(marked, leads_here),
                             weight};
      if (best && score <= *best) continue;
      best = score;
      baked_.nav.set_main_ground(candidate);
    }
  }

  float ground_area() const {
    float area = 0;
    for (std::uint32_t polygon = 0; polygon < outlines_.size(); ++polygon) {
      if (in_range(nav_.graph(), polygon) && in_bounds(middle_of(outlines_[polygon])))
        area += nav_.graph().area_of(polygon);
    }
    return area;
  }

  void find_footholds(float spacing) {
    level_.footholds.clear();
    for (std::uint32_t polygon = 0; polygon < outlines_.size(); ++polygon) {
      if (!in_range(nav_.graph(), polygon)) continue;
      const NavMesh::Outline& outline = outlines_[polygon];
      const Box bounds = bounds_around(outline);
      const glm::ivec2 first{glm::ceil(map_point(bounds.min) / spacing)};
      const glm::ivec2 last{glm::floor(map_point(bounds.max) / spacing)};
      const std::size_t before = level_.footholds.size();
      for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
          const Vec2 point = Vec2{x, z} * spacing;
          if (covers(outline, point)) add_foothold(at_height(point, bounds.centre().y), bounds.size().y / 2);
        }
      }
      // A corridor may run between the rows.
      if (level_.footholds.size() == before && nav_.graph().area_of(polygon) > least_sampled_square_metres)
        add_foothold(middle_of(outline), bounds.size().y / 2);
    }
  }

  void place_starts() {
    for (const Marker& start : markers_.starts) {
      const std::optional<Vec3> feet = room_to_stand(start.at, space_, body_);
      const auto ground = feet ? nav_.nearest(*feet, marker_reach) : std::nullopt;
      if (ground && nav_.graph().returns(ground->polygon) == PhysiqueSet::all() && is_clear(*feet)) {
        level_.starts.push_back(*feet);
      } else {
        warnings_.add(start.line, "a spawn is blocked, or cut off from the main ground");
      }
    }
  }

  void place_loot(const MapSettings& settings, float spacing) {
    for (const Marker& item : markers_.loot) {
      if (const std::optional<Vec3> spot = spot_for(item.at)) {
        level_.loot_spots.push_back({*spot, Vec2{spot_metres}});
      } else {
        warnings_.add(item.line, "a loot spot is blocked, or cut off from the main ground");
      }
    }
    if (!level_.loot_spots.empty() && !settings.scatter_loot) return;
    std::vector<Vec3> points = level_.footholds;
    Random{0, "map loot"}.shuffle(std::span{points});
    const float share = std::min(square(spacing) / settings.square_metres_per_loot_spot, 1.0F);
    points.resize(static_cast<std::size_t>(std::ceil(static_cast<float>(points.size()) * share)));
    for (const Vec3 point : points) level_.loot_spots.push_back({point, Vec2{spot_metres}});
    level_.loot_spots = sound_loot_spots(level_, baked_.collision, nav_);
  }

  void draw_boundary() {
    Box bounds;
    for (const Vec3 foothold : level_.footholds) bounds.include(foothold);
    for (const Vec3 start : level_.starts) bounds.include(start);
    level_.boundary = boundary_round(markers_.boundary.empty() ? bounds.grown(Vec3{boundary_margin_metres})
                                                               : markers_.boundary);
  }

  void check_teleporters() {
    for (const Marker& teleporter : markers_.teleporters) {
      const auto leads_in = [&](const NavLink& link) {
        const Vec3 aim = link.start.position + forward_of(link.yaw) * link.past_metres;
        return link.kind == LinkKind::teleport && glm::distance(map_point(aim), map_point(teleporter.at)) < 1;
      };
      if (std::ranges::none_of(baked_.nav.links(), leads_in))
        warnings_.add(
            teleporter.line,
            "bots will not take a teleporter: it is out of their reach, or its exit is a harmful fall");
    }
  }

 private:
  struct Part {
    std::uint32_t polygon = 0;
    float weight = 0;
  };

  std::vector<Part> parts_by_weight() const {
    const NavGraph& graph = nav_.graph();
    const MaterialId sky = level_.materials.find(sky_material);
    std::map<std::uint32_t, Part> by_number;
    for (std::uint32_t polygon = 0; polygon < outlines_.size(); ++polygon) {
      const Vec3 head = middle_of(outlines_[polygon]) + up * body_.crouched_height;
      const Hit floor = space_.ray(head, head - up * body_.height, Blocks::movement);
      if (!in_bounds(head) || (floor && MaterialId{floor.surface} == sky)) continue;
      const Hit ceiling = space_.ray(head, head + up * sky_metres, Blocks::movement);
      const float cover = MaterialId{ceiling.surface} == sky ? under_sky_weight : covered_weight;
      by_number.try_emplace(graph.part_of(polygon), polygon).first->second.weight +=
          graph.area_of(polygon) * (ceiling ? cover : 1);
    }
    std::vector<Part> parts;
    parts.reserve(by_number.size());
    for (const auto& [number, part] : by_number) parts.push_back(part);
    std::ranges::stable_sort(parts, std::greater{}, &Part::weight);
    return parts;
  }

  bool in_bounds(Vec3 point) const {
    return markers_.boundary.empty() || within(boundary_round(markers_.boundary), map_point(point));
  }

  bool is_clear(Vec3 feet) const {
    return in_bounds(feet) &&
           !in_way_of_door(level_, baked_.collision, body_.box_at(feet + up * skin, false)) &&
           !on_harmful_floor(baked_.collision, feet);
  }

  std::vector<std::uint32_t> marked_polygons() const {
    std::vector<std::uint32_t> polygons;
    for (const std::vector<Marker>* kind : {&markers_.starts, &markers_.loot, &markers_.gates}) {
      for (const Marker& marker : *kind) {
        if (const auto ground =
                nav_.nearest(floor_under(marker.at, space_).value_or(marker.at), marker_reach))
          polygons.push_back(ground->polygon);
      }
    }
    return polygons;
  }

  void add_foothold(Vec3 point, float doubt_metres) {
    const auto ground =
        nav_.nearest_in_range(point, PhysiqueSet::all(), {0.1F, doubt_metres + body_.step_height, 0.1F});
    const auto feet = ground ? standing_on_mesh(ground->position, space_, body_) : std::nullopt;
    if (feet && is_clear(*feet)) level_.footholds.push_back(*feet);
  }

  // Quake's boxes of health and ammunition have their origin at a corner, which is often in a wall.
  std::optional<Vec3> spot_for(Vec3 item) const {
    constexpr int ways = 8;
    for (const float metres : {0.0F, 0.6F, 1.5F}) {
      for (int way = 0; way < ways; ++way) {
        const Vec3 aside = forward_of(360.0F * static_cast<float>(way) / ways) * metres;
        const std::optional<Vec3> floor = floor_under(item + aside, space_);
        if (floor && in_bounds(*floor) &&
            is_sound(level_, baked_.collision, nav_, {*floor, Vec2{spot_metres}}))
          return floor;
      }
    }
    return std::nullopt;
  }

  BakedLevel& baked_;
  Level& level_;
  const Space& space_;
  const MapMarkers& markers_;
  const Body& body_;
  MapWarnings& warnings_;
  std::vector<NavMesh::Outline> outlines_;
  NavQuery nav_;
};

}  // namespace

std::optional<Vec3> room_to_stand(Vec3 origin, const Space& space, const Body& body, float drop_metres) {
  const float aside = body.width / 2;
  for (const Vec3 shift :
       {Vec3{0}, Vec3{aside, 0, 0}, Vec3{-aside, 0, 0}, Vec3{0, 0, aside}, Vec3{0, 0, -aside}}) {
    for (const float heights : {0.03F, -0.39F, 0.45F}) {
      const Vec3 feet = origin + shift + up * (heights * body.height);
      const Hit floor = space.sweep(body.box_at(feet, false), -up * drop_metres);
      if (!floor.inside) return floor ? feet - up * (drop_metres * floor.fraction) : feet;
    }
  }
  return std::nullopt;
}

float survey_map(BakedLevel& baked, const MapMarkers& markers, const MapSettings& settings, const Body& body,
                 MapWarnings& warnings) {
  MapSurvey survey{baked, markers, body, warnings};
  survey.choose_main_ground();
  const float area = survey.ground_area();
  const float spacing = std::max(least_spacing_metres, std::sqrt(area / most_footholds));
  survey.find_footholds(spacing);
  survey.place_starts();
  survey.place_loot(settings, spacing);
  survey.draw_boundary();
  survey.check_teleporters();
  return area;
}

}  // namespace shackle
