#include "shackle/shell/connection_pages.hpp"

#include "shackle/hud/style.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;

constexpr float welcome_margin = 14 * grid;

/// Shades the side of the backdrop and draws the game's name there. Returns the column beneath the name.
ui::Rect draw_masthead(ui::Canvas& canvas, float column_height, float openness) {
  const ui::Rect screen = canvas.bounds();
  ui::Rect shade = screen;
  canvas.box(shade.cut_left(70 * grid), ui::Paint::across(ink.faded(0.9F), ink.faded(0.68F)));
  canvas.box(shade.cut_left(36 * grid), ui::Paint::across(ink.faded(0.68F), ink.faded(0.22F)));
  canvas.box(shade.cut_left(30 * grid), ui::Paint::across(ink.faded(0.22F), ink.faded(0)));

  ui::Rect column = screen.place({56 * grid, 24 * grid + column_height}, ui::anchor::left)
                        .moved({welcome_margin - (1 - canvas.arrived(openness)) * 6 * grid, 0});
  draw_logo(canvas, column.cut_top(12 * grid, 3 * grid).at(ui::anchor::bottom_left), 120);
  canvas.text(canvas.say("menu.motto"),
              column.cut_top(3 * grid, 6 * grid).at(ui::anchor::left) + Vec2{130, 0},
              overline.sized(24).in(accent).shadowed());
  return column;
}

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
  ui::Rect column = draw_masthead(canvas, 42 * grid, openness);
  canvas.label(canvas.say("online.welcome.name"), column.cut_top(3 * grid, grid),
               overline.in(text).shadowed());
  bool joins = ui::text_field(context, column.cut_top(row_height, 3 * grid), "", name, longest_player_name,
                              canvas.say("settings.name_hint"), ui::FieldKind::primary)
                   .submitted;
  joins |= ui::button(context, column.cut_top(11 * grid, 1.5F * grid), canvas.say("online.join"),
                      ui::ButtonKind::primary);
  canvas.label(room.empty() ? canvas.say("online.welcome.main_room")
                            : canvas.say("online.welcome.room", {{"code", room}}),
               column.cut_top(3 * grid, 4 * grid), small.sized(20).in(text).shadowed(), ui::anchor::centre);
  const bool declines = back_button(context, next_row(column), canvas.say("menu.main_menu"));
  draw_version(canvas, masthead, welcome_margin);
  if (joins) return Choice::accept_invitation;
  return declines ? Choice::leave : Choice::none;
}

void people_chooser(ui::Context& context, const ui::Rect& row, std::size_t& people) {
  const ui::Canvas& canvas = context.canvas();
  const std::array<std::string, max_local_seats> counts{
      canvas.say("online.people.one"), canvas.say("online.people.two"), canvas.say("online.people.three"),
      canvas.say("online.people.four")};
  std::size_t others = people - 1;
  ui::chooser(context, row, canvas.say("online.people.title"), others, counts);
  people = others + 1;
}

