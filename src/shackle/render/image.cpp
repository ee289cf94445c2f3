#include "shackle/render/image.hpp"

#include <algorithm>
#include <string>

#include <GLES3/gl3.h>
#include <fmt/format.h>
#include <stb/stb_image_write.h>

#include "shackle/tables/files.hpp"

namespace shackle::render {
namespace {

/// Above 90, stb keeps colour at full resolution, which thin coloured text needs.
constexpr int jpeg_quality = 91;

void append_bytes(void* text, void* bytes, int count) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
}

Error not_encoded(const std::filesystem::path& path) {
  return Error{fmt::format("{}: could not encode the picture", path.string())};
}

}  // namespace

static_assert(sizeof(Colour) == 4, "pixels go to GL and stb as they lie");

Image capture_screen(int width, int height) {
  Image image{width, height};
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (int row = 0; row < height / 2; ++row) {
    std::swap_ranges(&image.at(0, row), &image.at(0, row + 1), &image.at(0, height - 1 - row));
  }
  for (Colour& pixel : image.pixels) pixel.alpha = 255;
  return image;
}

Status save_png(const Image& image, const std::filesystem::path& path) {
  std::string png;
  if (stbi_write_png_to_func(append_bytes, &png, image.width, image.height, 4, image.pixels.data(), 0) == 0)
    return not_encoded(path);
  return write_file_atomically(path, png);
}

Status save_picture(const Image& image, const std::filesystem::path& path) {
  if (path.extension() != ".jpg" && path.extension() != ".jpeg") return save_png(image, path);
  std::string jpeg;
  if (stbi_write_jpg_to_func(append_bytes, &jpeg, image.width, image.height, 4, image.pixels.data(),
                             jpeg_quality) == 0)
    return not_encoded(path);
  return write_file_atomically(path, jpeg);
}

}  // namespace shackle::render
