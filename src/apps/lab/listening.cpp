#include "apps/lab/listening.hpp"

#include <fmt/format.h>

#include "apps/games/games.hpp"
#include "apps/games/terminal_progress.hpp"
#include "apps/rules/rules.hpp"
#include "apps/views/views.hpp"
#include "shackle/net/memory_network.hpp"
#include "shackle/server/game.hpp"
#include "shackle/server/server.hpp"
#include "shackle/shell/scenery.hpp"
#include "shackle/shell/session.hpp"

namespace shackle::lab {
namespace {

/// Played before the recording starts, so that the music and the loops have come in.
constexpr Tick unheard_ticks = 3 * ticks_per_second;
constexpr int most_joining_frames = 10 * ticks_per_second;
constexpr float endless_seconds = 86400;

}  // namespace

Result<audio::Samples> listen_to_match(audio::Mixer& mixer, const MatchFlags& flags, Tick from,
                                       float seconds) {
  const auto rules = load_rules(flags);
  if (!rules) return rules.error();
  const std::uint64_t seed = choose_seed(flags);
  const auto game = load_game(*rules, terminal_progress(), seed);
  if (!game) return game.error();
  const auto look = shell::Look::choose(rules->data(), (*game)->name, (*game)->tables.view.look);
  const auto staging = render::load_staging(rules->data(), look.staging);
  if (!staging) return staging.error();

  MemoryNetwork network;
  Server server{
      *game, {.seed = seed, .lobby_seconds = 0, .result_seconds = endless_seconds}, network.listen()};
  shell::Session session{{nullptr, network.connect()}, Hello{.autopilot = true}, make_shared_rules};
  const auto advance = [&] {
    session.advance(tick_seconds, {});
    network.advance(tick_seconds);
    server.advance(tick_seconds);
    return session.view() != nullptr;
  };
  const auto lost = [&] {
    return Error{fmt::format("the listener has no match: {}", session.client().why_closed())};
  };
  for (int frame = 0; !advance(); ++frame) {
    if (frame == most_joining_frames) return lost();
  }
  server.skip_to(std::max(from - unheard_ticks, 0));

  auto view = make_game_view((*game)->name, rules->data(), staging->models, session.view()->level());
  if (!view) return view.error();
  const input::Couch couch;
  const input::Party party{1};
  const auto screen =
      shell::make_play_screen(*std::move(view), *staging, mixer, couch, party, session.views(), true);
  const shell::Settings settings;
  shell::Scenes scenes;
  mixer.play_music(look.music);
  audio::Samples stereo;
  for (Tick frame = -std::min(from, unheard_ticks); frame < to_ticks(seconds); ++frame) {
    if (!advance()) return lost();
    if (frame == 0) stereo.clear();
    screen->show(session.views(), settings, tick_seconds, scenes);
    audio::record_frame(mixer, tick_seconds, stereo);
  }
  return stereo;
}

}  // namespace shackle::lab
