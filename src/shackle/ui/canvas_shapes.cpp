// Shapes are anti-aliased by geometry: each edge gets a fringe one pixel wide that fades to nothing. So one
// trivial shader paints everything, with no multisampling.

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "shackle/ui/animation.hpp"
#include "shackle/ui/canvas.hpp"

namespace shackle::ui {
namespace {

constexpr int most_arc_segments = 256;
/// The slope of Inter's italic.
constexpr float slant = 0.17F;

float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// Enough that no chord strays a quarter of a pixel from the circle.
int segments_for(float radius_pixels, float degrees) {
  const float whole = 4.5F * std::sqrt(std::max(radius_pixels, 1.0F)) + 4;
  return static_cast<int>(
      std::clamp(std::ceil(whole * std::abs(degrees) / 360), 2.0F, float{most_arc_segments}));
}

/// How far, and which way, a corner moves when both of its edges move one unit to their left.
Vec2 mitre(std::span<const Vec2> points, std::size_t index, bool closed) {
  const std::size_t count = points.size();
  const Vec2 here = points[index];
  const Vec2 before = closed || index > 0 ? points[(index + count - 1) % count] : here;
  const Vec2 after = closed || index + 1 < count ? points[(index + 1) % count] : here;
  const Vec2 out = normalized_or(after - here, normalized_or(here - before));
  const Vec2 along = (normalized_or(here - before, out) + out) / 2.0F;
  // A needle-sharp corner would otherwise grow a long spike.
  constexpr float least_length_squared = 0.15F;
  return Vec2{along.y, -along.x} / std::max(length_squared(along), least_length_squared);
}

/// 1 for clockwise on the screen, else -1.
float winding_of(std::span<const Vec2> points) {
  float area = 0;
  for (std::size_t index = 1; index + 1 < points.size(); ++index) {
    area += cross(points[index] - points[0], points[index + 1] - points[0]);
  }
  return area < 0 ? -1.0F : 1.0F;
}

using Triangle = std::array<std::uint32_t, 3>;

/// Clips ears. A polygon that crosses itself runs out of them, and is left partly filled.
std::vector<Triangle> triangulate(std::span<const Vec2> points, float winding) {
  std::vector<std::uint32_t> left(points.size());
  std::iota(left.begin(), left.end(), 0U);
  std::vector<Triangle> triangles;
  for (std::size_t at = 0, misses = 0; left.size() >= 3 && misses < left.size();) {
    const Triangle ear{left[(at + left.size() - 1) % left.size()], left[at], left[(at + 1) % left.size()]};
    const auto side = [&](std::size_t edge, std::uint32_t point) {
      return winding *
             cross(points[ear[(edge + 1) % 3]] - points[ear[edge]], points[point] - points[ear[edge]]);
    };
    const auto is_inside = [&](std::uint32_t point) {
      return std::ranges::find(ear, point) == ear.end() && side(0, point) >= 0 && side(1, point) >= 0 &&
             side(2, point) >= 0;
    };
    if (side(0, ear[2]) >= 0 && std::ranges::none_of(left, is_inside)) {
      triangles.push_back(ear);
      left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
      misses = 0;
    } else {
      ++at;
      ++misses;
    }
    at %= left.size();
  }
  return triangles;
}

}  // namespace

void Canvas::box(const Rect& area, Paint paint, float radius) {
  if (area.empty()) return;
  trace_box(snapped(area), radius);
  fill(path_, paint, 1 / scale_, true);
}

void Canvas::outline(const Rect& area, Colour colour, float thickness, float radius) {
  if (area.empty()) return;
  thickness = std::max(1.0F, std::round(thickness * scale_)) / scale_;
  trace_box(snapped(area).inset(thickness / 2), radius - thickness / 2);
  polyline(path_, colour, thickness, true);
}

void Canvas::shadow(const Rect& area, Colour colour, float blur, float radius) {
  if (area.empty()) return;
  blur = std::min({blur, area.width, area.height});
  trace_box(area, std::max(radius, blur * 0.6F));
  fill(path_, colour, blur, true);
}

void Canvas::slanted(const Rect& area, Paint paint) {
  if (area.empty()) return;
  const Rect upright = snapped(area);
  const Vec2 lean{upright.height * slant / 2, 0};
  const std::array corners{upright.at(anchor::top_left) + lean, upright.at(anchor::top_right) + lean,
                           upright.at(anchor::bottom_right) - lean, upright.at(anchor::bottom_left) - lean};
  fill(corners, paint, 1 / scale_, true);
}

void Canvas::polygon(std::span<const Vec2> points, Paint paint) { fill(points, paint, 1 / scale_, false); }

void Canvas::line(Vec2 from, Vec2 to, Colour colour, float thickness) {
  polyline(std::array{from, to}, colour, thickness);
}

void Canvas::polyline(std::span<const Vec2> points, Colour colour, float thickness, bool closed) {
  if (points.size() < 2) return;
  const float pixel = 1 / scale_;
  const float core = std::max(thickness - pixel, 0.0F) / 2;
  // A line thinner than a pixel is drawn fainter instead.
  colour = colour.faded(thickness / pixel);
  const std::uint32_t first = use_texture(nullptr);
  const auto count = static_cast<std::uint32_t>(points.size());
  for (std::uint32_t index = 0; index < count; ++index) {
    const Vec2 across = mitre(points, index, closed);
    add_vertex(points[index] + across * (core + pixel), colour.faded(0));
    add_vertex(points[index] + across * core, colour);
    add_vertex(points[index] - across * core, colour);
    add_vertex(points[index] - across * (core + pixel), colour.faded(0));
    if (!closed && index + 1 == count) break;
    const std::uint32_t here = first + 4 * index;
    const std::uint32_t next = first + 4 * ((index + 1) % count);
    for (const std::uint32_t lane : {0U, 1U, 2U})
      add_quad(here + lane, next + lane, next + lane + 1, here + lane + 1);
  }
}

void Canvas::disc(Vec2 centre, float radius, Paint paint) {
  if (radius <= 0) return;
  trace_circle(centre, radius);
  fill(path_, paint, 1 / scale_, true);
}

void Canvas::ring(Vec2 centre, float radius, Colour colour, float thickness) {
  if (radius <= 0) return;
  trace_circle(centre, radius);
  polyline(path_, colour, thickness, true);
}

void Canvas::arc(Vec2 centre, float radius, float from_degrees, float to_degrees, Colour colour,
                 float thickness) {
  path_.clear();
  trace_arc(centre, radius, from_degrees, to_degrees);
  polyline(path_, colour, thickness);
}

void Canvas::halo(Vec2 centre, float inner_radius, float outer_radius, Colour inner, Colour outer) {
  if (outer_radius <= inner_radius) return;
  const std::uint32_t first = use_texture(nullptr);
  const auto count = static_cast<std::uint32_t>(segments_for(outer_radius * scale_, 360));
  for (std::uint32_t index = 0; index < count; ++index) {
    const Vec2 direction = clock_direction(360 * static_cast<float>(index) / static_cast<float>(count));
    add_vertex(centre + direction * inner_radius, inner);
    add_vertex(centre + direction * outer_radius, outer);
    const std::uint32_t next = first + 2 * ((index + 1) % count);
    add_quad(first + 2 * index, first + 2 * index + 1, next + 1, next);
  }
}

void Canvas::vignette(Colour colour) {
  if (colour.alpha == 0) return;
  // Ellipses, as multiples of the one that touches the canvas's sides; the last clears its corners.
  constexpr std::array<Vec2, 4> reach_and_shade{{{0.6F, 0}, {0.85F, 0.15F}, {1.1F, 0.5F}, {1.45F, 1}}};
  constexpr auto rings = static_cast<std::uint32_t>(reach_and_shade.size());
  constexpr std::uint32_t spokes = 48;
  const std::uint32_t first = use_texture(nullptr);
  for (std::uint32_t spoke = 0; spoke < spokes; ++spoke) {
    const Vec2 reach = clock_direction(360.0F / spokes * static_cast<float>(spoke)) * bounds().size() / 2.0F;
    for (const Vec2 stop : reach_and_shade)
      add_vertex(bounds().centre() + reach * stop.x, colour.faded(stop.y));
    const std::uint32_t here = first + rings * spoke;
    const std::uint32_t next = first + rings * ((spoke + 1) % spokes);
    for (std::uint32_t band = 0; band + 1 < rings; ++band) {
      add_quad(here + band, here + band + 1, next + band + 1, next + band);
    }
  }
}

void Canvas::trace_box(const Rect& area, float radius) {
  path_.clear();
  // Opposite corners stop short of meeting: a repeated point has no direction to its neighbour.
  radius = std::min(radius, std::min(area.width, area.height) * 0.495F);
  const bool square_corners = radius * scale_ < 1;
  const Rect centres = square_corners ? area : area.inset(radius);
  float angle = 0;
  for (const Vec2 corner : {anchor::top_right, anchor::bottom_right, anchor::bottom_left, anchor::top_left}) {
    if (square_corners) {
      path_.push_back(centres.at(corner));
    } else {
      trace_arc(centres.at(corner), radius, angle, angle + 90);
    }
    angle += 90;
  }
}

void Canvas::trace_arc(Vec2 centre, float radius, float from_degrees, float to_degrees) {
  const int segments = segments_for(radius * scale_, to_degrees - from_degrees);
  for (int index = 0; index <= segments; ++index) {
    const float along = static_cast<float>(index) / static_cast<float>(segments);
    path_.push_back(centre + clock_direction(glm::mix(from_degrees, to_degrees, along)) * radius);
  }
}

void Canvas::trace_circle(Vec2 centre, float radius) {
  path_.clear();
  trace_arc(centre, radius, 0, 360);
  path_.pop_back();
}

void Canvas::fill(std::span<const Vec2> points, const Paint& paint, float feather, bool convex) {
  if (points.size() < 3 || (paint.from.alpha == 0 && paint.to.alpha == 0)) return;
  const auto [low, high] = std::ranges::minmax(points, {}, [&](Vec2 point) { return point[paint.axis]; });
  const float winding = winding_of(points);
  const std::uint32_t first = use_texture(nullptr);
  const auto count = static_cast<std::uint32_t>(points.size());
  for (std::uint32_t index = 0; index < count; ++index) {
    const Vec2 point = points[index];
    const Colour colour =
        mix(paint.from, paint.to, fraction_between(low[paint.axis], high[paint.axis], point[paint.axis]));
    const Vec2 outwards = mitre(points, index, true) * (winding * feather / 2);
    add_vertex(point - outwards, colour);
    add_vertex(point + outwards, colour.faded(0));
    const std::uint32_t here = first + 2 * index;
    const std::uint32_t next = first + 2 * ((index + 1) % count);
    add_quad(here, here + 1, next + 1, next);
    if (convex && index > 0 && index + 1 < count) add_triangle(first, here, next);
  }
  if (convex) return;
  for (const auto [a, b, c] : triangulate(points, winding))
    add_triangle(first + 2 * a, first + 2 * b, first + 2 * c);
}

}  // namespace shackle::ui
