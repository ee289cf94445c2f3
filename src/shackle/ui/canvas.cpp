#include "shackle/ui/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace shackle::ui {
namespace {

constexpr Colour text_shadow = Colour::rgb(0x000000).faded(0.55F);
/// Above this size half a pixel goes unseen, and the atlas is better spent.
constexpr int largest_phased_pixels = 36;

}  // namespace

void Canvas::begin(int width, int height) {
  SHACKLE_ASSERT(layers_.size() == 1);
  list_.pixels = glm::max(glm::ivec2{width, height}, 1);
  list_.vertices.clear();
  list_.indices.clear();
  list_.batches.clear();
  list_.captions.clear();
  const Vec2 scales = Vec2{list_.pixels} / least_size;
  scale_ = std::min(scales.x, scales.y);
  layers_.back() = {.clip = bounds()};
  fonts_.begin_frame();
}

Canvas::Layer Canvas::clipped(const Rect& area) {
  layers_.push_back({clip().overlap(snapped(area)), layers_.back().opacity});
  return Layer{*this};
}

Canvas::Layer Canvas::faded(float opacity) {
  layers_.push_back({clip(), layers_.back().opacity * std::clamp(opacity, 0.0F, 1.0F)});
  return Layer{*this};
}

void Canvas::image(const std::shared_ptr<const Image>& picture, const Rect& area, const Rect& part,
                   Colour tint) {
  SHACKLE_ASSERT(picture && std::ssize(picture->pixels) == std::ptrdiff_t{picture->width} * picture->height);
  add_textured(picture, area, part, tint);
}

Rect Canvas::text(std::string_view words, Vec2 point, const TextStyle& style, Vec2 pivot) {
  const Vec2 size{width_of(words, style), fonts_.capital_height(style.weight) * style.size};
  const Rect area = Rect::around(point, size, pivot);
  if (clip().overlap(area.inset(-style.size / 2)).empty()) return area;

  const Vec2 pen = area.at(anchor::bottom_left);
  if (style.shadow) {
    const float drop = std::max(1.0F, std::round(std::sqrt(style.size) * 0.35F * scale_)) / scale_;
    const Colour shade = text_shadow.faded(static_cast<float>(style.colour.alpha) / 255);
    // A drop alone leaves the far edges of pale letters lost against a pale wall.
    for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}}) {
      letters(words, pen + side / scale_, style.in(shade.faded(0.45F)));
    }
    letters(words, pen + drop, style.in(shade));
  }
  letters(words, pen, style);
  if (layers_.back().opacity > 0 && !words.empty()) list_.captions.push_back({std::string{words}, area});
  return area;
}

Rect Canvas::label(std::string_view words, const Rect& area, const TextStyle& style, Vec2 where) {
  return text(elided(fonts_, words, style, area.width), area.at(where), style, where);
}

float Canvas::paragraph(std::string_view words, const Rect& area, const TextStyle& style, Vec2 where) {
  const std::vector<std::string_view> lines = wrapped(fonts_, words, style, area.width);
  Rect rest = area;
  for (const std::string_view& line : lines) {
    const Rect row = rest.cut_top(style.line_height());
    const bool cut_short = rest.height < style.line_height() && &line != &lines.back();
    label(cut_short ? std::string{line} + "…" : std::string{line}, row, style, {where.x, 0.5F});
    if (cut_short) break;
  }
  return area.height - rest.height;
}

void Canvas::letters(std::string_view words, Vec2 pen, const TextStyle& style) {
  const int pixels = std::clamp(static_cast<int>(std::lround(style.size * scale_)), 1, Fonts::largest_pixels);
  // Glyphs map texel to pixel, except those too large for the atlas, which are stretched.
  const float stretch = std::max(1.0F, style.size * scale_ / Fonts::largest_pixels);
  const float phases = pixels <= largest_phased_pixels ? Fonts::phases : 1;
  const float texel = 1.0F / Fonts::atlas_side;
  pen = glm::round(pen * scale_);
  while (!words.empty()) {
    const Letter letter = take_letter(fonts_, words, style);
    const float steps = std::round((pen.x + letter.indent * scale_) * phases);
    const float left = std::floor(steps / phases);
    const Glyph glyph =
        fonts_.glyph(style.weight, pixels, letter.character, static_cast<int>(steps - left * phases));
    if (const Rect& from = glyph.in_atlas; !from.empty()) {
      const Vec2 corner = Vec2{left, pen.y} + glyph.offset * stretch;
      add_textured(nullptr, Rect::around(corner / scale_, from.size() * stretch / scale_, anchor::top_left),
                   {from.x * texel, from.y * texel, from.width * texel, from.height * texel}, style.colour);
    }
    pen.x += letter.advance * scale_;
  }
}

Rect Canvas::snapped(const Rect& area) const {
  if (area.empty()) return {};
  const Vec2 low = glm::round(area.at(anchor::top_left) * scale_);
  const Vec2 high = glm::max(glm::round(area.at(anchor::bottom_right) * scale_), low + 1.0F);
  return Rect::around(low / scale_, (high - low) / scale_, anchor::top_left);
}

std::uint32_t Canvas::use_texture(const std::shared_ptr<const Image>& picture) {
  const Rect area = Rect::around(glm::round(clip().at(anchor::top_left) * scale_),
                                 glm::round(clip().size() * scale_), anchor::top_left);
  if (list_.batches.empty() || list_.batches.back().image != picture || list_.batches.back().clip != area) {
    list_.batches.push_back({.image = picture, .clip = area, .first_index = list_.indices.size()});
  }
  return static_cast<std::uint32_t>(list_.vertices.size());
}

void Canvas::add_vertex(Vec2 point, Colour colour, Vec2 uv) {
  list_.vertices.push_back({point * scale_, uv, colour.faded(layers_.back().opacity)});
}

void Canvas::add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  list_.indices.insert(list_.indices.end(), {a, b, c});
  list_.batches.back().index_count += 3;
}

void Canvas::add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
  add_triangle(a, b, c);
  add_triangle(a, c, d);
}

void Canvas::add_textured(const std::shared_ptr<const Image>& picture, const Rect& area, const Rect& part,
                          Colour tint) {
  const std::uint32_t first = use_texture(picture);
  for (const Vec2 corner : {anchor::top_left, anchor::top_right, anchor::bottom_right, anchor::bottom_left}) {
    add_vertex(area.at(corner), tint, part.at(corner));
  }
  add_quad(first, first + 1, first + 2, first + 3);
}

}  // namespace shackle::ui
