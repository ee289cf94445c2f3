#include "shackle/shell/connection_pages.hpp"

#include <fmt/format.h>

#include "shackle/hud/style.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;

void draw_fingerprint(ui::Canvas& canvas, ui::Rect plate, std::string_view name, std::string_view fingerprint,
                      Colour colour) {
  canvas.box(plate, raised, corner);
  plate = plate.inset(2.5F * grid, 1.5F * grid);
  canvas.label(name, plate.cut_top(3 * grid), overline);
  canvas.label(fingerprint, plate, strong.in(colour));
}

}  // namespace

Choice welcome_page(ui::Context& context, const Masthead& masthead, std::string_view room, std::string& name,
                    float openness) {
  ui::Canvas& canvas = context.canvas();
  ui::Rect column = draw_masthead(canvas, masthead, 42 * grid, openness);
  canvas.label("Your name", column.cut_top(3 * grid, grid), overline.in(text).shadowed());
  bool joins = ui::text_field(context, column.cut_top(row_height, 3 * grid), "", name, longest_player_name,
                              "What others call you", ui::FieldKind::primary)
                   .submitted;
  joins |= ui::button(context, column.cut_top(11 * grid, 1.5F * grid), "Join", ui::ButtonKind::primary);
  canvas.label(room.empty() ? "This server's main room" : fmt::format("Room {}", room),
               column.cut_top(3 * grid, 4 * grid), small.sized(20).in(text).shadowed(), ui::anchor::centre);
  const bool declines = back_button(context, next_row(column), "Main menu");
  draw_footnote(canvas, "Version " + masthead.version);
  if (joins) return Choice::accept_invitation;
  return declines ? Choice::leave : Choice::none;
}

void people_chooser(ui::Context& context, const ui::Rect& row, std::size_t& people) {
  static const std::array<std::string, max_local_seats> counts{"One", "Two", "Three", "Four"};
  std::size_t others = people - 1;
  ui::chooser(context, row, "Players at this screen", others, counts);
  people = others + 1;
}

Choice join_page(ui::Context& context, Settings& settings, Sharing& sharing, float openness) {
  const std::size_t recent = std::min(settings.recent_servers.size(), most_recent_servers);
  const float recent_rows = recent == 0 ? 0 : static_cast<float>(recent) + 0.75F;
  ui::Rect room = dialog(context, "Play online", {880, rows_height(5 + recent_rows)}, openness);
  ui::Canvas& canvas = context.canvas();
  bool joins = ui::text_field(context, next_row(room), "Address", settings.last_server, longest_address,
                              "host:port, or a link")
                   .submitted;
  ui::text_field(context, next_row(room), "Name", settings.name, longest_player_name, "What others call you");

  if (recent > 0)
    canvas.label("Recent servers", room.cut_top(5 * grid, grid), overline, ui::anchor::bottom_left);
  for (const std::string& address : std::span{settings.recent_servers}.first(recent)) {
    ui::Rect row = next_row(room);
    if (list_row(context, row, address)) {
      settings.last_server = address;
      joins = true;
    }
    canvas.label("Join", row.cut_right(10 * grid), overline, ui::anchor::right);
    canvas.label(address, row, strong);
  }

  people_chooser(context, next_row(room), sharing.people);

  ui::Rect foot = room.cut_bottom(row_height, grid);
  if (sharing.people > 1) {
    canvas.label("Up to four can race, and two can play a game that is seen from above.",
                 room.cut_top(room.height / 2), small);
    canvas.label(sharing.people > 2 ? "Each presses a button to take their seat when the race begins."
                                    : sharing.advice(),
                 room, small.in(sharing.second_has_pad ? muted : gold));
  } else {
    canvas.label("Ask the host for the address, or host a game on this machine.", room, small);
  }
  Choice choice = Choice::none;
  joins |= ui::button(context, foot.cut_right(28 * grid, grid), "Join");
  if (ui::button(context, foot.cut_right(32 * grid), "Host a game")) choice = Choice::set_up_hosting;
  if (back_button(context, foot.cut_left(24 * grid))) choice = Choice::back;
  return joins ? Choice::connect : choice;
}

void remember_server(Settings& settings, const std::string& address) {
  std::vector<std::string>& recent = settings.recent_servers;
  std::erase(recent, address);
  recent.insert(recent.begin(), address);
  recent.resize(std::min(recent.size(), most_recent_servers));
}

Choice key_warning_page(ui::Context& context, const KeyWarning& warning, float openness) {
  ui::Rect room = dialog(context, "This server's key has changed", {1000, 56 * grid}, openness, danger);
  ui::Canvas& canvas = context.canvas();
  canvas.paragraph(
      fmt::format("{} does not have the key that it had last time. Its host may have reinstalled "
                  "it, or somebody may be posing as it. Nothing has been sent to it.",
                  warning.address),
      room.cut_top(12 * grid, grid), body);
  draw_fingerprint(canvas, room.cut_top(11 * grid, grid), "Last time", warning.known_fingerprint, text);
  draw_fingerprint(canvas, room.cut_top(11 * grid, grid), "Now", warning.new_fingerprint, gold);
  ui::Rect foot = room.cut_bottom(row_height, grid);
  canvas.label("Trust the new key only if the host tells you that it is theirs.", room, body.in(muted));
  if (back_button(context, foot.cut_right(32 * grid), "Cancel", ui::ButtonKind::primary))
    return Choice::leave;
  return ui::button(context, foot.cut_left(42 * grid), "Trust the new key") ? Choice::accept_key
                                                                            : Choice::none;
}

Choice reconnecting_page(ui::Context& context, std::string_view address, float seconds_left, bool match_waits,
                         float openness) {
  ui::Rect room = dialog(context, "Reconnecting", {800, 28 * grid}, openness, gold);
  ui::Canvas& canvas = context.canvas();
  canvas.label(fmt::format("The connection to {} was lost.", address), room.cut_top(4 * grid, grid), body);
  ui::Rect line = room.cut_top(5 * grid, 2 * grid);
  canvas.label(hud::clock_text(seconds_left), line.cut_right(12 * grid), figure.in(gold), ui::anchor::right);
  canvas.label(match_waits ? "Your match waits for you." : "A bot plays for you while your place is kept.",
               line, body.in(muted));
  ui::progress_bar(canvas, room.cut_top(grid), seconds_left / rejoin_seconds, gold);
  // This page comes up in the middle of play, when a press of A was meant as a jump and one of B as a crouch.
  const bool settled = openness >= 1;
  const bool gives_up = back_button(context, room.cut_bottom(row_height).cut_left(28 * grid), "Give up");
  return gives_up && settled && !context.input().accept ? Choice::leave : Choice::none;
}

Choice rejoin_page(ui::Context& context, const KeptPlace& place, float openness) {
  ui::Rect room = dialog(context, "Rejoin your room?", {800, 22 * grid}, openness);
  ui::Rect foot = room.cut_bottom(row_height, grid);
  context.canvas().paragraph(
      fmt::format("The game closed while you were in {} on {}. The server keeps your place for two minutes.",
                  place.room_name, place.address),
      room, body);
  if (ui::button(context, foot.cut_right(32 * grid), "Rejoin", ui::ButtonKind::primary))
    return Choice::rejoin;
  return back_button(context, foot.cut_left(28 * grid), "Main menu") ? Choice::leave : Choice::none;
}

}  // namespace shackle::shell
