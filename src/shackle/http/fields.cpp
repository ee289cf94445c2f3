#include "shackle/http/fields.hpp"

#include <algorithm>
#include <cctype>

namespace shackle::http {
namespace {

bool is_in_any_case(std::string_view text, std::string_view lower_case) {
  return std::ranges::equal(text, lower_case, [](unsigned char a, char b) { return std::tolower(a) == b; });
}

bool is_zero_weight(std::string_view parameter) {
  return is_in_any_case(parameter.substr(0, 2), "q=") &&
         parameter.find_first_not_of("0.", 2) == std::string_view::npos;
}

}  // namespace

std::vector<std::string_view> items_of(std::string_view list, char separator) {
  constexpr std::string_view blanks = " \t";
  std::vector<std::string_view> items;
  while (!list.empty()) {
    std::string_view item = list.substr(0, list.find(separator));
    list.remove_prefix(std::min(item.size() + 1, list.size()));
    item.remove_prefix(std::min(item.find_first_not_of(blanks), item.size()));
    if (!item.empty()) items.push_back(item.substr(0, item.find_last_not_of(blanks) + 1));
  }
  return items;
}

bool accepts_gzip(std::string_view accept_encoding) {
  bool accepts_any = false;
  for (const std::string_view item : items_of(accept_encoding)) {
    const std::vector<std::string_view> parts = items_of(item, ';');
    if (parts.empty()) continue;
    const bool accepted = std::ranges::none_of(parts, is_zero_weight);
    if (is_in_any_case(parts[0], "gzip")) return accepted;
    if (parts[0] == "*") accepts_any = accepted;
  }
  return accepts_any;
}

bool lists_tag(std::string_view if_none_match, std::string_view tag) {
  return std::ranges::any_of(items_of(if_none_match), [tag](std::string_view item) {
    return item == "*" || item.substr(item.starts_with("W/") ? 2 : 0) == tag;
  });
}

}  // namespace shackle::http
