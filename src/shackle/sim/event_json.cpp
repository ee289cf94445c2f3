#include "shackle/sim/event_json.hpp"

namespace shackle {

std::string event_json(const Event& event, const EventNames& names) {
  if (const auto* own = event.as<GameEvent>())
    return fmt::format(R"({{"tick": {}, "type": "{}"{}}})", event.tick, own->name, own->values);
  return std::visit([&](const auto& what) { return line_json(event.tick, what, names); }, event.what);
}

}  // namespace shackle
