#include "shackle/server/room_directory.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/core/json_text.hpp"
#include "shackle/server/secrets.hpp"

namespace shackle {

Room& RoomDirectory::open(std::shared_ptr<const HostedGame> hosted, RoomSettings settings, double now) {
  std::string code = draw_room_code();
  while (find(code) != nullptr) code = draw_room_code();
  listener_.prepare(hosted->welcome);
  RoomLevel level{std::move(hosted), std::bind_front(&RoomDirectory::order_level, this)};
  entries_.push_back(
      {std::make_unique<Room>(code, std::move(level), std::move(settings), hosting_, log_), now});
  Room& room = *entries_.back().room;
  const RoomInfo& info = room.info();
  log_({fmt::format("opened as {}: {}, {} seats{}{}{}", json_string(info.name), info.title, info.seats,
                    info.bots ? "" : ", no bots", info.locked ? ", locked" : "",
                    info.solo     ? ", solo"
                    : info.listed ? ""
                                  : ", unlisted"),
        code});
  return room;
}

PendingGame RoomDirectory::order_level(std::shared_ptr<const Game> game, std::uint64_t seed) {
  PendingGame pending = redraws_.order([game = std::move(game), seed]() -> LoadedGame {
    const Result<std::shared_ptr<const Game>> redrawn = game->redraw(seed);
    if (!redrawn) return redrawn.error();
    return std::make_shared<const HostedGame>(*redrawn);
  });
  return [this, pending = std::move(pending)] {
    std::optional<LoadedGame> drawn = pending();
    if (drawn && *drawn) listener_.prepare((**drawn)->welcome);
    return drawn;
  };
}

Room* RoomDirectory::find(std::string_view code) const {
  const std::string wanted = tidy_room_code(code);
  for (const Entry& entry : entries_) {
    if (wanted.empty() || entry.room->info().code == wanted) return entry.room.get();
  }
  return nullptr;
}

Room* RoomDirectory::find(const Ticket& ticket) const {
  for (const Entry& entry : entries_) {
    if (entry.room->people_of(ticket) > 0) return entry.room.get();
  }
  return nullptr;
}

Room* RoomDirectory::find_failed() const {
  for (const Entry& entry : entries_) {
    if (entry.room->failure()) return entry.room.get();
  }
  return nullptr;
}

std::size_t RoomDirectory::count_created_by(std::string_view creator) const {
  return static_cast<std::size_t>(std::ranges::count_if(
      entries_, [&](const Entry& entry) { return entry.room->settings().creator == creator; }));
}

void RoomDirectory::keep_open(const Room& room, double now) {
  for (Entry& entry : entries_) {
    if (entry.room.get() == &room) entry.last_used = now;
  }
}

void RoomDirectory::close_empty(double now) {
  for (auto entry = entries_.begin() + 1; entry != entries_.end();) {
    if (entry->room->has_anyone_present()) entry->last_used = now;
    const bool given_up = entry->room->info().solo && !entry->room->keeps_any_place();
    entry = now - entry->last_used > (given_up ? 0 : rejoin_seconds) ? close(entry) : entry + 1;
  }
}

void RoomDirectory::close_if_created(const Room& room) {
  const auto entry = std::ranges::find(entries_, &room, [](const Entry& each) { return each.room.get(); });
  if (entry != entries_.begin()) close(entry);
}

bool RoomDirectory::close_deserted_solo(double now, std::string_view creator) {
  const auto deserted_seconds = [&](const Entry& entry) {
    const Room& room = *entry.room;
    const bool counts = room.info().solo && (creator.empty() || room.settings().creator == creator);
    return counts && !room.has_anyone_present() ? now - entry.last_used : 0;
  };
  const auto longest = std::ranges::max_element(entries_, {}, deserted_seconds);
  if (deserted_seconds(*longest) <= reload_seconds) return false;
  close(longest);
  return true;
}

RoomDirectory::Entries::iterator RoomDirectory::close(Entries::iterator entry) {
  log_({"closed", entry->room->info().code});
  return entries_.erase(entry);
}

std::vector<ListedRoom> RoomDirectory::listed() const {
  std::vector<ListedRoom> rooms;
  for (const Entry& entry : entries_) {
    if (entry.room->info().listed) rooms.push_back(entry.room->listing());
  }
  return rooms;
}

}  // namespace shackle
