#include "shackle/ui/fonts.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>

#include "shackle/tables/files.hpp"
#include "shackle/ui/typeface.hpp"

namespace shackle::ui {
namespace {

struct FontFile {
  const char* name;
  float slant;
};

/// By weight.
constexpr std::array<FontFile, 3> font_files{
    {{"Inter-Medium.otf", 0}, {"Inter-Bold.otf", 0}, {"Inter-BlackItalic.otf", 0.166F}}};
constexpr std::size_t largest_font_bytes = std::size_t{8} << 20;
/// Keeps filtering from reading a neighbour.
constexpr int glyph_padding = 1;
constexpr int shelf_step = 4;

}  // namespace

Fonts::Fonts() { clear_atlas(); }
Fonts::Fonts(Fonts&&) noexcept = default;
Fonts& Fonts::operator=(Fonts&&) noexcept = default;
Fonts::~Fonts() = default;

Result<Fonts> Fonts::load(const std::filesystem::path& folder) {
  Fonts fonts;
  for (const auto& [name, lean] : font_files) {
    Result<std::string> bytes = read_file(folder / name, largest_font_bytes);
    if (!bytes)
      return Error{fmt::format("{}\nInstall the Inter fonts (fonts-inter).", bytes.error().message)};
    std::unique_ptr<Typeface> opened = Typeface::open(*std::move(bytes), lean);
    if (!opened) {
      return Error{fmt::format("{} is not an OpenType font.\nReinstall the Inter fonts (fonts-inter).",
                               (folder / name).string())};
    }
    fonts.faces_.push_back(std::move(opened));
  }
  return fonts;
}

float Fonts::capital_height(Weight weight) const {
  return faces_[static_cast<std::size_t>(weight)]->capital_height();
}

Glyph Fonts::glyph(Weight weight, int pixels, char32_t character, int phase) {
  pixels = std::clamp(pixels, 1, largest_pixels);
  const std::uint64_t key = (static_cast<std::uint64_t>(phase) << 56) |
                            (static_cast<std::uint64_t>(weight) << 48) |
                            (static_cast<std::uint64_t>(pixels) << 32) | character;
  if (const auto known = glyphs_.find(key); known != glyphs_.end()) return known->second;

  Typeface& typeface = face(weight);
  const int index = typeface.metrics(character).index;
  const float shift = static_cast<float>(phase) / phases;
  const Rect box = typeface.pixel_box(index, pixels, shift);
  Glyph made{.offset = box.at(anchor::top_left)};
  if (!box.empty()) {
    made.in_atlas = allocate(static_cast<int>(box.width), static_cast<int>(box.height));
    if (made.in_atlas.empty()) return {};
    const auto first = static_cast<std::size_t>(made.in_atlas.y * atlas_side + made.in_atlas.x);
    typeface.rasterise(index, pixels, shift, &atlas_[first], atlas_side);
    ++revision_;
  }
  return glyphs_[key] = made;
}

void Fonts::begin_frame() {
  if (overflowed_) clear_atlas();
}

void Fonts::clear_atlas() {
  atlas_.assign(std::size_t{atlas_side} * atlas_side, 0);
  glyphs_.clear();
  shelves_.clear();
  for (const std::size_t row : {0U, 1U}) std::fill_n(&atlas_[row * atlas_side], 2, std::uint8_t{255});
  used_rows_ = 2 + glyph_padding;
  overflowed_ = false;
  ++revision_;
}

Rect Fonts::allocate(int width, int height) {
  const int shelf_height = (height + glyph_padding + shelf_step - 1) / shelf_step * shelf_step;
  auto shelf = std::ranges::find_if(shelves_, [&](const Shelf& candidate) {
    return candidate.height == shelf_height && candidate.filled + width <= atlas_side;
  });
  if (shelf == shelves_.end()) {
    if (used_rows_ + shelf_height > atlas_side || width > atlas_side) {
      overflowed_ = true;
      return {};
    }
    shelf = shelves_.insert(shelves_.end(), {.top = used_rows_, .height = shelf_height});
    used_rows_ += shelf_height;
  }
  const Rect place = Rect::around(Vec2{shelf->filled, shelf->top}, Vec2{width, height}, anchor::top_left);
  shelf->filled += width + glyph_padding;
  return place;
}

}  // namespace shackle::ui
