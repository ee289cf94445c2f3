#pragma once

// Brings in nlohmann-json, and so is for this module's own sources alone.

#include <nlohmann/json.hpp>

#include "shackle/http/messages.hpp"
#include "shackle/server/overview.hpp"

namespace shackle {

using Json = nlohmann::ordered_json;

/// On one line. It never throws for text that is not UTF-8.
inline std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

inline http::Response json_response(const Json& json, int status = 200) {
  return {status,
          {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}},
          std::make_shared<const std::string>(json_line(json))};
}

/// What anyone may know of a room.
inline Json public_json(const RoomOverview& room) {
  const RoomInfo& info = room.listing.info;
  return {{"code", info.code},
          {"name", info.name},
          {"game", room.game},
          {"title", info.title},
          {"phase", name_of(room.listing.phase)},
          {"people", room.listing.people},
          {"seats", info.seats},
          {"team_size", info.team_size},
          {"bots", info.bots},
          {"locked", info.locked}};
}

}  // namespace shackle
