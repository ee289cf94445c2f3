#pragma once

#include <span>

#include "shackle/server/guest.hpp"

namespace shackle {

/// Who is in a room, and what they have chosen for its next match.
class Roster {
 public:
  /// Of the people who are here and will play.
  struct Readiness {
    int players = 0;
    int ready = 0;
  };

  /// If it is `owned`, that is by whoever has been in it longest.
  Roster(RoomInfo info, bool owned) : info_(std::move(info)), owned_(owned) {}

  /// Places that are kept for dropped spectators make way for newcomers.
  bool has_room_for(std::size_t people) const;
  /// There must be room. Its people get names unlike each other's, anyone's here, and those that are `taken`.
  Guest& add(Caller caller, std::vector<std::string> taken);
  /// Null if no guest has it.
  Guest* holder_of(const Ticket& ticket);
  /// Forgets the guests that have gone, and shares out the teams' free places: people fill one team before
  /// the next, so that friends play together. Nobody who is away has a place.
  void settle();
  /// Until the next `settle`, gives places back to those who had them and went away after this time.
  void count_in_those_away_since(double time);

  void choose(Guest& guest, const ChooseTeam& choice);
  static void choose(Guest& guest, const ChooseBody& choice);
  static void choose(Guest& guest, const SetReady& choice);
  void clear_readiness();

  const RoomInfo& info() const { return info_; }
  /// In order of arrival.
  std::span<Guest> guests() { return guests_; }
  std::span<const Guest> guests() const { return guests_; }
  std::vector<Member> members() const;
  int people_present() const;
  Readiness readiness() const;

 private:
  /// By team.
  std::vector<int> free_places() const;
  std::size_t count_people(bool (*counts)(const Guest&)) const;

  RoomInfo info_;
  bool owned_;
  std::vector<Guest> guests_;
};

}  // namespace shackle
