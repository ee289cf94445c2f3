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

std::string fate_of(const Canvas& canvas, const CasualtyEvent& death, const WorldView& view) {
  const std::string weapon =
      death.weapon ? view.tables().items[death.weapon].label : canvas.say("hud.recap.fists");
  if (death.by && death.by != death.actor) {
    return canvas.say(death.cause == Cause::weapon ? "royale.fate.killed_by" : "royale.fate.downed_by",
                      {{"name", view.players[death.by.index()].name}, {"weapon", weapon}});
  }
  switch (death.cause) {
    case Cause::zone:
      return canvas.say("royale.fate.zone", {{"zone", printable(view.tables().view.zone_name)}});
    case Cause::fall:
      return canvas.say("royale.fate.fall");
    case Cause::bleed_out:
      return canvas.say("royale.fate.bleed_out");
    case Cause::acid:
      return canvas.say("royale.fate.acid");
    case Cause::monster:
    case Cause::weapon:
      break;
  }
  return canvas.say(death.weapon ? "royale.fate.own_weapon" : "royale.fate.killed", {{"weapon", weapon}});
}

std::string winners_line(const Canvas& canvas, const WorldView& view) {
  const std::vector<ActorId>& winners = view.outcome->winners;
  if (winners.empty()) return canvas.say("royale.result.no_winner");
  const auto name = [&](std::size_t index) -> const std::string& {
    return view.players[winners[index].index()].name;
  };
  const bool all_named = winners.size() <= most_named_winners;
  std::string first = name(0);
  for (std::size_t index = 1; index < (all_named ? winners.size() - 1 : most_named_winners); ++index)
    first += ", " + name(index);
  if (!all_named)
    return canvas.say("royale.result.many_winners",
                      {{"names", first}, {"more", winners.size() - most_named_winners}});
  return canvas.say("royale.result.winners",
                    {{"count", winners.size()}, {"names", first}, {"last", name(winners.size() - 1)}});
}

std::string spectating_notice(const Canvas& canvas, const WorldView& view) {
  if (view.vantage == Vantage::waiting)
    return canvas.say("royale.watch.waiting",
                      {{"delay", spectator_delay_seconds}, {"seconds", view.seconds_to_wait}});
  if (view.self) return "";
  const auto is_free = [](const Player& player) { return player.bot || player.name.empty(); };
  return canvas.say(std::ranges::any_of(view.players, is_free) ? "royale.watch.late" : "royale.watch.full");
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
      canvas.say(teams.size() < view.players.size() ? "royale.result.of_teams" : "royale.result.of",
                 {{"field", teams.size()}});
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
    if (const auto* death = event.as<DeathEvent>(); death != nullptr && death->actor == view.self)
      survived_ = event.tick;
  }
  recap_.observe(view);
  dead_seconds_ = recap_.death() ? dead_seconds_ + seconds : 0;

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

Choice ResultScreen::draw(ui::Context& context, const hud::Icons& icons, const WorldView& view,
                          const State& state, const ZoneLook& zone, bool in_room) {
  Choice choice = Choice::none;
  draw_fresh_recap(context.canvas(), icons, view);
  if (spectating_ && !opening_.visible()) choice = draw_spectator_bar(context, view);
  if (opening_.visible()) {
    const bool enabled = context.enabled();
    context.set_enabled(enabled && showing_);
    const Canvas::Layer layer = context.canvas().faded(opening_.amount());
    if (ending_seconds_) {
      Rect screen = context.canvas().bounds();
      const auto fit = context.canvas().fitted(screen, Canvas::least_size);
      draw_ending(context.canvas(), view, zone.colour, *ending_seconds_);
      const ui::Input& input = context.input();
      if (context.enabled() && *ending_seconds_ > ending_skippable_seconds &&
          (input.accept || input.pointer_pressed))
        ending_seconds_ = std::max(*ending_seconds_, ending_duration(view));
    }
    if (!ending_seconds_) {
      choice = draw_result(context, icons, view, state, in_room, opening_.amount());
    } else if (figures_.visible()) {
      const Canvas::Layer over = context.canvas().faded(figures_.amount());
      choice = draw_result(context, icons, view, state, in_room, figures_.amount());
    }
    context.set_enabled(enabled);
  }
  return choice;
}

