#include "shackle/ui/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "shackle/ui/animation.hpp"
#include "shackle/ui/letters.hpp"

namespace shackle::ui {
namespace {

constexpr Colour text_shadow = Colour::rgb(0x000000).faded(0.55F);
/// Above this size half a pixel goes unseen, and the atlas is better spent.
constexpr int largest_phased_pixels = 36;

Rect rescaled(const Rect& area, float factor) {
  return {area.x * factor, area.y * factor, area.width * factor, area.height * factor};
}

}  // namespace

void Canvas::begin(int width, int height) {
  SHACKLE_ASSERT(layers_.size() == 1);
  list_.pixels = glm::max(glm::ivec2{width, height}, 1);
  list_.vertices.clear();
  list_.indices.clear();
  list_.batches.clear();
  list_.captions.clear();
  const Vec2 scales = Vec2{list_.pixels} / least_size;
  const float plain_scale = std::min(scales.x, scales.y);
  preferred_scale_ =
      plain_scale * std::clamp(preferences_.scale, Preferences::least_scale, Preferences::most_scale);
  scale_ = std::min(plain_scale, preferred_scale_);
  layers_.back() = {.clip = bounds(), .scale = scale_};
  fonts_.begin_frame();
}

float Canvas::pulse(float seconds, float per_second) const {
  return preferences_.reduced_motion ? 0.5F : ui::pulse(seconds, per_second);
}

Canvas::Layer Canvas::clipped(const Rect& area) {
  layers_.push_back({clip().overlap(snapped(area)), layers_.back().opacity, scale_});
  return Layer{*this};
}

Canvas::Layer Canvas::faded(float opacity) {
  layers_.push_back({clip(), layers_.back().opacity * std::clamp(opacity, 0.0F, 1.0F), scale_});
  return Layer{*this};
}

Canvas::Layer Canvas::fitted(Rect& area, Vec2 needs) {
  SHACKLE_ASSERT(needs.x > 0 && needs.y > 0);
  const Vec2 most = area.size() * scale_ / needs;
  const float scale = area.empty() ? scale_ : std::min({preferred_scale_, most.x, most.y});
  area = rescaled(area, scale_ / scale);
  layers_.push_back({rescaled(clip(), scale_ / scale), layers_.back().opacity, scale});
  scale_ = scale;
  return Layer{*this};
}

void Canvas::pop_layer() {
  layers_.pop_back();
  scale_ = layers_.back().scale;
}

void Canvas::image(const std::shared_ptr<const Image>& picture, const Rect& area, const Rect& part,
                   Colour tint) {
  SHACKLE_ASSERT(picture && std::ssize(picture->pixels) == std::ptrdiff_t{picture->width} * picture->height);
  add_textured(picture, area, part, tint);
}

Rect Canvas::text(std::string_view words, Vec2 point, const TextStyle& style, Vec2 pivot) {
  return caption(words, point, style, pivot, false);
}

Rect Canvas::caption(std::string_view words, Vec2 point, const TextStyle& style, Vec2 pivot, bool cut_short) {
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
  if (layers_.back().opacity > 0 && (cut_short || !words.empty())) {
    // A list that scrolls clips its rows above and below on purpose.
    const Rect room = Rect{clip().x, 0, clip().width, bounds().height}.inset(-1 / scale_);
    const bool inside =
        room.contains(area.at(anchor::top_left)) && room.contains(area.at(anchor::bottom_right));
    list_.captions.push_back({std::string{words}, rescaled(area, zoom()), cut_short, !inside});
  }
  return area;
}

Rect Canvas::label(std::string_view words, const Rect& area, const TextStyle& style, Vec2 where) {
  const std::string shown = elided(fonts_, words, style, area.width);
  return caption(shown, area.at(where), style, where, shown != words);
}

float Canvas::paragraph(std::string_view words, const Rect& area, const TextStyle& style, Vec2 where) {
  const std::vector<std::string_view> lines = wrapped(fonts_, words, style, area.width);
  Rect rest = area;
  for (const std::string_view& line : lines) {
    const Rect row = rest.cut_top(style.line_height());
    const bool cut_short = rest.height < style.line_height() && &line != &lines.back();
    const Vec2 pivot{where.x, 0.5F};
    const std::string shown = elided(fonts_, std::string{line} + (cut_short ? "…" : ""), style, row.width);
    caption(shown, row.at(pivot), style, pivot, shown != line);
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
  const auto stamp = [&](char32_t character, Vec2 offset) {
    const float steps = std::round((pen.x + offset.x * scale_) * phases);
    const float left = std::floor(steps / phases);
    const Glyph glyph =
        fonts_.glyph(style.weight, pixels, character, static_cast<int>(steps - left * phases));
    const Rect& from = glyph.in_atlas;
    if (from.empty()) return;
    const Vec2 corner = Vec2{left, pen.y + std::round(offset.y * scale_)} + glyph.offset * stretch;
    add_textured(nullptr, Rect::around(corner / scale_, from.size() * stretch / scale_, anchor::top_left),
                 rescaled(from, texel), style.colour);
  };
  while (!words.empty()) {
    const Letter letter = take_letter(fonts_, words, style);
    stamp(letter.character, {letter.indent, 0});
    for (const Letter::Accent& accent : letter.accents)
      stamp(accent.character, accent.offset + Vec2{letter.indent, 0});
    pen.x += (letter.advance + letter.kerning) * scale_;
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
