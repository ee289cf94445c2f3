#pragma once

#include <variant>

#include "shackle/core/pool.hpp"
#include "shackle/gameplay/upgrades.hpp"
#include "shackle/level/level.hpp"

namespace shackle {

struct Character;
/// A seat in the match, and the character in it.
using ActorId = Id<Character>;
/// An item on the ground. It names nothing once that is taken.
using ItemHandle = Handle<GroundItem>;

/// What a player can hold down.
enum class Button : std::uint8_t { sprint, parkour, jump, crouch, fire, aim, reload, use, melee, dodge };
constexpr auto names_of(Button /*tag*/) {
  return names("sprint", "parkour", "jump", "crouch", "fire", "aim", "reload", "use", "melee", "dodge");
}

/// A set of them.
struct Buttons {
  std::uint16_t bits = 0;

  bool has(Button button) const { return ((bits >> static_cast<unsigned>(button)) & 1) != 0; }
  void set(Button button, bool held = true) {
    const unsigned bit = 1U << static_cast<unsigned>(button);
    bits = static_cast<std::uint16_t>(held ? bits | bit : bits & ~bit);
  }
  /// Those that are held now and were not before.
  Buttons pressed_since(Buttons before) const { return {static_cast<std::uint16_t>(bits & ~before.bits)}; }

  bool operator==(const Buttons&) const = default;
  static void fields(auto& field) { field("bits", &Buttons::bits, {0, (1U << count_of<Button>)-1}); }
};

/// No target, or no request.
struct Nothing {
  bool operator==(const Nothing&) const = default;
  static void fields(auto& /*field*/) {}
};

/// What `use` acts on: a press takes an item or moves a door, and holding it revives a teammate. The player's
/// own screen chooses (see `reach.hpp`), and the server checks that it is within reach.
using Target = std::variant<Nothing, ItemHandle, DoorId, ActorId>;

/// Draws the weapon of a slot.
struct SelectWeapon {
  std::uint8_t slot = 0;

  bool operator==(const SelectWeapon&) const = default;
  static void fields(auto& field) { field("slot", &SelectWeapon::slot, {0, weapon_slots - 1}); }
};

/// Throws a grenade, or starts healing.
struct ApplyItem {
  ItemId item;

  bool operator==(const ApplyItem&) const = default;
  static void fields(auto& field) { field("item", &ApplyItem::item); }
};

/// Puts something from the inventory on the ground.
struct DropItem {
  Stack held;     ///< The stack as the player sees it. If it is no longer so, nothing is dropped.
  int count = 0;  ///< How many of a bag stack.

  bool operator==(const DropItem&) const = default;
  static void fields(auto& field) {
    field("held", &DropItem::held);
    field("count", &DropItem::count, {0, 9999});
  }
};

/// Spends tokens on the next level of a path.
struct BuyUpgrade {
  std::uint8_t path = 0;

  bool operator==(const BuyUpgrade&) const = default;
  static void fields(auto& field) { field("path", &BuyUpgrade::path, {0, most_upgrade_paths - 1}); }
};

/// A choice that only one game offers. Its rules give the numbers their meaning, and ignore any that have
/// none.
struct ModeRequest {
  std::uint8_t verb = 0;
  std::uint8_t object = 0;

  bool operator==(const ModeRequest&) const = default;
  static void fields(auto& field) {
    field("verb", &ModeRequest::verb);
    field("object", &ModeRequest::object);
  }
};

/// Something done once, by the one command that carries it.
using Request = std::variant<Nothing, SelectWeapon, ApplyItem, DropItem, ModeRequest, BuyUpgrade>;

inline constexpr Limits view_delay_limits{0, 240, 1.0 / 16};

/// All that a person or a bot can do on one tick. `quantise` it before acting on it, as the wire would.
struct Command {
  Vec2 move{0};   ///< Right and forward.
  float yaw = 0;  ///< In [-180, 180]. Shots leave from the eyes in this direction, plus recoil.
  float pitch = 0;
  Buttons buttons;  ///< Held.
  Target target;
  Request request;
  /// How long before the end of this tick the others were as the player's screen showed them. Shots and blows
  /// are judged there. The client sets it and the server checks it; 0 is the present.
  float view_delay_ticks = 0;
  bool wants_shot_report = false;

  bool operator==(const Command&) const = default;
  static void fields(auto& field) {
    field("move", &Command::move, {-1, 1, 1.0 / 31});
    field("yaw", &Command::yaw, {-180, 180, 360.0 / 64800});
    field("pitch", &Command::pitch, {-89, 89, 360.0 / 64800});
    field("buttons", &Command::buttons);
    field("target", &Command::target);
    field("request", &Command::request);
    field("view_delay_ticks", &Command::view_delay_ticks, view_delay_limits);
    field("wants_shot_report", &Command::wants_shot_report);
  }
};

}  // namespace shackle
