#include "shackle/modes/royale/view/result_screen.hpp"

#include <set>

#include <fmt/format.h>

#include "shackle/hud/style.hpp"
#include "shackle/modes/royale/view/story.hpp"
#include "shackle/replication/printable.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::royale {
namespace {

using hud::Canvas;
using hud::Choice;
using hud::grid;
using hud::Rect;
namespace anchor = ui::anchor;
namespace theme = ui::theme;

constexpr std::size_t most_named_winners = 4;
/// Until then, a press was meant for the fight.
constexpr float ending_skippable_seconds = 1;
constexpr Vec2 result_button_size{34 * grid, 8 * grid};

std::string fate_of(const DeathEvent& death, const WorldView& view) {
  const std::string weapon = death.weapon ? view.tables().items[death.weapon].label : "Fists";
  if (death.by && death.by != death.actor) {
    const std::string& killer = view.players[death.by.index()].name;
    return death.cause == Cause::weapon ? fmt::format("Killed by {} · {}", killer, weapon)
                                        : fmt::format("Downed by {}, and never got up", killer);
  }
  switch (death.cause) {
    case Cause::zone:
      return "Caught by the " + printable(view.tables().view.zone_name);
    case Cause::fall:
      return "Killed by a fall";
    case Cause::bleed_out:
      return "Bled out";
    case Cause::acid:
      return "Dissolved in acid";
    case Cause::monster:
    case Cause::weapon:
      break;
  }
  return death.weapon ? "Killed by your own " + weapon : "Killed";
}

std::string winners_line(const WorldView& view) {
  const std::vector<ActorId>& winners = view.outcome->winners;
  if (winners.empty()) return "Nobody got out";
  std::string line;
  const std::size_t named = std::min(winners.size(), most_named_winners);
  for (std::size_t index = 0; index < named; ++index) {
    if (index > 0) line += index + 1 == winners.size() ? " and " : ", ";
    line += view.players[winners[index].index()].name;
  }
  if (named < winners.size()) line += fmt::format(" and {} more", winners.size() - named);
  return line + " won the match";
}

/// For somebody with no seat, who joined late or found them all taken.
std::string_view prospect_of(const WorldView& view) {
  return std::ranges::any_of(view.players,
                             [](const Player& player) { return player.bot || player.name.empty(); })
             ? "This match began without you. You play in the next one."
             : "Every seat is taken. You play once a match starts with one free.";
}

std::string spectating_notice(const WorldView& view) {
  if (view.vantage == Vantage::waiting) {
    return fmt::format("Spectators watch {} s behind the players. You can start in {} s.",
                       spectator_delay_seconds, view.seconds_to_wait);
  }
  return view.self ? "" : std::string{prospect_of(view)};
}

const Placing* own_placing(const WorldView& view, const State& state) {
  return view.self ? state.placing_of(view.players[view.self.index()].team) : nullptr;
}

bool has_won(const WorldView& view) {
  return view.outcome && std::ranges::find(view.outcome->winners, view.self) != view.outcome->winners.end();
}

void draw_place(Canvas& canvas, Vec2 baseline, int place, const WorldView& view, Colour colour) {
  std::set<Team> teams;
  for (const Player& player : view.players) teams.insert(player.team);
  const std::string number = fmt::format("#{}", place);
  const std::string field =
      fmt::format("of {}{}", teams.size(), teams.size() < view.players.size() ? " teams" : "");
  const ui::TextStyle large = theme::title.sized(168).in(colour);
  const ui::TextStyle beside = theme::heading.in(theme::muted);
  const float width = canvas.width_of(number, large) + 3 * grid + canvas.width_of(field, beside);
  canvas.text(number, baseline - Vec2{width / 2, 0}, large, anchor::bottom_left);
  canvas.text(field, baseline + Vec2{width / 2, 0}, beside, anchor::bottom_right);
}

/// Slow rays of light behind a winner's title.
void draw_rays(Canvas& canvas, Vec2 centre, float seconds) {
  constexpr int rays = 14;
  for (int ray = 0; ray < rays; ++ray) {
    const float angle = 360.0F / rays * static_cast<float>(ray) + 3 * seconds;
    const float reach = glm::length(canvas.bounds().size());
    canvas.polygon(std::array{centre, centre + ui::clock_direction(angle) * reach,
                              centre + ui::clock_direction(angle + 10) * reach},
                   theme::gold.faded(0.05F));
  }
  canvas.halo(centre, 0, 70 * grid, theme::gold.faded(0.22F), theme::gold.faded(0));
}

}  // namespace

