#pragma once

// A layer over any link, which agrees keys, compresses large messages, and then encrypts and authenticates
// every packet. One that is forged, damaged or sent again is dropped and changes nothing.

#include <functional>

#include "shackle/net/link.hpp"
#include "shackle/net/packing.hpp"
#include "shackle/net/tally.hpp"
#include "shackle/transport/identity.hpp"

namespace shackle {

/// Decides whether to talk to the server that has proved this identity. The error is for the player.
using IdentityCheck = std::function<Status(const PublicKey&)>;

/// A client's end. Nothing that it is given leaves until `check` passes; with none, any server will do.
std::unique_ptr<Link> secure_link(std::unique_ptr<Link> link, IdentityCheck check = {});

/// Its links are given out while they are still connecting, so their owner's patience bounds the handshake.
std::unique_ptr<Listener> secure_listener(std::unique_ptr<Listener> listener, const Identity& identity,
                                          std::shared_ptr<Packer> packer = std::make_shared<Packer>(),
                                          SharedTally tally = {});

}  // namespace shackle
