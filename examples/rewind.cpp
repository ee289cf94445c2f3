// Judges a shot against what its shooter saw, 150 ms ago. Nobody is moved back: the history is only read.

#include <fmt/format.h>
#include <shackle/gameplay/pose_history.hpp>
#include <shackle/movement/hitboxes.hpp>

using namespace shackle;

int main() {
  constexpr std::size_t runner = 0;
  constexpr Tick now = 120;
  const Body body;

  // Your server records everyone on every tick. This one sprints across, 20 m from the shooter.
  PoseHistory history{1, {}};
  for (Tick tick = 0; tick <= now; ++tick)
    history.record(runner, tick,
                   {.position = {7 * to_seconds(tick), 0, -20}, .velocity = {7, 0}, .yaw = -90});

  // The shooter's command says how far behind its screen was. Cap that, or a cheat can claim anything.
  const Moment seen = now - 0.150 * ticks_per_second;
  const std::optional<Pose> on_screen = history.pose_at(runner, seen);
  const std::optional<Pose> present = history.pose_at(runner, now);
  if (!on_screen || !present) return 1;

  const Vec3 eye{14, body.eye_height, 0};
  const Vec3 end = eye + 2.0F * (centre_of(BodyPart::head, *on_screen, body) - eye);
  const std::optional<BodyHit> rewound = hit_body(*on_screen, body, eye, end);
  const std::optional<BodyHit> unrewound = hit_body(*present, body, eye, end);
  fmt::print("with rewind: {}\nwithout: {}\n", rewound ? name_of(rewound->part) : "a miss",
             unrewound ? name_of(unrewound->part) : "a miss");
  return rewound && rewound->part == BodyPart::head && !unrewound ? 0 : 1;
}
