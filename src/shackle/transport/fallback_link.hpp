#pragma once

#include <functional>

#include "shackle/net/link.hpp"

namespace shackle {

struct FallbackSettings {
  double head_start_seconds = 1;  ///< Of UDP. Too short, and a distant server is played over TCP.
  double answer_seconds = 8;      ///< How long TCP then has to bring an answer.
};

/// A client's link that becomes whichever of two is first to bring an answer. Until then both are sent every
/// reliable packet, so the first of those must draw one. With no `udp`, TCP starts at once.
std::unique_ptr<Link> fallback_link(std::string peer_name, std::unique_ptr<Link> udp,
                                    std::function<std::unique_ptr<Link>()> start_tcp,
                                    const FallbackSettings& settings = {});

}  // namespace shackle
