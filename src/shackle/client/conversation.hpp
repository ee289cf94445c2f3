#pragma once

#include <set>
#include <span>
#include <vector>

#include "shackle/replication/rooms.hpp"

namespace shackle {

/// What a client has been told by the people in its room: chat lines and map pings, each with its age.
class Conversation {
 public:
  /// The oldest make way.
  static constexpr std::size_t max_lines = 100;
  static constexpr double ping_seconds = 10;

  struct Line : ChatLine {
    double age_seconds = 0;
  };
  struct Ping : MapPing {
    double age_seconds = 0;
  };

  /// Oldest first.
  std::span<const Line> lines() const { return lines_; }
  /// Those of the last `ping_seconds`, oldest first: each player's latest of each kind. `by` is a valid seat.
  std::span<const Ping> pings() const { return pings_; }
  /// These count all that have arrived in this room, so that a caller can sound each new one.
  int lines_heard() const { return lines_heard_; }
  int pings_heard() const { return pings_heard_; }

  bool muted(const std::string& name) const { return muted_.contains(name); }
  /// Drops what that person has said, and will say.
  void set_muted(const std::string& name, bool muted);

  void add(const ChatLine& line);
  void add(const MapPing& ping);
  void advance(double seconds);
  void forget_pings() { pings_.clear(); }

 private:
  std::vector<Line> lines_;
  std::vector<Ping> pings_;
  std::set<std::string> muted_;
  int lines_heard_ = 0;
  int pings_heard_ = 0;
};

}  // namespace shackle
