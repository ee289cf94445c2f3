#include "shackle/sim/event_json.hpp"

namespace shackle {

std::string event_json(const Event& event, const EventNames& names) {
  if (const auto* own = event.as<GameEvent>()) {
    const std::string actor = own->actor ? R"(, "actor": )" + json_of(own->actor, names) : "";
    return fmt::format(R"({{"tick": {}, "type": "{}"{}{}}})", event.tick, own->name, actor, own->values);
  }
  return std::visit([&](const auto& what) { return line_json(event.tick, what, names); }, event.what);
}

}  // namespace shackle
