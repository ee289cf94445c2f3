#include "shackle/level/level_svg.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "shackle/collision/brush.hpp"
#include "shackle/level/floor_plan.hpp"

namespace shackle {
namespace {

constexpr float picture_pixels = 1600;
constexpr float least_upward = 0.05F;

struct Patch {
  float height = 0;
  Colour colour;
  std::vector<Vec3> corners;
};

std::string hex_of(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

Colour shaded(Colour colour, Vec3 normal) {
  const float light =
      std::clamp(0.45F + 0.7F * glm::dot(normal, glm::normalize(Vec3{-1, 1.5F, -1})), 0.3F, 1.2F);
  for (std::uint8_t* channel : {&colour.red, &colour.green, &colour.blue}) {
    *channel = static_cast<std::uint8_t>(std::min(static_cast<float>(*channel) * light, 255.0F));
  }
  return colour;
}

// The faces that look up and stand above the sea, lowest first.
std::vector<Patch> patches_of(const Level& level, float least_metres) {
  const FloorPlan plan{level};
  std::vector<Patch> patches;
  for (const Solid& solid : level.solids) {
    const Material& material = level.materials[solid.material];
    if (material.pattern == Pattern::hidden) continue;
    for (Face& face : faces_of(solid.planes)) {
      if (face.plane.normal.y < least_upward) continue;
      Box bounds;
      for (const Vec3 corner : face.corners) bounds.include(corner);
      if (bounds.size().x * bounds.size().z < square(least_metres) || !plan.is_near_a_floor(bounds)) continue;
      const float top = bounds.max.y;
      if (level.sea_level && top <= *level.sea_level + 0.01F) continue;
      patches.push_back({top, shaded(material.colour, face.plane.normal), std::move(face.corners)});
    }
  }
  std::ranges::stable_sort(patches, {}, &Patch::height);
  return patches;
}

std::string svg_points(std::span<const Vec3> corners) {
  std::string text;
  for (const Vec3 corner : corners) text += fmt::format("{:.2f},{:.2f} ", corner.x, corner.z);
  return text;
}

std::string svg_layer(const SvgLayer& layer) {
  constexpr float barb_metres = 0.3F;
  std::string path;
  const auto add = [&](char verb, Vec3 point) {
    path += fmt::format("{}{:.2f},{:.2f}", verb, point.x, point.z);
  };
  for (const auto& [from, to] : layer.lines) {
    add('M', from);
    add('L', to);
    if (!layer.arrows) continue;
    const Vec3 back = normalized_or(flattened(from - to)) * barb_metres;
    const Vec3 aside = glm::cross(back, up) / 2.0F;
    add('M', to + back + aside);
    add('L', to);
    add('L', to + back - aside);
  }
  return fmt::format("<path d='{}' fill='none' stroke='{}' stroke-width='{}'/>\n", path, hex_of(layer.colour),
                     layer.arrows ? 0.14F : 0.06F);
}

std::string svg_legend(std::span<const SvgLayer> layers, Vec2 corner, float row_height) {
  if (layers.empty()) return {};
  std::string svg = fmt::format(
      "<g transform='translate({} {}) scale({})' font-family='Inter,sans-serif' font-size='0.7' "
      "fill='#fff'>\n"
      "<rect width='8' height='{}' fill='#1b1f24' opacity='0.85'/>\n",
      corner.x, corner.y, row_height, layers.size() + 1);
  int row = 0;
  for (const SvgLayer& layer : layers) {
    svg += fmt::format(
        "<path d='M0.5,{0}h1' stroke='{1}' stroke-width='0.25'/><text x='2' y='{0}.25'>{2} ({3})</text>\n",
        ++row, hex_of(layer.colour), markup_text(layer.name), layer.lines.size());
  }
  return svg + "</g>\n";
}

}  // namespace

std::string markup_text(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (letter == '&' || letter == '<' || letter == '>' || letter == '"' || letter == '\'') {
      safe += fmt::format("&#{};", static_cast<int>(letter));
    } else if (static_cast<unsigned char>(letter) >= ' ') {
      safe += letter;
    }
  }
  return safe;
}

SvgGround ground_svg(const Level& level, float least_metres) {
  const std::vector<Patch> patches = patches_of(level, least_metres);
  Box bounds;
  for (const Vec2 corner : level.boundary) bounds.include(at_height(corner, 0));
  for (const Patch& patch : patches) {
    for (const Vec3 corner : patch.corners) bounds.include(corner);
  }
  const float unit = std::max({bounds.size().x, bounds.size().z, 1.0F}) / 500;
  bounds = bounds.grown(Vec3{12 * unit});

  std::string svg =
      fmt::format("<rect x='{}' y='{}' width='{}' height='{}' fill='{}'/>\n", bounds.min.x, bounds.min.z,
                  bounds.size().x, bounds.size().z, level.sea_level ? "#2f7f86" : "#20242a");
  // Outlining each face in its own colour closes the hairline gaps that anti-aliasing leaves between them.
  svg += fmt::format("<g stroke-width='{}' stroke-linejoin='round'>\n", 0.25F * unit);
  for (const Patch& patch : patches)
    svg += fmt::format("<polygon points='{0}' fill='{1}' stroke='{1}'/>\n", svg_points(patch.corners),
                       hex_of(patch.colour));
  return {bounds, unit, svg + "</g>\n"};
}

std::string level_svg(const Level& level, std::span<const SvgLayer> layers) {
  const auto [bounds, unit, ground] = ground_svg(level);
  std::vector<Vec3> boundary;
  for (const Vec2 corner : level.boundary) boundary.push_back(at_height(corner, 0));
  const Vec3 size = bounds.size();
  const Vec3 pixels = size * (picture_pixels / std::max(size.x, size.z));

  std::string svg;
  const auto out = std::back_inserter(svg);
  fmt::format_to(
      out, R"(<svg xmlns="http://www.w3.org/2000/svg" width="{:.0f}" height="{:.0f}" viewBox="{} {} {} {}">)",
      pixels.x, pixels.z, bounds.min.x, bounds.min.z, size.x, size.z);
  svg += "\n" + ground;
  svg += "<g fill='#ffd23f' opacity='0.7'>\n";
  for (const LootSpot& spot : level.loot_spots) {
    fmt::format_to(out, "<circle cx='{:.2f}' cy='{:.2f}' r='0.4'/>\n", spot.centre.x, spot.centre.z);
  }
  svg += "</g>\n<g fill='#ff8a1f' stroke='#fff' stroke-width='0.15'>\n";
  for (const Vec3 start : level.starts) {
    fmt::format_to(out, "<circle cx='{:.2f}' cy='{:.2f}' r='0.7'/>\n", start.x, start.z);
  }
  svg += "</g>\n<g fill='#ff4d2e'>\n";
  for (const Door& door : level.doors) {
    for (const Solid& solid : door.solids) {
      for (const Face& face : faces_of(solid.planes)) {
        if (face.plane.normal.y >= least_upward)
          fmt::format_to(out, "<polygon points='{}'/>\n", svg_points(face.corners));
      }
    }
  }
  fmt::format_to(out,
                 "</g>\n<polygon points='{}' fill='none' stroke='#fff' opacity='0.5' stroke-width='{}'/>\n",
                 svg_points(boundary), 0.6F * unit);
  for (const SvgLayer& layer : layers) svg += svg_layer(layer);
  svg += svg_legend(layers, map_point(bounds.min) + 4 * unit, 8 * unit);
  fmt::format_to(out,
                 "<g font-family='Inter,sans-serif' font-weight='bold' font-size='{}' text-anchor='middle' "
                 "fill='#fff' stroke='#1b1f24' stroke-width='{}' paint-order='stroke'>\n",
                 8 * unit, 1.5F * unit);
  for (const Place& place : level.places) {
    fmt::format_to(out, "<text x='{}' y='{}'>{}</text>\n", place.area.centre.x, place.area.centre.y,
                   markup_text(place.name));
  }
  return svg + "</g>\n</svg>\n";
}

}  // namespace shackle
