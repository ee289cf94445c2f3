#include "shackle/render/model.hpp"

#include "shackle/tables/read.hpp"

namespace shackle::render {

Result<Models> load_models(const DataFolders& data) {
  const Result<Node> files = data.load_all("models");
  if (!files) return files.error();
  const Result<Node> sets = data.load_all("models/sets");
  if (!sets) return sets.error();
  // A model's own file wins, so that a mod can change one model of a set.
  Node all;
  all.source = files->source;
  for (const Node& set : sets->children) all.overlay(set);
  all.overlay(*files);
  return read_table<Models>(all);
}

}  // namespace shackle::render
