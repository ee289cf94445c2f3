#include "shackle/sim/reach.hpp"
#include "shackle/sim/systems.hpp"

namespace shackle {
namespace {

// After this many places that will not do, an item goes right under the feet.
constexpr int most_drop_tries = 12;
constexpr float longest_drop_metres = 400;
constexpr Box item_box{{-0.15F, 0, -0.15F}, {0.15F, 0.2F, 0.15F}};

bool in_way_of_a_door(const World& world, const Box& box) {
  bool found = false;
  world.collision.each_door_in(box, [&](DoorId) { found = true; });
  return found;
}

// Items go only where the body that drops them could have stepped: so never through a wall, into a crack or
// over a ledge.
Vec3 drop_place(World& world, const Character& character) {
  const Body& body = world.tables.body;
  const LevelSpace space = world.space();
  const auto swept = [&](const Box& box, Vec3 from, Vec3 motion) {
    return from + motion * space.sweep(box.moved(from), motion).fraction;
  };
  const Box body_box = body.box_at(Vec3{0}, character.mover.crouched);
  const Vec3 feet = swept(body_box, character.mover.position, -up * longest_drop_metres);
  const Vec3 raised = swept(body_box, feet, up * body.step_height);
  for (int attempt = 0; attempt < most_drop_tries; ++attempt) {
    const float radius = world.tables.use.drop_radius * (attempt < most_drop_tries / 2 ? 1.0F : 2.0F);
    const Vec3 above = swept(body_box, raised, at_height(world.random.in_disc(radius), 0));
    const Vec3 descent = -up * (2 * body.step_height + skin);
    const Hit floor = space.sweep(item_box.moved(above), descent);
    const Vec3 place = above + descent * floor.fraction;
    if (floor.normal.y >= cos_degrees(body.steepest_slope_degrees) &&
        !in_way_of_a_door(world, item_box.moved(place)))
      return place;
  }
  return feet;
}

void take_away(World& world, ItemHandle handle, Vec3 position) {
  world.items.remove(handle);
  world.item_changes.push_back({handle, position});
}

// Gathers like things within reach into the stack, so that dropping rounds one by one cannot litter the
// level.
void gather_into(Stack& stack, World& world, const Character& character) {
  const Item& row = world.tables.items[stack.item];
  if (row.weapon || row.armour) return;
  const LevelSpace space = world.space();
  world.items.each([&](ItemHandle handle, const GroundItem& pile) {
    if (pile.stack.item != stack.item || pile.stack.amount + stack.amount > row.carry_limit) return;
    if (!reaches_item(character, pile, world.tables, space)) return;
    stack.amount += pile.stack.amount;
    take_away(world, handle, pile.position);
  });
}

void put_down(World& world, const Character& character, Stack stack) {
  const Vec3 position = drop_place(world, character);
  if (world.place({stack, position, world.random.uniform(-180, 180)})) {
    world.announce(DropEvent{{world.id_of(character), stack.item, position}});
  }
}

}  // namespace

void take_item(World& world, ActorId actor, ItemHandle handle) {
  Character& character = world[actor];
  const GroundItem item = *world.items.find(handle);
  if (const Item& row = world.tables.items[item.stack.item]; row.healing && row.touch) {
    heal(character, *row.healing, world.tables);
    take_away(world, handle, item.position);
    world.announce(PickupEvent{{actor, item.stack.item, item.position}});
    world.announce(HealedEvent{{actor, item.stack.item, item.position}});
    return;
  }
  const Stack in_hand = character.inventory.in_hand();
  const Taken taken = character.inventory.take(item.stack, world.tables.items);
  if (!taken.any) return;
  // What is left or swapped lies in the same place under a new handle, which nobody else can have named yet.
  take_away(world, handle, item.position);
  if (const Stack rest = taken.left ? taken.left : taken.replaced;
      rest && !world.tables.items[rest.item].bound)
    world.place({rest, item.position, item.yaw});
  if (character.inventory.in_hand() != in_hand) draw_weapon(character.arms, world.tables.handling);
  world.announce(PickupEvent{{actor, item.stack.item, item.position}});
}

void pick_up_items(World& world, std::span<ActorId> users, std::span<const Command> commands) {
  world.random.shuffle(users);
  for (const ActorId actor : users) {
    const auto* handle = std::get_if<ItemHandle>(&commands[actor.index()].target);
    const GroundItem* item = handle != nullptr ? world.items.find(*handle) : nullptr;
    if (item != nullptr && !is_taken_by_touch(item->stack.item, world.tables) &&
        reaches_item(world[actor], *item, world.tables, world.space()))
      take_item(world, actor, *handle);
  }
}

void drop_requested_items(World& world, std::span<const Command> commands) {
  for (Character& character : world.characters) {
    const auto* request = std::get_if<DropItem>(&commands[world.id_of(character).index()].request);
    if (request == nullptr || !character.on_foot() || world.items.full()) continue;
    if (world.tables.items.has(request->held.item) && world.tables.items[request->held.item].bound) continue;
    const Stack in_hand = character.inventory.in_hand();
    if (Stack dropped = character.inventory.remove(request->held, request->count)) {
      gather_into(dropped, world, character);
      put_down(world, character, dropped);
    }
    if (character.inventory.in_hand() != in_hand) draw_weapon(character.arms, world.tables.handling);
  }
}

void drop_everything(World& world, Character& character) {
  for (const Stack stack : character.inventory.contents()) {
    if (!world.tables.items[stack.item].bound) put_down(world, character, stack);
  }
  character.inventory = {};
}

}  // namespace shackle
