#include "shackle/modes/factory/view/guidance.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/hud/loadout.hpp"
#include "shackle/replication/printable.hpp"

namespace shackle::factory::screens {
namespace {

constexpr float hint_reach_metres = 14;
constexpr std::ptrdiff_t rooms_worth_a_map = 3;
/// The turret bar lies under the hints.
constexpr float hint_clearance = 21 * grid;
/// A missile leaves from a muzzle, which is this near to the middle of even the boss.
constexpr float same_attack_metres = 3;
/// Narrower than this, the result's title reaches the corner.
constexpr float recap_beside_result_width = 1800;

std::string condition_of_robot(const WorldView& view, ActorId robot, const ui::Words& words) {
  if (const std::optional<Tick> rebuilt = rules_of(view).state.robots[robot.index()].rebuilt)
    return words("guide.factory.rebuilt", {{"time", time_until(*rebuilt, view)}});
  const Figure* figure = view.figure(robot);
  if (view.players[robot.index()].life != Life::standing || figure == nullptr) return "–";
  return fmt::format("{:.0f}%", 100 * (robot == view.watched ? hud::health_share(view) : figure->health));
}

}  // namespace

hud::Hints hints_of(const WorldView& view, bool building) {
  const State& state = rules_of(view).state;
  const Character& robot = view.character;
  if (!state.playing() || !robot.standing()) return {};
  // A turret in hand has prompts of its own, and a hint would cover its preview.
  if (building) return {.list = {{.key = "hints.factory.build", .done = true}}};
  const auto any_near = [&](Family family, bool unless_idle) {
    return std::ranges::any_of(view.entities, [&](const Entity& entity) {
      return family_of(entity) == family && (!unless_idle || act_of(entity) != Act::idle) &&
             glm::distance(entity.position, robot.mover.position) < hint_reach_metres;
    });
  };
  const auto rooms = std::ranges::count(state.rooms, true, &RoomState::open);
  const bool ally_down = std::ranges::find(view.players, Life::downed, &Player::life) != view.players.end();
  const bool in_halls = state.phase == Phase::halls;
  return {.list =
              {
                  {.key = "hints.factory.shoot",
                   .due = any_near(Family::enemy, true),
                   .done = robot.held.has(Button::fire),
                   .urgent = true},
                  {.key = "hints.factory.revive",
                   .due = ally_down,
                   .done = bool{robot.revive.partner},
                   .urgent = true},
                  {.key = "hints.factory.frenzy",
                   .due = state.frenzy(static_cast<Tick>(view.tick)),
                   .urgent = true},
                  {.key = "hints.factory.move", .due = in_halls},
                  {.key = "hints.factory.build", .due = true},
                  {.key = "hints.factory.scrap", .due = any_near(Family::scrap, false)},
                  {.key = "hints.factory.upkeep", .due = any_near(Family::turret, false)},
                  {.key = "hints.factory.map", .due = in_halls && rooms >= rooms_worth_a_map},
              },
          .clearance = hint_clearance};
}

hud::Standings standings_of(const WorldView& view, const ui::Words& words) {
  const Rules& rules = rules_of(view);
  const State& state = rules.state;
  hud::Standings standings{
      .summary =
          words("guide.factory.summary", {{"day", state.day(static_cast<Tick>(view.tick), rules.run())},
                                          {"levers", state.levers},
                                          {"most", lever_count},
                                          {"scrap", state.scrap}}),
      .columns = {{words("guide.factory.turret"), 24 * grid}, {words("guide.factory.health"), 18 * grid}}};
  std::vector<hud::Standings::Row>& party = standings.sides.emplace_back().rows;
  for (std::size_t seat = 0; seat < std::min(view.players.size(), state.robots.size()); ++seat) {
    if (view.players[seat].name.empty()) continue;
    const TurretKindId chosen = state.robots[seat].chosen;
    party.push_back(
        {ActorId{seat},
         {rules.manual().turrets.has(chosen) ? printable(rules.manual().turrets[chosen].label) : "–",
          condition_of_robot(view, ActorId{seat}, words)}});
  }
  return standings;
}

void Inquest::observe(const WorldView& view, float seconds) {
  for (const Event& event : view.events) {
    const auto* attack = event.as<EffectEvent>();
    if (attack == nullptr || effect_of(*attack) != Effect::enemy_attacked) continue;
    if (attacks_.size() == most_attacks) attacks_.pop_back();
    attacks_.push_front(*attack);
  }
  recap_.observe(view, [&](const HitEvent& hit) { return culprit_of(view, hit); });
  dead_seconds_ = recap_.death() ? dead_seconds_ + seconds : 0;
}

std::string Inquest::culprit_of(const WorldView& view, const HitEvent& hit) const {
  const Manual& manual = rules_of(view).manual();
  const EnemyKind* culprit = nullptr;
  float nearest = same_attack_metres;
  const auto suspect = [&](std::uint8_t kind, Vec3 place) {
    const float metres = glm::distance(map_point(place), map_point(hit.from));
    if (metres >= nearest) return;
    nearest = metres;
    culprit = row_of(manual.enemies, kind);
  };
  // A blast comes from where it lands.
  for (const EffectEvent& attack : attacks_) suspect(attack.kind, attack.size > 0 ? attack.to : attack.from);
  // An effect may be lost on the way, and the boss's explosion is not an attack.
  for (const Entity& entity : view.entities) {
    if (family_of(entity) == Family::enemy) suspect(entity.kind, entity.position);
  }
  return culprit != nullptr ? printable(culprit->label) : std::string{};
}

void Inquest::draw(const Sheet& sheet, bool on_result) const {
  Canvas& canvas = sheet.canvas;
  if (!recap_.death() || sheet.state.phase == Phase::won || sheet.frame.panel != hud::Panel::none) return;
  Rect screen = canvas.bounds();
  const auto fit = canvas.fitted(screen, hud::readouts_room);
  if (on_result ? screen.width < recap_beside_result_width : dead_seconds_ >= shown_seconds) return;
  const Canvas::Layer layer = canvas.faded(on_result ? 1 : ui::fade_over(dead_seconds_, shown_seconds));
  const Rect area = hud::safe_area(canvas).place({hud::Recap::width, recap_.height()},
                                                 on_result ? anchor::top_left : anchor::top);
  recap_.draw(canvas, sheet.icons, sheet.view, area.moved({0, on_result ? 0 : 14 * grid}));
}

}  // namespace shackle::factory::screens
