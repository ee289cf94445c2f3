#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "shackle/hud/icons.hpp"
#include "shackle/hud/style.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::hud {

/// Keeps the last hits that the player took, and after a death tells what killed them. It uses only the
/// events that a client is sent, so an attacker who stayed hidden has a name but no distance.
class Recap {
 public:
  /// Past this many, the oldest goes.
  static constexpr std::size_t most_blows = 5;
  /// A hit this long before the player fell had no part in it.
  static constexpr float memory_seconds = 20;
  static constexpr float width = 66 * grid;

  /// One shot, blow or blast: a shotgun's pellets count as one.
  struct Blow {
    Tick tick = 0;
    ActorId by;
    std::string creature;  ///< What a game calls an attacker that is not a player.
    ItemId weapon;
    float damage = 0;
    BodyPart part = BodyPart::chest;  ///< Of several pellets, the one that hurt most.
    float worst_pellet = 0;
    bool armoured = false;
    std::optional<float> metres{};
  };
  /// Names the creature behind a hit that no player dealt. Empty if it cannot tell.
  using Naming = std::function<std::string(const HitEvent&)>;

  void observe(const WorldView& view, const Naming& naming = {});

  /// None unless the player is dead, and this client saw how.
  const std::optional<CasualtyEvent>& death() const { return death_; }
  float height() const;
  /// Fills an area of its width and height.
  void draw(Canvas& canvas, const Icons& icons, const WorldView& view, Rect area) const;

 private:
  void note(const WorldView& view, Tick tick, const HitEvent& hit, const Naming& naming);
  void forget_before(Tick tick);
  /// The last by whoever or whatever did the killing. Null if none was.
  const Blow* fatal_blow() const;
  void draw_verdict(Canvas& canvas, const Icons& icons, const WorldView& view, Rect head) const;

  std::vector<Blow> blows_;  ///< The newest last.
  std::optional<CasualtyEvent> death_;
  bool downed_ = false;
  bool seen_dead_ = false;  ///< The death's event and the player's state may come on different frames.
};

}  // namespace shackle::hud
