#include "shackle/hud/parkour_overlay.hpp"

#include <fmt/format.h>

#include "shackle/hud/style.hpp"
#include "shackle/movement/parkour.hpp"
#include "shackle/sim/predict.hpp"

namespace shackle::hud {
namespace {

using render::DebugLines;
using render::LineStyle;

constexpr Vec3 overlay_reach{14, 6, 14};
constexpr Colour mesh_colour = Colour::rgb(0x59E6FF);
constexpr float ledge_tick_metres = 0.2F;

/// What would happen if the player now held forward and the parkour button.
shackle::Choice choose_for(const WorldView& view) {
  const Character& character = view.character;
  Command command;
  command.move = {0, 1};
  command.yaw = character.yaw;
  command.pitch = character.pitch;
  command.buttons = character.held;
  command.buttons.set(Button::parkour);
  const Tables& tables = view.tables();
  const MoveInput input = move_input_of(character, command, tables);
  return choose_move({character.mover, input, tables.body, tables.movement}, view.space(),
                     view.setting.collision->ledges());
}

/// For a body with every move, on the ground in front of the ledge's middle.
Tactic band_of(const Ledge& ledge, const WorldView& view) {
  const Body& body = view.tables().body;
  const ParkourSettings& parkour = view.tables().movement.parkour;
  const float highest = highest_ledge(every_traversal, body, parkour) + skin;
  const Vec3 front = ledge.point_at(0.5F) + at_height(ledge.outward, 0) * (body.width / 2);
  const Hit ground = view.setting.collision->fixed().ray(front, front - up * highest, Blocks::movement);
  if (!ground) return ledge.leap ? Tactic::leap : Tactic::none;
  const float heights = ground.fraction * highest / body.height;
  if (heights < parkour.vault_from_heights) return Tactic::hop;
  if (heights <= parkour.mantle_from_heights) return Tactic::vault;
  return heights <= parkour.mantle_to_heights ? Tactic::mantle : Tactic::wall_hop;
}

void add_ledge(DebugLines& lines, const Ledge& ledge, Tactic band) {
  const LineStyle style{tactic_colour(band), band == Tactic::none ? 3.0F : 5.0F};
  const Vec3 middle = ledge.point_at(0.5F);
  lines.add(ledge.a, ledge.b, style);
  lines.add(middle, middle + at_height(ledge.outward, 0) * ledge_tick_metres, style);
}

void add_low_area(DebugLines& lines, const LowArea& area) {
  const Colour colour = tactic_colour(Tactic::slide);
  for (std::size_t index = 0; index < area.footprint.size(); ++index) {
    const Vec2 corner = area.footprint[index];
    const Vec2 next = area.footprint[(index + 1) % area.footprint.size()];
    for (const float height : {area.floor, area.ceiling})
      lines.add(at_height(corner, height), at_height(next, height), {colour, 3});
    lines.add(at_height(corner, area.floor), at_height(corner, area.ceiling), {colour.faded(0.6F), 2});
  }
}

/// The way that the feet go, and the room that the body needs where it ends.
void add_climb(DebugLines& lines, const Manoeuvre& climb, Move kind, Colour colour, const Body& body) {
  std::vector<Vec3> path;
  for (int tick = 0; tick <= climb.total_ticks(); ++tick) path.push_back(climb.position_at(kind, tick));
  lines.add_arrow(path, {colour, 7});
  lines.add_box(body.box_at(path.back(), true), {colour, 2});
}

void add_moves(DebugLines& lines, const WorldView& view, const shackle::Choice& choice) {
  const Mover& mover = view.character.mover;
  const Body& body = view.tables().body;
  if (is_climbing(mover.move)) add_climb(lines, mover.manoeuvre, mover.move, theme::text, body);
  const Colour colour = tactic_colour(choice.tactic());
  if (choice.plan.total_ticks() > 0) {
    add_climb(lines, choice.plan, choice.tactic() == Tactic::vault ? Move::vault : Move::mantle, colour,
              body);
  } else if (choice.opening.distance > 0) {
    lines.add_arrow(std::array{mover.position, choice.opening.point}, {colour, 7});
  }
}

/// Not the way that a body goes: only bowed enough to show which end is which, and that it goes over.
std::array<Vec3, 7> arc_of(const NavOutline::Link& link) {
  const bool goes_under = link.tactic == Tactic::slide || link.tactic == Tactic::crouch;
  const float bow = goes_under ? 0.1F : 0.9F + std::abs(link.to.y - link.from.y) / 2;
  std::array<Vec3, 7> points;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const float along = static_cast<float>(index) / (points.size() - 1);
    points[index] = glm::mix(link.from, link.to, along) + up * (4 * bow * along * (1 - along));
  }
  return points;
}

void add_navigation(DebugLines& lines, const NavOutline& nav) {
  for (const NavOutline::Link& link : nav.links)
    lines.add_arrow(arc_of(link), {tactic_colour(link.tactic).faded(0.85F), 2.5F});
  for (const NavOutline::Edge& edge : nav.edges)
    lines.add(edge.a, edge.b,
              edge.border ? LineStyle{mesh_colour.faded(0.9F), 3} : LineStyle{mesh_colour.faded(0.5F), 1.5F});
}

std::string spaced(std::string_view name) {
  std::string words{name};
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string describe_move(const Mover& mover) {
  if (mover.manoeuvre.total_ticks() == 0) return spaced(name_of(mover.move));
  return fmt::format("{} {:.0f}%", spaced(name_of(mover.move)), 100 * mover.manoeuvre.progress());
}

std::string describe_choice(const Canvas& canvas, const shackle::Choice& choice) {
  if (choice.opening.distance == 0) return spaced(name_of(choice.tactic()));
  return canvas.say("hud.parkour.choice", {{"move", spaced(name_of(choice.tactic()))},
                                           {"metres", fmt::format("{:.1f}", choice.opening.distance)}});
}

void draw_legend(Canvas& canvas, Rect room) {
  const std::array<std::pair<std::string_view, Colour>, 8> entries{
      {{canvas.say("hud.parkour.hop"), tactic_colour(Tactic::hop)},
       {canvas.say("hud.parkour.vault"), tactic_colour(Tactic::vault)},
       {canvas.say("hud.parkour.mantle"), tactic_colour(Tactic::mantle)},
       {canvas.say("hud.parkour.wall_hop"), tactic_colour(Tactic::wall_hop)},
       {canvas.say("hud.parkour.leap"), tactic_colour(Tactic::leap)},
       {canvas.say("hud.parkour.low_area"), tactic_colour(Tactic::slide)},
       {canvas.say("hud.parkour.too_high"), tactic_colour(Tactic::none)},
       {canvas.say("hud.parkour.navmesh"), mesh_colour}}};
  Rect row;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (index % 2 == 0) row = room.cut_top(3 * grid);
    Rect cell = row.cut_left(room.width / 2);
    canvas.box(cell.cut_left(2.5F * grid, grid).place({2.5F * grid, 5}), entries[index].second, 2);
    canvas.label(entries[index].first, cell, theme::small);
  }
}

void draw_overlay_panel(Canvas& canvas, const WorldView& view, const shackle::Choice& choice,
                        std::string_view ledge_counts, std::string_view nav_counts) {
  const Mover& mover = view.character.mover;
  const Rect panel = safe_area(canvas).place({46 * grid, 38 * grid}, anchor::right).moved({0, 7 * grid});
  canvas.box(panel, theme::ink.faded(0.82F), theme::corner);
  Rect room = panel.inset(2 * grid, 1.5F * grid);
  const auto readout = [&](std::string_view name, std::string_view value, Colour colour) {
    const Rect row = room.cut_top(4 * grid);
    canvas.label(name, row, theme::overline);
    canvas.label(value, row, theme::strong.in(colour), anchor::right);
  };
  readout(canvas.say("hud.parkour.body"), name_of(view.character.physique), theme::text);
  readout(canvas.say("hud.parkour.would"), describe_choice(canvas, choice), tactic_colour(choice.tactic()));
  readout(canvas.say("hud.parkour.move"), describe_move(mover), theme::text);
  const Rect bar = room.cut_top(grid / 2, 1.5F * grid);
  canvas.box(bar, theme::hairline);
  if (mover.manoeuvre.total_ticks() > 0) canvas.box(bar.left_part(mover.manoeuvre.progress()), theme::accent);
  for (const std::string_view counts : {ledge_counts, nav_counts})
    canvas.label(counts, room.cut_top(3.5F * grid), theme::small.in(theme::text));
  room.cut_top(1.5F * grid);
  draw_legend(canvas, room);
}

}  // namespace

