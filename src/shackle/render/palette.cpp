#include "shackle/render/palette.hpp"

#include "shackle/tables/read.hpp"

namespace shackle::render {

Result<Palette> load_palette(const DataFolders& data, std::string_view game) {
  const Result<Node> file = data.load("palettes", game);
  if (!file) return file.error();
  return read_table<Palette>(*file);
}

}  // namespace shackle::render
