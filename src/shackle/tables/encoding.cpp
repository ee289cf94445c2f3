#include "shackle/tables/encoding.hpp"

#include <cstdint>

namespace shackle {
namespace {

void append_utf8(std::string& text, std::uint32_t code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  const int trailing = code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3);
  text.push_back(static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing))));
  for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6) {
    text.push_back(static_cast<char>(0x80 | ((code >> shift) & 0x3F)));
  }
}

}  // namespace

std::string as_utf8(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) return std::string{text.substr(3)};
  const bool little_endian = text.starts_with("\xFF\xFE");
  if (!little_endian && !text.starts_with("\xFE\xFF")) return std::string{text};
  const auto unit_at = [&](std::size_t at) {
    const std::uint32_t first = static_cast<unsigned char>(text[at]);
    const std::uint32_t second = static_cast<unsigned char>(text[at + 1]);
    return little_endian ? first | (second << 8) : second | (first << 8);
  };
  std::string utf8;
  for (std::size_t at = 2; at + 1 < text.size(); at += 2) {
    std::uint32_t code = unit_at(at);
    if ((code & 0xFC00) == 0xD800 && at + 3 < text.size()) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit_at(at) & 0x3FF);
    }
    append_utf8(utf8, code);
  }
  return utf8;
}

}  // namespace shackle
