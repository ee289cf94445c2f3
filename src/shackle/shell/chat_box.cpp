#include "shackle/shell/chat_box.hpp"

#include <utility>

#include "shackle/hud/chat_log.hpp"

namespace shackle::shell {

ui::Rect ChatBox::match_area(const ui::Canvas& canvas) {
  using ui::theme::grid;
  return hud::safe_area(canvas).place({60 * grid, 36 * grid}, ui::anchor::bottom_left).moved({0, -38 * grid});
}

ChatBox::Typed ChatBox::draw(ui::Context& context, ui::Rect area, std::span<const Conversation::Line> lines,
                             bool teams) {
  using namespace ui::theme;
  ui::Canvas& canvas = context.canvas();
  if (!teams) scope_ = ChatScope::all;
  const bool to_team = scope_ == ChatScope::team;
  const bool submitted =
      ui::text_field(context, area.cut_bottom(row_height, grid), "", draft_, longest_chat_bytes,
                     to_team ? canvas.say("online.chat.to_team") : canvas.say("online.chat.to_all"))
          .submitted;
  Typed typed{submitted};
  if (submitted && draft_.find_first_not_of(' ') != std::string::npos)
    typed.say = Say{.scope = scope_, .text = std::exchange(draft_, {})};

  canvas.box(area, glass, corner);
  area = area.inset(0, grid);
  const ui::Rect head = area.cut_top(4.5F * grid, grid).inset(1.5F * grid, 0);
  canvas.label(to_team ? canvas.say("online.chat.team_title") : canvas.say("online.chat.title"), head,
               overline.in(to_team ? info : muted));
  if (teams && ui::button(context, head.place({18 * grid, head.height}, ui::anchor::right),
                          canvas.say("online.chat.scope"), ui::ButtonKind::compact))
    scope_ = to_team ? ChatScope::all : ChatScope::team;
  hud::draw_chat_log(canvas, area, lines, hud::ChatLook::plain);
  return typed;
}

}  // namespace shackle::shell
