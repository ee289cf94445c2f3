#include "shackle/shell/control_lines.hpp"

namespace shackle::shell {
namespace {

using input::Action;

constexpr ControlLine moving{.purpose = "controls.does.move", .gesture = Gesture::move};
constexpr ControlLine looking{.purpose = "controls.does.look", .gesture = Gesture::look};
constexpr ControlLine running{"controls.does.run", Action::parkour};
constexpr ControlLine jumping{"controls.does.jump", Action::jump};
constexpr ControlLine crouching{"controls.does.crouch", Action::crouch};
constexpr ControlLine firing{"controls.does.fire", Action::fire};
constexpr ControlLine taking_aim{"controls.does.aim", Action::aim};
constexpr ControlLine reloading{"controls.does.reload", Action::reload};
constexpr ControlLine picking_up{"controls.does.use", Action::use};
constexpr ControlLine switching{"controls.does.switch", Action::next_weapon};
constexpr ControlLine healing{"controls.does.heal", Action::heal};
constexpr ControlLine mapping{"controls.does.map", Action::map};
constexpr ControlLine pinging{"controls.does.ping", Action::ping};
constexpr ControlLine scoring{"controls.does.scoreboard", Action::scoreboard};
constexpr ControlLine viewing{"controls.does.camera", Action::camera};
constexpr ControlLine pausing{"controls.does.pause", Action::pause};

}  // namespace

std::string control_label(const ControlLine& line, const input::Labels& labels, const ui::Words& words,
                          bool on_pad) {
  const auto label_of = [&](Action action) {
    const std::optional<input::Control> control = input::control_of(labels.bindings(), action, on_pad);
    return control ? labels.of(*control) : std::string{};
  };
  if (line.gesture == Gesture::look) return words(on_pad ? "controls.right_stick" : "controls.mouse");
  if (line.gesture == Gesture::move && on_pad) return words("controls.left_stick");
  if (line.gesture == Gesture::move) {
    return label_of(Action::forward) + ' ' + label_of(Action::left) + ' ' + label_of(Action::back) + ' ' +
           label_of(Action::right);
  }
  std::string own = label_of(line.action);
  if (!own.empty() || !on_pad) return own;
  if (line.lender) return label_of(*line.lender);
  // On foot, a bumper turns the map into the scoreboard.
  if (line.action != Action::scoreboard || label_of(Action::map).empty()) return {};
  return words("controls.in_turn",
               {{"first", label_of(Action::map)}, {"second", labels.of(input::Control::pad_right_bumper)}});
}

std::span<const ControlLine> royale_controls() {
  static constexpr auto lines = std::to_array<ControlLine>({{"controls.does.drop", Action::jump},
                                                            running,
                                                            picking_up,
                                                            healing,
                                                            mapping,
                                                            moving,
                                                            looking,
                                                            crouching,
                                                            firing,
                                                            taking_aim,
                                                            reloading,
                                                            switching,
                                                            {"controls.does.melee", Action::melee},
                                                            {"controls.does.frag", Action::throw_frag},
                                                            {"controls.does.smoke", Action::throw_smoke},
                                                            {"controls.does.inventory", Action::inventory},
                                                            pinging,
                                                            scoring,
                                                            viewing,
                                                            pausing});
  return lines;
}

std::span<const ControlLine> chained_controls() {
  static constexpr auto lines =
      std::to_array<ControlLine>({moving,
                                  {.purpose = taking_aim.purpose, .gesture = Gesture::look},
                                  firing,
                                  {"controls.does.dodge", Action::aim},
                                  {"controls.does.upgrades", Action::upgrades, Action::inventory},
                                  running,
                                  picking_up,
                                  reloading,
                                  healing,
                                  mapping,
                                  pinging,
                                  scoring,
                                  pausing});
  return lines;
}

std::span<const ControlLine> factory_controls() {
  static constexpr auto lines =
      std::to_array<ControlLine>({{"controls.does.build", Action::fire},
                                  {"controls.does.turret", Action::inventory},
                                  {"controls.does.operate", Action::use},
                                  {"controls.does.put_away", Action::aim},
                                  mapping,
                                  moving,
                                  looking,
                                  jumping,
                                  {"controls.does.other_turret", Action::previous_weapon, Action::reload},
                                  {"controls.does.dismantle", Action::throw_smoke},
                                  pinging,
                                  scoring,
                                  pausing});
  return lines;
}

std::span<const ControlLine> race_controls() {
  static constexpr auto lines =
      std::to_array<ControlLine>({{.purpose = "controls.does.roll", .gesture = Gesture::move},
                                  {"controls.does.card_1", Action::card_1},
                                  {"controls.does.card_2", Action::card_2},
                                  {"controls.does.card_3", Action::card_3},
                                  {"controls.does.brake", Action::aim},
                                  {"controls.does.full_forward", Action::fire},
                                  {scoring.purpose, Action::scoreboard, Action::map},
                                  pausing});
  return lines;
}

std::span<const ControlLine> course_controls() {
  static constexpr auto lines = std::to_array<ControlLine>({moving,
                                                            running,
                                                            jumping,
                                                            crouching,
                                                            {"controls.does.course_menu", Action::inventory},
                                                            looking,
                                                            picking_up,
                                                            firing,
                                                            taking_aim,
                                                            reloading,
                                                            switching,
                                                            mapping,
                                                            viewing,
                                                            pausing});
  return lines;
}

}  // namespace shackle::shell