Choice ResultScreen::draw_result(ui::Context& context, const hud::Icons& icons, const WorldView& view,
                                 const State& state, bool in_room, float opened) {
  Canvas& canvas = context.canvas();
  const bool won = has_won(view);
  const Colour colour = won ? theme::gold : theme::accent;
  canvas.box(canvas.bounds(), ui::Paint::down(theme::ink.faded(0.55F), theme::ink.faded(0.88F)));
  // A winner who fell on the way is not shown it again.
  const bool recaps = recap_.death() && !won;
  const float figures_height = recaps ? std::max(recap_.height(), 27 * grid) : 18 * grid;
  const Vec2 size{130 * grid, 64 * grid + figures_height};
  Rect screen = canvas.bounds();
  const auto fit = canvas.fitted(screen, size + Vec2{8 * grid, 24 * grid});
  opened = canvas.arrived(opened);
  Rect area = screen.place(size).moved({0, ((1 - opened) * 6 - 3) * grid});

  const Rect place_row = area.cut_top(18 * grid, 5 * grid);
  const Rect title_row = area.cut_top(13 * grid, 3 * grid);
  if (won)
    draw_rays(canvas, title_row.at(anchor::top),
              canvas.preferences().reduced_motion ? 0 : context.clock_seconds());
  if (const Placing* placing = own_placing(view, state)) {
    draw_place(canvas, place_row.at(anchor::bottom), placing->place, view, colour);
  }
  const std::string_view title =
      canvas.say(won ? "royale.result.won" : (view.self ? "hud.eliminated" : "royale.result.over"));
  const ui::TextStyle title_style = theme::title.sized(80).in(won ? theme::ink : theme::text);
  const Rect plate =
      title_row.place({(canvas.width_of(title, title_style) + 12 * grid) * opened, title_row.height});
  canvas.slanted(plate, won ? ui::Paint::down(theme::gold, theme::accent) : ui::Paint{theme::glass});
  if (!won) canvas.slanted(plate.place({grid, plate.height}, anchor::left), theme::danger);
  canvas.text(title, plate.centre(), title_style, anchor::centre);
  const std::string& boast =
      canvas.say(state.flight.flies() ? "royale.result.last_on_island" : "royale.result.last_standing");
  canvas.label(won ? boast : fate(canvas, view), area.cut_top(4 * grid, grid), theme::strong.sized(28),
               anchor::centre);
  const Rect winners_row = area.cut_top(3 * grid, 4 * grid);
  if (view.outcome && !won)
    canvas.label(winners_line(canvas, view), winners_row, theme::body.in(theme::gold), anchor::centre);
  Rect figures = area.cut_top(figures_height).place({106 * grid, figures_height});
  if (recaps) recap_.draw(canvas, icons, view, figures.cut_left(hud::Recap::width, 2 * grid));
  if (view.self) draw_figures(canvas, figures, view, recaps ? 2 : 1);
  return draw_buttons(context, area.cut_bottom(result_button_size.y), view, in_room);
}

Choice ResultScreen::draw_buttons(ui::Context& context, Rect row, const WorldView& view, bool in_room) {
  const Canvas& canvas = context.canvas();
  const float buttons = view.outcome || in_room ? 2 : 3;
  row = row.place({buttons * (result_button_size.x + 2 * grid) - 2 * grid, row.height});
  const auto next_button = [&] { return row.cut_left(result_button_size.x, 2 * grid); };
  Choice choice = Choice::none;
  if (!in_room &&
      ui::button(context, next_button(), canvas.say("royale.result.play_again"), ui::ButtonKind::primary))
    choice = Choice::play_again;
  if ((in_room || !view.outcome) && ui::button(context, next_button(), canvas.say("royale.result.spectate"),
                                               in_room ? ui::ButtonKind::primary : ui::ButtonKind::normal)) {
    showing_ = false;
    if (!view.character.alive()) choice = Choice::watch_next;
  }
  if (ui::button(context, next_button(),
                 canvas.say(in_room ? "royale.result.leave_room" : "royale.result.menu")))
    choice = Choice::leave;
  return choice;
}

std::string ResultScreen::fate(const Canvas& canvas, const WorldView& view) const {
  const std::optional<CasualtyEvent>& death = recap_.death();
  return death ? fate_of(canvas, *death, view) : "";
}

