#include "shackle/shell/ticket_file.hpp"

#include <chrono>

#include <fmt/format.h>
#include <sys/file.h>

#include "shackle/shell/settings.hpp"
#include "shackle/tables/files.hpp"
#include "shackle/tables/read.hpp"
#include "shackle/tables/write.hpp"

namespace shackle::shell {
namespace {

namespace fs = std::filesystem;

struct TicketRecord {
  std::string address;
  std::string room;
  std::string ticket;
  int people = 1;

  static void fields(auto& field) {
    field("address", &TicketRecord::address, required(at_most(longest_address)));
    field("room", &TicketRecord::room, at_most(longest_room_name_bytes));
    field("ticket", &TicketRecord::ticket, required());
    field("people", &TicketRecord::people, {1, max_local_seats});
  }
};

/// Null if the file cannot be opened, or another game has it.
std::shared_ptr<std::FILE> claim(const fs::path& path) {
  std::FILE* const opened = std::fopen(path.c_str(), "re");
  if (opened == nullptr) return nullptr;
  const std::shared_ptr<std::FILE> file{opened,
                                        [](std::FILE* closing) { static_cast<void>(std::fclose(closing)); }};
  return flock(fileno(opened), LOCK_EX | LOCK_NB) == 0 ? file : nullptr;
}

std::optional<KeptPlace> read_place(const fs::path& path) {
  const Result<Node> node = read_toml_file(path);
  if (!node) return std::nullopt;
  const Result<TicketRecord> record = read_table<TicketRecord>(*node);
  const std::optional<Ticket> ticket = record ? Ticket::parse(record->ticket) : std::nullopt;
  if (!ticket) return std::nullopt;
  return KeptPlace{record->address, record->room, *ticket, static_cast<std::size_t>(record->people)};
}

bool holds(const fs::path& path, const Ticket& ticket) {
  const std::optional<KeptPlace> place = read_place(path);
  return place && place->ticket == ticket;
}

}  // namespace

std::vector<fs::path> TicketFile::paths() const {
  std::vector all{first_path_};
  for (int game = 2; game <= most_games; ++game)
    all.push_back(
        fs::path{first_path_}.replace_extension(fmt::format("{}{}", game, first_path_.extension().string())));
  return all;
}

bool TicketFile::is_free(const fs::path& path) const {
  std::error_code ignored;
  return (claim_ && path == path_) || !fs::exists(path, ignored) || claim(path);
}

std::optional<fs::path> TicketFile::path_for(const Ticket& ticket) const {
  std::vector<fs::path> free = paths();
  std::erase_if(free, [&](const fs::path& path) { return !is_free(path); });
  // A game that has rejoined goes on with the file that it found, and any other with the one that it had.
  auto found = std::ranges::find_if(free, [&](const fs::path& path) { return holds(path, ticket); });
  if (found == free.end()) found = std::ranges::find(free, path_);
  if (found == free.end()) found = free.begin();
  return found != free.end() ? std::optional{*found} : std::nullopt;
}

std::optional<KeptPlace> TicketFile::find() const {
  for (const fs::path& path : paths()) {
    std::error_code failure;
    const fs::file_time_type renewed = fs::last_write_time(path, failure);
    if (failure || !is_free(path)) continue;
    const std::chrono::duration<float> age = fs::file_time_type::clock::now() - renewed;
    if (age.count() >= rejoin_seconds + grace_seconds) continue;
    if (std::optional<KeptPlace> place = read_place(path)) return place;
  }
  return std::nullopt;
}

Status TicketFile::keep(const KeptPlace& place, float seconds) {
  std::error_code ignored;
  if (kept_ != place) {
    kept_ = place;
    const std::optional<fs::path> free = path_for(place.ticket);
    if (!free)
      return Error{
          fmt::format("no ticket is kept for a restart: {} other games are keeping theirs", most_games)};
    path_ = *free;
    since_renewal_seconds_ = 0;
    // The folder is closed first, so that there is no moment at which others could read the ticket.
    fs::create_directories(path_.parent_path(), ignored);
    fs::permissions(path_.parent_path(), fs::perms::owner_all, ignored);
    Status written = write_file_atomically(
        path_, format_toml(to_node(TicketRecord{place.address, place.room_name, place.ticket.text(),
                                                static_cast<int>(place.people)})));
    claim_.reset();
    claim_ = claim(path_);
    return written;
  }
  since_renewal_seconds_ += seconds;
  if (claim_ && since_renewal_seconds_ >= renewal_seconds) {
    since_renewal_seconds_ = 0;
    fs::last_write_time(path_, fs::file_time_type::clock::now(), ignored);
  }
  return Done{};
}

void TicketFile::forget(const Ticket& ticket) {
  kept_.reset();
  claim_.reset();
  std::error_code ignored;
  for (const fs::path& path : paths()) {
    if (holds(path, ticket)) fs::remove(path, ignored);
  }
}

}  // namespace shackle::shell
