#include "shackle/modes/course/shared/orders.hpp"

namespace shackle::course {
namespace {

using Verb = Order::Verb;

/// Into a station, to be clear of the one before. A gate has no such lead: going back must never gain ground.
constexpr float lead_metres = 1.5F;
/// Seats are put down side by side, in these lanes by turns.
constexpr std::array lane_metres{0.0F, -1.3F, 1.3F, -2.6F, 2.6F};

std::optional<Order> order_in(const Request& request, const Plan& plan) {
  const auto* asked = std::get_if<ModeRequest>(&request);
  if (asked == nullptr) return std::nullopt;
  const Order order{static_cast<Verb>(asked->verb), asked->object};
  const bool sound = (order.verb == Verb::go && order.object < count_of<Activity> &&
                      plan.offers(static_cast<Activity>(order.object))) ||
                     (order.verb == Verb::become && order.object < count_of<Physique>);
  return sound ? std::optional{order} : std::nullopt;
}

// Nobody is armed outside the range, so `reload` is free there, and so is `use` except at a door.
std::optional<Order> order_of_buttons(Buttons pressed, Activity activity) {
  if (activity == Activity::trial) {
    if (pressed.has(Button::reload)) return Order::go(Activity::trial);
    if (pressed.has(Button::use)) return Order{Verb::back};
  } else if (activity == Activity::tutorial) {
    if (pressed.has(Button::reload)) return Order{Verb::back};
    if (pressed.has(Button::use)) return Order{Verb::skip};
  }
  return std::nullopt;
}

std::optional<Order> order_of_place(const Character& character, const Yard& yard) {
  const Vec3 feet = character.mover.position;
  if (feet.y < yard.fall_level) return Order{Verb::back};
  if (yard.only_trial) return std::nullopt;
  for (std::uint8_t index = 0; index < count_of<Activity>; ++index) {
    const std::optional<Vec3>& portal = yard.venues.values[index].portal;
    if (portal && glm::distance(*portal, feet) < yard.portal_radius) return Order{Verb::go, index};
  }
  for (std::uint8_t index = 0; index < count_of<Physique>; ++index) {
    const bool on_pad = glm::distance(yard.pads.values[index].at, feet) < yard.pad_radius;
    if (on_pad && character.physique != static_cast<Physique>(index)) return Order{Verb::become, index};
  }
  return std::nullopt;
}

Spot home_of(const Runner& runner, const Plan& plan, const Traversals& moves) {
  switch (runner.activity) {
    case Activity::tutorial:
      return plan.tutorial.station_at(runner.lesson(plan.tutorial, moves)).ahead(lead_metres);
    case Activity::trial:
      return runner.run ? plan.trial.gates[runner.next_gate() - 1] : plan.trial.start;
    case Activity::range:
      return plan.range.start;
    case Activity::hub:
      break;
  }
  return plan.yard.start;
}

void begin_activity(Activity activity, Character& character, Runner& runner, const Tables& tables) {
  runner = {.person = runner.person,
            .activity = activity,
            .passed = {},
            .waived = {},
            .setbacks = runner.setbacks,
            .run = {},
            .last_finish = runner.last_finish,
            .tally = {}};
  character.inventory = {};
  rest_arms(character.arms, tables.handling);
}

}  // namespace

std::optional<Order> order_for(const Character& character, const Command& command, const Runner& runner,
                               const Plan& plan) {
  if (const auto asked = order_in(command.request, plan)) return asked;
  Buttons pressed = command.buttons.pressed_since(character.held);
  if (std::holds_alternative<DoorId>(command.target)) pressed.set(Button::use, false);
  if (const auto order = order_of_buttons(pressed, runner.activity)) return order;
  return order_of_place(character, plan.yard);
}

void obey(Order order, Character& character, Runner& runner, const Plan& plan, const Tables& tables) {
  if (order.verb == Verb::go) begin_activity(static_cast<Activity>(order.object), character, runner, tables);
  if (order.verb == Verb::become) {
    set_physique(character, static_cast<Physique>(order.object), tables);
    // A time belongs to one body.
    runner.run.reset();
    if (runner.activity == Activity::hub || runner.activity == Activity::range) return;
  }
  const Traversals& moves = tables.physiques[character.physique].moves;
  if (const std::size_t lesson = runner.lesson(plan.tutorial, moves);
      order.verb == Verb::skip && lesson < plan.tutorial.lessons.size()) {
    runner.waived.add(lesson);
  }
  const Spot home = home_of(runner, plan, moves);
  character.mover = {};
  const float lane = plan.yard.only_trial ? 0 : lane_metres[character.team % lane_metres.size()];
  character.mover.position = home.at + right_of(home.yaw) * lane + up * skin;
  character.mover.footing = character.mover.position.y;
  character.yaw = home.yaw;
}

}  // namespace shackle::course
