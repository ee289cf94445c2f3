#pragma once

// The datagram that a server sends each client 30 or 60 times a second.

#include <functional>

#include "shackle/replication/checks.hpp"
#include "shackle/replication/figure_log.hpp"
#include "shackle/replication/live_stream.hpp"

namespace shackle {

/// What one of a client's seats is told exactly.
struct SeatState {
  ActorId watched;
  Character character;  ///< The watched one; of another team, without its secrets.
  Score own_score;
  bool rewind_off = false;  ///< Because the ping is over the limit.
  std::optional<ShotReport> last_shot{};
  bool fogged = false;  ///< Only enemies in the watched team's sight are to be shown.
  Vantage vantage = Vantage::live;
  int seconds_to_wait = 0;
  /// While one's own character is chained: what prediction needs of the other, unless that is a seat here
  /// too.
  Character partner{};
  ChainPath chain{};

  bool operator==(const SeatState&) const = default;
  static void fields(auto& field) {
    field("watched", &SeatState::watched);
    field("character", &SeatState::character);
    field("own_score", &SeatState::own_score);
    field("rewind_off", &SeatState::rewind_off);
    field("last_shot", &SeatState::last_shot);
    field("fogged", &SeatState::fogged);
    field("vantage", &SeatState::vantage);
    field("seconds_to_wait", &SeatState::seconds_to_wait, {0, spectator_delay_seconds});
    field("partner", &SeatState::partner);
    field("chain", &SeatState::chain);
  }
};

struct SnapshotHeader {
  MatchNumber match = 0;
  Sequence sequence = 0;
  Tick tick = 0;  ///< The state is as it was before this tick's step.
  /// The server's tick when a packet of commands came, less that packet's stamp: the largest since the last
  /// snapshot.
  std::optional<Tick> arrival_offset;

  static void fields(auto& field) {
    field("match", &SnapshotHeader::match);
    field("sequence", &SnapshotHeader::sequence);
    field("tick", &SnapshotHeader::tick, tick_limits);
    field("arrival_offset", &SnapshotHeader::arrival_offset, {-last_tick, last_tick});
  }
};

/// All that one client may be told at one tick, quantised. Whatever is left out here never reaches it.
struct SnapshotSource {
  std::optional<Bytes> live_state;  ///< In every snapshot of a live game, and in none of any other.
  Offers<SeatState> seats;
  Offers<DoorState> doors;           ///< Only those that have changed.
  Offers<FigureLog::Entry> figures;  ///< By `ActorId`, as are the chains.
  Offers<SeenChain> chains;
  Offers<SeenGrenade> grenades;  ///< By pool slot, as are the rest.
  Offers<Smoke> smokes;
  Offers<SeenBullet> bullets;
  Offers<Entity> entities;
  std::vector<Event> events;  ///< Most wanted first. Those that do not fit are never sent.
};

class SnapshotWriter {
 public:
  /// Fills in the header's sequence. The bytes fit one datagram, and are good until the next call.
  ByteSpan write(SnapshotHeader header, const SnapshotSource& source);
  /// Of the last one written.
  Sequence sequence() const { return sequence_; }
  /// Ignores acknowledgements that are stale, or of packets that were never sent.
  void acknowledge(const Acks& acks);

 private:
  BitWriter writer_;
  Sequence sequence_ = 0;
  Acks acks_;
  LiveStream live_;
  DeltaSender<SeatState> seats_;
  DeltaSender<DoorState> doors_{Absence::unchanged};
  DeltaSender<FigureLog::Entry> figures_;
  DeltaSender<SeenGrenade> grenades_;
  DeltaSender<Smoke> smokes_;
  DeltaSender<SeenBullet> bullets_;
  DeltaSender<SeenChain> chains_;
  DeltaSender<Entity> entities_;
};

/// What one datagram changed. A seat that it leaves out is still as it was.
struct Snapshot {
  SnapshotHeader header;
  std::optional<Bytes> live_state;
  std::vector<DeltaUpdate<SeatState>> seats;
  std::vector<DeltaUpdate<DoorState>> doors;
  std::vector<DeltaUpdate<Figure>> figures;
  std::vector<DeltaUpdate<SeenGrenade>> grenades;
  std::vector<DeltaUpdate<Smoke>> smokes;
  std::vector<DeltaUpdate<SeenBullet>> bullets;
  std::vector<DeltaUpdate<SeenChain>> chains;
  std::vector<DeltaUpdate<Entity>> entities;
  std::vector<Event> events;
};

class SnapshotReader {
 public:
  /// Says whether a live game's state is sound.
  using Vetter = std::function<bool(ByteSpan)>;

  /// `vet` is given if, and only if, the game is live.
  SnapshotReader(const Setting& setting, MatchNumber match, std::size_t seats, Vetter vet = {})
      : setting_(setting), match_(match), seat_count_(seats), vet_(std::move(vet)) {}

  /// None for a snapshot that was overtaken or is of another match, and an error for a damaged one. Neither
  /// changes anything.
  Result<std::optional<Snapshot>> read(ByteSpan datagram);
  const Acks& acks() const { return acks_; }

 private:
  Setting setting_;
  MatchNumber match_;
  std::size_t seat_count_;
  Vetter vet_;
  Acks acks_;
  Tick tick_ = 0;
  LiveStream live_;
  DeltaReceiver<SeatState> seats_;
  DeltaReceiver<DoorState> doors_;
  DeltaReceiver<Figure> figures_;
  DeltaReceiver<SeenGrenade> grenades_;
  DeltaReceiver<Smoke> smokes_;
  DeltaReceiver<SeenBullet> bullets_;
  DeltaReceiver<SeenChain> chains_;
  DeltaReceiver<Entity> entities_;
};

}  // namespace shackle
