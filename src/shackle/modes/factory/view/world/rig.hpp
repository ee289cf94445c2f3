#pragma once

// A jointed thing made of models, which a few numbers set moving.

#include "shackle/render/scene.hpp"

namespace shackle::factory::world {

inline constexpr int most_look_levels = 5;
inline constexpr std::size_t most_pieces = 32;

/// What a motion follows. Each is from 0 to 1 unless it says otherwise.
enum class Drive : std::uint8_t {
  always,
  time,    ///< Seconds.
  step,    ///< From -1 to 1 with each stride, and the other way for a twin.
  bounce,  ///< Peaks at each footfall.
  pace,    ///< 1 while it moves.
  alert,
  windup,
  strike,  ///< 1 as the attack lands, and falls while it recovers.
  recoil,
  work,   ///< Seconds that it has spent firing.
  yaw,    ///< Degrees, of a look that swivels.
  pitch,  ///< Degrees.
  rising,
  building,
  overloading,
  strain,  ///< How near the boss is to overloading.
  open,    ///< A container is emptied, a lever pulled or the teleporter working.
  shut,    ///< The opposite.
};
constexpr auto names_of(Drive /*tag*/) {
  return names("always", "time", "step", "bounce", "pace", "alert", "windup", "strike", "recoil", "work",
               "yaw", "pitch", "rising", "building", "overloading", "strain", "open", "shut");
}

/// What is added to a piece for each 1 of a drive.
struct Motion {
  Drive by = Drive::always;
  Vec3 move{0};
  Vec3 turn{0};
  float grow = 0;
  float glow = 0;
  float hertz = 0;  ///< Above 0, it swings to and fro.

  static void fields(auto& field) {
    field("by", &Motion::by);
    field("move", &Motion::move, {-20, 20});
    field("turn", &Motion::turn, {-3600, 3600});
    field("grow", &Motion::grow, {-10, 10});
    field("glow", &Motion::glow, {-10, 10});
    field("hertz", &Motion::hertz, {0, 30});
  }
};

/// A glow in the air, or a light on what is near.
struct Lamp {
  Colour colour;
  float radius = 1;
  float intensity = 1;

  static void fields(auto& field) {
    field("colour", &Lamp::colour, required());
    field("radius", &Lamp::radius, required({0.01, 60}));
    field("intensity", &Lamp::intensity, {0, 20});
  }
};

struct Piece {
  std::string name;
  std::string on;  ///< The name of an earlier piece, which carries it.
  std::string
      model;  ///< Empty for a bare joint. "{level}" in it picks the highest that exists, up to the level.
  Vec3 at{0};
  Vec3 turn{0};
  float scale = 1;
  std::optional<Colour> colour;  ///< In place of the look's.
  int from_level = 1;
  bool mirror =
      false;  ///< It has a twin across X, and so has all that it carries. The model is not reflected.
  bool ghost = false;
  bool detail = false;  ///< It is left out from far away.
  std::optional<Lamp> halo;
  std::optional<Lamp> light;
  std::vector<Motion> motions;

  std::optional<std::size_t> parent;                       ///< Derived.
  std::array<render::ModelId, most_look_levels> models{};  ///< Derived, by level.
  std::optional<Vec3> muzzle;                              ///< Derived: its model's point of that name.

  static void fields(auto& field) {
    field("name", &Piece::name, at_most(32));
    field("on", &Piece::on, at_most(32));
    field("model", &Piece::model, at_most(64));
    field("at", &Piece::at, {-50, 50});
    field("turn", &Piece::turn, {-360, 360});
    field("scale", &Piece::scale, {0, 50});
    field("colour", &Piece::colour);
    field("from_level", &Piece::from_level, {1, most_look_levels});
    field("mirror", &Piece::mirror);
    field("ghost", &Piece::ghost);
    field("detail", &Piece::detail);
    field("halo", &Piece::halo);
    field("light", &Piece::light);
    field("motions", &Piece::motions, at_most(16));
  }
};

/// A right leg. The left one is its reflection, half a stride later.
struct Leg {
  Vec3 hip{0};   ///< On the first piece.
  Vec3 foot{0};  ///< On the floor, at rest.
  Vec3 bend = up;
  float phase = 0;

  static void fields(auto& field) {
    field("hip", &Leg::hip, required({-20, 20}));
    field("foot", &Leg::foot, required({-20, 20}));
    field("bend", &Leg::bend, {-1, 1});
    field("phase", &Leg::phase, {0, 1});
  }
};

struct Gait {
  /// Of the upper bone, the lower bone and, if any, the foot. Each is made for a bone 1 m long that runs down
  /// Y.
  std::vector<std::string> models;
  float bone_metres = 0.4F;
  float stride_metres =
      1;  ///< How far it goes in two steps. Over about twice the reach of a leg, feet slide.
  float lift_metres = 0.1F;
  std::vector<Leg> legs;

  std::array<render::ModelId, 3> linked{};  ///< Derived.

  void prepare(Complaints& complaints) const {
    if (models.size() < 2 || models.size() > linked.size()) complaints.add("models", "expected two or three");
  }
  static void fields(auto& field) {
    field("models", &Gait::models, required(at_most(64)));
    field("bone_metres", &Gait::bone_metres, required({0.01, 10}));
    field("stride_metres", &Gait::stride_metres, required({0.05, 20}));
    field("lift_metres", &Gait::lift_metres, {0, 5});
    field("legs", &Gait::legs, required(at_most(8)));
  }
};

struct Rig {
  std::vector<Piece> pieces;
  std::optional<Gait> gait;

  /// Finds its models and its pieces' parents. Complaints are keyed from `path` down.
  void link(const render::Models& models, const std::string& path, Complaints& complaints);

  static void fields(auto& field) {
    field("pieces", &Rig::pieces, required(at_most(most_pieces)));
    field("gait", &Rig::gait);
  }
};

/// How a rig stands on one frame.
struct Stance {
  Transform place;
  float scale = 1;
  int level = 1;
  Colour tint{};
  float glow = 0;
  float wash = 0;
  bool detailed = true;
  float stride = 0;  ///< From 0 to 1, through two steps.
  Vec3 heading{0};   ///< The way that it moves, in its own frame.
  EnumArray<Drive, float> drives{};
};

void show_rig(const Rig& rig, const Stance& stance, render::Scene& scene);
/// See-through, in one colour, and without its lights.
void show_ghost(const Rig& rig, const Stance& stance, Colour colour, render::Scene& scene);
/// Its solid parts alone.
std::vector<render::Instance> parts_of(const Rig& rig, const Stance& stance);
/// Facing the way that it fires: at the last piece on show whose model has a point "muzzle".
std::optional<Transform> muzzle_of(const Rig& rig, const Stance& stance);

}  // namespace shackle::factory::world
