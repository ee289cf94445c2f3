// What a royale of 100 costs the client. The method is in docs/rendering.md.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <thread>

#include <GLES3/gl3.h>
#include <SDL.h>
#include <fmt/format.h>

#include "apps/game/launch.hpp"
#include "apps/game/native_backend.hpp"
#include "apps/game/sdl_platform.hpp"
#include "metered_backend.hpp"
#include "shackle/render/gl.hpp"
#include "shackle/shell/shell.hpp"
#include "support/temp_folder.hpp"

namespace shackle::bench {
namespace {

constexpr double most_cpu_ms = 2;
constexpr std::size_t most_draw_calls = 150;
constexpr double least_frames_a_second = 30;
/// After a skip, for snapshots to arrive and for effects and the HUD to fill.
constexpr int run_up_frames = 45;
/// The first frames after launch each synthesise a sound. A player spends them in the menu.
constexpr int launch_frames = 8 * ticks_per_second;
constexpr int first_look_second = 10;

template <class T>
T or_throw(Result<T> result) {
  if (!result) throw std::runtime_error{result.error().message};
  return *std::move(result);
}

/// One match, looked at every so often.
struct Pass {
  std::string_view name;
  std::string_view title;
  render::Quality quality;
  glm::ivec2 size;
  bool autopilot;  ///< A bot finds fights, but only a seat that is played is predicted.
  bool driver;     ///< Without it, only the client's own CPU is left.
  int frames;      ///< At each look.
  int every_seconds;
  int until_seconds;
};

constexpr glm::ivec2 large{1280, 720};
constexpr glm::ivec2 small{640, 360};
constexpr std::array<Pass, 3> passes{{
    {"bot", "high, a bot's seat", render::Quality::high, large, true, false, 60, 5, 150},
    {"played", "high, predicted at 100 ms", render::Quality::high, large, false, false, 60, 5, 70},
    {"rate", "low at 640x360, a bot's seat", render::Quality::low, small, true, true, 12, 10, 150},
}};

struct Look {
  std::size_t figures = 0;
  std::size_t shots = 0;
  std::size_t draw_calls = 0;  ///< The most.
  double cpu_ms = 0;           ///< The mean, as is the next.
  double wall_ms = 0;
};

/// With no context current, GL's dispatcher sends every call to a stub that does nothing.
class NoDriver {
 public:
  NoDriver() {
    glFinish();
    SDL_GL_MakeCurrent(window_, nullptr);
    if (glGetString(GL_VERSION) != nullptr) throw std::runtime_error{"cannot let go of the GL context"};
  }
  NoDriver(const NoDriver&) = delete;
  NoDriver& operator=(const NoDriver&) = delete;
  ~NoDriver() { SDL_GL_MakeCurrent(window_, context_); }

 private:
  SDL_Window* window_ = SDL_GL_GetCurrentWindow();
  SDL_GLContext context_ = SDL_GL_GetCurrentContext();
};

void set_key(SDL_Scancode key, bool down) {
  SDL_Event event{};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
  event.key.keysym.scancode = key;
  SDL_PushEvent(&event);
}

/// The game as `shackle --mode royale --players 100 --seed 1` starts it, with settings of its own.
class Sitting {
 public:
  explicit Sitting(const Pass& pass) : pass_(pass) {
    GameFlags flags;
    flags.match.mode = "royale";
    flags.match.players = 100;
    flags.match.seed = 1;
    flags.autopilot = pass.autopilot;
    if (!pass.autopilot) flags.link = LinkConditions{.delay_seconds = 0.05};
    const RuleSet rules = or_throw(load_rules(flags.match));
    backend_ = meter_servers(
        make_native_backend(menu_flags(flags.match, rules), {flags.listen, flags.link, flags.tcp}), server_);
    platform_ = or_throw(open_sdl_platform({.size = pass.size, .offscreen = true}));

    shell::Launch launch = launch_of(flags, rules, nullptr);
    launch.settings_path =
        home_.write("settings.toml", fmt::format("version = {}\n[graphics]\nquality = \"{}\"\n",
                                                 shell::SettingsFile::version, name_of(pass.quality)));
    launch.ticket_path = home_.path() / "ticket";
    launch.replay_folder = home_.path();
    shell_ = or_throw(shell::Shell::make(*platform_, *backend_, rules.data(), std::move(launch)));
    while (shell_->busy() && !shell_->finished()) {
      if (shell_->session() == nullptr) std::this_thread::sleep_for(std::chrono::milliseconds{10});
      shell_->update(shell_->session() == nullptr ? 0 : tick_seconds);
    }
    for (int frame = 0; frame < launch_frames; ++frame) shell_->update(tick_seconds);
    // The first frame makes the targets, and the level's own shadows.
    shell_->draw();
  }

