#include <chrono>
#include <cstdio>
#include <fstream>
#include <utility>

#include <fmt/format.h>

#include "apps/game/launch.hpp"
#include "apps/game/native_backend.hpp"
#include "apps/game/screenshot.hpp"
#include "apps/game/sdl_platform.hpp"
#include "shackle/replay/library.hpp"

namespace shackle {
namespace {

constexpr int exit_failed = 1;

int complain(const Error& error, int status) {
  fmt::print(stderr, "shackle: {}\n", error.message);
  return status;
}

void play(shell::Shell& shell, shell::Platform& platform) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point last = Clock::now();
  while (!shell.finished()) {
    const Clock::time_point now = Clock::now();
    const double seconds = std::chrono::duration<double>{now - std::exchange(last, now)}.count();
    shell.update(static_cast<float>(std::min(seconds, longest_advance_seconds)));
    shell.draw();
    platform.present();
  }
}

int run(const GameFlags& flags) {
  const Result<RuleSet> rules = load_rules(flags.match);
  if (!rules) return complain(rules.error(), exit_bad_input);
  if (flags.replay) {
    const Result<replay::Outline> outline = replay::outline_of(*flags.replay);
    if (!outline)
      return complain({fmt::format("{}: {}", flags.replay->string(), outline.error().message)},
                      exit_bad_input);
  }
  std::ofstream events;
  if (flags.events) events.open(*flags.events);
  if (!events) return complain({"--events: cannot write " + flags.events->string()}, exit_bad_input);

  // The backend outlives the window, which so closes at once even if a bake has yet to finish.
  const std::unique_ptr<shell::Backend> backend =
      make_native_backend(menu_flags(flags.match, *rules), {flags.listen, flags.link, flags.tcp});
  const auto platform = open_sdl_platform({.size = flags.size, .offscreen = flags.screenshot.has_value()});
  if (!platform) return complain(platform.error(), exit_failed);
  const auto shell = shell::Shell::make(**platform, *backend, rules->data(),
                                        launch_of(flags, *rules, flags.events ? &events : nullptr));
  if (!shell) return complain(shell.error(), exit_bad_input);

  if (flags.screenshot) {
    const Status taken = take_screenshot(**shell, flags);
    return taken ? 0 : complain(taken.error(), exit_bad_input);
  }
  play(**shell, **platform);
  return 0;
}

}  // namespace
}  // namespace shackle

int main(int argc, char** argv) try {
  const auto flags = shackle::read_game_flags(argc, argv);
  if (const auto* game = std::get_if<shackle::GameFlags>(&flags)) return shackle::run(*game);
  return *std::get_if<int>(&flags);
} catch (const std::exception& failure) {
  std::fprintf(stderr, "shackle: %s\n", failure.what());
  return shackle::exit_failed;
}
