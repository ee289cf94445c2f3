#pragma once

// What nobody may be able to guess. It comes from the system's randomness, and never from a match's seed.

#include <cstdint>
#include <string>
#include <string_view>

#include "shackle/replication/room_messages.hpp"

namespace shackle {

Ticket draw_ticket();
std::uint64_t draw_seed();
/// Capitals that are not mistaken for digits or each other, and that spell no words.
std::string draw_room_code();
/// A code as it is drawn, from one as a person typed it.
std::string tidy_room_code(std::string_view typed);

// These take the same time wherever the two differ.

bool same_secret(std::string_view one, std::string_view other);
bool same_ticket(const Ticket& one, const Ticket& other);

}  // namespace shackle
