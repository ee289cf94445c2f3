#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include <stb/stb_truetype.h>

#include "shackle/ui/rect.hpp"

namespace shackle::ui {

/// One font file. Its measures are fractions of the text's size, from the pen on the baseline, with Y down.
class Typeface {
 public:
  struct Metrics {
    int index = -1;  ///< Of the glyph. 0 if the font has none.
    float advance = 0;
    Rect ink{};
  };

  /// Pairs whose kerning is remembered. One more, and all are forgotten.
  static constexpr std::size_t most_kept_pairs = 1 << 14;

  /// Null unless the bytes are an OpenType font. `slant` is how far it leans to the right for its height.
  static std::unique_ptr<Typeface> open(std::string bytes, float slant);

  Metrics metrics(char32_t character);
  /// What to add to the advance of one glyph when the other follows it.
  float kerning(int left, int right);
  float capital_height() const { return capital_height_; }
  float small_height() const { return small_height_; }
  float slant() const { return slant_; }

  /// The pixels that a glyph covers at a size, when it is shifted right by a fraction of one.
  Rect pixel_box(int index, int pixels, float shift) const;
  /// Writes its coverage into a picture whose rows are `stride` bytes apart.
  void rasterise(int index, int pixels, float shift, std::uint8_t* top_left, int stride) const;

 private:
  Metrics measure(int index) const;

  std::string bytes_;  ///< `info_` points into them.
  stbtt_fontinfo info_{};
  float to_ems_ = 0;
  float capital_height_ = 0;
  float small_height_ = 0;
  float slant_ = 0;
  std::vector<Metrics> alphabets_;  ///< By character, to the end of Cyrillic.
  std::vector<Metrics> others_;     ///< By glyph, so that no text can make it grow.
  std::unordered_map<int, float> pairs_;
};

}  // namespace shackle::ui
