#include "shackle/modes/course/view/yard_menu.hpp"

#include "shackle/ui/widgets.hpp"

namespace shackle::course {
namespace {

constexpr float card_height = 11 * grid;

struct MenuCard {
  std::string_view title;
  std::string_view blurb;
  std::string aside{};
  bool current = false;
};

bool choose_card(ui::Context& context, const Rect& area, const MenuCard& card) {
  Canvas& canvas = context.canvas();
  const ui::Interaction touch = context.control(card.title, area);
  canvas.box(area, theme::text.faded(0.07F + 0.1F * touch.highlight), theme::corner);
  canvas.outline(area, theme::accent.faded(touch.highlight), 2, theme::corner);
  if (card.current) canvas.box(area.place({5, area.height - 3 * grid}, anchor::left), theme::gold, 2);
  Rect room = area.inset(3 * grid, 1.5F * grid);
  const Rect head = room.cut_top(4.5F * grid);
  canvas.label(card.title, head, theme::heading.sized(26).in(card.current ? theme::gold : theme::text));
  canvas.label(card.aside, head, theme::figure.sized(20).in(theme::muted), anchor::right);
  canvas.label(card.blurb, room, theme::small.sized(19));
  return touch.activated();
}

}  // namespace

std::optional<Order> yard_menu(ui::Context& context, const hud::Frame& frame, const TrialDisplay& trial,
                               float opened) {
  Canvas& canvas = context.canvas();
  const Yard& yard = rules_of(frame.view).plan().yard;
  const Canvas::Layer layer = canvas.faded(opened);
  canvas.box(canvas.bounds(), theme::scrim.faded(0.7F));
  const Rect panel =
      canvas.bounds().place({120 * grid, 70 * grid}).moved({0, (1 - canvas.arrived(opened)) * 4 * grid});
  ui::panel(canvas, panel);
  Rect room = panel.inset(4 * grid);
  const Rect head = room.cut_top(6 * grid, 3 * grid);
  canvas.label(canvas.say("course.menu.title"), head, theme::heading);
  const Rect close = canvas.label(canvas.say("hud.close"), head, theme::overline, anchor::right);
  ui::key_cap(canvas, frame.labels.of(input::Action::inventory),
              close.at(anchor::left) - Vec2{1.5F * grid, 0}, anchor::right);

  std::optional<Order> order;
  Rect left = room.cut_left(room.width / 2 - 2 * grid, 4 * grid);
  canvas.label(canvas.say("course.menu.go_to"), left.cut_top(4 * grid, grid), theme::overline);
  for (const Activity activity : {Activity::tutorial, Activity::trial, Activity::range, Activity::hub}) {
    if (!rules_of(frame.view).plan().offers(activity)) continue;
    const Venue& venue = yard.venues[activity];
    if (choose_card(context, left.cut_top(card_height, grid),
                    {venue.title, venue.blurb, {}, watched_runner(frame.view).activity == activity}))
      order = Order::go(activity);
  }
  canvas.label(canvas.say("course.body"), room.cut_top(4 * grid, grid), theme::overline);
  for (std::size_t index = 0; index < count_of<Physique>; ++index) {
    const auto body = static_cast<Physique>(index);
    const Splits best = trial.best(body);
    const MenuCard card{body_name(canvas, body), yard.pads[body].blurb,
                        best.empty() ? "" : canvas.say("course.best", {{"time", time_text(best.back())}}),
                        frame.view.character.physique == body};
    if (choose_card(context, room.cut_top(card_height, grid), card)) order = Order::become(body);
  }
  canvas.label(canvas.say("course.menu.note"), room.cut_top(card_height), theme::small);
  return order;
}

}  // namespace shackle::course