Box overlay_area(const WorldView& view) { return Box::around(view.character.mover.position, overlay_reach); }

Colour tactic_colour(Tactic tactic) {
  switch (tactic) {
    case Tactic::hop:
      return Colour::rgb(0xFFFFFF);
    case Tactic::vault:
      return Colour::rgb(0x4DFF6A);
    case Tactic::mantle:
      return Colour::rgb(0xFFE030);
    case Tactic::wall_hop:
      return Colour::rgb(0xFF4040);
    case Tactic::leap:
      return Colour::rgb(0xFF5CF0);
    case Tactic::slide:
    case Tactic::crouch:
      return Colour::rgb(0x5C7CFF);
    case Tactic::none:
      break;
  }
  return Colour::rgb(0x9AA0A8);
}

void draw_parkour_overlay(Canvas& canvas, DebugLines& lines, const WorldView& view,
                          const std::optional<NavOutline>& nav) {
  if (!view.watched) return;
  const shackle::Choice choice = choose_for(view);
  add_moves(lines, view, choice);

  const LedgeIndex& index = view.setting.collision->ledges();
  int ledges = 0;
  int low_areas = 0;
  index.each_ledge_in(overlay_area(view), [&](LedgeNumber /*number*/, const Ledge& ledge) {
    add_ledge(lines, ledge, band_of(ledge, view));
    ++ledges;
  });
  index.each_low_area_in(overlay_area(view), [&](const LowArea& area) {
    add_low_area(lines, area);
    ++low_areas;
  });
  if (nav) add_navigation(lines, *nav);

  draw_overlay_panel(
      canvas, view, choice, canvas.say("hud.parkour.ledges", {{"ledges", ledges}, {"low_areas", low_areas}}),
      nav ? canvas.say("hud.parkour.mesh", {{"edges", nav->edges.size()}, {"links", nav->links.size()}})
          : canvas.say("hud.parkour.no_mesh"));
}

}  // namespace shackle::hud
