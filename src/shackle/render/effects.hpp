#pragma once

#include <deque>

#include "shackle/core/random.hpp"
#include "shackle/gameplay/ballistics.hpp"
#include "shackle/render/scene.hpp"
#include "shackle/render/staging.hpp"

namespace shackle::render {

/// The flight of a shot, for the eye alone: the simulation has decided what it hits.
struct Tracer {
  Ballistic start;  ///< From the shooter's eyes.
  float gravity = 0;
  float flight_seconds = 0;
  Vec3 muzzle{0};  ///< It is drawn from here, and joins the true line by its end.
  bool trail = false;
};

/// Short-lived things that no rule depends on. Each is a function of its age, so the frame rate changes
/// nothing. When a list is full, its oldest makes way.
class Effects {
 public:
  static constexpr std::size_t most_motes = 1024;
  static constexpr std::size_t most_tracers = 128;
  static constexpr std::size_t most_flashes = 16;
  static constexpr int trail_pieces = 8;

  explicit Effects(const EffectSettings& settings) : settings_(&settings) {}

  /// Ages everything. Call it before adding a frame's new effects, so that each is seen however slow the
  /// frame.
  void advance(float seconds);

  /// `drift` is a velocity that the motes keep, whatever their drag: that of a fast thing which they go with.
  void add_bursts(const Bursts& bursts, Vec3 position, Vec3 normal, Colour surface = {},
                  Vec3 drift = Vec3{0});
  /// Moves every mote, for a world whose origin has moved.
  void shift_motes(Vec3 by);
  void add_tracer(const Tracer& tracer);
  void add_light(Vec3 position, float radius, float intensity, float seconds);
  /// A flame about `size` metres long, its light and its smoke.
  void add_muzzle_flash(Vec3 muzzle, Vec3 direction, float size);

  void show(Scene& scene) const;

 private:
  template <class T>
  struct Aging {
    T what;
    float seconds = 0;
    float age = 0;
  };
  struct Speck {
    Burst burst;  ///< With this one's own colour and size.
    Ballistic start;
    float spin = 0;
    Vec3 drift{0};
  };

  void show_tracer(const Tracer& tracer, float age, Scene& scene) const;

  const EffectSettings* settings_;
  Random random_;
  std::deque<Aging<Speck>> motes_;
  std::deque<Aging<Tracer>> tracers_;
  std::deque<Aging<PointLight>> flashes_;
};

}  // namespace shackle::render
