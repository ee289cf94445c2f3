#pragma once

#include <span>

#include "shackle/ai/blackboard.hpp"
#include "shackle/collision/space.hpp"
#include "shackle/core/fields.hpp"

namespace shackle::ai {

/// How well an agent sees and hears, and how long it remembers.
struct SenseSettings {
  float sight_metres = 16;
  float sight_degrees = 130;   ///< From edge to edge, seen from above.
  float hearing = 1;           ///< Multiplies how far a noise carries. At 0 it is deaf.
  float muffled_share = 0.5F;  ///< Of that distance, through something that blocks sight.
  float touch_metres = 1.5F;   ///< It notices whoever is this near, whichever way it faces.
  /// How long it goes on knowing a target that it no longer senses. Under its time between looks, it dithers.
  float memory_seconds = 1.5F;
  float lead_seconds = 1.5F;  ///< How far it carries a lost target's motion on.
  float guess_seconds = 8;    ///< How long it believes that guess.
  float noise_seconds = 6;    ///< How long it remembers a noise.
  /// The target that it has seems this share as far off. At 1, two at one distance take turns.
  float loyalty_share = 0.7F;

  static void fields(auto& field) {
    field("sight_metres", &SenseSettings::sight_metres, {0, 500});
    field("sight_degrees", &SenseSettings::sight_degrees, {0, 360});
    field("hearing", &SenseSettings::hearing, {0, 100});
    field("muffled_share", &SenseSettings::muffled_share, {0, 1});
    field("touch_metres", &SenseSettings::touch_metres, {0, 50});
    field("memory_seconds", &SenseSettings::memory_seconds, {0.02, 600});
    field("lead_seconds", &SenseSettings::lead_seconds, {0, 30});
    field("guess_seconds", &SenseSettings::guess_seconds, {0, 600});
    field("noise_seconds", &SenseSettings::noise_seconds, {0, 600});
    field("loyalty_share", &SenseSettings::loyalty_share, {0, 1});
  }
};

/// Where an agent senses from, and which way it faces.
struct Observer {
  Vec3 eye{0};
  float yaw = 0;
};

/// A sound that agents may hear.
struct Noise {
  Vec3 position{0};
  float loudness = 10;  ///< How many metres it carries in the open, to ordinary ears.
};

bool sees(const Observer& observer, Vec3 point, const SenseSettings& settings, const Space& space);
bool touches(const Observer& observer, Vec3 point, const SenseSettings& settings, const Space& space);
/// How many metres further off the noise could be and still be heard. Negative if it is not heard.
float audibility(const Observer& observer, const Noise& noise, const SenseSettings& settings,
                 const Space& space);
/// Where a subject has probably gone: on along its way, stopping short of a wall.
Vec3 predict(const Subject& lost, const SenseSettings& settings, const Space& space);

/// Where `perceive` writes.
struct SenseKeys {
  Key target;    ///< The `Subject` that it senses, or lately did, as it was then.
  Key in_sight;  ///< A `Flag`, while it sees or touches that one.
  Key guess;     ///< The point that a lost target has probably gone to.
  Key noise;     ///< The point of the last noise that it heard.
};

/// Runs every sense once. It takes the nearest of the subjects that it senses, with some loyalty to the one
/// that it had. `noises` are those since the last call, and a subject's position is a point on its body.
void perceive(const Observer& observer, std::span<const Subject> subjects, std::span<const Noise> noises,
              const SenseSettings& settings, const Space& space, const SenseKeys& keys, Blackboard& board);

}  // namespace shackle::ai
