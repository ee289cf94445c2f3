#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "shackle/gameplay/sight_polygon.hpp"
#include "shackle/level/level.hpp"
#include "shackle/render/camera.hpp"
#include "shackle/render/debug_lines.hpp"
#include "shackle/render/model.hpp"
#include "shackle/render/palette.hpp"

namespace shackle::render {

/// One placed model. The renderer leaves out those that are off screen or too small to see.
struct Instance {
  ModelId model;
  Transform transform{};
  Vec3 scale{1};
  Colour tint{};   ///< Multiplies the model's tinted parts.
  float glow = 0;  ///< Lights all of it from within, from 0 to about 1: a hit's flash, or loot within reach.
  float wash = 0;  ///< How far every part, tinted or not, takes the tint in place of its own colour.
};

/// One placed shape of the level's kit.
struct KitInstance {
  KitId shape;
  Transform transform{};
  Colour tint{};  ///< Multiplies its materials that are white or grey, and leaves the coloured ones.
  float glow = 0;
  float scale = 1;
  /// A line in its own frame, such as the middle of a road, for its patterns to follow. It is borrowed, and
  /// read only the first time that the shape is drawn with one.
  std::span<const Vec3> spine{};
};

enum class Blend : std::uint8_t {
  soft,      ///< A lit, lumpy puff that hides what is behind it: smoke, dust.
  additive,  ///< A round light: fire, sparks, flashes.
  bubble,    ///< A ball of glass: clear in the middle, with a rim and a glint.
};

/// A disc that faces the camera.
struct Particle {
  Vec3 position{0};
  float radius = 0.1F;
  Colour colour{};  ///< Alpha is opacity.
  Blend blend = Blend::soft;
  float spin = 0;  ///< In degrees.
};

/// A line of light that fades towards its tail. Never thinner than a pixel.
struct Streak {
  Vec3 tail{0};
  Vec3 head{0};
  float width = 0.03F;
  Colour colour{};  ///< Alpha is strength.
};

enum class Emblem : std::uint8_t {
  ring,
  pointer,
  brackets,
  pool,     ///< Of light.
  shade,    ///< A soft blot, where no sun casts a shadow.
  outline,  ///< A circle whose line is as thin at any radius.
  disc,     ///< The same, filled.
  warning,  ///< The same, with crawling stripes.
};
constexpr auto names_of(Emblem /*tag*/) {
  return names("ring", "pointer", "brackets", "pool", "shade", "outline", "disc", "warning");
}

/// A drawing that lies level on the floor. A ring, a pointer and brackets show faintly through what hides
/// them.
struct Mark {
  Vec3 position{0};
  float radius = 0.5F;
  Colour colour{};  ///< Alpha is opacity.
  float yaw = 0;
  Emblem emblem = Emblem::ring;
  float slope = 0;  ///< How far the floor rises in each metre along its yaw.
  /// How much of the radius is cut off, in 255ths, in each direction from its yaw round to the left.
  std::array<std::uint8_t, 32> cut{};
};

/// Casts no shadow. Only the nearest few are drawn.
struct PointLight {
  Vec3 position{0};
  float radius = 5;
  Colour colour{};
  float intensity = 1;  ///< 1 is about as bright as the sun.
};

/// An upright translucent cylinder, such as the zone's edge. What lies outside the first takes its colour.
struct Wall {
  Circle circle;
  Colour colour = Colour::rgb(0x9a4dff);  ///< Alpha is strength.
  float bottom = -20;
  float top = 180;
};

/// Takes the top off the level, for a camera that looks down into it.
struct Cutaway {
  Vec3 middle{0};    ///< Of the picture, on the watched floor.
  float height = 0;  ///< Nothing of the level above this is drawn, or casts a shadow.
};

/// Only what is in some polygons is lit.
struct Darkness {
  std::vector<SightPolygon> sights{};
  Circle area{};         ///< Everything outside the square around this is dark. Smaller is sharper.
  float range = 20;      ///< Light fades out towards this distance from each eye.
  float eye_height = 0;  ///< In the world. The tops of what is higher are lit from beside them.
  double seconds = 0;    ///< A steady clock. Light comes and goes by the time since the scene drawn before.
  float rate = 12;       ///< Of that, per second.

  bool shows(Vec2 point) const {
    return std::ranges::any_of(sights, [&](const SightPolygon& sight) { return sight.contains(point); });
  }
};

/// Turns all the level's own light, and its haze, towards one colour, as an alarm does.
struct Flood {
  Colour colour{};
  float share = 0;     ///< From 0, for no change, to 1.
  float strength = 1;  ///< Of the coloured light, against what it replaces.
};

/// There is no ground: the scene floats over a sea of clouds.
struct Aloft {
  /// The clouds repeat after this far.
  static constexpr int period_metres = 4800;

  float clouds_metres = 50;  ///< Below the camera.
  Vec2 origin{0};            ///< Where the scene's origin is over the clouds, for a game that moves it.
  float sight_metres = 250;  ///< Everything has melted into the sky by this distance.
};

/// Everything that changes between frames, for one viewport. Plain data.
struct Scene {
  Viewport viewport;
  Camera camera;
  float seconds = 0;  ///< A steady clock, for waves and clouds.
  /// The player's wish, which whoever fills the scene obeys. Like the viewport, it outlasts `clear`.
  bool reduced_motion = false;
  std::vector<Instance> instances;
  std::vector<KitInstance> kit;
  /// Placed in the world like the others, but drawn over it so that they never clip into a wall.
  std::vector<Instance> first_person;
  /// Drawn see-through and unlit, all in their tints, whose alpha is opacity.
  std::vector<Instance> ghosts;
  std::vector<float> door_openness;  ///< From 0 to 1, by `DoorId`. Doors past its end are shut.
  std::vector<Particle> particles;
  std::vector<Streak> streaks;
  std::vector<Mark> marks;
  std::vector<Mark>
      blots;  ///< Shade under figures, which holds them to the floor where no sun casts a shadow.
  std::vector<PointLight> lights;
  std::vector<Wall> walls;
  std::optional<Cutaway> cutaway;
  std::optional<Darkness> darkness;
  std::optional<Aloft> aloft;
  std::optional<Palette> palette;  ///< In place of the renderer's.
  Flood flood;
  DebugLines lines;

  /// Empties the lists, and keeps their memory for the next frame.
  void clear() {
    instances.clear();
    kit.clear();
    first_person.clear();
    ghosts.clear();
    door_openness.clear();
    particles.clear();
    streaks.clear();
    marks.clear();
    blots.clear();
    lights.clear();
    walls.clear();
    cutaway.reset();
    darkness.reset();
    aloft.reset();
    palette.reset();
    flood = {};
    lines.clear();
  }
};

}  // namespace shackle::render
