#pragma once

// Two bodies on a chain. It acts on them along its taut path; `chain_links.hpp` is what hangs along that.

#include "shackle/movement/chain_path.hpp"
#include "shackle/movement/mover.hpp"

namespace shackle {

/// How long a chain is, and how hard it pulls.
struct ChainSettings {
  bool enabled = false;       ///< Chains each seat to its neighbour.
  float slack_metres = 4.5F;  ///< Up to this length it does nothing.
  float longest_metres = 6;   ///< Nothing stretches it further.
  /// The pull, in metres a second squared, for each metre of stretch. Low leaves all the work to the hard
  /// limit, which jerks; high makes a partner's every change of mind a correction on a slow link.
  float tension = 40;
  float damping =
      4;           ///< The same for each metre a second of stretching. At 0, a hanging body bounces for ever.
  int nodes = 24;  ///< That are drawn along it.

  void prepare(Complaints& complaints) const {
    if (longest_metres < slack_metres) complaints.add("longest_metres", "expected no less than slack_metres");
  }
  static void fields(auto& field) {
    field("enabled", &ChainSettings::enabled);
    field("slack_metres", &ChainSettings::slack_metres, {1.5, 40});
    field("longest_metres", &ChainSettings::longest_metres, {1.5, 50});
    field("tension", &ChainSettings::tension, {0, 400});
    field("damping", &ChainSettings::damping, {0, 25});
    field("nodes", &ChainSettings::nodes, {8, 64});
  }
};

/// Where the chain is fixed to a body: inside its box, crouched or not, and above any step.
inline Vec3 chain_anchor(Vec3 feet, const Body& body) { return feet + up * (body.crouched_height / 2); }

/// From 0 while it is slack to 1 at its longest.
inline float strain_of(const ChainPath& path, const ChainSettings& settings) {
  return fraction_between(settings.slack_metres, settings.longest_metres, path.length());
}

/// What the chain allows the body at one end, for its `MoveInput`. None if it is not attached.
std::optional<Tether> tether_of(const ChainPath& path, ChainEnd end, const ChainSettings& settings,
                                const Body& body);

/// What a chained pair meets. Both may be the same space.
struct ChainSpaces {
  const Space& bodies;  ///< What the bodies move in.
  const Space& chain;   ///< What the chain wraps around: the part of that which never moves.
};

/// Call once both have moved. It follows them with the path, holds them within the longest length, and sets
/// the `pull` that their next step spends. A chain that is not attached is laid as soon as they are near,
/// with a clear line between them. The result does not depend on which of the two comes first.
void step_chain(Mover& first, Mover& last, ChainPath& path, const ChainSettings& settings, const Body& body,
                const ChainSpaces& spaces);

/// In its place while both fall from the sky: they steer as one, side by side, and open their parachutes
/// together.
void fall_together(Mover& first, Mover& last, const Body& body, const Space& space);

}  // namespace shackle
