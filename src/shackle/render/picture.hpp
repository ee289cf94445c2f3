#pragma once

#include <optional>

#include "shackle/render/camera.hpp"
#include "shackle/render/programs.hpp"

namespace shackle::render {

/// What the world is drawn into, and the passes that take it from there to the window.
class Picture {
 public:
  Picture(glm::ivec2 size, const Budget& budget);

  glm::ivec2 size() const { return size_; }

  /// Clears it, and directs drawing into it.
  void begin() const;
  /// Darkens corners, adds glow, smooths edges, recolours it, and scales it to a viewport of the window.
  void finish(Programs& programs, const Viewport& viewport, ColourVision vision);

 private:
  struct Target {
    Target(glm::ivec2 size, gl::Format format);
    void begin() const;

    gl::Texture texture;
    gl::Framebuffer framebuffer;
  };

  struct Multisampled {
    gl::Renderbuffer colour;
    gl::Renderbuffer depth;
    gl::Framebuffer framebuffer;
  };

  struct Bloom {
    Target glow;
    Target half_blurred;
  };

  void spread_glow(Programs& programs) const;

  glm::ivec2 size_;
  Target colour_;
  gl::Texture depth_;
  std::optional<Multisampled> multisampled_;
  std::optional<Target> corners_;
  std::optional<Bloom> bloom_;
  std::optional<Target> finished_;  ///< Made once the picture is smaller than its viewport.
};

}  // namespace shackle::render