void ResultScreen::observe(const WorldView& view, const State& state, float seconds) {
  if (view.vantage == Vantage::replay) return;
  if (stage_ == Stage::playing) survived_ = static_cast<Tick>(view.tick);
  for (const Event& event : view.events) {
    if (const auto* death = event.as<DeathEvent>(); death != nullptr && death->actor == view.self) {
      fate_ = fate_of(*death, view);
      survived_ = event.tick;
    }
  }

  // A client that joined late, or skipped ahead, never saw the death.
  const Placing* placing = own_placing(view, state);
  if (placing != nullptr) survived_ = std::min(survived_, placing->tick);

  Stage stage = Stage::playing;
  if (!view.self || view.players[view.self.index()].life == Life::dead) stage = Stage::dead;
  if (placing != nullptr) stage = Stage::team_out;
  if (view.outcome) stage = Stage::match_over;
  if (seconds_to_wait_) *seconds_to_wait_ -= seconds;
  if (stage != stage_ && !seconds_to_wait_) seconds_to_wait_ = pause_seconds;
  stage_ = stage;
  if (seconds_to_wait_ && *seconds_to_wait_ <= 0) {
    seconds_to_wait_.reset();
    // Whoever watches behind has been shown their result already.
    showing_ = stage_ >= Stage::team_out && view.vantage != Vantage::behind;
    spectating_ = stage_ != Stage::playing;
    if (showing_ && has_won(view) && ending_duration(view) > 0) ending_seconds_ = 0.0F;
  } else if (ending_seconds_) {
    *ending_seconds_ += seconds;
  }
  opening_.update(showing_, seconds);
  figures_.update(ending_seconds_ >= ending_duration(view), seconds);
}

Choice ResultScreen::draw(ui::Context& context, const WorldView& view, const State& state,
                          const ZoneLook& zone, bool in_room) {
  Choice choice = Choice::none;
  if (spectating_ && !opening_.visible()) choice = draw_spectator_bar(context, view);
  if (opening_.visible()) {
    const bool enabled = context.enabled();
    context.set_enabled(enabled && showing_);
    const Canvas::Layer layer = context.canvas().faded(opening_.amount());
    if (ending_seconds_) {
      draw_ending(context.canvas(), view, zone.colour, *ending_seconds_);
      const ui::Input& input = context.input();
      if (context.enabled() && *ending_seconds_ > ending_skippable_seconds &&
          (input.accept || input.pointer_pressed))
        ending_seconds_ = std::max(*ending_seconds_, ending_duration(view));
    }
    if (!ending_seconds_) {
      choice = draw_result(context, view, state, in_room, opening_.amount());
    } else if (figures_.visible()) {
      const Canvas::Layer over = context.canvas().faded(figures_.amount());
      choice = draw_result(context, view, state, in_room, figures_.amount());
    }
    context.set_enabled(enabled);
  }
  return choice;
}

