#include "shackle/hud/kill_feed.hpp"

namespace shackle::hud {
namespace {

constexpr float feed_row_height = 4.5F * grid;
constexpr float feed_icon_height = 20;
constexpr float widest_feed_name = 19 * grid;
constexpr TextStyle feed_style = theme::strong.sized(19);

bool involves_us(const KillFeed::Line& line) { return line.by.ours || line.victim.ours; }

void draw_feed_line(Canvas& canvas, const Icons& icons, const KillFeed::Line& line, Vec2 corner) {
  constexpr float gap = 1.25F * grid;
  const auto badge_width = [](const KillFeed::Party& party) { return party.ours ? 2.5F * grid : 0; };
  const auto name_width = [&](const KillFeed::Party& party) {
    return party.name.empty() ? 0
                              : std::min(canvas.width_of(party.name, feed_style), widest_feed_name) + gap +
                                    badge_width(party);
  };
  const float icon_width = icons.width_of(line.icon, feed_icon_height);
  const float downed_width = line.only_downed ? 14 + gap : 0;
  Rect row{corner.x, corner.y,
           name_width(line.by) + icon_width + downed_width + name_width(line.victim) + 3 * gap,
           feed_row_height};
  canvas.slanted(row, theme::ink.faded(involves_us(line) ? 0.8F : 0.5F));
  if (involves_us(line)) {
    canvas.slanted(row.place({4, row.height}, anchor::left),
                   line.victim.ours ? theme::danger : theme::accent);
  }
  row.cut_left(1.5F * gap);
  const auto draw_name = [&](const KillFeed::Party& party, Colour our_colour) {
    if (party.name.empty()) return;
    Rect name = row.cut_left(name_width(party) - gap, gap);
    if (party.ours) draw_member_badge(canvas, party.member, name.at(anchor::left) + Vec2{6, 0}, 5);
    // A little is given back, or rounding would cut short a name that just fits.
    name.cut_left(badge_width(party));
    name.width += 1;
    canvas.label(party.name, name, feed_style.in(party.ours ? our_colour : theme::text));
  };
  draw_name(line.by, theme::accent);
  icons.draw(canvas, line.icon, row.cut_left(icon_width, gap).place({icon_width, feed_icon_height}),
             theme::text);
  if (line.only_downed) icons.draw(canvas, "downed", row.cut_left(14, gap), theme::gold);
  draw_name(line.victim, theme::danger);
}

}  // namespace

void KillFeed::add(Line line) {
  if (lines_.size() == most_lines) {
    const auto stranger = std::find_if_not(lines_.rbegin(), lines_.rend(), involves_us);
    lines_.erase(stranger == lines_.rend() ? std::prev(lines_.end()) : std::prev(stranger.base()));
  }
  lines_.push_front(std::move(line));
}

void KillFeed::advance(float seconds) {
  for (Line& line : lines_) line.age += seconds;
  std::erase_if(lines_, [](const Line& line) { return line.age > line_seconds; });
}

void KillFeed::draw(Canvas& canvas, const Icons& icons, Vec2 corner) const {
  for (const Line& line : lines_) {
    const float arrived = canvas.arrived(ui::ease_out(line.age / 0.25F));
    const Canvas::Layer layer = canvas.faded(ui::fade_over(line.age, line_seconds));
    draw_feed_line(canvas, icons, line, corner - Vec2{(1 - arrived) * 5 * grid, 0});
    corner.y += (feed_row_height + grid / 2) * arrived;
  }
}

}  // namespace shackle::hud
