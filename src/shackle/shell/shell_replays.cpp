// How the shell lists, opens and runs replays.

#include "shackle/shell/shell.hpp"

namespace shackle::shell {
namespace {

Trouble replay_trouble(const ui::Words& words, const Error& error) {
  return {words("replays.unplayable"), sentence(error.message), words("replays.untouched")};
}

}  // namespace

ReplayFolder Shell::folder_to_record_in() const {
  return launch_.record || (settings_.record && !launch_.unattended) ? ReplayFolder{launch_.replay_folder}
                                                                     : std::nullopt;
}

void Shell::list_replays() {
  disconnect();
  replay_page_.list(launch_.replay_folder);
  pager_.show(Screen::replays);
}

void Shell::watch(const std::filesystem::path& path) {
  disconnect();
  auto playback =
      replay::Playback::open(path, [this](std::string_view game) { return backend_.make_rules(game); });
  if (!playback) return fail(replay_trouble(canvas_.words(), playback.error()));
  const std::string& game = (*playback)->summary().game;
  const Level& level = *(*playback)->setting().level;
  showing_own_level_ = false;
  const Look look = Look::choose(data_, game, (*playback)->setting().tables->view.look);
  if (const Status shown = show_level(look, level); !shown)
    return fail(replay_trouble(canvas_.words(), shown.error()));
  auto game_view = backend_.make_view(game, data_, scenery_->staging().models, level);
  if (!game_view) return fail(replay_trouble(canvas_.words(), game_view.error()));
  replay_ = std::make_unique<ReplayScreen>(*std::move(playback), scenery_->staging(), mixer_, couch_,
                                           *std::move(game_view));
  pager_.show(Screen::replay);
}

void Shell::run_replay(const ui::Input& menu, float seconds) {
  if (const Status played = replay_->update(menu, settings_, seconds, scenes_); !played)
    fail(replay_trouble(canvas_.words(), played.error()));
}

}  // namespace shackle::shell
