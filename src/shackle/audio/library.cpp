#include "shackle/audio/library.hpp"

#include "shackle/tables/read.hpp"

namespace shackle::audio {

Result<Library> load_library(const DataFolders& data) {
  const Result<Node> sound_files = data.load_all("sounds");
  if (!sound_files) return sound_files.error();
  const Result<Node> song_files = data.load_all("music");
  if (!song_files) return song_files.error();

  Node rows;
  for (const Node& file : sound_files->children) {
    for (const Node& row : file.children) rows.child(row.key).overlay(row);
  }
  Library library;
  TableReader reader;
  reader.read(rows, {}, library.sounds);
  reader.read(*song_files, {}, library.songs);
  if (const Status status = reader.status(); !status) return status.error();
  return library;
}

}  // namespace shackle::audio
