#pragma once

// Secure links over UDP alone. The programs use `http/listen.hpp` and `http/connect.hpp`, which add TCP.

#include "shackle/transport/identity.hpp"
#include "shackle/transport/server_trust.hpp"
#include "shackle/transport/udp.hpp"

namespace shackle {

Result<UdpListener> listen_securely(const Address& address, const Identity& identity,
                                    const UdpSettings& settings = {});

/// `trust` is asked within the link's `receive`. With none, any server will do.
Result<std::unique_ptr<Link>> connect_securely(const Address& address, std::shared_ptr<ServerTrust> trust,
                                               const UdpSettings& settings = {});

}  // namespace shackle
