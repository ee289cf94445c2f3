#pragma once

// The values of a request's header fields.

#include <string_view>
#include <vector>

namespace shackle::http {

/// The items of a list such as "a, b", without blanks and empty ones.
std::vector<std::string_view> items_of(std::string_view list, char separator = ',');

bool accepts_gzip(std::string_view accept_encoding);
/// The weak comparison, since a proxy that compresses a response marks its tag as weak.
bool lists_tag(std::string_view if_none_match, std::string_view tag);

}  // namespace shackle::http
