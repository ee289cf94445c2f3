#pragma once

#include "shackle/bots/memory.hpp"

namespace shackle {

/// The only way that enemies and grenades get from the world into a bot's memory.
class Perception {
 public:
  /// Listens and keeps an eye on `watched` every tick, and looks round a few times a second.
  void update(const Situation& at, ActorId watched, Memory& memory);

 private:
  void look_round(const Situation& at, Memory& memory);

  std::size_t next_seat_ = 0;  ///< Where the last look ran out of rays.
};

}  // namespace shackle
