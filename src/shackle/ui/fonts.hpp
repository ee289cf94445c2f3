#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "shackle/core/result.hpp"
#include "shackle/ui/rect.hpp"

namespace shackle::ui {

class Typeface;

/// `display` is the black italic of titles and big numbers.
enum class Weight : std::uint8_t { regular, bold, display };

/// In pixels.
struct Glyph {
  Rect in_atlas{};  ///< Empty for a space.
  Vec2 offset{0};   ///< From the pen on the baseline to the top left corner.
};

/// Where the build found Inter.
std::filesystem::path default_font_folder();

/// The type family, and an atlas of the glyphs drawn so far. Each size is rasterised apart, which keeps text
/// crisp at every resolution.
class Fonts {
 public:
  static constexpr int atlas_side = 2048;
  static constexpr int largest_pixels = 512;
  /// Small letters placed on whole pixels would be unevenly spaced.
  static constexpr int phases = 3;
  /// The atlas is opaque here, so that plain shapes and text share one batch.
  static constexpr Vec2 solid_texel{1, 1};

  static Result<Fonts> load(const std::filesystem::path& folder = default_font_folder());
  Fonts(Fonts&&) noexcept;
  Fonts& operator=(Fonts&&) noexcept;
  ~Fonts();

  Typeface& face(Weight weight) { return *faces_[static_cast<std::size_t>(weight)]; }
  /// As a fraction of the text's size.
  float capital_height(Weight weight) const;

  /// `phase` shifts the glyph right by that many parts of a pixel, out of `phases`.
  /// When the atlas is full this gives an empty glyph, until `begin_frame` starts the atlas afresh.
  Glyph glyph(Weight weight, int pixels, char32_t character, int phase = 0);
  void begin_frame();

  /// One byte of coverage a texel, top row first.
  std::span<const std::uint8_t> atlas() const { return atlas_; }
  /// Rows below these are unused.
  int atlas_rows() const { return used_rows_; }
  /// Changes whenever the atlas does.
  std::uint64_t revision() const { return revision_; }

 private:
  struct Shelf {
    int top = 0;
    int height = 0;
    int filled = 0;
  };

  Fonts();
  void clear_atlas();
  /// Empty when there is no room.
  Rect allocate(int width, int height);

  std::vector<std::unique_ptr<Typeface>> faces_;
  std::unordered_map<std::uint64_t, Glyph> glyphs_;
  std::vector<std::uint8_t> atlas_;
  std::vector<Shelf> shelves_;
  int used_rows_ = 0;
  bool overflowed_ = false;
  std::uint64_t revision_ = 0;
};

}  // namespace shackle::ui
