#include "shackle/shell/menu_pages.hpp"

namespace shackle::shell {

using namespace ui::theme;

std::string team_word(const ui::Words& words, int team_size) {
  constexpr auto keys = names("menu.team.solo", "menu.team.duos", "menu.team.trios", "menu.team.squads");
  if (team_size > static_cast<int>(keys.size())) return words("menu.team.larger", {{"size", team_size}});
  return words(keys[static_cast<std::size_t>(team_size - 1)]);
}

Choice foot_buttons(ui::Context& context, ui::Rect& room, std::string_view label, Choice choice,
                    ui::ButtonKind kind) {
  ui::Rect foot = room.cut_bottom(row_height, 2 * grid);
  const bool chosen = ui::button(context, foot.cut_right(32 * grid), label, kind);
  if (back_button(context, foot.cut_left(24 * grid))) return Choice::back;
  return chosen ? choice : Choice::none;
}

void draw_version(ui::Canvas& canvas, const Masthead& masthead, float x) {
  canvas.text(canvas.say("menu.version", {{"version", masthead.version}}),
              {x, canvas.bounds().bottom() - 6 * grid}, small, ui::anchor::bottom_left);
}

const std::string& Sharing::advice(const ui::Words& words) const {
  if (!second_has_pad) return words("menu.sharing.no_pad");
  return words(first_has_pad ? "menu.sharing.two_pads" : "menu.sharing.one_pad");
}

void draw_waiting_bar(ui::Context& context, const ui::Rect& bar, const Waiting& waiting) {
  ui::progress_bar(context.canvas(), bar, waiting.fraction.value_or(0), accent);
  if (waiting.fraction) return;
  const float along = ui::pulse(context.clock_seconds(), 0.5F);
  context.canvas().box(bar.place({bar.width / 5, bar.height}, {along, 0}), accent, bar.height / 2);
}

std::string waiting_text(const ui::Words& words, const Waiting& waiting) {
  if (!words.has(waiting.doing)) return words("loading.anything");
  return words(waiting.doing, {{"address", waiting.address}});
}

void draw_waiting_note(ui::Context& context, const Waiting& waiting) {
  ui::Rect corner_area =
      context.canvas().bounds().inset(6 * grid).place({48 * grid, 6 * grid}, ui::anchor::bottom_right);
  draw_waiting_bar(context, corner_area.cut_bottom(grid / 2, grid), waiting);
  context.canvas().label(waiting_text(context.canvas().words(), waiting), corner_area, overline);
}

void draw_interruption(ui::Canvas& canvas, const input::Labels& labels) {
  ui::Rect plate = canvas.bounds().place({76 * grid, 13 * grid}).moved({0, -20 * grid});
  canvas.box(plate, ink.faded(0.88F), corner);
  canvas.box(plate.cut_bottom(grid / 2), danger);
  plate = plate.inset(2 * grid);
  canvas.label(canvas.say("online.interrupted.title"), plate.cut_top(5 * grid), heading.sized(32),
               ui::anchor::centre);
  canvas.label(canvas.say("online.interrupted.advice", {{"key", labels.of(input::Action::pause)}}), plate,
               body.in(muted), ui::anchor::centre);
}

void draw_click_prompt(ui::Context& context) {
  ui::Canvas& canvas = context.canvas();
  ui::Rect plate = canvas.bounds().place({48 * grid, 10 * grid}).moved({0, 20 * grid});
  canvas.box(plate, ink.faded(0.88F), corner);
  canvas.box(plate.cut_bottom(grid / 2),
             accent.faded(1 - 0.5F * canvas.pulse(context.clock_seconds(), 0.8F)));
  canvas.label(canvas.say("menu.click_to_aim"), plate, heading.sized(36), ui::anchor::centre);
}

Choice pause_page(ui::Context& context, const PauseSheet& sheet, float openness) {
  ui::Canvas& canvas = context.canvas();
  std::vector<std::pair<std::string_view, Choice>> offers;
  if (sheet.has_link) offers.emplace_back("online.copy_link", Choice::copy_link);
  offers.emplace_back(sheet.frozen ? "menu.pause.leave_match" : "menu.pause.leave_room", Choice::leave_room);
  if (sheet.habitat == Habitat::desktop) offers.emplace_back("menu.quit", Choice::quit);

  const float rows = static_cast<float>(offers.size()) + (sheet.frozen ? 2 : 3.75F);
  ui::Rect room = dialog(context, canvas.say(sheet.frozen ? "menu.pause.frozen" : "menu.pause.running"),
                         {480, rows_height(rows)}, openness);
  Choice choice = Choice::none;
  if (back_button(context, next_row(room), canvas.say("menu.pause.resume"), ui::ButtonKind::primary))
    choice = Choice::back;
  const auto offer_pair = [&](std::string_view left_key, Choice left, std::string_view right_key,
                              Choice right) {
    ui::Rect pair = next_row(room);
    if (ui::button(context, pair.cut_left((pair.width - grid) / 2, grid), canvas.say(left_key)))
      choice = left;
    if (ui::button(context, pair, canvas.say(right_key))) choice = right;
  };
  offer_pair("settings.title", Choice::settings, "controls.title", Choice::guide);
  if (!sheet.frozen) offer_pair("online.chat.title", Choice::chat, "online.members.title", Choice::people);
  for (const auto& [key, offered] : offers) {
    if (ui::button(context, next_row(room), canvas.say(key))) choice = offered;
  }
  if (!sheet.frozen) canvas.label(canvas.say("menu.pause.goes_on"), room, small.in(gold), ui::anchor::bottom);
  return choice;
}

void draw_absence(ui::Canvas& canvas, std::string_view absence) {
  ui::Rect plate = canvas.bounds().inset(12 * grid).place({112 * grid, 14 * grid}, ui::anchor::top);
  ui::panel(canvas, plate);
  canvas.box(plate.cut_bottom(grid / 2), gold);
  plate = plate.inset(2 * grid);
  canvas.label(absence, plate.cut_top(5 * grid), strong.sized(30).in(gold), ui::anchor::centre);
  canvas.label(canvas.say("menu.plug_back_in"), plate, body, ui::anchor::centre);
}

Trouble connection_trouble(const ui::Words& words, Ending ending, std::string reason, Habitat habitat) {
  if (ending == Ending::after_silence) {
    return {words("online.trouble.lost"), words("online.trouble.silent"),
            words("online.trouble.silent_advice"), true};
  }
  // A phrase that asks a question or has a second clause carries its own advice.
  const bool advises = reason.find_first_of("?;") != std::string::npos;
  reason = sentence(reason);
  if (ending == Ending::while_hosting) {
    return {words("online.trouble.hosting"), std::move(reason), words("online.trouble.hosting_advice"), true};
  }
  if (habitat == Habitat::browser) {
    // The player chose no address, so there is none for them to check.
    const std::string& why = ending == Ending::unanswered  ? words("online.trouble.unanswered")
                             : ending == Ending::dismissed ? words("online.trouble.dismissed")
                                                           : words("online.trouble.joining");
    return {why, std::move(reason), words("online.trouble.browser_advice"), true};
  }
  if (ending == Ending::dismissed)
    return {words("online.trouble.dismissed"), std::move(reason), words("online.trouble.dismissed_advice")};
  return {words("online.trouble.joining"), std::move(reason),
          advises ? std::string{} : words("online.trouble.joining_advice"), true};
}

Choice trouble_page(ui::Context& context, const Trouble& trouble, float openness) {
  constexpr float width = 900;
  constexpr std::size_t most_lines = 14;
  ui::Canvas& canvas = context.canvas();
  const auto height_of = [&](const std::string& words) {
    return static_cast<float>(std::min(most_lines, ui::wrapped(canvas.fonts(), words, body, width).size())) *
               body.line_height() +
           1;
  };
  const float what_height = height_of(trouble.what);
  const float advice_height = height_of(trouble.advice);
  ui::Rect room = dialog(context, trouble.title, {width, what_height + advice_height + 6 * grid + row_height},
                         openness, danger);
  canvas.paragraph(trouble.what, room.cut_top(what_height, 2 * grid), body);
  canvas.paragraph(trouble.advice, room.cut_top(advice_height), body.in(muted));
  ui::Rect foot = room.cut_bottom(row_height);
  const ui::Rect area = foot.cut_right(44 * grid);
  if (!trouble.worth_retrying)
    return back_button(context, area, canvas.say("menu.main_menu"), ui::ButtonKind::primary) ? Choice::leave
                                                                                             : Choice::none;
  const bool again = ui::button(context, area, canvas.say("menu.try_again"), ui::ButtonKind::primary);
  if (back_button(context, foot.cut_left(28 * grid), canvas.say("menu.main_menu"))) return Choice::leave;
  return again ? Choice::play_again : Choice::none;
}

}  // namespace shackle::shell
