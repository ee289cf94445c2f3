#include "shackle/core/json_text.hpp"

#include <bit>

#include <fmt/format.h>

namespace shackle {
namespace {

// The length of the well-formed multi-byte character that starts the text, or 0.
std::size_t utf8_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return 0;
  std::uint32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((static_cast<unsigned char>(byte) & 0xC0) != 0x80) return 0;
    code = (code << 6) | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  const std::uint32_t least = length == 2 ? 0x80 : (length == 3 ? 0x800 : 0x10000);
  return code >= least && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? length : 0;
}

}  // namespace

std::string json_string(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t length = lead < 0x80 ? 1 : utf8_length(text);
    if (length == 0 || lead < 0x20) {
      json += fmt::format("\\u{:04x}", length == 0 ? 0xFFFD : lead);
    } else {
      if (lead == '"' || lead == '\\') json += '\\';
      json += text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return json + '"';
}

}  // namespace shackle
