#include "shackle/render/image.hpp"

#include <algorithm>
#include <string>

#include <GLES3/gl3.h>
#include <fmt/format.h>
#include <stb/stb_image_write.h>

#include "shackle/tables/files.hpp"

namespace shackle::render {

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
  const auto append = [](void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
  };
  if (stbi_write_png_to_func(append, &png, image.width, image.height, 4, image.pixels.data(), 0) == 0) {
    return Error{fmt::format("{}: could not encode the picture", path.string())};
  }
  return write_file_atomically(path, png);
}

}  // namespace shackle::render
