#include "shackle/shell/invitation.hpp"

#include "shackle/shell/room_link.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;

constexpr std::size_t most_shown_addresses = 3;

void draw_addresses(ui::Canvas& canvas, ui::Rect area, std::span<const std::string> addresses) {
  canvas.label(canvas.say("online.address"), area.cut_top(3 * grid), overline);
  const auto shown = addresses.first(std::min(addresses.size(), most_shown_addresses));
  const float height = area.height / static_cast<float>(shown.size());
  for (const std::string& address : shown) canvas.label(address, area.cut_top(height), strong.sized(20));
}

/// Empty if the link will do for a friend.
std::string_view caveat_of(const ui::Canvas& canvas, const std::string& link, const Invitation& invitation) {
  if (invitation.copying == Copying::refused) return canvas.say("online.invitation.refused");
  if (is_loopback_link(link)) return canvas.say("online.invitation.loopback");
  if (!invitation.has_page) return canvas.say("online.invitation.no_page");
  return {};
}

void draw_link(ui::Canvas& canvas, ui::Rect area, const std::string& link, const Invitation& invitation) {
  const ui::Rect head = area.cut_top(3 * grid);
  const bool copied = invitation.copying == Copying::done;
  canvas.label(copied ? canvas.say("online.invitation.copied") : canvas.say("online.invitation.link"), head,
               copied ? overline.in(good) : overline);
  canvas.label(caveat_of(canvas, link, invitation), head, small.sized(16).in(gold), ui::anchor::right);
  // Its end matters most, so a long one is set smaller before it is cut.
  constexpr float smallest_size = 11;
  ui::TextStyle style = small.in(text);
  while (style.size > smallest_size && canvas.width_of(link, style) > area.width) --style.size;
  canvas.label(link, area, style);
}

}  // namespace

void draw_invitation(ui::Canvas& canvas, ui::Rect plate, const RoomInfo& room, const Invitation& invitation) {
  canvas.box(plate, raised, corner);
  plate = plate.inset(2 * grid, 1.5F * grid);
  const ui::Rect link_area = plate.cut_bottom(6 * grid, grid / 2);
  ui::Rect code = plate.cut_left(24 * grid, grid);
  canvas.label(canvas.say("online.invitation.code"), code.cut_top(3 * grid), overline);
  if (room.locked)
    canvas.label(canvas.say("online.invitation.locked"), code.cut_bottom(2.5F * grid),
                 small.sized(16).in(gold));
  canvas.label(room.code, code, heading.sized(36).in(accent));
  if (invitation.addresses.empty()) return;

  const std::string& best = invitation.addresses.front();
  if (is_link(best)) {
    canvas.paragraph(is_loopback_link(best) ? canvas.say("online.invitation.loopback_advice")
                                            : canvas.say("online.invitation.advice"),
                     plate, small);
  } else {
    draw_addresses(canvas, plate, invitation.addresses);
  }
  draw_link(canvas, link_area, room_link(best, room.code), invitation);
}

}  // namespace shackle::shell
