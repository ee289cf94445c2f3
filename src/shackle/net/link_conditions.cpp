#include "shackle/net/link_conditions.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include <fmt/format.h>

namespace shackle {
namespace {

struct LinkSetting {
  std::string_view name;
  std::string_view unit;
  double most = 0;
  std::optional<double> value{};
};

/// Digits and a point, and then perhaps the unit.
std::optional<double> read_amount(std::string_view text, std::string_view unit) {
  if (text.ends_with(unit)) text.remove_suffix(unit.size());
  if (text.empty() || text.find_first_not_of("0123456789.") != std::string_view::npos) return std::nullopt;
  const std::string digits{text};
  char* end = nullptr;
  const double amount = std::strtod(digits.c_str(), &end);
  return *end == '\0' ? std::optional{amount} : std::nullopt;
}

}  // namespace

Result<LinkConditions> parse_link_conditions(std::string_view text) {
  std::array<LinkSetting, 5> settings{{{"ping", "ms", 5000},
                                       {"jitter", "ms", 1000},
                                       {"loss", "%", 100},
                                       {"duplicate", "%", 100},
                                       {"reorder", "%", 100}}};
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view part = text.substr(start, text.find(',', start) - start);
    start += part.size() + 1;
    const std::size_t equals = part.find('=');
    if (equals == std::string_view::npos)
      return Error{fmt::format("expected NAME=NUMBER, as in ping=150,loss=5, not '{}'", part)};
    const std::string_view name = part.substr(0, equals);
    const auto setting = std::ranges::find(settings, name, &LinkSetting::name);
    if (setting == settings.end())
      return Error{fmt::format("expected ping, jitter, loss, duplicate or reorder, not '{}'", name)};
    if (setting->value) return Error{fmt::format("{} is given twice", name)};
    setting->value = read_amount(part.substr(equals + 1), setting->unit);
    if (!setting->value || *setting->value > setting->most) {
      return Error{fmt::format("{}: expected 0 to {:.0f} {}, not '{}'", name, setting->most, setting->unit,
                               part.substr(equals + 1))};
    }
  }
  const auto& [ping, jitter, loss, duplicate, reorder] = settings;
  const auto seconds = [](const LinkSetting& setting) { return setting.value.value_or(0) / 1000; };
  const auto chance = [](const LinkSetting& setting) {
    return static_cast<float>(setting.value.value_or(0) / 100);
  };
  return LinkConditions{seconds(ping) / 2, seconds(jitter), chance(loss), chance(duplicate), chance(reorder)};
}

}  // namespace shackle
