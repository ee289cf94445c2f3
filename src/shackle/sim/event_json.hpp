#pragma once

#include <span>
#include <string>

#include "shackle/sim/events.hpp"

namespace shackle {

/// What ids go by in JSON.
struct EventNames {
  std::span<const std::string> actors;
  const Items* items = nullptr;
  const Catalogue<Material>* materials = nullptr;
};

/// One line of JSON, without its newline: `tick`, `type`, then the event's fields. An id of none is null.
std::string event_json(const Event& event, const EventNames& names);

}  // namespace shackle
