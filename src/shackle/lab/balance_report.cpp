#include "shackle/lab/balance_report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shackle/level/level_svg.hpp"

namespace shackle::lab {
namespace {

/// More than this many dots on a map are thinned out evenly.
constexpr std::size_t most_dots = 8000;
constexpr std::size_t most_length_columns = 16;
constexpr std::size_t most_named_winners = 4;
constexpr EnumArray<Cause, const char*> cause_colours{
    {"#ff4d3a", "#c38bff", "#ffd23f", "#ff9fb0", "#8fe04a", "#4dd2ff"}};

constexpr std::string_view style = R"(
body { font: 15px/1.45 Inter, system-ui, sans-serif; background: #14171c; color: #e8ebef; max-width: 1180px;
       margin: 0 auto; padding: 24px }
h1 { margin-bottom: 4px } h2 { margin: 32px 0 8px; color: #ff8a2a } h3 { margin: 8px 0 }
p, th, small, summary { color: #a9b1bc } code { overflow-wrap: anywhere }
.row { display: flex; flex-wrap: wrap; gap: 20px } .row > * { flex: 1 1 380px; min-width: 0; margin: 0 }
.tiles > * { flex: 1 1 150px; background: #1e232b; padding: 12px 16px; border-radius: 8px }
.tiles b { display: block; font-size: 26px }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: 4px 10px; text-align: right; border-bottom: 1px solid #2a303a; white-space: nowrap }
th:first-child, td:first-child, .wide { text-align: left } .wide { width: 35% }
.bar { height: 12px; background: #ff8a2a; border-radius: 3px; min-width: 1px }
.columns { display: flex; align-items: end; gap: 3px; height: 190px; text-align: center; font-size: 11px }
.columns > div { flex: 1; min-width: 0 } .columns .bar { min-height: 1px }
svg { width: 100%; max-height: 90vh }
)";

struct Column {
  std::string label;
  double value = 0;
};

std::string columns_html(std::string_view title, std::span<const Column> columns) {
  constexpr double tallest_pixels = 150;
  double most = 1e-9;
  for (const Column& column : columns) most = std::max(most, column.value);
  std::string html = fmt::format("<figure><h3>{}</h3><div class='columns'>", title);
  for (const Column& column : columns) {
    html += fmt::format("<div>{:.3g}<div class='bar' style='height:{:.0f}px'></div><small>{}</small></div>",
                        column.value, tallest_pixels * column.value / most, column.label);
  }
  return html + "</div></figure>\n";
}

/// A cell with a bar between two shares of its width.
std::string bar_cell(double from, double to) {
  return fmt::format(
      "<td class='wide'><div class='bar' style='margin-left:{:.1f}%;width:{:.1f}%'></div></td>", 100 * from,
      100 * (to - from));
}

std::string headline_html(std::span<const SimSummary> matches, std::span<const Tick> lengths,
                          const Pacing& pacing) {
  int deaths = 0;
  int by_weapon = 0;
  for (const SimSummary& match : matches) {
    deaths += static_cast<int>(match.death_places.size());
    by_weapon += match.deaths[Cause::weapon];
  }
  const auto tile = [](const std::string& figure, std::string_view label) {
    return fmt::format("<div><b>{}</b>{}</div>", figure, label);
  };
  std::string html =
      tile(fmt::format("{} of {}", std::ranges::count_if(matches, &SimSummary::finished), matches.size()),
           "matches finished");
  html += tile(
      clock_time((lengths[(lengths.size() - 1) / 2] + lengths[lengths.size() / 2]) / 2),
      fmt::format("median length, of {} to {}", clock_time(lengths.front()), clock_time(lengths.back())));
  if (by_weapon > 0)
    html += tile(fmt::format("{:.0f}%", 100.0 * by_weapon / deaths),
                 fmt::format("of {} deaths by weapon", deaths));
  if (pacing.lull_seconds > 0)
    html += tile(fmt::format("{:.0f} s", per_match(pacing.lull_seconds, pacing)), "longest lull, on average");
  return "<div class='row tiles'>" + html + "</div>\n";
}

std::string lengths_html(std::span<const Tick> lengths, const Pacing& pacing) {
  Tick step = 5 * ticks_per_second;
  while (static_cast<std::size_t>(lengths.back() / step - lengths.front() / step) >= most_length_columns)
    step *= 2;
  std::vector<Column> columns;
  for (Tick start = lengths.front() / step * step; start <= lengths.back(); start += step) {
    const auto count =
        std::ranges::count_if(lengths, [&](Tick length) { return length / step == start / step; });
    columns.push_back({clock_time(start), static_cast<double>(count)});
  }
  std::string html = "<h2>Match length</h2><div class='row'>" + columns_html("Matches, by length", columns);
  columns.clear();
  for (const int deaths : pacing.deaths_by_minute)
    columns.push_back({fmt::to_string(columns.size() + 1), per_match(deaths, pacing)});
  if (std::ranges::any_of(columns, [](const Column& column) { return column.value > 0; }))
    html += columns_html("Deaths a match, by minute", columns);
  return html + "</div>\n";
}

std::string dots_svg(std::span<const Vec2> points, std::string_view colour, std::size_t stride, float unit) {
  std::string svg = fmt::format("<g fill='{}' fill-opacity='0.7'>", colour);
  for (std::size_t index = 0; index < points.size(); index += stride)
    svg += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='{:.2f}'/>", points[index].x, points[index].y,
                       2.5F * unit);
  return svg + "</g>\n";
}

std::string maps_html(const Game& game, std::span<const SimSummary> matches) {
  std::vector<Vec2> landings;
  EnumArray<Cause, std::vector<Vec2>> deaths;
  std::size_t death_count = 0;
  for (const SimSummary& match : matches) {
    if (!game.suits(match.seed)) continue;
    landings.insert(landings.end(), match.landings.begin(), match.landings.end());
    for (const Death& death : match.death_places) deaths[death.cause].push_back(death.at);
    death_count += match.death_places.size();
  }
  if (landings.empty())
    return "<h2>Landings and deaths</h2><p>Nobody stood on a level in these matches, so there is no "
           "map.</p>\n";

  const Level& level = game.level->level;
  const SvgGround ground = ground_svg(level, glm::distance(level.boundary[0], level.boundary[2]) / 600);
  const Box& bounds = ground.bounds;
  const std::string frame = fmt::format("<svg viewBox='{} {} {} {}' role='img'>", bounds.min.x, bounds.min.z,
                                        bounds.size().x, bounds.size().z);
  const std::size_t stride = std::max(landings.size(), death_count) / most_dots + 1;
  std::string html = "<h2>Landings and deaths</h2>";
  if (game.redraw)
    html += fmt::format("<p>Each match has its own level. This is that of seed {}.</p>", game.drawn_for);
  if (stride > 1) html += fmt::format("<p>One dot stands for {}.</p>", stride);
  html += fmt::format(
      "<div class='row'><figure><h3>Landings or starts: {}</h3>{}<g id='ground' "
      "opacity='0.55'>{}</g>{}</svg></figure>\n",
      landings.size(), frame, ground.shapes, dots_svg(landings, "#ffffff", stride, ground.unit));
  html += fmt::format("<figure><h3>Deaths: {}</h3>{}<use href='#ground'/>", death_count, frame);
  std::string legend;
  for (std::size_t index = 0; index < count_of<Cause>; ++index) {
    const auto cause = static_cast<Cause>(index);
    if (deaths[cause].empty()) continue;
    html += dots_svg(deaths[cause], cause_colours[cause], stride, ground.unit);
    legend += fmt::format("<span style='color:{}'>&#9679;</span> {} {} &nbsp; ", cause_colours[cause],
                          name_of(cause), deaths[cause].size());
  }
  return html + "</svg><figcaption>" + legend + "</figcaption></figure></div>\n";
}

std::string weapons_html(const Pacing& pacing) {
  if (pacing.weapons.empty()) return {};
  int kills = 0;
  for (const auto& [name, use] : pacing.weapons) kills += use.kills;
  std::string html =
      "<h2>Weapons</h2><p>Means for one "
      "match.</p><table><tr><th>Weapon<th>Pickups<th>Shots<th>Damage<th>Kills"
      "<th>Kills a pickup<th class='wide'>Share of kills\n";
  for (const auto& [name, use] : pacing.weapons) {
    html += fmt::format("<tr><td>{}<td>{:.1f}<td>{:.0f}<td>{:.0f}<td>{:.1f}<td>{}{}\n", markup_text(name),
                        per_match(use.pickups, pacing), per_match(use.shots, pacing),
                        per_match(use.damage, pacing), per_match(use.kills, pacing),
                        use.pickups > 0 ? fmt::format("{:.2f}", 1.0 * use.kills / use.pickups) : "",
                        bar_cell(0, 1.0 * use.kills / std::max(kills, 1)));
  }
  return html + "</table>\n";
}

std::string picks_html(const Pacing& pacing) {
  std::string html;
  for (const auto& [group, choices] : pacing.picks) {
    html += fmt::format(
        "<h2>Wins by {0}</h2><table><tr><th>{0}<th>Uses a match<th>Seats<th>Wins<th>Share<th>95% interval"
        "<th class='wide'>From 0% to 100%\n",
        markup_text(group));
    for (const auto& [choice, record] : choices) {
      const auto [least, most] = plausible_shares(record);
      html += fmt::format(
          "<tr><td>{}<td>{}<td>{}<td>{}<td>{:.1f}%<td>{:.1f}% to {:.1f}%{}\n", markup_text(choice),
          record.uses > 0 ? fmt::format("{:.1f}", per_match(record.uses, pacing)) : "", record.taken,
          record.wins, 100.0 * record.wins / record.taken, 100 * least, 100 * most, bar_cell(least, most));
    }
    html += "</table>\n";
  }
  return html;
}

std::string seeds_html(std::span<const SimSummary> matches) {
  std::string html =
      "<h2>Matches</h2><details><summary>Each seed</summary><table><tr><th>Seed<th>Length<th>Deaths<th "
      "class='wide'>Winners\n";
  for (const SimSummary& match : matches) {
    const auto named = std::span{match.winners}.first(std::min(match.winners.size(), most_named_winners));
    const std::string winners =
        named.empty() ? "nobody" : markup_text(fmt::to_string(fmt::join(named, ", ")));
    html += fmt::format("<tr><td>{}<td>{}<td>{}<td class='wide'>{}\n", match.seed, clock_time(match.ticks),
                        match.death_places.size(), match.finished ? winners : "not finished");
  }
  return html + "</table></details>\n";
}

}  // namespace

std::string balance_report(const Game& game, std::span<const SimSummary> matches, std::string_view command) {
  const Pacing pacing = pacing_of(matches);
  std::vector<Tick> lengths;
  for (const SimSummary& match : matches) lengths.push_back(match.ticks);
  std::ranges::sort(lengths);
  return fmt::format(
             "<!doctype html>\n<html lang='en'><meta charset='utf-8'><meta name='viewport' "
             "content='width=device-width'>\n"
             "<title>{0}: balance</title><style>{1}</style>\n<h1>{0}: balance</h1>\n"
             "<p>Bots in all {2} seats, on seeds {3} to {4}. People play "
             "differently.<br><code>{5}</code></p>\n",
             markup_text(game.title), style, game.tables.match.players, matches.front().seed,
             matches.back().seed, markup_text(command)) +
         headline_html(matches, lengths, pacing) + maps_html(game, matches) + lengths_html(lengths, pacing) +
         weapons_html(pacing) + picks_html(pacing) + seeds_html(matches) + "</html>\n";
}

}  // namespace shackle::lab
