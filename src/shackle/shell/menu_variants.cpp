#include "shackle/shell/menu_variants.hpp"

namespace shackle::shell {
namespace {

std::string text_at(const Node& file, std::string_view key) {
  const Node* const value = file.find(key);
  return value != nullptr ? value->text : std::string{};
}

/// From the plain keys alone. Loading each rule set whole would slow the launch.
MenuGame* nearest_game(std::span<MenuGame> games, const DataFolders& data, std::string name) {
  constexpr int most_bases = 8;
  for (int depth = 0; depth <= most_bases; ++depth) {
    if (const auto game = std::ranges::find(games, name, &MenuGame::name); game != games.end()) return &*game;
    const Result<Node> file = data.load("rules", name);
    if (!file) break;
    name = text_at(*file, file->find("game") != nullptr ? "game" : "base");
  }
  return nullptr;
}

/// The standard one, which is null, and then the rest.
std::vector<const Variant*> on_offer(const MenuGame& game) {
  std::vector<const Variant*> offers{nullptr};
  for (const Variant& variant : game.variants) {
    if (variant.offered) offers.push_back(&variant);
  }
  return offers;
}

}  // namespace

void find_variants(std::span<MenuGame> games, const DataFolders& data) {
  for (const std::string& name : data.list("rules")) {
    MenuGame* const game = nearest_game(games, data, name);
    const Result<Node> file = data.load("rules", name);
    if (game == nullptr || !file || name == game->name) continue;
    const std::string title = text_at(*file, "title");
    const Node* const in_menu = file->find("in_menu");
    game->variants.push_back({name, title.empty() ? name : title, in_menu == nullptr || in_menu->boolean});
  }
}

const MenuGame* game_of(std::span<const MenuGame> games, std::string_view rule_set) {
  auto found = std::ranges::find_if(
      games, [&](const MenuGame& game) { return game.name == rule_set || game.rule_set == rule_set; });
  if (found == games.end()) {
    found = std::ranges::find_if(games, [&](const MenuGame& game) {
      return std::ranges::find(game.variants, rule_set, &Variant::rule_set) != game.variants.end();
    });
  }
  return found != games.end() ? &*found : nullptr;
}

bool has_variants(const MenuGame& game) { return std::ranges::any_of(game.variants, &Variant::offered); }

const Variant* chosen_variant(const MenuGame& game, const std::string& name) {
  const auto found = std::ranges::find_if(game.variants, [&](const Variant& variant) {
    return variant.offered && (variant.rule_set == name || variant.rule_set == game.name + '_' + name);
  });
  return found != game.variants.end() ? &*found : nullptr;
}

std::string variant_title(const ui::Words& words, const MenuGame& game, const Variant* variant) {
  if (variant == nullptr) return game.title.empty() ? words.among("menu.standard", game.name) : game.title;
  // "Race: Sunset" is "Sunset" among other races.
  const std::size_t colon = variant->title.find(": ");
  return colon == std::string::npos ? variant->title : variant->title.substr(colon + 2);
}

void variant_chooser(ui::Context& context, ui::Rect& room, const MenuGame& game, std::string& name) {
  if (!has_variants(game)) return;
  const ui::Words& words = context.canvas().words();
  const std::vector<const Variant*> offers = on_offer(game);
  std::vector<std::string> titles;
  titles.reserve(offers.size());
  for (const Variant* variant : offers) titles.push_back(variant_title(words, game, variant));
  auto chosen =
      static_cast<std::size_t>(std::ranges::find(offers, chosen_variant(game, name)) - offers.begin());
  if (ui::chooser(context, next_row(room), words.among("menu.variants", game.name), chosen, titles))
    name = chosen == 0 ? game.name : offers[chosen]->rule_set;
}

}  // namespace shackle::shell