void ResultScreen::draw_fresh_recap(Canvas& canvas, const hud::Icons& icons, const WorldView& view) const {
  if (!recaps() || cover() == 1) return;
  const Canvas::Layer layer = canvas.faded(ui::fade_over(dead_seconds_, recap_seconds) * (1 - cover()));
  // Under the compass, which leaves the middle free for whoever is watched next.
  recap_.draw(
      canvas, icons, view,
      hud::safe_area(canvas).place({hud::Recap::width, recap_.height()}, anchor::top).moved({0, 9 * grid}));
}

void ResultScreen::draw_figures(Canvas& canvas, Rect area, const WorldView& view, std::size_t rows) const {
  std::vector<std::pair<std::string_view, std::string>> figures{
      {"royale.kills", std::to_string(view.own_score.kills)},
      {"royale.result.damage", fmt::format("{:.0f}", view.own_score.damage)},
      {"royale.survived", hud::clock_text(to_seconds(survived_))},
  };
  if (view.tables().match.team_size > 1)
    figures.emplace_back("royale.result.revives", std::to_string(view.own_score.revives));
  const auto share = [](float whole, std::size_t parts) {
    return (whole + 2 * grid) / static_cast<float>(parts) - 2 * grid;
  };
  const std::size_t abreast = (figures.size() + rows - 1) / rows;
  const float height = share(area.height, rows);
  for (std::size_t first = 0; first < figures.size(); first += abreast) {
    const std::span line = std::span{figures}.subspan(first, std::min(abreast, figures.size() - first));
    Rect row = area.cut_top(height, 2 * grid);
    const float width = share(row.width, line.size());
    for (const auto& [name, value] : line) {
      const Rect card = row.cut_left(width, 2 * grid);
      canvas.box(card, theme::glass, theme::corner);
      canvas.outline(card, theme::hairline, 1, theme::corner);
      canvas.text(value, card.at({0.5F, 0.4F}), theme::heading.sized(rows > 1 ? 46 : 60), anchor::centre);
      canvas.text(canvas.say(name), card.at({0.5F, 0.76F}), theme::overline, anchor::centre);
    }
  }
}

Choice ResultScreen::draw_spectator_bar(ui::Context& context, const WorldView& view) {
  Canvas& canvas = context.canvas();
  const Vec2 centre =
      canvas.bounds().at(anchor::bottom) - Vec2{0, std::min(27 * grid, canvas.bounds().height / 5)};
  Rect band = Rect::around(centre, {96 * grid, 18 * grid});
  hud::draw_ribbon(canvas, band, theme::glass);
  if (const std::string notice = spectating_notice(canvas, view); !notice.empty()) {
    const Rect note = band.place({band.width, 5 * grid}, anchor::top).moved({0, -5.5F * grid});
    hud::draw_ribbon(canvas, note, theme::glass);
    canvas.label(notice, note, theme::strong.in(theme::gold), anchor::centre);
  }
  band = band.inset(0, 2 * grid);
  const bool watching = view.watched && view.watched != view.self;
  std::string heading = canvas.say(watching || !view.self ? "royale.watch.title" : "hud.eliminated");
  if (view.vantage == Vantage::behind)
    heading = canvas.say("royale.watch.behind", {{"title", heading}, {"delay", spectator_delay_seconds}});
  canvas.label(heading, band.cut_top(2 * grid), theme::overline, anchor::centre);
  Rect row = band.cut_bottom(4.5F * grid, grid).place({41 * grid, 4.5F * grid});
  canvas.label(watching ? view.players[view.watched.index()].name : fate(canvas, view), band,
               theme::heading.sized(32), anchor::centre);

  constexpr auto kind = ui::ButtonKind::compact;
  const bool next = ui::button(context, row.cut_left(20 * grid, grid), canvas.say("royale.watch.next"), kind);
  if (stage_ < Stage::team_out) {
    if (ui::button(context, row, canvas.say("royale.watch.leave"), kind)) return Choice::leave;
  } else if (ui::button(context, row, canvas.say("royale.watch.result"), kind)) {
    showing_ = true;
  }
  return next ? Choice::watch_next : Choice::none;
}

}  // namespace shackle::royale
