#include "shackle/lab/level_report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace shackle::lab {
namespace {

Box play_area(const Level& level) {
  Box area;
  for (const Vec2 corner : level.boundary) area.include(at_height(corner, 0));
  return area;
}

}  // namespace

std::string as_text(const Level& level) {
  const Box area = play_area(level);
  std::string text = fmt::format(
      "play area   {:.0f} by {:.0f} m\nbrushes     {}\ndoors       {}\nloot spots  {}\nledges      {}\nlow "
      "areas   {}\nplaces      {}",
      area.size().x, area.size().z, level.solids.size(), level.doors.size(), level.loot_spots.size(),
      level.ledges.size(), level.low_areas.size(), level.places.size());
  for (const Place& place : level.places)
    text +=
        fmt::format("\n  {:<24}at [{:.0f}, {:.0f}]", place.name, place.area.centre.x, place.area.centre.y);
  return text;
}

std::string as_json(const Level& level) {
  using Json = nlohmann::ordered_json;
  Json places = Json::array();
  for (const Place& place : level.places) {
    places.push_back({{"name", place.name},
                      {"centre", {place.area.centre.x, place.area.centre.y}},
                      {"radius", place.area.radius}});
  }
  Json boundary = Json::array();
  for (const Vec2 corner : level.boundary) boundary.push_back({corner.x, corner.y});
  const Box area = play_area(level);
  return Json{{"bounds", {{"min", {area.min.x, area.min.z}}, {"max", {area.max.x, area.max.z}}}},
              {"boundary", boundary},
              {"brushes", level.solids.size()},
              {"doors", level.doors.size()},
              {"loot_spots", level.loot_spots.size()},
              {"ledges", level.ledges.size()},
              {"low_areas", level.low_areas.size()},
              {"places", places}}
      .dump();
}

}  // namespace shackle::lab
