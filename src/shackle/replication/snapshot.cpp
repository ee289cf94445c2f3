#include "shackle/replication/snapshot.hpp"

#include "shackle/net/link.hpp"

namespace shackle {
namespace {

/// Two bytes are kept back for the bits that end each part.
constexpr std::size_t snapshot_bits = (max_datagram_bytes - 2) * 8;
// The most that each part takes. Seats come first and always fit, unless a live game's state leaves them to
// take turns; figures and then entities get whatever is left.
constexpr std::size_t door_bytes = 120;
constexpr std::size_t grenade_bytes = 100;
constexpr std::size_t smoke_bytes = 60;
constexpr std::size_t bullet_bytes = 250;
constexpr std::size_t chain_bytes = 130;
constexpr std::size_t event_bytes = 300;
/// More snapshots than are sent before a silent link is given up.
constexpr Sequence longest_sequence_gap = 1 << 14;

void write_events(BitWriter& writer, std::span<const Event> events, Tick tick, std::size_t max_bits) {
  for (const Event& event : events) {
    const std::size_t start = writer.bit_count();
    writer.write_bool(true);
    writer.write_varying(static_cast<std::uint64_t>(tick - event.tick));
    write_value(writer, event.what);
    if (writer.bit_count() < max_bits) continue;
    writer.rewind(start);
    break;
  }
  writer.write_bool(false);
}

std::vector<Event> read_events(BitReader& reader, Tick tick, const Setting& setting) {
  std::vector<Event> events;
  while (reader.read_bool()) {
    Event& event = events.emplace_back();
    event.tick = tick - static_cast<Tick>(std::min<std::uint64_t>(reader.read_varying(), last_tick));
    read_value(reader, event.what);
    if (!is_sound(event, setting)) reader.fail();
  }
  return events;
}

template <class T>
bool all_sound(const std::vector<DeltaUpdate<T>>& updates, const Setting& setting) {
  return std::ranges::all_of(
      updates, [&](const auto& update) { return !update.value || is_sound(*update.value, setting); });
}

bool seats_are_sound(const std::vector<DeltaUpdate<SeatState>>& updates, const Setting& setting) {
  const auto seats = static_cast<std::size_t>(setting.tables->match.players);
  return std::ranges::all_of(updates, [&](const DeltaUpdate<SeatState>& update) {
    return update.value && is_seat(update.value->watched, setting) &&
           ids_are_valid(update.value->character, *setting.tables, seats) &&
           ids_are_valid(update.value->partner, *setting.tables, seats);
  });
}

}  // namespace

ByteSpan SnapshotWriter::write(SnapshotHeader header, const SnapshotSource& source) {
  header.sequence = ++sequence_;
  writer_.clear();
  write_value(writer_, header);
  if (source.live_state) live_.write(writer_, sequence_, acks_, *source.live_state);
  const auto up_to = [&](std::size_t bytes) {
    return std::min(writer_.bit_count() + bytes * 8, snapshot_bits);
  };

  seats_.write(writer_, sequence_, acks_, source.seats, snapshot_bits);
  doors_.write(writer_, sequence_, acks_, source.doors, up_to(door_bytes));
  grenades_.write(writer_, sequence_, acks_, source.grenades, up_to(grenade_bytes));
  smokes_.write(writer_, sequence_, acks_, source.smokes, up_to(smoke_bytes));
  bullets_.write(writer_, sequence_, acks_, source.bullets, up_to(bullet_bytes));
  chains_.write(writer_, sequence_, acks_, source.chains, up_to(chain_bytes));
  write_events(writer_, source.events, header.tick, up_to(event_bytes));
  figures_.write(writer_, sequence_, acks_, source.figures, snapshot_bits);
  entities_.write(writer_, sequence_, acks_, source.entities, snapshot_bits);
  return writer_.bytes();
}

void SnapshotWriter::acknowledge(const Acks& acks) {
  if (acks.latest > acks_.latest && acks.latest <= sequence_) acks_ = acks;
}

Result<std::optional<Snapshot>> SnapshotReader::read(ByteSpan datagram) {
  BitReader reader{datagram};
  Snapshot snapshot;
  read_value(reader, snapshot.header);
  const Sequence sequence = snapshot.header.sequence;
  if (!reader.failed() && (snapshot.header.match != match_ || sequence <= acks_.latest)) return std::nullopt;

  if (vet_) snapshot.live_state = live_.read(reader, sequence);
  snapshot.seats = seats_.read(reader, sequence, seat_count_);
  snapshot.doors = doors_.read(reader, sequence, setting_.level->doors.size());
  snapshot.grenades = grenades_.read(reader, sequence, most_grenades);
  snapshot.smokes = smokes_.read(reader, sequence, most_smokes);
  const auto players = static_cast<std::size_t>(setting_.tables->match.players);
  snapshot.bullets = bullets_.read(reader, sequence, most_projectiles);
  snapshot.chains = chains_.read(reader, sequence, players);
  snapshot.events = read_events(reader, snapshot.header.tick, setting_);
  snapshot.figures = figures_.read(reader, sequence, players);
  snapshot.entities = entities_.read(reader, sequence, most_entities);

  const bool follows = sequence - acks_.latest <= longest_sequence_gap && snapshot.header.tick >= tick_;
  if (reader.failed() || reader.bits_left() >= 8 || !follows || !seats_are_sound(snapshot.seats, setting_) ||
      !all_sound(snapshot.doors, setting_) || !all_sound(snapshot.grenades, setting_) ||
      !all_sound(snapshot.smokes, setting_) || !all_sound(snapshot.figures, setting_) ||
      !all_sound(snapshot.bullets, setting_) || !all_sound(snapshot.chains, setting_) ||
      (snapshot.live_state && !vet_(*snapshot.live_state))) {
    return Error{"a damaged snapshot"};
  }
  if (snapshot.live_state) live_.keep(sequence, *snapshot.live_state);
  seats_.commit(sequence, snapshot.seats);
  doors_.commit(sequence, snapshot.doors);
  grenades_.commit(sequence, snapshot.grenades);
  smokes_.commit(sequence, snapshot.smokes);
  bullets_.commit(sequence, snapshot.bullets);
  chains_.commit(sequence, snapshot.chains);
  figures_.commit(sequence, snapshot.figures);
  entities_.commit(sequence, snapshot.entities);
  acks_.add(sequence);
  tick_ = snapshot.header.tick;
  return snapshot;
}

}  // namespace shackle
