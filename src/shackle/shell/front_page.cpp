#include "shackle/shell/game_pages.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;

constexpr Vec2 largest_game_card{42 * grid, 78 * grid};
constexpr float game_card_gap = 2 * grid;

struct GameCard {
  const MenuGame& game;
  std::string summary;
  bool chosen = false;
};

struct CardTouch {
  Choice choice = Choice::none;
  bool focused = false;
};

/// The other cards show only its arrow, so that there is one thing on the page that says Play.
void draw_play_button(ui::Canvas& canvas, const ui::Rect& area, const GameCard& card, float highlight) {
  const Colour colour = card.game.colour;
  canvas.box(area, ui::mix(colour.faded(0.16F), colour, highlight), corner);
  canvas.outline(area.inset(-4), text.faded(highlight), 2, corner + 4);
  const Colour face = ui::mix(colour, ink, highlight);
  Vec2 arrow = area.centre();
  if (card.chosen) {
    const Vec2 middle = area.centre() + Vec2{2 * grid, 0};
    arrow.x = canvas.text(canvas.say("menu.play"), middle, heading.sized(30).in(face), ui::anchor::centre).x -
              3 * grid;
  }
  canvas.polygon(std::array{arrow + Vec2{11, 0}, arrow + Vec2{-8, 12}, arrow + Vec2{-8, -12}}, face);
}

CardTouch game_card(ui::Context& context, ui::Rect frame, const GameCard& card) {
  ui::Canvas& canvas = context.canvas();
  const MenuGame& game = card.game;
  ui::Rect top = frame.inset(1.5F * grid);
  const ui::Rect play_area = top.cut_bottom(8 * grid, 1.5F * grid);
  const ui::Interaction play = context.control("play " + game.name, play_area, {.preferred = card.chosen});
  const ui::Interaction set_up = context.control("set up " + game.name, top);
  const float lit = std::min(1.0F, play.highlight + set_up.highlight);

  // The card grows round its controls, which so stay under the pointer.
  const float growth = canvas.preferences().reduced_motion ? 0 : 3 * grid * lit;
  for (ui::Rect* grown : {&frame, &top})
    *grown = {grown->x, grown->y - growth, grown->width, grown->height + growth};
  canvas.shadow(frame.inset(-grid), game.colour.faded(0.35F * lit), 5 * grid, 2 * corner);
  ui::panel(canvas, frame);
  canvas.outline(frame, game.colour.faded(lit), 3, 2 * corner);

  ui::Rect row = top.cut_bottom(8 * grid, grid);
  ui::Rect words = top.cut_bottom(18 * grid, 1.5F * grid).inset(grid, 0);
  game.emblem(canvas, top, emblem_seconds(context));
  canvas.box(top, ink.faded(0.22F * (1 - lit)));
  const std::string& name = game.title_in(canvas.words());
  canvas.label(name, words.cut_top(6 * grid, grid / 2),
               shrunk_to_fit(canvas, name, heading.in(game.colour), words.width, 18));
  canvas.paragraph(canvas.words().among("menu.pitch", game.name), words,
                   body.sized(20).in(ui::mix(muted, text, lit)));

  canvas.box(row, ui::mix(raised, text, set_up.highlight), corner);
  row = row.inset(1.5F * grid, grid);
  canvas.label(canvas.say("menu.set_up"), row.cut_top(row.height / 2),
               overline.in(ui::mix(text, ink, set_up.highlight)), ui::anchor::centre);
  canvas.label(
      card.summary, row,
      shrunk_to_fit(canvas, card.summary, small.in(ui::mix(muted, ink, set_up.highlight)), row.width, 13),
      ui::anchor::centre);
  draw_play_button(canvas, play_area, card, play.highlight);

  const Choice opening = set_up.activated() ? Choice::open_game : Choice::none;
  return {play.activated() ? Choice::play : opening, play.focused || set_up.focused};
}

Choice other_buttons(ui::Context& context, ui::Rect row, Habitat habitat) {
  const bool desktop = habitat == Habitat::desktop;
  std::vector<std::pair<std::string_view, Choice>> offers{
      {desktop ? "online.title" : "online.rooms.title", Choice::join}};
  if (desktop) offers.emplace_back("replays.title", Choice::replays);
  offers.emplace_back("controls.title", Choice::guide);
  offers.emplace_back("settings.title", Choice::settings);
  if (desktop) offers.emplace_back("menu.quit", Choice::quit);

  Choice choice = Choice::none;
  const float width = (row.width + game_card_gap) / static_cast<float>(offers.size()) - game_card_gap;
  for (const auto& [key, offered] : offers) {
    if (ui::button(context, row.cut_left(width, game_card_gap), context.canvas().say(key))) choice = offered;
  }
  return choice;
}

}  // namespace

Choice front_page(ui::Context& context, const Masthead& masthead, std::span<const MenuGame> games,
                  Settings& settings, Sharing& sharing, std::size_t& chosen, float openness) {
  ui::Canvas& canvas = context.canvas();
  const ui::Rect screen = canvas.bounds();
  canvas.box(screen, ui::Paint::down(ink.faded(0.2F), ink.faded(0.8F)));
  canvas.box(screen.place({screen.width, screen.height / 2}, ui::anchor::bottom),
             ui::Paint::down(ink.faded(0), ink));
  const auto count = static_cast<float>(std::max<std::size_t>(games.size(), 1));
  const float away = 1 - canvas.arrived(openness);

  ui::Rect room = screen.inset(6 * grid);
  room.cut_bottom(6 * grid, 2 * grid);
  constexpr float around_cards = 26 * grid;
  const Vec2 wanted{std::max(count, 5.0F) * (largest_game_card.x + game_card_gap),
                    largest_game_card.y + around_cards};
  room = room.place(glm::min(room.size(), wanted));
  const ui::Rect head = room.cut_top(11 * grid, 5 * grid).moved({0, -away * 4 * grid});
  draw_logo(canvas, head.at(ui::anchor::bottom_left) - Vec2{0, grid}, 96);
  canvas.label(canvas.say("menu.playing_as", {{"name", settings.name_in_play()}}),
               head.inset(0, grid).place({80 * grid, 4 * grid}, ui::anchor::bottom_right), strong.shadowed(),
               ui::anchor::bottom_right);
  const ui::Rect foot = room.cut_bottom(row_height, 3 * grid);

  Choice choice = Choice::none;
  const std::size_t was_chosen = chosen;
  const float width = (room.width + game_card_gap) / count - game_card_gap;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const MenuGame& game = games[index];
    const bool overridden = masthead.setup_overridden && game.rule_set.empty();
    const GameCard card{
        game,
        overridden ? canvas.say("menu.overridden") : game.summary(canvas.words(), {game, settings, sharing}),
        index == was_chosen};
    // Each comes from further off than the one before, so that they arrive as a wave.
    const Vec2 drop{0, away * grid * static_cast<float>(3 + 3 * index)};
    const CardTouch touch = game_card(context, room.cut_left(width, game_card_gap).moved(drop), card);
    if (touch.choice != Choice::none) choice = touch.choice;
    if (touch.choice != Choice::none || (touch.focused && choice == Choice::none)) chosen = index;
  }
  if (const Choice other = other_buttons(context, foot, masthead.habitat); other != Choice::none)
    choice = other;
  draw_version(canvas, masthead, foot.x);
  return choice;
}

}  // namespace shackle::shell
