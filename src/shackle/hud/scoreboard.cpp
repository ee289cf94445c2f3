#include "shackle/hud/scoreboard.hpp"

#include <algorithm>
#include <array>

#include "shackle/hud/prompts.hpp"
#include "shackle/hud/team.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::hud {
namespace {

constexpr float score_row_height = 4.5F * grid;
constexpr float score_place_width = 6 * grid;
constexpr float score_badge_width = 3.5F * grid;
constexpr float score_name_width = 34 * grid;
constexpr float score_list_gap = 2 * grid;
constexpr float score_padding = 3 * grid;
constexpr float score_head_height = 8 * grid;
constexpr float score_titles_height = 4 * grid;
constexpr float score_foot_height = 6 * grid;
constexpr float score_trim_height = 2 * score_padding + score_head_height + score_titles_height;
/// A list shorter than this is not worth splitting.
constexpr std::size_t least_score_rows = 8;

/// Some rows of one side that lie together: all of them, unless they outnumber a list.
struct Block {
  const Standings::Side* side;
  std::span<const Standings::Row> rows;
};
using ScoreList = std::vector<Block>;

std::vector<ScoreList> deal_into_lists(const Standings& standings, std::size_t rows_a_list) {
  std::vector<ScoreList> lists(1);
  std::size_t used = 0;
  for (const Standings::Side& side : standings.sides) {
    for (std::span<const Standings::Row> rest = side.rows; !rest.empty();) {
      const std::size_t count = std::min(rest.size(), rows_a_list);
      if (used + count > rows_a_list) {
        lists.emplace_back();
        used = 0;
      }
      lists.back().push_back({&side, rest.first(count)});
      rest = rest.subspan(count);
      used += count;
    }
  }
  return lists;
}

std::size_t rows_in(const ScoreList& list) {
  std::size_t rows = 0;
  for (const Block& block : list) rows += block.rows.size();
  return rows;
}

bool holds(const Block& block, ActorId actor) {
  return std::ranges::find(block.rows, actor, &Standings::Row::actor) != block.rows.end();
}

ActorId own_actor(const WorldView& view) { return view.self ? view.self : view.watched; }

void draw_life_sign(Canvas& canvas, Vec2 centre, Life life) {
  if (life == Life::downed) draw_pointer(canvas, centre, 8, 180, theme::danger);
  if (life == Life::dead) draw_cross(canvas, centre, 5, theme::muted);
}

void draw_score_row(Canvas& canvas, Rect area, const WorldView& view, const Standings& standings,
                    const Standings::Row& row, bool badged) {
  const Player& player = view.players[row.actor.index()];
  const bool own = row.actor == own_actor(view);
  const Colour colour = own ? theme::gold : (player.life == Life::dead ? theme::muted : theme::text);
  const Vec2 sign = area.cut_left(score_badge_width).at({0.35F, 0.5F});
  draw_life_sign(canvas, sign, player.life);
  if (badged && player.life == Life::standing)
    draw_member_badge(canvas, place_in_team(view, row.actor), sign, 6);

  Rect name = area.cut_left(score_name_width);
  if (own || player.bot) {
    canvas.label(canvas.say(own && view.self ? "hud.scoreboard.you" : "hud.scoreboard.bot"),
                 name.cut_right(5 * grid), theme::overline.sized(13).in(own ? colour : theme::muted),
                 anchor::right);
  }
  canvas.label(player.name, name,
               (player.life == Life::dead ? theme::body : theme::strong).sized(20).in(colour));
  for (std::size_t index = 0; index < std::min(row.cells.size(), standings.columns.size()); ++index) {
    canvas.label(row.cells[index], area.cut_left(standings.columns[index].width),
                 {.size = 20, .weight = ui::Weight::bold, .colour = colour, .tabular = true}, anchor::right);
  }
}

void draw_score_list(Canvas& canvas, Rect area, const WorldView& view, const Standings& standings,
                     const ScoreList& list) {
  constexpr TextStyle title_style = theme::overline.sized(14);
  Rect titles = area.cut_top(score_titles_height);
  titles.cut_left(score_place_width + score_badge_width);
  canvas.label(canvas.say("hud.scoreboard.player"), titles.cut_left(score_name_width), title_style);
  for (const Standings::Column& column : standings.columns)
    canvas.label(column.title, titles.cut_left(column.width), title_style, anchor::right);

  for (const Block& block : list) {
    const bool ours = holds(block, own_actor(view));
    Rect plate = area.cut_top(score_row_height * static_cast<float>(block.rows.size()));
    const Rect backing = plate.inset(0, block.rows.size() > 1 ? 3 : 2);
    canvas.box(backing, ours ? theme::gold.faded(0.14F) : theme::text.faded(0.1F), theme::corner);
    if (ours) canvas.outline(backing, theme::gold.faded(0.8F), 2, theme::corner);
    const Rect place = plate.cut_left(score_place_width);
    if (block.side->place > 0) {
      canvas.label(std::to_string(block.side->place), place,
                   theme::figure.sized(20).in(block.side->place == 1 ? theme::gold : theme::muted),
                   anchor::centre);
    }
    for (const Standings::Row& row : block.rows) {
      draw_score_row(canvas, plate.cut_top(score_row_height), view, standings, row,
                     ours && block.side->rows.size() > 1);
    }
  }
}

void draw_score_head(Canvas& canvas, Rect head, std::string_view summary, std::string_view closing_key) {
  Rect top = head.cut_top(4.5F * grid);
  const Rect close = canvas.label(canvas.say("hud.close"), top, theme::overline, anchor::right);
  ui::key_cap(canvas, closing_key, close.at(anchor::left) - Vec2{1.5F * grid, 0}, anchor::right);
  canvas.label(canvas.say("hud.scoreboard.title"), top, theme::heading.sized(32));
  canvas.label(summary, head, theme::small.sized(19));
}

}  // namespace