Choice ResultScreen::draw_result(ui::Context& context, const WorldView& view, const State& state,
                                 bool in_room, float opened) {
  Canvas& canvas = context.canvas();
  const bool won = has_won(view);
  const Colour colour = won ? theme::gold : theme::accent;
  canvas.box(canvas.bounds(), ui::Paint::down(theme::ink.faded(0.55F), theme::ink.faded(0.88F)));
  Rect area = canvas.bounds().place({130 * grid, 92 * grid}).moved({0, (1 - opened) * 6 * grid});

  const Rect place_row = area.cut_top(18 * grid, 5 * grid);
  const Rect title_row = area.cut_top(13 * grid, 3 * grid);
  if (won) draw_rays(canvas, title_row.at(anchor::top), context.clock_seconds());
  if (const Placing* placing = own_placing(view, state)) {
    draw_place(canvas, place_row.at(anchor::bottom), placing->place, view, colour);
  }
  const std::string_view title = won ? "You broke out" : (view.self ? "Eliminated" : "Match over");
  const ui::TextStyle title_style = theme::title.sized(80).in(won ? theme::ink : theme::text);
  const Rect plate =
      title_row.place({(canvas.width_of(title, title_style) + 12 * grid) * opened, title_row.height});
  canvas.slanted(plate, won ? ui::Paint::down(theme::gold, theme::accent) : ui::Paint{theme::glass});
  if (!won) canvas.slanted(plate.place({grid, plate.height}, anchor::left), theme::danger);
  canvas.text(title, plate.centre(), title_style, anchor::centre);
  const std::string boast = state.flight.flies() ? "Last on the island" : "The last ones standing";
  canvas.label(won ? boast : fate_, area.cut_top(4 * grid, grid), theme::strong.sized(28), anchor::centre);
  const Rect winners_row = area.cut_top(3 * grid, 4 * grid);
  if (view.outcome && !won)
    canvas.label(winners_line(view), winners_row, theme::body.in(theme::gold), anchor::centre);
  if (view.self) draw_figures(canvas, area.cut_top(18 * grid), view);

  const float buttons = view.outcome || in_room ? 2 : 3;
  Rect row = area.place({buttons * (result_button_size.x + 2 * grid) - 2 * grid, result_button_size.y},
                        anchor::bottom)
                 .moved({0, -7 * grid});
  const auto next_button = [&] { return row.cut_left(result_button_size.x, 2 * grid); };
  Choice choice = Choice::none;
  if (!in_room && ui::button(context, next_button(), "Play again", ui::ButtonKind::primary))
    choice = Choice::play_again;
  if ((in_room || !view.outcome) && ui::button(context, next_button(), "Spectate",
                                               in_room ? ui::ButtonKind::primary : ui::ButtonKind::normal)) {
    showing_ = false;
    if (!view.character.alive()) choice = Choice::watch_next;
  }
  if (ui::button(context, next_button(), in_room ? "Leave the room" : "Menu")) choice = Choice::leave;
  return choice;
}

void ResultScreen::draw_figures(Canvas& canvas, Rect row, const WorldView& view) const {
  std::vector<std::pair<std::string_view, std::string>> figures{
      {"Kills", std::to_string(view.own_score.kills)},
      {"Damage", fmt::format("{:.0f}", view.own_score.damage)},
      {"Survived", hud::clock_text(to_seconds(survived_))},
  };
  if (view.tables().match.team_size > 1)
    figures.emplace_back("Revives", std::to_string(view.own_score.revives));
  const auto count = static_cast<float>(figures.size());
  row = row.place({106 * grid, row.height});
  const float width = (row.width - (count - 1) * 2 * grid) / count;
  for (const auto& [name, value] : figures) {
    const Rect card = row.cut_left(width, 2 * grid);
    canvas.box(card, theme::glass, theme::corner);
    canvas.outline(card, theme::hairline, 1, theme::corner);
    canvas.text(value, card.at({0.5F, 0.4F}), theme::heading.sized(60), anchor::centre);
    canvas.text(name, card.at({0.5F, 0.76F}), theme::overline, anchor::centre);
  }
}

Choice ResultScreen::draw_spectator_bar(ui::Context& context, const WorldView& view) {
  Canvas& canvas = context.canvas();
  const Vec2 centre = canvas.bounds().at(anchor::bottom) - Vec2{0, 27 * grid};
  Rect band = Rect::around(centre, {96 * grid, 18 * grid});
  hud::draw_ribbon(canvas, band, theme::glass);
  if (const std::string notice = spectating_notice(view); !notice.empty()) {
    const Rect note = band.place({band.width, 5 * grid}, anchor::top).moved({0, -5.5F * grid});
    hud::draw_ribbon(canvas, note, theme::glass);
    canvas.label(notice, note, theme::strong.in(theme::gold), anchor::centre);
  }
  band = band.inset(0, 2 * grid);
  const bool watching = view.watched && view.watched != view.self;
  std::string heading = watching || !view.self ? "Spectating" : "Eliminated";
  if (view.vantage == Vantage::behind) heading += fmt::format(" · {} s behind", spectator_delay_seconds);
  canvas.label(heading, band.cut_top(2 * grid), theme::overline, anchor::centre);
  Rect row = band.cut_bottom(4.5F * grid, grid).place({41 * grid, 4.5F * grid});
  canvas.label(watching ? view.players[view.watched.index()].name : fate_, band, theme::heading.sized(32),
               anchor::centre);

  constexpr auto kind = ui::ButtonKind::compact;
  const bool next = ui::button(context, row.cut_left(20 * grid, grid), "Next player", kind);
  if (stage_ < Stage::team_out) {
    if (ui::button(context, row, "Leave", kind)) return Choice::leave;
  } else if (ui::button(context, row, "Result", kind)) {
    showing_ = true;
  }
  return next ? Choice::watch_next : Choice::none;
}

}  // namespace shackle::royale
