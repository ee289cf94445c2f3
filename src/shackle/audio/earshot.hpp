#pragma once

#include "shackle/audio/mixer.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::audio {

/// The world's sounds, each under its own name. Weapons go by their items' names, and steps and impacts by
/// `step_` or `impact_` and a footing.
enum class Effect : std::uint8_t {
  rifle,
  reload_start,
  reload_finish,
  draw,
  swing,
  blast,
  smoke,
  door,
  hit,
  hit_marker,
  head_marker,
  kill_marker,
  hurt,
  heartbeat,
  collapse,
  land,
  vault,
  mantle,
  slide,
  wall_hop,
  pickup,
  bandaging,
  revived,
  parachute,
  breeze,
  wind,
  plane,
  zone,
  dodge,
  chain_drag,
  chain_taut,
  token,
  upgrade,
  acid,
  dry_fire,
  aim,
  crouch,
  bail_out,
  bounce,
  whiz,
  armour_marker,
  mate_down,
  hard_landing,
};
constexpr auto names_of(Effect /*tag*/) {
  return names("rifle", "reload_start", "reload_finish", "draw", "swing", "blast", "smoke", "door", "hit",
               "hit_marker", "head_marker", "kill_marker", "hurt", "heartbeat", "collapse", "land", "vault",
               "mantle", "slide", "wall_hop", "pickup", "bandaging", "revived", "parachute", "breeze", "wind",
               "plane", "zone", "dodge", "chain_drag", "chain_taut", "token", "upgrade", "acid", "dry_fire",
               "aim", "crouch", "bail_out", "bounce", "whiz", "armour_marker", "mate_down", "hard_landing");
}

/// One frame's world, as it is heard from one place.
struct Earshot {
  Mixer& mixer;
  const WorldView& view;
  Vec3 ears{0};
  ActorId companion{};        ///< Shares the screen, and so is heard as the watched character is.
  std::string_view prefix{};  ///< As in `Cues`.
  bool fanfares = true;
  std::vector<Heard>* heard = nullptr;  ///< Is told of each marked sound that plays at a point.

  SoundId sound(std::string_view name) const { return mixer.library().sounds.find(name); }
  SoundId sound(Effect effect) const;
  /// The item's own, such as "pistol_reload_start", if it has one.
  SoundId sound(Effect effect, ItemId item) const;
  /// Such as "step" on metal.
  SoundId sound(std::string_view kind, Footing footing) const;

  bool is_watched(ActorId actor) const { return actor && (actor == view.watched || actor == companion); }

  /// Plays a sound at a point, muffled if a wall is in the way.
  void play_at(SoundId id, Vec3 position, float gain = 1, float pitch = 1) const;
  /// The same for one that an actor makes. The watched actor's own are centred, wherever the camera hangs.
  void play_by(ActorId actor, SoundId id, Vec3 position, float gain = 1) const;
  /// Plays a sound at an actor's chest, if the actor is being sent.
  void play_on(ActorId actor, Effect effect, ItemId item = {}) const;
};

}  // namespace shackle::audio
