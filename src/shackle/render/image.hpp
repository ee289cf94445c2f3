#pragma once

#include <filesystem>
#include <vector>

#include "shackle/core/colour.hpp"
#include "shackle/core/result.hpp"

namespace shackle::render {

/// RGBA pixels, top row first.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;

  Image() = default;
  Image(int columns, int rows)
      : width(columns),
        height(rows),
        pixels(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows)) {}

  std::size_t index_of(int x, int y) const {
    const int index = y * width + x;
    return static_cast<std::size_t>(index);
  }
  Colour at(int x, int y) const { return pixels[index_of(x, y)]; }
  Colour& at(int x, int y) { return pixels[index_of(x, y)]; }
};

/// What has been drawn to the bound framebuffer. Call it before swapping buffers.
Image capture_screen(int width, int height);
Status save_png(const Image& image, const std::filesystem::path& path);
/// A JPEG if the name ends in `.jpg` or `.jpeg`, and otherwise a PNG.
Status save_picture(const Image& image, const std::filesystem::path& path);

}  // namespace shackle::render
