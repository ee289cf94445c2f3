#pragma once

#include "shackle/audio/song.hpp"
#include "shackle/audio/sound.hpp"
#include "shackle/tables/data_folders.hpp"

namespace shackle::audio {

/// Sounds that belong to no place in the world. Each is the sound of its own name.
enum class Cue : std::uint8_t { focus, accept, back, adjust, refuse, warning, victory, defeat, ping, chat };
constexpr auto names_of(Cue /*tag*/) {
  return names("focus", "accept", "back", "adjust", "refuse", "warning", "victory", "defeat", "ping", "chat");
}

/// Everything that can be heard: the rows of every file in `sounds/`, and each file in `music/`.
struct Library {
  Catalogue<Sound> sounds;
  Catalogue<Song> songs;
};

Result<Library> load_library(const DataFolders& data);

}  // namespace shackle::audio
