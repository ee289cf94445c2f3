#pragma once

#include "shackle/net/link.hpp"
#include "shackle/net/packing.hpp"

namespace shackle {

/// A layer over any link, which compresses large reliable messages. It closes the link on one that is damaged
/// or holds more than `longest_message` bytes. Links that share a `packer` share what it has prepared.
std::unique_ptr<Link> packed_link(std::unique_ptr<Link> link, std::size_t longest_message,
                                  std::shared_ptr<Packer> packer = std::make_shared<Packer>());

}  // namespace shackle
