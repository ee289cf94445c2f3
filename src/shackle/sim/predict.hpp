#pragma once

#include <span>

#include "shackle/sim/mode.hpp"

namespace shackle {

/// What the mover is told, if the character is given this command next.
MoveInput move_input_of(const Character& character, const Command& command, const Tables& tables);

/// Takes the mover's step, and any teleporter that this leads into.
MoveResult move_character(Character& character, const MoveInput& input, const Space& space,
                          const Setting& setting);

/// The part of a step that a client can predict: the character's own movement, its hands, and doors that it
/// uses. The server runs this same function.
Deeds step_character(Character& character, const Command& command, Tick tick, std::span<DoorState> doors,
                     const Setting& setting, const SharedRules& rules,
                     const std::optional<Tether>& tether = {});

/// Gives health, on a medium body's scale.
void heal(Character& character, const Healing& healing, const Tables& tables);

/// Appends the shot, impact and throw events of a client's own deeds, so that they show without waiting for
/// the server. `others` and `entities` are as on that client's screen. The client then ignores the server's
/// shot and throw events for that actor, and its impacts for weapons whose `bullet_speed` is 0.
void predict_events(ActorId actor, const Deeds& deeds, Tick tick, const Tables& tables, const Space& space,
                    std::span<const Pose> others, std::span<const Entity> entities,
                    std::vector<Event>& events);

}  // namespace shackle
