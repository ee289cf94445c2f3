#include "shackle/shell/play_screen.hpp"

#include "shackle/shell/match_screen.hpp"
#include "shackle/shell/split_screen.hpp"

namespace shackle::shell {

std::unique_ptr<PlayScreen> make_play_screen(GameView game, const render::Staging& staging,
                                             audio::Mixer& mixer, const input::Couch& couch,
                                             const input::Party& party, Views views, bool autopilot) {
  if (auto* const split = std::get_if<std::unique_ptr<hud::SplitView>>(&game))
    return std::make_unique<SplitScreen>(std::move(*split), mixer, couch, party, autopilot);
  return std::make_unique<MatchScreen>(
      staging, mixer, std::get<std::unique_ptr<hud::ModeView>>(std::move(game)), views, autopilot);
}

}  // namespace shackle::shell
