#pragma once

#include "shackle/audio/cues.hpp"
#include "shackle/modes/factory/view/world/spectacle.hpp"
#include "shackle/render/effects.hpp"

namespace shackle::factory::world {

/// Where a spectacle is put on.
struct Occasion {
  Vec3 from{0};
  Vec3 to{0};
  Vec3 floor{0};  ///< The middle of its ripple.
  Vec3 way = up;  ///< Of its jet.
  float radius = 0;

  /// All in one place, some way above a floor.
  static Occasion over(Vec3 feet, float metres) { return {feet + up * metres, feet + up * metres, feet}; }
};

/// Spectacles while they last. When a list is full, its oldest makes way.
class Fireworks {
 public:
  static constexpr std::size_t most_of_a_kind = 96;
  static constexpr std::size_t most_shards = 192;

  Fireworks() = default;
  Fireworks(const Fireworks&) = delete;
  Fireworks& operator=(const Fireworks&) = delete;
  ~Fireworks() = default;

  /// Call it before starting a frame's new ones, so that each is seen however slow the frame.
  void advance(float seconds);
  void start(const Spectacle& spectacle, const Occasion& occasion, audio::Cues& cues);
  /// One frame's worth, from somewhere in `body`.
  void give_off(const Aura& aura, const Box& body, float seconds, audio::Cues& cues, float pitch = 1);
  /// Flings parts away from the middle of what they made up. They come to rest at `floor`.
  void shatter(std::span<const render::Instance> parts, Vec3 middle, float floor);

  /// It also shakes the scene's camera.
  void show(render::Scene& scene) const;

 private:
  template <class T>
  struct Lasting {
    T what;
    float seconds = 0;
    float age = 0;

    float spent() const { return age / seconds; }
  };
  struct Bolt {
    Beam beam;
    Vec3 from{0};
    Vec3 to{0};
    std::uint32_t seed = 0;
  };
  struct Shard {
    render::Instance part;
    Vec3 velocity{0};
    Vec3 spin{0};
    float floor = 0;
  };
  struct Tremor {
    Vec3 at{0};
    float strength = 0;
  };

  void start_ripple(const Ripple& ripple, const Occasion& occasion);
  static void show_bolt(const Lasting<Bolt>& bolt, render::Scene& scene);
  static void show_shard(const Lasting<Shard>& shard, render::Scene& scene);

  render::EffectSettings unused_;  ///< Bursts bring their own settings.
  render::Effects motes_{unused_};
  render::Effects fumes_{unused_};  ///< Apart, so that a burning crowd cannot push out a blast.
  Random random_;
  std::deque<Lasting<Bolt>> bolts_;
  std::deque<Lasting<render::Mark>> ripples_;
  std::deque<Lasting<render::PointLight>> flashes_;
  std::deque<Lasting<Shard>> shards_;
  std::deque<Lasting<Tremor>> tremors_;
};

}  // namespace shackle::factory::world
