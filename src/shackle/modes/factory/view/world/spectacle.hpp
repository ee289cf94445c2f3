#pragma once

// What is seen and heard of one happening, as `looks/factory.toml` gives it.

#include "shackle/modes/factory/shared/things.hpp"
#include "shackle/modes/factory/view/world/rig.hpp"
#include "shackle/render/staging.hpp"

namespace shackle::factory::world {

/// Each `Effect`, in its order, and then what a client notices for itself.
enum class Moment : std::uint8_t {
  turret_fired,
  leap,
  shell_burst,
  turret_built,
  turret_upgraded,
  turret_repaired,
  turret_dismantled,
  turret_wrecked,
  enemy_spawned,
  enemy_alerted,
  enemy_attacked,
  enemy_hit,
  enemy_died,
  missile_burst,
  overload_began,
  overload_burst,
  scrap_taken,
  container_opened,
  wound_up,
  stepped,
  lever_pulled,
  teleporter_woke,
  teleported,
};
constexpr auto names_of(Moment /*tag*/) {
  return names("turret_fired", "leap", "shell_burst", "turret_built", "turret_upgraded", "turret_repaired",
               "turret_dismantled", "turret_wrecked", "enemy_spawned", "enemy_alerted", "enemy_attacked",
               "enemy_hit", "enemy_died", "missile_burst", "overload_began", "overload_burst", "scrap_taken",
               "container_opened", "wound_up", "stepped", "lever_pulled", "teleporter_woke", "teleported");
}
inline constexpr auto effect_count = static_cast<std::size_t>(Moment::wound_up);
static_assert(effect_count == static_cast<std::size_t>(Effect::container_opened) + 1);

struct Beam {
  Colour colour;
  float width = 0.04F;
  float seconds = 0.1F;
  float jag_metres = 0;  ///< How far it strays from the straight line.
  int strands = 1;

  static void fields(auto& field) {
    field("colour", &Beam::colour, required());
    field("width", &Beam::width, {0.001, 2});
    field("seconds", &Beam::seconds, {0.01, 10});
    field("jag_metres", &Beam::jag_metres, {0, 5});
    field("strands", &Beam::strands, {1, 4});
  }
};

/// A circle that spreads over the floor.
struct Ripple {
  Colour colour;
  float seconds = 0.4F;
  float metres = 1;    ///< Its radius, if the happening has none.
  render::Bursts rim;  ///< Thrown up all around it.

  static void fields(auto& field) {
    field("colour", &Ripple::colour, required());
    field("seconds", &Ripple::seconds, {0.01, 10});
    field("metres", &Ripple::metres, {0.1, 60});
    field("rim", &Ripple::rim, at_most(4));
  }
};

struct Spectacle {
  render::Bursts bursts;  ///< Where it lands.
  render::Bursts jet;     ///< From where it starts, along its way.
  /// The radius, or else the length, that those are made for. They are scaled to fit, unless this is 0.
  float made_for_metres = 0;
  std::optional<Beam> beam;
  std::optional<Ripple> ripple;
  std::optional<Lamp> light;
  float light_seconds = 0.2F;
  float shake = 0;        ///< Of a camera that is near, from 0 to 1.
  bool shatters = false;  ///< Whatever it happens to flies apart.
  std::string sound;
  std::string own_sound;  ///< Besides, for the player who caused it.

  static void fields(auto& field) {
    field("bursts", &Spectacle::bursts, at_most(16));
    field("jet", &Spectacle::jet, at_most(16));
    field("made_for_metres", &Spectacle::made_for_metres, {0, 60});
    field("beam", &Spectacle::beam);
    field("ripple", &Spectacle::ripple);
    field("light", &Spectacle::light);
    field("light_seconds", &Spectacle::light_seconds, {0.01, 10});
    field("shake", &Spectacle::shake, {0, 1});
    field("shatters", &Spectacle::shatters);
    field("sound", &Spectacle::sound, at_most(64));
    field("own_sound", &Spectacle::own_sound, at_most(64));
  }
};

/// What something gives off for as long as it is in some state.
struct Aura {
  render::Bursts bursts;
  float per_second = 10;
  std::optional<Vec3> at;  ///< On its look. Without it, anywhere on its body.
  std::string sound;       ///< One that loops.

  static void fields(auto& field) {
    field("bursts", &Aura::bursts, at_most(4));
    field("per_second", &Aura::per_second, {0, 60});
    field("at", &Aura::at, {-50, 50});
    field("sound", &Aura::sound, at_most(64));
  }
};

}  // namespace shackle::factory::world
