#include "shackle/lab/level_report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "shackle/collision/brush.hpp"
#include "shackle/level/level_svg.hpp"

namespace shackle::lab {
namespace {

constexpr float lane_metres = 0.2F;
constexpr float sheet_width_metres = 400;
constexpr float sheet_gap_metres = 6;

Box play_area(const Level& level) {
  Box area;
  for (const Vec2 corner : level.boundary) area.include(at_height(corner, 0));
  return area;
}

std::vector<SvgLayer> link_layers(const NavMesh& nav) {
  std::vector<SvgLayer> layers;
  for (std::size_t index = 0; index < count_of<LinkKind>; ++index) {
    const auto kind = static_cast<LinkKind>(index);
    layers.push_back({std::string{name_of(kind)}, colour_of(kind), true});
  }
  for (const NavLink& link : nav.links()) {
    // Each keeps to its right, or a drop would hide the climb that it undoes.
    const Vec3 lane = right_of(link.yaw) * lane_metres;
    layers[static_cast<std::size_t>(link.kind)].lines.push_back(
        {link.start.position + lane, link.end.position + lane});
  }
  return layers;
}

Box bounds_of(const KitShape& shape) {
  Box bounds;
  for (const Solid& solid : shape.solids) {
    for (const Face& face : faces_of(solid.planes)) {
      for (const Vec3 corner : face.corners) bounds.include(corner);
    }
  }
  return bounds;
}

/// A level that is only a kit has no map, so its shapes are set out in rows.
Level kit_sheet(const Level& level) {
  Level sheet;
  sheet.materials = level.materials;
  Vec3 next{0};
  float row_depth = 0;
  for (const KitShape& shape : level.kit) {
    if (shape.solids.empty()) continue;
    const Box bounds = bounds_of(shape);
    if (next.x + bounds.size().x > sheet_width_metres)
      next = {0, 0, next.z + std::exchange(row_depth, 0.0F) + sheet_gap_metres};
    for (Solid solid : shape.solids) {
      for (Plane& plane : solid.planes) plane.offset += glm::dot(plane.normal, next - bounds.min);
      sheet.solids.push_back(std::move(solid));
    }
    next.x += bounds.size().x + sheet_gap_metres;
    row_depth = std::max(row_depth, bounds.size().z);
  }
  return sheet;
}

/// It may have a token floor besides, since the bake needs one.
bool is_only_a_kit(const Level& level) { return level.solids.size() <= 1 && !level.kit.empty(); }

}  // namespace

std::string as_svg(const BakedLevel& baked) {
  if (is_only_a_kit(baked.level)) return level_svg(kit_sheet(baked.level), {});
  SvgLayer ledges{"ledge", Colour::rgb(0xffffff)};
  for (const Ledge& ledge : baked.level.ledges) ledges.lines.push_back({ledge.a, ledge.b});
  std::vector<SvgLayer> layers = link_layers(baked.nav);
  layers.insert(layers.begin(), std::move(ledges));
  return level_svg(baked.level, layers);
}

std::string as_text(const Game& game) {
  const BakedLevel& baked = *game.level;
  const Level& level = baked.level;
  if (is_only_a_kit(level)) {
    return fmt::format("kit shapes  {}\nThe game places these as it is played, so there is no map.",
                       level.kit.size());
  }
  const Box area = play_area(level);
  std::string text = fmt::format(
      "play area   {:.0f} by {:.0f} m\nbrushes     {}\ndoors       {}\nloot spots  {}\nledges      {}\nlow "
      "areas   {}\nplaces      {}",
      area.size().x, area.size().z, level.solids.size(), level.doors.size(), level.loot_spots.size(),
      level.ledges.size(), level.low_areas.size(), level.places.size());
  for (const Place& place : level.places)
    text +=
        fmt::format("\n  {:<24}at [{:.0f}, {:.0f}]", place.name, place.area.centre.x, place.area.centre.y);
  text += fmt::format("\nstarts      {}\nteleporters {}", level.starts.size(), level.teleporters.size());
  text += fmt::format("\nlinks       {}", baked.nav.links().size());
  for (const SvgLayer& layer : link_layers(baked.nav))
    text += fmt::format("\n  {:<10}{}", layer.name, layer.lines.size());
  if (game.redraw) text += fmt::format("\nseed        {}", game.drawn_for);
  return text;
}

std::string as_json(const Game& game) {
  const BakedLevel& baked = *game.level;
  const Level& level = baked.level;
  using Json = nlohmann::ordered_json;
  Json places = Json::array();
  for (const Place& place : level.places) {
    places.push_back({{"name", place.name},
                      {"centre", {place.area.centre.x, place.area.centre.y}},
                      {"radius", place.area.radius}});
  }
  Json links = Json::object();
  for (const SvgLayer& layer : link_layers(baked.nav)) links[layer.name] = layer.lines.size();
  Json boundary = Json::array();
  for (const Vec2 corner : level.boundary) boundary.push_back({corner.x, corner.y});
  const Box area = play_area(level);
  Json summary{{"bounds", {{"min", {area.min.x, area.min.z}}, {"max", {area.max.x, area.max.z}}}},
               {"boundary", boundary},
               {"brushes", level.solids.size()},
               {"kit_shapes", level.kit.size()},
               {"doors", level.doors.size()},
               {"loot_spots", level.loot_spots.size()},
               {"ledges", level.ledges.size()},
               {"low_areas", level.low_areas.size()},
               {"starts", level.starts.size()},
               {"teleporters", level.teleporters.size()},
               {"warnings", game.warnings},
               {"links", links},
               {"places", places}};
  // As text, because many JSON readers round a number of over 53 bits.
  if (game.redraw) summary["seed"] = fmt::to_string(game.drawn_for);
  std::string json = summary.dump(-1, ' ', false, Json::error_handler_t::replace);
  return json.insert(json.size() - 1, game.level_json);
}

}  // namespace shackle::lab
