#pragma once

#include <ctime>
#include <optional>
#include <string>

namespace shackle {

/// As "2027-01-31T18:00:00Z".
std::string utc_text(std::time_t time);
std::optional<std::time_t> parse_utc(const std::string& text);

}  // namespace shackle
