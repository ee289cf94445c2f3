#pragma once

#include <cstdlib>
#include <stdexcept>
#include <string>

#include <SDL2/SDL.h>

#include "shackle/render/image.hpp"

namespace shackle::test {

/// An OpenGL ES 3.0 context that needs no display, current for as long as this lives. Link SDL2.
class GlWindow {
 public:
  GlWindow(int width, int height) : width_(width), height_(height) {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    require(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
      SDL_GL_SetAttribute(channel, 8);
    }
    window_ = SDL_CreateWindow("test", 0, 0, width, height, SDL_WINDOW_OPENGL);
    require(window_ != nullptr);
    context_ = SDL_GL_CreateContext(window_);
    require(context_ != nullptr);
  }
  GlWindow(const GlWindow&) = delete;
  GlWindow& operator=(const GlWindow&) = delete;
  ~GlWindow() {
    SDL_GL_DeleteContext(context_);
    SDL_DestroyWindow(window_);
    SDL_Quit();
  }

  int width() const { return width_; }
  int height() const { return height_; }
  render::Image capture() const { return render::capture_screen(width_, height_); }

 private:
  static void require(bool worked) {
    if (!worked) throw std::runtime_error{std::string{"no offscreen GL context: "} + SDL_GetError()};
  }

  int width_;
  int height_;
  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
};

}  // namespace shackle::test
