#pragma once

#include <memory>

#include "shackle/bots/goals.hpp"
#include "shackle/bots/link_tally.hpp"
#include "shackle/bots/settings.hpp"
#include "shackle/nav/baked_level.hpp"

namespace shackle {

/// Gives every seat the body that a bot would choose. Call before the first step, and before people choose.
void draw_physiques(World& world, const BotSettings& settings);

/// The bots of one match. They send the same commands as people, and know only what they could see or hear.
/// The same seed, worlds and questions give the same commands.
class Bots {
 public:
  /// Borrows the level.
  Bots(const BakedLevel& level, const BotSettings& settings, std::size_t seats, std::uint64_t seed);
  Bots(Bots&& other) noexcept;
  Bots& operator=(Bots&& other) noexcept;
  ~Bots();

  /// The seat's command for the world's next step, already quantised. Ask at most once a tick for each seat,
  /// between steps. A bot can take a seat over from a person, or hand it back, on any tick.
  Command command(const World& world, const BotGoals& goals, ActorId seat);

  /// Whether the seat's last command was meant to get it somewhere on foot.
  bool wants_to_travel(ActorId seat) const;
  /// Since the match began.
  const LinkTally& link_tally() const;

 private:
  struct Data;
  std::unique_ptr<Data> data_;
};

}  // namespace shackle
