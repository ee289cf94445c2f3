#include "shackle/operation/utc.hpp"

#include <fmt/chrono.h>

namespace shackle {

std::string utc_text(std::time_t time) { return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(time)); }

std::optional<std::time_t> parse_utc(const std::string& text) {
  std::tm parts{};
  if (strptime(text.c_str(), "%Y-%m-%dT%H:%M:%SZ", &parts) == nullptr) return std::nullopt;
  const std::time_t time = timegm(&parts);
  // Which also refuses the 31st of February, and anything after the Z.
  return utc_text(time) == text ? std::optional{time} : std::nullopt;
}

}  // namespace shackle
