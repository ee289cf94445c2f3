#pragma once

#include <string>
#include <string_view>

namespace shackle {

/// The same for all peer names of one address, whatever their ports: `ADDRESS:PORT`, or `[ADDRESS]:PORT` for
/// IPv6. There a whole /64 is one address, since one home or machine may use any of it.
std::string household_of(std::string_view peer);

}  // namespace shackle
