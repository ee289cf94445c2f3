#pragma once

#include "shackle/client/bullet_flights.hpp"
#include "shackle/client/client.hpp"
#include "shackle/client/command_sampler.hpp"
#include "shackle/client/live_game.hpp"
#include "shackle/client/match_clock.hpp"
#include "shackle/client/predictor.hpp"
#include "shackle/client/replica.hpp"
#include "shackle/client/sight_filter.hpp"

namespace shackle {

/// A client's side of one match: it joins what the server has said to what it predicts, for each seat's view.
class ClientMatch {
 public:
  /// `actors` are checked already: a seat of the match, or none, for each of the client's.
  ClientMatch(const Setting& setting, std::unique_ptr<SharedRules> rules, MatchNumber number,
              std::span<const ActorId> actors, bool autopilot);
  ClientMatch(const ClientMatch&) = delete;
  ClientMatch& operator=(const ClientMatch&) = delete;

  Status take_news(const News& news);
  void take_snapshot(ByteSpan datagram);
  /// Runs one frame, after whatever has arrived was taken.
  void advance(double seconds, std::span<const Command> commands, Link& link);
  /// A frame of a pause: no time passes, and the last frame's events do not happen again.
  void stand_still();

  /// Null until a snapshot has come.
  const WorldView* view(std::size_t seat) const {
    return showing_ && seat < seats_.size() ? &seats_[seat].view : nullptr;
  }
  /// The tick that the next command will name.
  Tick next_tick() const { return predictor_.tick(); }
  const ClientStats& stats() const { return stats_; }

 private:
  struct Seat {
    CommandSampler sampler;
    SightFilter filter;
    BulletFlights bullets;
    WorldView view;
  };

  void reconcile();
  void count(const Predictor::Reconciled& reconciled);
  bool predicts_a_seat() const;
  void predict();
  /// The time of whatever is predicted, on this frame.
  double predicted_tick() const;
  void announce_deeds(std::size_t seat, const Deeds& deeds, Tick tick);
  void send_commands(Link& link);
  void fill_view(std::size_t seat, std::span<const Event> events, double seconds);
  void run_live_game(LiveGame& game);
  /// Of the seat's team: its own, those of the other seats, and their partners'.
  void show_predicted_figures(WorldView& view) const;
  void show_chains(WorldView& view) const;
  Figure own_figure(std::size_t seat) const;
  /// Where a predicted character is on this frame.
  Pose pose_between(const Character& before, const Character& now, Vec3 error) const;

  Setting setting_;
  std::unique_ptr<SharedRules> rules_;
  MatchNumber number_;
  bool autopilot_;
  std::vector<Seat> seats_;
  std::optional<LiveGame> live_;  ///< None unless the game is live.
  SnapshotReader reader_;
  Replica replica_;
  Predictor predictor_;
  MatchClock clock_;
  Bytes mode_state_;  ///< As the news has left it.
  bool showing_ = false;
  bool fresh_snapshot_ = false;
  std::optional<Tick> first_unsent_;  ///< None until prediction starts.
  ClientStats stats_;
};

}  // namespace shackle
