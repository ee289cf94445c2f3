#include "shackle/ui/fonts.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>
#include <stb/stb_truetype.h>

#include "shackle/tables/files.hpp"

namespace shackle::ui {
namespace {

constexpr std::array font_files{"Inter-Medium.otf", "Inter-Bold.otf", "Inter-BlackItalic.otf"};
constexpr std::size_t largest_font_bytes = std::size_t{8} << 20;
/// Keeps filtering from reading a neighbour.
constexpr int glyph_padding = 1;
constexpr int shelf_step = 4;

}  // namespace

struct Fonts::Face {
  std::string bytes;
  stbtt_fontinfo info{};
  float to_ems = 0;
  float capital_height = 0;
  std::unordered_map<char32_t, float> advances;

  bool open() {
    constexpr std::string_view opentype_tag = "OTTO";
    constexpr std::size_t least_bytes = 4096;
    if (bytes.size() < least_bytes || !bytes.starts_with(opentype_tag)) return false;
    if (stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(bytes.data()), 0) == 0) return false;
    to_ems = stbtt_ScaleForMappingEmToPixels(&info, 1);
    int top = 0;
    stbtt_GetCodepointBox(&info, 'H', nullptr, nullptr, nullptr, &top);
    capital_height = static_cast<float>(top) * to_ems;
    return true;
  }
};

Fonts::Fonts() { clear_atlas(); }
Fonts::Fonts(Fonts&&) noexcept = default;
Fonts& Fonts::operator=(Fonts&&) noexcept = default;
Fonts::~Fonts() = default;

Result<Fonts> Fonts::load(const std::filesystem::path& folder) {
  Fonts fonts;
  for (const char* name : font_files) {
    Result<std::string> bytes = read_file(folder / name, largest_font_bytes);
    if (!bytes)
      return Error{fmt::format("{}\nInstall the Inter fonts (fonts-inter).", bytes.error().message)};
    auto face = std::make_unique<Face>();
    face->bytes = std::move(*bytes);
    if (!face->open()) {
      return Error{fmt::format("{} is not an OpenType font.\nReinstall the Inter fonts (fonts-inter).",
                               (folder / name).string())};
    }
    fonts.faces_.push_back(std::move(face));
  }
  return fonts;
}

float Fonts::advance(Weight weight, char32_t character) {
  Face& face = *faces_[static_cast<std::size_t>(weight)];
  const auto [entry, is_new] = face.advances.try_emplace(character, 0.0F);
  if (is_new) {
    int width = 0;
    stbtt_GetCodepointHMetrics(&face.info, static_cast<int>(character), &width, nullptr);
    entry->second = static_cast<float>(width) * face.to_ems;
  }
  return entry->second;
}

float Fonts::capital_height(Weight weight) const {
  return faces_[static_cast<std::size_t>(weight)]->capital_height;
}

Glyph Fonts::glyph(Weight weight, int pixels, char32_t character, int phase) {
  pixels = std::clamp(pixels, 1, largest_pixels);
  const std::uint64_t key = (static_cast<std::uint64_t>(phase) << 56) |
                            (static_cast<std::uint64_t>(weight) << 48) |
                            (static_cast<std::uint64_t>(pixels) << 32) | character;
  if (const auto known = glyphs_.find(key); known != glyphs_.end()) return known->second;

  const Face& face = *faces_[static_cast<std::size_t>(weight)];
  const float scale = face.to_ems * static_cast<float>(pixels);
  const int index = stbtt_FindGlyphIndex(&face.info, static_cast<int>(character));
  glm::ivec2 low{0};
  glm::ivec2 high{0};
  const float shift = static_cast<float>(phase) / phases;
  stbtt_GetGlyphBitmapBoxSubpixel(&face.info, index, scale, scale, shift, 0, &low.x, &low.y, &high.x,
                                  &high.y);
  const glm::ivec2 size = high - low;
  Glyph made{.offset = Vec2{low}};
  if (size.x > 0 && size.y > 0) {
    made.in_atlas = allocate(size.x, size.y);
    if (made.in_atlas.empty()) return {};
    const auto first = static_cast<std::size_t>(made.in_atlas.y * atlas_side + made.in_atlas.x);
    stbtt_MakeGlyphBitmapSubpixel(&face.info, &atlas_[first], size.x, size.y, atlas_side, scale, scale, shift,
                                  0, index);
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
