#include "shackle/core/json_text.hpp"

#include <fmt/format.h>

#include "shackle/core/utf8.hpp"

namespace shackle {

std::string json_string(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = take_character(text);
    if (character < 0x20 || character == replacement_character) {
      json += fmt::format("\\u{:04x}", std::uint32_t{character});
    } else {
      if (character == '"' || character == '\\') json += '\\';
      json += before.substr(0, before.size() - text.size());
    }
  }
  return json + '"';
}

}  // namespace shackle
