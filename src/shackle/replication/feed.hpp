#pragma once

#include "shackle/net/link.hpp"
#include "shackle/replication/bulletin.hpp"
#include "shackle/replication/commands.hpp"
#include "shackle/replication/lag_gauge.hpp"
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

  /// Sends the news, if there is any, and a snapshot. The first call starts the match for the client.
  void send(const Bulletin& bulletin, Link& link);

  /// Takes the acknowledgements and the stamp of a packet that came when the world was at `now`.
  void hear(const CommandPacket& packet, Tick now);
  void watch_next(const World& world, const WatchNext& wish);
  /// Whether the last snapshot was meant to hold this actor's position.
  bool sends(ActorId actor) const {
    return actor.index() < source_.figures.size() && source_.figures[actor.index()];
  }
  const LagGauge& lag() const { return lag_; }

 private:
  struct Seat {
    ActorId self;
    ActorId watched;
  };

  bool blind() const { return access_.kind == Access::Kind::blind; }
  bool team_only() const { return access_.kind == Access::Kind::guarded || blind(); }
  /// Whose team a seat follows. One that only watches shares a screen with the client's other seats.
  ActorId side_of(const Seat& seat) const;
  bool watches(ActorId actor) const;
  bool must_arrive(const EventRoute& route) const;
  /// From the nearest watched character.
  float distance_to(const World& world, Vec3 position) const;
  void choose_whom_to_watch(const Bulletin& bulletin);
  void lift_fog(const Bulletin& bulletin);
  /// Adds an event, or as much of it as the client may know.
  void tell(const Bulletin& bulletin, const Event& event, std::vector<Event>& told) const;
  Censor censor(const Bulletin& bulletin) const {
    return {bulletin.world, bulletin.fog->sight(), known_, watched_};
  }
  bool may_know_of(const Bulletin& bulletin, DoorId door) const;
  News gather_news(const Bulletin& bulletin);
  std::optional<ShotReport> last_shot_of(const Bulletin& bulletin, const Seat& seat) const;
  void gather_seats(const Bulletin& bulletin);
  void gather_doors(const Bulletin& bulletin);
  void gather_figures(const Bulletin& bulletin);
  void gather_grenades_and_smokes(const Bulletin& bulletin);
  void gather_entities(const World& world);
  void gather_events(const Bulletin& bulletin);

  // Chains and slow bullets: see feed_pairs.cpp.
  void add_partner(const World& world, const Seat& seat, SeatState& state) const;
  void gather_chains(const Bulletin& bulletin);
  /// From where the client may first know of it. None if that is not yet.
  std::optional<SeenBullet> first_sight_of(const Bulletin& bulletin, const Projectile& bullet) const;
  void gather_bullets(const Bulletin& bulletin);

  MatchNumber match_;
  FixedVector<Seat, max_local_seats> seats_;
  Access access_;
  bool started_ = false;
  std::optional<Tick> arrival_offset_;
  SnapshotSource source_;
  SnapshotWriter writer_;
  LagGauge lag_;

  // For the snapshot that is being written.
  bool fogged_ = false;
  FixedVector<ActorId, max_local_seats> watched_;
  std::vector<ActorId> lookouts_;  ///< Those whose eyes count.
  std::vector<bool> known_;        ///< By `ActorId`.

  // What the client has been told reliably.
  std::vector<std::optional<Player>> players_;
  std::optional<Bytes> mode_state_;
  ItemInterest items_;
  bool outcome_told_ = false;
};

}  // namespace shackle
