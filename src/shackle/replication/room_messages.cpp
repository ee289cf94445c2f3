#include "shackle/replication/room_messages.hpp"

#include <charconv>

#include <fmt/format.h>

namespace shackle {
namespace {

void shorten(std::string& text, std::size_t bytes) { text.resize(std::min(text.size(), bytes)); }

}  // namespace

void CreateRoom::cut_to_fit() {
  shorten(game.mode, longest_mode_name_bytes);
  shorten(name, longest_sent_name_bytes);
  shorten(password, longest_password_bytes);
}

void JoinRoom::cut_to_fit() {
  shorten(code, longest_sent_code_bytes);
  shorten(password, longest_password_bytes);
}

std::string Ticket::text() const { return fmt::format("{:016x}{:016x}", secret[0], secret[1]); }

std::optional<Ticket> Ticket::parse(std::string_view text) {
  constexpr std::size_t word_digits = 16;
  Ticket ticket;
  if (text.size() != word_digits * ticket.secret.size()) return std::nullopt;
  const char* digits = text.data();
  for (std::uint64_t& word : ticket.secret) {
    const char* const end = digits + word_digits;
    if (std::from_chars(digits, end, word, 16).ptr != end) return std::nullopt;
    digits = end;
  }
  return ticket;
}

}  // namespace shackle
