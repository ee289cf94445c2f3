#include "shackle/shell/people_page.hpp"

namespace shackle::shell {

PeoplePage::Wish PeoplePage::draw_row(ui::Context& context, ui::Rect row, const Member& member, bool muted,
                                      bool may_kick) {
  using namespace ui::theme;
  ui::Canvas& canvas = context.canvas();
  // Named after the person, so that the focus stays with them as others come and go.
  const auto pressed = [&](std::string_view deed, std::string_view label, bool lit) {
    ui::Rect area = row.cut_right(19 * grid, grid);
    const bool activated = list_row(context, area, std::string{deed} + member.name);
    canvas.label(canvas.say(label), area, strong.in(lit ? gold : text), ui::anchor::centre);
    return activated;
  };
  Wish wish;
  if (pressed("mute ", muted ? "online.members.unmute" : "online.members.mute", muted))
    wish = Mute{member.name, !muted};
  const bool doubted = doubted_ == member.name;
  if (may_kick && pressed("kick ", doubted ? "online.members.sure" : "online.members.kick", doubted)) {
    doubted_ = doubted ? "" : member.name;
    if (doubted) wish = Kick{member.name};
  }
  if (member.owner || member.away) {
    canvas.label(canvas.say(member.away ? "online.lobby.away" : "online.members.owner"),
                 row.cut_right(12 * grid, grid), small, ui::anchor::right);
  }
  canvas.label(member.name, row, strong.in(text.faded(muted ? 0.5F : 1)));
  return wish;
}

PeoplePage::Wish PeoplePage::draw(ui::Context& context, const RoomStatus& room, std::size_t own_people,
                                  const Conversation& conversation, float openness) {
  using namespace ui::theme;
  constexpr std::size_t rows_a_page = 6;
  ui::Canvas& canvas = context.canvas();
  const auto first_own = static_cast<std::size_t>(room.first_own);
  const bool owns = first_own < room.people.size() && room.people[first_own].owner;
  std::vector<const Member*> others;
  for (std::size_t index = 0; index < room.people.size(); ++index) {
    if (index < first_own || index >= first_own + own_people) others.push_back(&room.people[index]);
  }

  ui::Rect area =
      dialog(context, canvas.say("online.members.title"), {920, rows_height(rows_a_page + 2)}, openness);
  canvas.label(canvas.say(others.empty() ? "online.members.nobody"
                          : owns         ? "online.members.owner_note"
                                         : "online.members.note"),
               next_row(area), small);
  ui::Rect foot = area.cut_bottom(row_height, grid);
  const PageOfList shown = page_of_list(others.size(), rows_a_page, page_);
  Wish wish;
  for (const Member* member : std::span{others}.subspan(shown.first, shown.end - shown.first)) {
    if (Wish asked = draw_row(context, next_row(area), *member, conversation.muted(member->name), owns);
        asked.index() != 0)
      wish = std::move(asked);
  }
  if (back_button(context, foot.cut_left(22 * grid, 3 * grid), {}, ui::ButtonKind::primary)) {
    doubted_.clear();
    wish = Back{};
  }
  page_chooser(context, foot, canvas.say("online.lobby.more_players"), shown, page_);
  return wish;
}

}  // namespace shackle::shell
