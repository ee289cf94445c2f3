#pragma once

#include "shackle/core/laps.hpp"
#include "shackle/net/link.hpp"
#include "shackle/replication/attention.hpp"
#include "shackle/replication/bulletin.hpp"
#include "shackle/replication/commands.hpp"
#include "shackle/replication/lag_gauge.hpp"
#include "shackle/replication/loss_gauge.hpp"
#include "shackle/replication/snapshot.hpp"
#include "shackle/replication/spectating.hpp"

namespace shackle {

/// What one client is told of one match. Every choice of what it may know is made here.
class Feed {
 public:
  /// One actor for each of the client's seats; none to spectate.
  Feed(MatchNumber match, std::span<const ActorId> actors, const Tables& tables);

  void set_access(const Access& access) { access_ = access; }
  bool shows_the_past() const { return access_.kind == Access::Kind::past; }

  // A snapshot takes these four in order. `publish` does the first two for all of a bulletin's feeds.
  /// Chooses whom to watch, and posts the fog's lookouts.
  void aim(Bulletin& bulletin);
  /// Writes the news, if there is any, and a snapshot. Different feeds may do this at the same time.
  void write(const Bulletin& bulletin);
  /// The first call starts the match for the client.
  void send_news(Link& link) const;
  void send_snapshot(Link& link) const { link.send(Channel::unreliable, snapshot_); }

  /// Takes the acknowledgements and the stamp of a packet that came when the world was at `now`.
  void hear(const CommandPacket& packet, Tick now);
  void watch_next(const World& world, const WatchNext& wish);
  /// Whether the last snapshot was meant to hold this actor's position.
  bool sends(ActorId actor) const { return sent_.has(actor); }
  const LagGauge& lag() const { return lag_; }
  LossGauge& loss() { return loss_; }

 private:
  struct Seat {
    ActorId self;
    ActorId watched;
  };

  /// A door that has moved, unknown to the client.
  struct SecretDoor {
    DoorId door;
    Skyline::Ridge ridge = 0;
    Sequence next_look = 0;
    SightMemory memory{};
  };

  bool blind() const { return access_.kind == Access::Kind::blind; }
  bool team_only() const { return access_.kind == Access::Kind::guarded || blind(); }
  /// Whose team a seat follows. One that only watches shares a screen with the client's other seats.
  ActorId side_of(const Seat& seat) const;
  bool watches(ActorId actor) const;
  bool must_arrive(const EventRoute& route) const;
  /// From the nearest watched character.
  float distance_to(Vec3 position) const {
    float nearest = std::numeric_limits<float>::infinity();
    for (const Attention& viewpoint : viewpoints_)
      nearest = std::min(nearest, length_squared(viewpoint.position - position));
    return std::sqrt(nearest);
  }
  static std::size_t snapshots_between_looks(const Bulletin& bulletin, float distance);
  /// Whether to look for a hidden thing in this snapshot. `index` spreads them.
  bool its_turn(const Bulletin& bulletin, std::size_t index, Vec3 position) const;

  void post_lookouts(Bulletin& bulletin);
  /// Adds an event, or as much of it as the client may know.
  void tell(const Censor& censor, const RoutedEvent& event, std::vector<Event>& told) const;
  News gather_news(const Bulletin& bulletin, const Censor& censor);
  std::optional<ShotReport> last_shot_of(const Bulletin& bulletin, const Seat& seat) const;
  void gather_seats(const Bulletin& bulletin);

  // What else is in a snapshot: see feed_things.cpp.
  bool may_know_of(const Bulletin& bulletin, SecretDoor& secret) const;
  void gather_doors(const Bulletin& bulletin);
  float rate_of_enemy_at(Vec3 position) const;
  void gather_figures(const Bulletin& bulletin);
  void gather_grenades(const Bulletin& bulletin, const Censor& censor);
  void gather_smokes(const Bulletin& bulletin);
  void gather_entities(const World& world);
  void gather_events(const Bulletin& bulletin, const Censor& censor);

  // Chains and slow bullets: see feed_pairs.cpp.
  void add_partner(const World& world, const Seat& seat, SeatState& state) const;
  void gather_chains(const Bulletin& bulletin);
  /// From where the client may first know of it. None if that is not yet.
  std::optional<SeenBullet> first_sight_of(const Bulletin& bulletin, const Projectile& bullet) const;
  void gather_bullets(const Bulletin& bulletin);

  MatchNumber match_;
  FixedVector<Seat, max_local_seats> seats_;
  Access access_;
  std::optional<Tick> arrival_offset_;
  SnapshotSource source_;
  SnapshotWriter writer_;
  LagGauge lag_;
  LossGauge loss_;

  // For the snapshot that is being written.
  bool fogged_ = false;
  FixedVector<ActorId, max_local_seats> watched_;
  FixedVector<Attention, max_local_seats> viewpoints_;  ///< Of each seat's watched character.
  std::vector<ActorId> lookouts_;                       ///< Those whose eyes count.
  ActorSet teammates_;
  ActorSet known_;
  ActorSet sent_;
  std::vector<std::pair<float, const RoutedEvent*>> wanted_events_;
  Bytes news_;  ///< Empty if there is none.
  ByteSpan snapshot_;

  // What the client has been told.
  Bulletin::Edition edition_ = 0;  ///< Of the last snapshot.
  ItemInterest items_;
  bool outcome_told_ = false;
  Bulletin::Edition doors_edition_ = 0;
  std::vector<DoorState> doors_;
  std::vector<SecretDoor> secret_doors_;
};

/// Refreshes the bulletin and has each feed write its snapshot, for the caller to send.
void publish(Bulletin& bulletin, std::span<Feed* const> feeds, const Workers& workers = {},
             const Laps& laps = {});

}  // namespace shackle