void Scoreboard::update(bool open, float seconds) {
  open_ = open;
  opening_.update(open, seconds);
  if (!opening_.visible()) page_.reset();
}

void Scoreboard::draw(ui::Context& context, Rect area, const WorldView& view, const Standings& standings,
                      std::string_view closing_key) {
  Canvas& canvas = context.canvas();
  const Canvas::Layer layer = canvas.faded(opening_.amount());
  canvas.box(area, theme::scrim.faded(0.5F));

  float list_width = score_place_width + score_badge_width + score_name_width + 2 * grid;
  for (const Standings::Column& column : standings.columns) list_width += column.width;
  const Vec2 trim = Vec2{2 * score_padding, score_trim_height + score_foot_height} + 2 * theme::screen_margin;
  const auto fit = canvas.fitted(area, trim + Vec2{list_width, score_row_height * least_score_rows});
  const Vec2 room = area.size() - trim;
  const auto abreast =
      static_cast<std::size_t>(std::max((room.x + score_list_gap) / (list_width + score_list_gap), 1.0F));
  const std::size_t most_rows =
      std::max(static_cast<std::size_t>(room.y / score_row_height), least_score_rows);
  std::vector<ScoreList> lists = deal_into_lists(standings, most_rows);
  // The lists are evened out, as far as that makes no more of them.
  for (std::size_t rows = most_rows - 1; rows >= least_score_rows && lists.size() > 1; --rows) {
    std::vector<ScoreList> shorter = deal_into_lists(standings, rows);
    if (shorter.size() > lists.size()) break;
    lists = std::move(shorter);
  }
  std::size_t longest = 0;
  for (std::size_t index = 0; index < lists.size(); ++index) {
    longest = std::max(longest, rows_in(lists[index]));
    if (!page_ &&
        std::ranges::any_of(lists[index], [&](const Block& one) { return holds(one, own_actor(view)); }))
      page_ = index / abreast;
  }
  const std::size_t pages = (lists.size() + abreast - 1) / abreast;
  page_ = std::min(page_.value_or(0), pages - 1);

  const auto across = static_cast<float>(std::min(abreast, lists.size()));
  const Vec2 size{across * (list_width + score_list_gap) - score_list_gap + 2 * score_padding,
                  score_trim_height + score_row_height * static_cast<float>(longest) +
                      (pages > 1 ? score_foot_height : 0)};
  Rect panel = area.place(size).moved({0, (1 - canvas.arrived(opening_.amount())) * 3 * grid});
  ui::panel(canvas, panel);
  panel = panel.inset(score_padding);
  draw_score_head(canvas, panel.cut_top(score_head_height), standings.summary, closing_key);
  if (pages > 1) turn_pages(context, panel.cut_bottom(score_foot_height - 1.5F * grid), pages);
  for (std::size_t index = *page_ * abreast; index < std::min((*page_ + 1) * abreast, lists.size()); ++index)
    draw_score_list(canvas, panel.cut_left(list_width, score_list_gap), view, standings, lists[index]);
}

void Scoreboard::turn_pages(ui::Context& context, Rect footer, std::size_t pages) {
  Canvas& canvas = context.canvas();
  const ui::Input& input = context.input();
  const bool listens = open_ && context.enabled();
  bool back = listens && (input.left || input.up || input.wheel > 0);
  bool on = listens && (input.right || input.down || input.wheel < 0);
  footer = footer.place({36 * grid, footer.height});
  const auto arrow = [&](const Rect& area, float bearing) {
    const ui::Interaction touch = context.control("page", area, {.pointer_only = true});
    canvas.box(area, theme::text.faded(0.07F + 0.1F * touch.highlight), theme::corner);
    draw_pointer(canvas, area.centre(), 10, bearing, theme::text);
    return listens && touch.clicked;
  };
  back |= arrow(footer.cut_left(6 * grid), 270);
  on |= arrow(footer.cut_right(6 * grid), 90);
  page_ = (page_.value_or(0) + pages + std::size_t{on} - std::size_t{back}) % pages;
  canvas.label(canvas.say("hud.scoreboard.page", {{"page", *page_ + 1}, {"pages", pages}}), footer,
               theme::strong.sized(19), anchor::centre);
}

void draw_scoreboard_prompt(Canvas& canvas, const input::Labels& labels, bool on_result) {
  std::string key = labels.of(input::Action::scoreboard);
  if (labels.on_pad() && !input::control_of(labels.bindings(), input::Action::scoreboard, true))
    key = on_result ? labels.of(input::Action::map) : labels.of(input::Control::pad_right_bumper);
  const std::string& deed = canvas.say("hud.scoreboard.title");
  // The corner is all that every game's map leaves free.
  const Vec2 size = prompt_size(canvas, key, deed);
  const Rect room = on_result ? safe_area(canvas) : canvas.bounds().inset(grid);
  draw_prompt(canvas, room.place(size, anchor::top_left).centre(), key, deed);
}

}  // namespace shackle::hud
