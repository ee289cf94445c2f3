#include "shackle/render/model.hpp"

#include "shackle/tables/read.hpp"

namespace shackle::render {

Result<Models> load_models(const DataFolders& data) {
  const Result<Node> files = data.load_all("models");
  if (!files) return files.error();
  return read_table<Models>(*files);
}

}  // namespace shackle::render
