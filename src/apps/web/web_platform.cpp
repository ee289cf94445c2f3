#include "apps/web/web_platform.hpp"

#include <GLES3/gl3.h>
#include <emscripten/emscripten.h>
#include <emscripten/html5.h>

#include "apps/web/gamepads.hpp"
#include "apps/web/keys_and_mouse.hpp"
#include "apps/web/page.hpp"

namespace shackle::web {
namespace {

class WebPlatform final : public shell::Platform {
 public:
  explicit WebPlatform(EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context) : context_(context) {
    emscripten_webgl_make_context_current(context_);
    emscripten_webgl_enable_extension(context_, "WEBGL_debug_renderer_info");
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &longest_side_pixels_);
    fit_window();
  }
  WebPlatform(const WebPlatform&) = delete;
  WebPlatform& operator=(const WebPlatform&) = delete;
  ~WebPlatform() override { emscripten_webgl_destroy_context(context_); }

  void poll(input::Couch& couch) override {
    keys_.poll(couch, fit_window());
    gamepads_.poll(couch);
  }

  glm::ivec2 size() const override { return pixels_; }
  bool focused() const override { return page::focused(); }
  bool close_requested() const override { return false; }

  void set_pointer(shell::Pointer pointer) override { keys_.set_pointer(pointer); }
  void set_full_screen(bool full_screen) override { page::want_full_screen(full_screen); }
  bool left_full_screen() override { return page::take_full_screen_exit(); }
  bool awaits_click() const override { return keys_.awaits_click(); }

  bool copy(const std::string& text) override { return page::copy(text); }

  void present() override {}  // The browser does, when the frame returns.

 private:
  /// Gives the canvas one pixel for each of the display's, and returns how many that is to a CSS pixel.
  Vec2 fit_window() {
    glm::dvec2 points{1};
    emscripten_get_element_css_size(page::canvas, &points.x, &points.y);
    points = glm::max(points, 1.0);
    const double density =
        std::min(emscripten_get_device_pixel_ratio(), longest_side_pixels_ / std::max(points.x, points.y));
    const glm::ivec2 pixels = glm::max(glm::ivec2{glm::round(points * density)}, 1);
    if (std::exchange(pixels_, pixels) != pixels)
      emscripten_set_canvas_element_size(page::canvas, pixels.x, pixels.y);
    return Vec2{pixels} / Vec2{points};
  }

  EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context_;
  GLint longest_side_pixels_ = 2048;
  glm::ivec2 pixels_{0};
  KeysAndMouse keys_;
  Gamepads gamepads_;
};

}  // namespace

Result<std::unique_ptr<shell::Platform>> open_platform() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  // The renderer has its own targets, and only their finished picture comes here.
  attributes.alpha = attributes.depth = attributes.antialias = EM_FALSE;
  attributes.powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE;
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(page::canvas, &attributes);
  if (context <= 0) return Error{"the browser refused a WebGL 2 context"};
  return std::make_unique<WebPlatform>(context);
}

}  // namespace shackle::web
