#pragma once

#include "shackle/render/programs.hpp"

namespace shackle::render {

/// Four unrelated channels of repeating noise: red and alpha are broad, green finer, blue finest.
gl::Texture make_noise_texture();

/// A mipmapped tile for each `Pattern`. The noise and the frame's uniforms must be bound.
gl::TextureStack make_pattern_tiles(Programs& programs, const Budget& budget);

}  // namespace shackle::render
