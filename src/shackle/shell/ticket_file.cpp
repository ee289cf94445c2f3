#include "shackle/shell/ticket_file.hpp"

#include <chrono>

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

}  // namespace

std::optional<KeptPlace> TicketFile::read() const {
  const Result<Node> node = read_toml_file(path_);
  if (!node) return std::nullopt;
  const Result<TicketRecord> record = read_table<TicketRecord>(*node);
  const std::optional<Ticket> ticket = record ? Ticket::parse(record->ticket) : std::nullopt;
  if (!ticket) return std::nullopt;
  return KeptPlace{record->address, record->room, *ticket, static_cast<std::size_t>(record->people)};
}

std::optional<KeptPlace> TicketFile::find() const {
  std::error_code failure;
  const fs::file_time_type renewed = fs::last_write_time(path_, failure);
  if (failure || (!claim_ && !claim(path_))) return std::nullopt;
  const std::chrono::duration<float> age = fs::file_time_type::clock::now() - renewed;
  return age.count() < rejoin_seconds + grace_seconds ? read() : std::nullopt;
}

Status TicketFile::keep(const KeptPlace& place, float seconds) {
  std::error_code ignored;
  if (kept_ != place) {
    kept_ = place;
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
  if (since_renewal_seconds_ >= renewal_seconds) {
    since_renewal_seconds_ = 0;
    fs::last_write_time(path_, fs::file_time_type::clock::now(), ignored);
  }
  return Done{};
}

void TicketFile::forget(const Ticket& ticket) {
  kept_.reset();
  claim_.reset();
  std::error_code ignored;
  if (const std::optional<KeptPlace> place = read(); place && place->ticket == ticket)
    fs::remove(path_, ignored);
}

}  // namespace shackle::shell
