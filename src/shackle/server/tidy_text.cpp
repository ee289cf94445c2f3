#include "shackle/server/tidy_text.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include "shackle/core/assert.hpp"
#include "shackle/core/utf8.hpp"
#include "shackle/replication/printable.hpp"

namespace shackle {
namespace {

/// On one letter. Enough for any script or emoji; a taller stack would draw over other lines.
constexpr int most_attached_characters = 4;

enum class Look : std::uint8_t {
  letter,  ///< Or anything else that shows by itself.
  accent,
  joiner,  ///< Does not show, but shapes its neighbours in emoji and some scripts.
  space,
  nothing,
};

Look look_of(char32_t character) {
  constexpr char32_t braille_blank = 0x2800;
  constexpr char32_t null_notehead = 0x1D159;
  constexpr char32_t non_joiner = 0x200C;
  constexpr char32_t joiner = 0x200D;
  constexpr char32_t emoji_selector = 0xFE0F;
  if (character == non_joiner || character == joiner || character == emoji_selector) return Look::joiner;
  if (character == braille_blank || character == null_notehead) return Look::space;
  const utf8proc_property_t& property = *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
  if (property.ignorable != 0) return Look::nothing;
  switch (property.category) {
    case UTF8PROC_CATEGORY_ZS:
      return Look::space;
    case UTF8PROC_CATEGORY_CF:
      return Look::nothing;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_ME:
      return Look::accent;
    default:
      return Look::letter;
  }
}

/// Calls `visit(bytes, look)` for each character of sound UTF-8.
void each_look(std::string_view text, const auto& visit) {
  while (!text.empty()) {
    const std::string_view before = text;
    const Look look = look_of(take_character(text));
    visit(before.substr(0, before.size() - text.size()), look);
  }
}

/// Of sound UTF-8.
std::string normalised(std::string_view text, int options) {
  if (text.empty()) return {};
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{bytes, std::free};
  SHACKLE_ASSERT(size >= 0);
  return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

std::string only_what_shows(std::string_view text) {
  std::string kept;
  each_look(text, [&](std::string_view bytes, Look look) {
    if (look == Look::letter || look == Look::accent) kept += bytes;
  });
  return kept;
}

}  // namespace

std::string tidy_text(std::string_view text, std::size_t longest_bytes) {
  std::string kept;
  int room_to_attach = 0;
  std::string one_line{text};
  std::ranges::replace(one_line, '\n', ' ');
  each_look(printable(one_line), [&](std::string_view bytes, Look look) {
    if (look == Look::letter) {
      kept += bytes;
      room_to_attach = most_attached_characters;
    } else if (look == Look::space) {
      if (!kept.empty() && kept.back() != ' ') kept += ' ';
      room_to_attach = 0;
    } else if (look != Look::nothing && room_to_attach > 0) {
      kept += bytes;
      --room_to_attach;
    }
  });
  kept = normalised(kept, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
  if (kept.size() > longest_bytes) kept.resize(previous_character(kept, longest_bytes + 1));
  kept.erase(kept.find_last_not_of(' ') + 1);
  return kept;
}

std::string likeness_of(std::string_view text) {
  constexpr int folding = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD;
  // Twice, since a compatibility form may stand for spaces or capitals.
  return normalised(only_what_shows(normalised(only_what_shows(printable(text)), folding)), folding);
}

}  // namespace shackle