  Look look_at(int second) {
    if (shell_->screen() != shell::Screen::match) throw std::runtime_error{"the match is not on screen"};
    shell_->session()->server()->skip_to(second * ticks_per_second - run_up_frames);
    for (int frame = 0; frame < run_up_frames; ++frame) play(frame);
    // A driver compiles a shader when it is first used.
    shell_->draw();
    glFinish();

    Look look;
    server_ = {};
    const auto start = std::chrono::steady_clock::now();
    const double cpu_start = thread_cpu_seconds();
    for (int frame = 0; frame < pass_.frames; ++frame) {
      play(frame);
      look.draw_calls = std::max(look.draw_calls, shell_->draw());
      glFinish();
      count_crowd(*shell_->session()->view(), look);
    }
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
    look.cpu_ms = 1000 * (thread_cpu_seconds() - cpu_start - server_.cpu_seconds) / pass_.frames;
    look.wall_ms = 1000 * (wall.count() - server_.wall_seconds) / pass_.frames;
    return look;
  }

 private:
  static void count_crowd(const WorldView& view, Look& look) {
    const auto figures = std::ranges::count_if(view.figures, &std::optional<Figure>::has_value);
    look.figures = std::max(look.figures, static_cast<std::size_t>(figures));
    for (const Event& event : view.events) {
      if (event.as<ShotEvent>() != nullptr || event.as<TracerEvent>() != nullptr) ++look.shots;
    }
  }

  /// The player runs ahead and jumps, which also takes them out of the plane.
  void play(int frame) {
    if (!pass_.autopilot) {
      set_key(SDL_SCANCODE_W, true);
      set_key(SDL_SCANCODE_SPACE, frame % 30 < 5);
    }
    shell_->update(tick_seconds);
  }

  Pass pass_;
  test::TempFolder home_;
  ServerCost server_;
  std::unique_ptr<shell::Backend> backend_;
  std::unique_ptr<shell::Platform> platform_;
  std::unique_ptr<shell::Shell> shell_;
};

/// Returns whether the worst look meets the targets.
bool run(const Pass& pass) {
  Sitting sitting{pass};
  fmt::print("{}: {}, {}\n", pass.name, pass.title,
             pass.driver ? render::gl::text_of(GL_RENDERER) : "with no driver");
  std::optional<NoDriver> no_driver;
  if (!pass.driver) no_driver.emplace();
  fmt::print("  second  figures  shots  draw calls  {}\n",
             pass.driver ? "frames a second" : "ms of CPU a frame");
  Look worst;
  for (int second = first_look_second; second <= pass.until_seconds; second += pass.every_seconds) {
    const Look look = sitting.look_at(second);
    fmt::print("  {:6}  {:7}  {:5}  {:10}  {:.2f}\n", second, look.figures, look.shots, look.draw_calls,
               pass.driver ? 1000 / look.wall_ms : look.cpu_ms);
    worst.draw_calls = std::max(worst.draw_calls, look.draw_calls);
    worst.cpu_ms = std::max(worst.cpu_ms, look.cpu_ms);
    worst.wall_ms = std::max(worst.wall_ms, look.wall_ms);
  }
  const bool met =
      worst.draw_calls <= most_draw_calls &&
      (pass.driver ? 1000 / worst.wall_ms >= least_frames_a_second : worst.cpu_ms <= most_cpu_ms);
  fmt::print("  worst: {} draw calls (at most {}), {}: {}\n\n", worst.draw_calls, most_draw_calls,
             pass.driver ? fmt::format("{:.1f} frames a second (at least {})", 1000 / worst.wall_ms,
                                       least_frames_a_second)
                         : fmt::format("{:.2f} ms (at most {})", worst.cpu_ms, most_cpu_ms),
             met ? "met" : "MISSED");
  return met;
}

}  // namespace
}  // namespace shackle::bench

int main(int argc, char** argv) try {
  using shackle::bench::Pass;
  using shackle::bench::passes;
  const std::string_view only = argc > 1 ? argv[1] : "";
  if (argc > 2 || (argc == 2 && std::ranges::find(passes, only, &Pass::name) == passes.end())) {
    std::fputs("usage: bench-client [bot | played | rate]\n", stderr);
    return 2;
  }
  // Sounds are started and placed as in play, and mixed on OpenAL's own thread for nobody to hear.
  SDL_setenv("ALSOFT_DRIVERS", "null", 1);
  bool met = true;
  for (const Pass& pass : passes) {
    if (only.empty() || only == pass.name) met = shackle::bench::run(pass) && met;
  }
  return met ? 0 : 1;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "bench-client: %s\n", failure.what());
  return 1;
}
