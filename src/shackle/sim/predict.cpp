#include "shackle/sim/predict.hpp"

#include "shackle/gameplay/teleport.hpp"
#include "shackle/sim/reach.hpp"
#include "shackle/sim/shot_trace.hpp"

namespace shackle {
namespace {

ArmsInput arms_input(const Character& character, const Command& command, Buttons pressed,
                     const Tables& tables) {
  const auto* select = std::get_if<SelectWeapon>(&command.request);
  const auto* apply = std::get_if<ApplyItem>(&command.request);
  return {.yaw = command.yaw,
          .pitch = command.pitch,
          .stance = stance_of(character, tables),
          .health = health_as_medium(character, tables),
          .fire_held = command.buttons.has(Button::fire),
          .fire_pressed = pressed.has(Button::fire),
          .aim = command.buttons.has(Button::aim),
          .reload = command.buttons.has(Button::reload),
          .blow = command.buttons.has(Button::melee),
          .select = select != nullptr ? std::optional{select->slot} : std::nullopt,
          .apply = apply != nullptr ? apply->item : ItemId{},
          .rate_share =
              level_of(character.inventory.in_hand().item, character.upgraded, tables.upgrades).rate_share};
}

void work_gang(DoorId used, Tick tick, Tick slide_ticks, std::span<DoorState> doors, const Level& level) {
  const bool was_open = doors[used.index()].open;
  const std::uint16_t gang = level.doors[used.index()].gang;
  for (std::size_t index = 0; index < doors.size(); ++index) {
    const bool follows = gang != 0 && level.doors[index].gang == gang && doors[index].open == was_open;
    if (index == used.index() || follows) doors[index].reverse(tick, slide_ticks);
  }
}

void work_doors(const Character& character, const Command& command, Buttons pressed, Tick tick,
                std::span<DoorState> doors, const Setting& setting) {
  const Tables& tables = *setting.tables;
  const Tick slide_ticks = to_ticks(tables.use.door_seconds);
  const auto* used = std::get_if<DoorId>(&command.target);
  // A door on the move takes no orders, or two who open it together would leave it shut.
  if (used != nullptr && used->index() < doors.size() && pressed.has(Button::use) &&
      !doors[used->index()].moving(tick) && tables.use.can_work(doors[used->index()]) &&
      reaches_door(character, *used, tables, *setting.collision)) {
    work_gang(*used, tick, slide_ticks, doors, *setting.level);
  }
  // It turns back for whoever it would shut on, or has pinned with nowhere to be pushed to.
  const Box box = tables.body.box_at(character.mover.position, character.mover.crouched);
  setting.collision->each_door_in(box, [&](DoorId id) {
    DoorState& door = doors[id.index()];
    if (!door.moving(tick) || !tables.use.can_work(door)) return;
    const bool in_the_way = door.open ? LevelSpace{*setting.collision, doors, tick}.overlaps(box) &&
                                            !setting.collision->in_doorway(id, box)
                                      : setting.collision->in_doorway(id, box);
    if (in_the_way) door.reverse(tick, slide_ticks);
  });
}

ItemId buy_if_asked(Character& character, const Command& command, const Tables& tables) {
  const auto* wish = std::get_if<BuyUpgrade>(&command.request);
  const ItemId held = character.inventory.in_hand().item;
  if (wish == nullptr || !character.standing() ||
      !buy_upgrade(character.upgraded, character.inventory, wish->path, tables.upgrades, tables.items))
    return {};
  if (character.inventory.in_hand().item != held) draw_weapon(character.arms, tables.handling);
  return tables.upgrades.paths[wish->path].weapon_item;
}

}  // namespace

void heal(Character& character, const Healing& healing, const Tables& tables) {
  const float healed =
      std::min({health_as_medium(character, tables) + healing.health, healing.up_to, tables.combat.health});
  character.health = std::max(character.health, healed * tables.physiques[character.physique].health_share);
}

MoveInput move_input_of(const Character& character, const Command& command, const Tables& tables) {
  const HandlingSettings& handling = tables.handling;
  const PhysiqueTraits& traits = tables.physiques[character.physique];
  const Buttons held = command.buttons;
  const bool healing = character.arms.task == Task::healing;
  // These depend on buttons and not on the weapon, so a pick-up that the client has yet to hear of cannot
  // change how the character moves.
  const bool busy = healing || held.has(Button::aim) || held.has(Button::fire);
  const float aim_scale = held.has(Button::aim) ? handling.aiming_speed_share : 1;
  return {.move = command.move,
          .yaw = command.yaw,
          .pitch = command.pitch,
          .sprint = !busy && (held.has(Button::sprint) || held.has(Button::parkour)),
          .crouch = held.has(Button::crouch),
          .jump = held.pressed_since(character.held).has(Button::jump),
          .speed_scale = traits.speed_share * (healing ? handling.healing_speed_share : aim_scale),
          .jump_held = held.has(Button::jump),
          .parkour = held.has(Button::parkour),
          .moves = traits.moves,
          .dodge = held.pressed_since(character.held).has(Button::dodge)};
}

MoveResult move_character(Character& character, const MoveInput& input, const Space& space,
                          const Setting& setting) {
  const Tables& tables = *setting.tables;
  const Vec3 before = character.mover.position;
  const MoveResult result =
      step_mover(character.mover, input, tables.body, tables.movement, space, setting.collision->ledges());
  // A chain cannot follow.
  if (!character.chained_to)
    pass_teleporters(character.mover, before, tables.body, setting.level->teleporters);
  return result;
}

Deeds step_character(Character& character, const Command& command, Tick tick, std::span<DoorState> doors,
                     const Setting& setting, const SharedRules& rules, const std::optional<Tether>& tether) {
  const Tables& tables = *setting.tables;
  const LevelSpace space{*setting.collision, doors, tick};
  Deeds deeds;
  if (character.mover.move == Move::roll) return deeds;
  if (!character.alive()) {
    const bool at_rest = character.mover.grounded && character.mover.velocity == Vec3{0};
    if (!at_rest) step_mover(character.mover, {}, tables.body, tables.movement, space);
    return deeds;
  }

  rules.before_move(character, command, tick);
  const Buttons pressed = command.buttons.pressed_since(character.held);
  MoveInput input = move_input_of(character, command, tables);
  input.tether = tether;
  if (character.chained_to) character.stick = command.move;
  character.held = command.buttons;
  character.yaw = command.yaw;
  character.pitch = command.pitch;
  deeds.movement = move_character(character, input, space, setting);
  deeds.eye = muzzle_of(character.mover, tables);
  deeds.bought = buy_if_asked(character, command, tables);
  work_doors(character, command, pressed, tick, doors, setting);

  if (!character.on_foot() || is_climbing(character.mover.move) || character.revive.partner) {
    rest_arms(character.arms, tables.handling);
    return deeds;
  }
  deeds.arms = step_arms(character.arms, character.inventory, arms_input(character, command, pressed, tables),
                         tables.items, tables.handling);
  if (deeds.arms.healed_with) heal(character, *tables.items[deeds.arms.healed_with].healing, tables);
  return deeds;
}

void predict_events(ActorId actor, const Deeds& deeds, Tick tick, const Tables& tables, const Space& space,
                    std::span<const Pose> others, std::span<const Entity> entities,
                    std::vector<Event>& events) {
  if (deeds.arms.thrown) events.push_back({tick, ThrowEvent{{actor, deeds.arms.thrown, deeds.eye}}});
  if (!deeds.arms.fired) return;
  events.push_back({tick, ShotEvent{actor, deeds.arms.fired, deeds.eye, deeds.arms.pellets[0]}});
  const Weapon& weapon = *tables.items[deeds.arms.fired].weapon;
  if (weapon.bullet_speed > 0) return;
  for (const Vec3 direction : deeds.arms.pellets) {
    ShotTrace trace{deeds.eye, deeds.eye + direction * weapon.range, space, tables.body,
                    weapon.bullet_radius};
    for (const Pose& pose : others) trace.offer(pose);
    for (const Entity& entity : entities) trace.offer(entity);
    events.push_back({tick, trace.impact(actor, deeds.arms.fired)});
  }
}

}  // namespace shackle
