#include "shackle/ui/typeface.hpp"

#include <string_view>

namespace shackle::ui {

std::unique_ptr<Typeface> Typeface::open(std::string bytes, float slant) {
  constexpr std::string_view opentype_tag = "OTTO";
  constexpr std::size_t least_bytes = 4096;
  constexpr std::size_t end_of_cyrillic = 0x530;
  if (bytes.size() < least_bytes || !bytes.starts_with(opentype_tag)) return nullptr;
  auto face = std::make_unique<Typeface>();
  face->bytes_ = std::move(bytes);
  if (stbtt_InitFont(&face->info_, reinterpret_cast<const unsigned char*>(face->bytes_.data()), 0) == 0)
    return nullptr;
  face->to_ems_ = stbtt_ScaleForMappingEmToPixels(&face->info_, 1);
  face->slant_ = slant;
  face->alphabets_.resize(end_of_cyrillic);
  face->others_.resize(static_cast<std::size_t>(face->info_.numGlyphs));
  face->capital_height_ = -face->metrics(U'H').ink.y;
  face->small_height_ = -face->metrics(U'x').ink.y;
  return face;
}

Typeface::Metrics Typeface::metrics(char32_t character) {
  if (character < alphabets_.size() && alphabets_[character].index >= 0) return alphabets_[character];
  const int index = stbtt_FindGlyphIndex(&info_, static_cast<int>(character));
  if (index <= 0 || index >= info_.numGlyphs) return {.index = 0};
  Metrics& kept =
      character < alphabets_.size() ? alphabets_[character] : others_[static_cast<std::size_t>(index)];
  if (kept.index < 0) kept = measure(index);
  return kept;
}

Typeface::Metrics Typeface::measure(int index) const {
  int advance = 0;
  stbtt_GetGlyphHMetrics(&info_, index, &advance, nullptr);
  glm::ivec2 low{0};
  glm::ivec2 high{0};
  stbtt_GetGlyphBox(&info_, index, &low.x, &low.y, &high.x, &high.y);
  return {index, static_cast<float>(advance) * to_ems_,
          Rect::around(Vec2{low.x, -high.y} * to_ems_, Vec2{high - low} * to_ems_, anchor::top_left)};
}

float Typeface::kerning(int left, int right) {
  if (pairs_.size() > most_kept_pairs) pairs_.clear();
  const auto [pair, is_new] = pairs_.try_emplace(left * info_.numGlyphs + right, 0.0F);
  if (is_new) pair->second = static_cast<float>(stbtt_GetGlyphKernAdvance(&info_, left, right)) * to_ems_;
  return pair->second;
}

Rect Typeface::pixel_box(int index, int pixels, float shift) const {
  const float scale = to_ems_ * static_cast<float>(pixels);
  glm::ivec2 low{0};
  glm::ivec2 high{0};
  stbtt_GetGlyphBitmapBoxSubpixel(&info_, index, scale, scale, shift, 0, &low.x, &low.y, &high.x, &high.y);
  return Rect::around(Vec2{low}, Vec2{high - low}, anchor::top_left);
}

void Typeface::rasterise(int index, int pixels, float shift, std::uint8_t* top_left, int stride) const {
  const float scale = to_ems_ * static_cast<float>(pixels);
  const glm::ivec2 size{pixel_box(index, pixels, shift).size()};
  stbtt_MakeGlyphBitmapSubpixel(&info_, top_left, size.x, size.y, stride, scale, scale, shift, 0, index);
}

}  // namespace shackle::ui
