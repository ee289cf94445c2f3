#include "apps/views/views.hpp"

#include <fmt/format.h>

#include "shackle/modes/course/view/view.hpp"
#include "shackle/modes/factory/view/view.hpp"
#include "shackle/modes/race/view/view.hpp"
#include "shackle/modes/royale/view/view.hpp"
#include "shackle/tables/files.hpp"

namespace shackle {
namespace {

template <class View>
Result<shell::GameView> as_game_view(Result<std::unique_ptr<View>> view) {
  if (!view) return view.error();
  return shell::GameView{*std::move(view)};
}

}  // namespace

Result<shell::GameView> make_game_view(std::string_view game, const DataFolders& data,
                                       const render::Models& models, const Level& level) {
  if (game == "royale") return as_game_view(royale::make_view(data, models, level));
  if (game == "course")
    return as_game_view(course::make_view(data, models, level, saves_folder() / "records.toml"));
  if (game == "factory")
    return as_game_view(factory::make_view(data, models, level, saves_folder() / "factory.toml"));
  if (game == "race") return as_game_view(race::make_view(data, models));
  return Error{fmt::format("this program cannot show the game '{}'", game)};
}

Status check_game_view(std::string_view game, const DataFolders& data, const render::Models& models,
                       const Level& level) {
  if (game == "factory") return factory::check_view(data, models, level);
  if (game == "race") return race::check_view(data, models, level);
  return Done{};
}

}  // namespace shackle
