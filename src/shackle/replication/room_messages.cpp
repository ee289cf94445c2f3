#include "shackle/replication/room_messages.hpp"

#include <algorithm>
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

RoomChange RoomChange::between(const RoomStatus& before, RoomStatus after) {
  const std::vector<Member>& old = before.people;
  std::vector<Member>& people = after.people;
  const std::ptrdiff_t first = std::ranges::mismatch(people, old).in1 - people.begin();
  people.erase(people.begin(), people.begin() + first);
  const std::ptrdiff_t last =
      std::mismatch(people.rbegin(), people.rend(), old.rbegin(), old.rend() - first).first - people.rbegin();
  people.erase(people.end() - last, people.end());
  return {std::move(after), static_cast<std::size_t>(first), static_cast<std::size_t>(last)};
}

std::optional<RoomStatus> RoomChange::applied_to(const RoomStatus& before) const {
  const std::span old{before.people};
  const std::size_t kept = kept_first + kept_last;
  if (kept > old.size() || kept + status.people.size() > max_room_people) return std::nullopt;
  RoomStatus after = status;
  after.people.insert(after.people.begin(), old.begin(), old.first(kept_first).end());
  after.people.insert(after.people.end(), old.last(kept_last).begin(), old.end());
  return after;
}

}  // namespace shackle
