#include "apps/game/sdl_platform.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include <SDL.h>
#include <fmt/format.h>

#include "apps/game/sdl_devices.hpp"

namespace shackle {
namespace {

class SdlPlatform final : public shell::Platform {
 public:
  SdlPlatform() = default;
  SdlPlatform(const SdlPlatform&) = delete;
  SdlPlatform& operator=(const SdlPlatform&) = delete;
  ~SdlPlatform() override {
    if (context_ != nullptr) SDL_GL_DeleteContext(context_);
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    SDL_Quit();
  }

  Status open(const WindowRequest& request) {
    if (request.offscreen) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    // Debian's SDL reaches OpenGL ES through GLX unless told otherwise, which not every driver offers.
    SDL_SetHint(SDL_HINT_OPENGL_ES_DRIVER, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return failure("cannot reach a display");
    // With no display SDL falls back to drawing where nobody can see it.
    if (!request.offscreen && std::string_view{SDL_GetCurrentVideoDriver()} == "offscreen") {
      return Error{
          "there is no display to open a window on; --screenshot and shackle-server work without one"};
    }
    // Playing without gamepads is better than not playing.
    if (!request.offscreen) SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
      SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window_ =
        SDL_CreateWindow("Shackle", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, request.size.x,
                         request.size.y, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window_ == nullptr) return failure("cannot open a window");
    context_ = SDL_GL_CreateContext(window_);
    if (context_ == nullptr) return failure("the graphics driver has no OpenGL ES 3.0");
    SDL_GL_SetSwapInterval(1);
    return Done{};
  }

  void poll(input::Couch& couch) override {
    if (!std::exchange(labelled_, true)) {
      for (input::Devices* devices : couch.fed_by(std::nullopt)) label_keys(*devices);
    }
    glm::ivec2 points{1};
    SDL_GetWindowSize(window_, &points.x, &points.y);
    const Vec2 pixels_per_point = Vec2{size()} / Vec2{glm::max(points, 1)};
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
      if (event.type == SDL_QUIT) close_requested_ = true;
      feed_devices(event, pixels_per_point, couch);
    }
  }

  glm::ivec2 size() const override {
    glm::ivec2 pixels{1};
    SDL_GL_GetDrawableSize(window_, &pixels.x, &pixels.y);
    return glm::max(pixels, 1);
  }

  bool focused() const override { return (SDL_GetWindowFlags(window_) & SDL_WINDOW_INPUT_FOCUS) != 0; }
  bool close_requested() const override { return close_requested_; }

  void set_pointer(shell::Pointer pointer) override {
    if (std::exchange(pointer_, pointer) == pointer) return;
    SDL_SetRelativeMouseMode(pointer == shell::Pointer::captured ? SDL_TRUE : SDL_FALSE);
    SDL_SetWindowMouseGrab(window_, pointer == shell::Pointer::hidden ? SDL_TRUE : SDL_FALSE);
    SDL_ShowCursor(pointer == shell::Pointer::hidden ? SDL_DISABLE : SDL_ENABLE);
    // An input method would swallow the keys that move the player.
    if (pointer != shell::Pointer::free) {
      SDL_StopTextInput();
    } else {
      SDL_StartTextInput();
    }
  }

  void set_full_screen(bool full_screen) override {
    const Uint32 covering = display_.exclusive ? SDL_WINDOW_FULLSCREEN : SDL_WINDOW_FULLSCREEN_DESKTOP;
    const Uint32 mode = full_screen ? covering : 0;
    if (std::exchange(window_mode_, mode) == mode) return;
    // Left alone, SDL would switch the display to the size that the window had.
    if (SDL_DisplayMode desktop{};
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_), &desktop) == 0)
      SDL_SetWindowDisplayMode(window_, &desktop);
    SDL_SetWindowFullscreen(window_, mode);
  }

  int refresh_rate() const override {
    SDL_DisplayMode mode{};
    return SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode) == 0 ? mode.refresh_rate : 0;
  }

  void set_display(const shell::Display& display) override {
    if (display.vertical_sync != display_.vertical_sync)
      SDL_GL_SetSwapInterval(display.vertical_sync ? 1 : 0);
    display_ = display;
  }

  bool copy(const std::string& text) override { return SDL_SetClipboardText(text.c_str()) == 0; }

  void present() override {
    SDL_GL_SwapWindow(window_);
    const int rate =
        display_.frame_cap > 0 ? std::max(display_.frame_cap, least_frame_cap) : most_frames_a_second;
    // Counting from when the last was due, and not from when the sleep ended, keeps the rate exact.
    frame_due_ = std::max(frame_due_ + Clock::duration{std::chrono::seconds{1}} / rate, Clock::now());
    std::this_thread::sleep_until(frame_due_);
  }

 private:
  using Clock = std::chrono::steady_clock;
  /// Keeps a hidden window, or a driver that ignores the display's rate, from spinning a core.
  static constexpr int most_frames_a_second = 500;
  /// Any slower, and the page that lifts the cap could not be used.
  static constexpr int least_frame_cap = 10;

  static Error failure(std::string_view what) { return Error{fmt::format("{}: {}", what, SDL_GetError())}; }

  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
  bool labelled_ = false;
  bool close_requested_ = false;
  shell::Pointer pointer_ = shell::Pointer::free;
  Uint32 window_mode_ = 0;
  shell::Display display_;
  Clock::time_point frame_due_;
};

}  // namespace

Result<std::unique_ptr<shell::Platform>> open_sdl_platform(const WindowRequest& request) {
  auto platform = std::make_unique<SdlPlatform>();
  if (const Status opened = platform->open(request); !opened) return opened.error();
  return platform;
}

}  // namespace shackle