Choice join_page(ui::Context& context, Settings& settings, Sharing& sharing, float openness) {
  ui::Canvas& canvas = context.canvas();
  const std::size_t recent = std::min(settings.recent_servers.size(), most_recent_servers);
  const float recent_rows = recent == 0 ? 0 : static_cast<float>(recent) + 0.75F;
  ui::Rect room = dialog(context, canvas.say("online.title"), {880, rows_height(5 + recent_rows)}, openness);
  bool joins = ui::text_field(context, next_row(room), canvas.say("online.address"), settings.last_server,
                              longest_address, canvas.say("online.address_hint"))
                   .submitted;
  ui::text_field(context, next_row(room), canvas.say("settings.name"), settings.name, longest_player_name,
                 canvas.say("settings.name_hint"));

  if (recent > 0)
    canvas.label(canvas.say("online.recent"), room.cut_top(5 * grid, grid), overline,
                 ui::anchor::bottom_left);
  for (const std::string& address : std::span{settings.recent_servers}.first(recent)) {
    ui::Rect row = next_row(room);
    if (list_row(context, row, address)) {
      settings.last_server = address;
      joins = true;
    }
    canvas.label(canvas.say("online.join"), row.cut_right(10 * grid), overline, ui::anchor::right);
    canvas.label(address, row, strong);
  }

  people_chooser(context, next_row(room), sharing.people);

  ui::Rect foot = room.cut_bottom(row_height, grid);
  if (sharing.people > 1) {
    canvas.label(canvas.say("online.people.games"), room.cut_top(room.height / 2), small);
    canvas.label(sharing.people > 2 ? canvas.say("online.people.seating") : sharing.advice(canvas.words()),
                 room, small.in(sharing.second_has_pad ? muted : gold));
  } else {
    canvas.label(canvas.say("online.ask_host"), room, small);
  }
  Choice choice = Choice::none;
  joins |= ui::button(context, foot.cut_right(28 * grid, grid), canvas.say("online.join"));
  if (ui::button(context, foot.cut_right(32 * grid), canvas.say("online.host_a_game")))
    choice = Choice::set_up_hosting;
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
  ui::Canvas& canvas = context.canvas();
  ui::Rect room = dialog(context, canvas.say("online.key.title"), {1000, 56 * grid}, openness, danger);
  canvas.paragraph(canvas.say("online.key.what", {{"address", warning.address}}),
                   room.cut_top(12 * grid, grid), body);
  draw_fingerprint(canvas, room.cut_top(11 * grid, grid), canvas.say("online.key.known"),
                   warning.known_fingerprint, text);
  draw_fingerprint(canvas, room.cut_top(11 * grid, grid), canvas.say("online.key.shown"),
                   warning.new_fingerprint, gold);
  ui::Rect foot = room.cut_bottom(row_height, grid);
  canvas.label(canvas.say("online.key.advice"), room, body.in(muted));
  if (back_button(context, foot.cut_right(32 * grid), canvas.say("menu.cancel"), ui::ButtonKind::primary))
    return Choice::leave;
  return ui::button(context, foot.cut_left(42 * grid), canvas.say("online.key.trust")) ? Choice::accept_key
                                                                                       : Choice::none;
}

Choice reconnecting_page(ui::Context& context, std::string_view address, float seconds_left, bool match_waits,
                         float openness) {
  ui::Canvas& canvas = context.canvas();
  ui::Rect room = dialog(context, canvas.say("online.reconnecting.title"), {800, 28 * grid}, openness, gold);
  canvas.label(canvas.say("online.reconnecting.lost", {{"address", address}}), room.cut_top(4 * grid, grid),
               body);
  ui::Rect line = room.cut_top(5 * grid, 2 * grid);
  canvas.label(hud::clock_text(seconds_left), line.cut_right(12 * grid), figure.in(gold), ui::anchor::right);
  canvas.label(match_waits ? canvas.say("online.reconnecting.waits") : canvas.say("online.reconnecting.bot"),
               line, body.in(muted));
  ui::progress_bar(canvas, room.cut_top(grid), seconds_left / rejoin_seconds, gold);
  // This page comes up in the middle of play, when a press of A was meant as a jump and one of B as a crouch.
  const bool settled = openness >= 1;
  const bool gives_up = back_button(context, room.cut_bottom(row_height).cut_left(28 * grid),
                                    canvas.say("online.reconnecting.give_up"));
  return gives_up && settled && !context.input().accept ? Choice::leave : Choice::none;
}

Choice rejoin_page(ui::Context& context, const KeptPlace& place, float openness) {
  ui::Canvas& canvas = context.canvas();
  ui::Rect room = dialog(context, canvas.say("online.rejoin.title"), {800, 22 * grid}, openness);
  ui::Rect foot = room.cut_bottom(row_height, grid);
  canvas.paragraph(canvas.say("online.rejoin.what", {{"room", place.room_name}, {"address", place.address}}),
                   room, body);
  if (ui::button(context, foot.cut_right(32 * grid), canvas.say("online.rejoin.accept"),
                 ui::ButtonKind::primary))
    return Choice::rejoin;
  return back_button(context, foot.cut_left(28 * grid), canvas.say("menu.main_menu")) ? Choice::leave
                                                                                      : Choice::none;
}

}  // namespace shackle::shell
