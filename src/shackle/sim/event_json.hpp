#pragma once

#include <span>
#include <string>

#include <fmt/format.h>

#include "shackle/core/json_text.hpp"
#include "shackle/sim/events.hpp"

namespace shackle {

/// What ids go by in JSON.
struct EventNames {
  std::span<const std::string> actors;
  const Items* items = nullptr;
  const Catalogue<Material>* materials = nullptr;
};

template <class T>
std::string json_of(const T& value, const EventNames& names) {
  if constexpr (std::is_same_v<T, ActorId>) {
    return value.index() < names.actors.size() ? json_string(names.actors[value.index()]) : "null";
  } else if constexpr (std::is_same_v<T, ItemId>) {
    return names.items != nullptr && names.items->has(value) ? json_string(names.items->name(value)) : "null";
  } else if constexpr (std::is_same_v<T, MaterialId>) {
    return names.materials != nullptr && names.materials->has(value)
               ? json_string(names.materials->name(value))
               : "null";
  } else if constexpr (NamedEnum<T>) {
    return json_string(name_of(value));
  } else if constexpr (kinds::Text<T>) {
    return json_string(value);
  } else if constexpr (std::is_same_v<T, Vec2>) {
    return fmt::format("[{}, {}]", value.x, value.y);
  } else if constexpr (std::is_same_v<T, Vec3>) {
    return fmt::format("[{}, {}, {}]", value.x, value.y, value.z);
  } else if constexpr (kinds::List<T>) {
    std::string list;
    for (const auto& element : value) list += (list.empty() ? "" : ", ") + json_of(element, names);
    return "[" + list + "]";
  } else {
    return fmt::to_string(value);
  }
}

/// A struct's fields as members of a JSON object, each after a comma. An id of none is null.
template <class T>
std::string members_json(const T& what, const EventNames& names) {
  std::string json;
  each_field<T>([&](std::string_view name, auto member, const Limits&) {
    json += fmt::format(R"(, "{}": {})", name, json_of(what.*member, names));
  });
  return json;
}

/// One line of JSON, without its newline: `tick`, `type`, then the struct's fields.
template <class T>
std::string line_json(Tick tick, const T& what, const EventNames& names) {
  return fmt::format(R"({{"tick": {}, "type": "{}"{}}})", tick, T::type, members_json(what, names));
}

/// From a game's own struct, which has a `type`, fields that are not ids, and perhaps a `pick()`.
template <class T>
GameEvent game_event(ActorId actor, const T& what, std::string news = {}) {
  GameEvent event{std::string{T::type}, members_json(what, {}), std::move(news), actor};
  if constexpr (requires { what.pick(); }) event.pick = what.pick();
  return event;
}
template <class T>
GameEvent game_event(const T& what, std::string news = {}) {
  return game_event(ActorId{}, what, std::move(news));
}

std::string event_json(const Event& event, const EventNames& names);

}  // namespace shackle
