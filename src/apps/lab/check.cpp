#include <algorithm>

#include <fmt/format.h>

#include "apps/games/games.hpp"
#include "apps/games/terminal_progress.hpp"
#include "apps/lab/commands.hpp"
#include "apps/views/views.hpp"
#include "shackle/audio/library.hpp"
#include "shackle/hud/icons.hpp"
#include "shackle/maps/map_level.hpp"
#include "shackle/render/palette.hpp"
#include "shackle/render/staging.hpp"
#include "shackle/server/game.hpp"
#include "shackle/ui/words.hpp"

namespace shackle::lab {
namespace {

namespace fs = std::filesystem;

// Collects mistakes, each once: rule sets share most of their tables.
class Findings {
 public:
  void add(const std::string& message) {
    if (std::ranges::find(messages_, message) == messages_.end()) messages_.push_back(message);
  }
  template <class T>
  bool passed(const Result<T>& result) {
    if (!result) add(result.error().message);
    return static_cast<bool>(result);
  }
  const std::vector<std::string>& messages() const { return messages_; }

 private:
  std::vector<std::string> messages_;
};

std::vector<std::string> entries_of(const fs::path& folder) {
  std::vector<std::string> entries;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator{folder, missing})
    entries.push_back(entry.path().filename().string());
  std::ranges::sort(entries);
  return entries;
}

// A file that the game never opens changes nothing, which is the hardest mistake for a modder to find.
void find_unread_files(const DataFolders& data, Findings& findings) {
  const fs::path& game = data.folders().front();
  const fs::path& mod = data.folders().back();
  const std::vector<std::string> folders = entries_of(game);
  for (const std::string& name : entries_of(mod)) {
    if (name.starts_with('.') || std::ranges::find(folders, name) != folders.end()) continue;
    if (name.ends_with(".toml")) {
      findings.add(fmt::format("{}: never read; it belongs in one of the folders {}", (mod / name).string(),
                               fmt::join(folders, ", ")));
    } else if (!data.list(name).empty()) {
      findings.add(fmt::format("{}: {}", mod.string(), unknown_word("folder", name, folders)));
    }
  }
}

void check_rule_set(const RuleSet& rules, Findings& findings) {
  const auto game = load_game(rules, terminal_progress());
  if (!findings.passed(game)) return;
  for (const std::string& warning : (*game)->warnings) fmt::print(stderr, "{}\n", warning);
  const std::string& own_look = (*game)->tables.view.look;
  const std::string look = own_look.empty() ? std::string{rules.game()} : own_look;
  findings.passed(render::load_palette(rules.data(), look));
  const auto staging = render::load_staging(rules.data(), look);
  if (!findings.passed(staging)) return;
  const Items& items = (*game)->tables.items;
  Complaints complaints;
  for (const ItemId id : items.ids())
    complaints.resolve(fmt::format("items.{}.model", items.name(id)), "model", items[id].model,
                       staging->models);
  findings.passed(rules.locate(complaints));
  findings.passed(check_game_view(rules.game(), rules.data(), staging->models, (*game)->level->level));
}

// Those that no rule set names are there for --map.
void check_other_maps(const DataFolders& data, const std::vector<fs::path>& named, Findings& findings) {
  const fs::path folder = data.folders().back() / "maps";
  for (const std::string& name : entries_of(folder)) {
    if (!name.ends_with(".map") || name.starts_with('.') ||
        std::ranges::find(named, folder / name) != named.end())
      continue;
    Result<RuleSet> rules = RuleSet::load(data, default_mode);
    if (!findings.passed(rules)) return;
    rules->set_text("map", "file", name, name);
    check_rule_set(*rules, findings);
  }
}

}  // namespace

Failures check_command(const Options& options) {
  const auto data = DataFolders::locate(options.match.data);
  if (!data) return data.error();
  Findings findings;
  find_unread_files(*data, findings);
  const std::vector<std::string> modes = data->list("rules");
  std::vector<fs::path> maps;
  for (const std::string& mode : modes) {
    const auto rules = RuleSet::load(*data, mode, options.match.settings);
    if (!findings.passed(rules)) continue;
    check_rule_set(*rules, findings);
    if (const std::optional<fs::path> map = map_file_of(*rules)) maps.push_back(*map);
  }
  check_other_maps(*data, maps, findings);
  findings.passed(audio::load_library(*data));
  findings.passed(hud::Icons::load(*data));
  if (const auto words = ui::Words::load(*data); findings.passed(words)) {
    for (const std::string& complaint : words->complaints()) findings.add(complaint);
  }
  if (findings.messages().empty())
    fmt::print("No mistakes in {} (rule sets: {})\n", data->folders().back().string(),
               fmt::join(modes, ", "));
  return findings.messages();
}

}  // namespace shackle::lab
