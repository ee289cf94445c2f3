#include "apps/game/screenshot.hpp"

#include <thread>

#include <fmt/format.h>

#include "shackle/render/image.hpp"

namespace shackle {
namespace {

/// Played in full before the picture, so that the camera, the effects and the HUD are as a player has them.
constexpr Tick run_up_ticks = 4 * ticks_per_second;
/// Enough for any page to open.
constexpr int settling_frames = ticks_per_second;

Error shown_error() { return Error{"no screenshot was taken"}; }

Status play_to(shell::Shell& shell, Tick tick) {
  shell.session()->server()->skip_to(std::max(0, tick - run_up_ticks));
  for (int frame = 0; frame < 2 * run_up_ticks; ++frame) {
    if (shell.screen() != shell::Screen::match) return shown_error();
    if (shell.session()->view()->tick >= static_cast<float>(tick)) return Done{};
    shell.update(tick_seconds);
  }
  return Error{fmt::format("the match never reached tick {}", tick)};
}

Status replay_to(shell::Shell& shell, Tick tick) {
  replay::Viewer& viewer = shell.replay()->viewer();
  if (tick > viewer.playback().last_tick())
    return Error{fmt::format("--at-tick: the replay ends at tick {}", viewer.playback().last_tick())};
  viewer.seek(tick - run_up_ticks);
  for (int frame = 0; frame <= run_up_ticks; ++frame) {
    shell.update(frame == 0 ? 0 : tick_seconds);
    if (shell.replay() == nullptr) return shown_error();
    if (viewer.playback().tick() + 0.5 >= tick) break;
  }
  return Done{};
}

}  // namespace

Status take_screenshot(shell::Shell& shell, const GameFlags& flags) {
  while (shell.busy() && !shell.finished()) {
    // No time passes while a thread works, or the clouds would depend on how long it took.
    const bool loading = shell.session() == nullptr;
    if (loading) std::this_thread::sleep_for(std::chrono::milliseconds{10});
    shell.update(loading ? 0 : tick_seconds);
  }
  if (shell.finished() || shell.screen() == shell::Screen::error) return shown_error();

  const bool in_replay = shell.replay() != nullptr;
  const bool in_match = in_replay || shell.screen() == shell::Screen::match;
  // A page that opens over a running match is given its time before the tick, not after.
  const Tick tick = flags.at_tick.value_or(settling_frames) - (flags.show ? settling_frames : 0);
  if (in_match) {
    if (Status played = in_replay ? replay_to(shell, tick) : play_to(shell, tick); !played) return played;
  }
  if (flags.show && !shell.open(*flags.show)) {
    return Error{fmt::format("--show: there is no page '{}' {}; see --help", *flags.show,
                             in_match ? "in a match" : "in the menu")};
  }
  for (int frame = 0; frame < settling_frames && (flags.show || !in_match); ++frame)
    shell.update(tick_seconds);

  shell.draw();
  return render::save_picture(render::capture_screen(flags.size.x, flags.size.y), *flags.screenshot);
}

}  // namespace shackle
