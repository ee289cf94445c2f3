#pragma once

#include "shackle/core/fixed_vector.hpp"
#include "shackle/input/couch.hpp"

namespace shackle::input {

inline constexpr std::size_t most_party_seats = 4;

/// Whether somebody has a seat's controls in their hands.
enum class Hold : std::uint8_t {
  held,
  vacant,  ///< No device has taken it yet.
  unplugged,
};

/// The presses that say yes and no on one device. They are not bindings, so no setting can lock a player out.
bool accepts(const Devices& devices);
bool backs_out(const Devices& devices);

/// Which device drives which seat of a split screen. The keyboard counts as one. A lone seat answers to all.
class Party {
 public:
  /// With seats that wait to be taken, or with none, to `gather` some.
  explicit Party(std::size_t seats = 0);

  std::size_t size() const { return seats_.size(); }
  Hold hold(std::size_t seat) const { return seats_[seat].hold; }
  bool on_pad(std::size_t seat) const { return seats_[seat].pad.has_value(); }
  /// Empty for the keyboard, and for a gamepad that gives none.
  std::string_view device_name(std::size_t seat) const { return seats_[seat].device_name; }
  /// Those of a seat that nobody holds are at rest, and so is one on the frame that it is taken.
  const Devices& devices(const Couch& couch, std::size_t seat) const;

  /// Once a frame while players come and go: a device joins by accepting, and leaves by backing out or by
  /// being unplugged. Returns whether a press did either, and so is spent.
  bool gather(const Couch& couch);
  /// Once a frame after that. A gamepad that comes back returns to its seat, and any free device may take an
  /// empty one by accepting. Returns whether a seat has just lost its gamepad.
  bool follow(const Couch& couch);

 private:
  struct Seat {
    Hold hold = Hold::vacant;
    std::optional<PadId> pad{};  ///< None for the keyboard.
    std::string identity{};
    std::string device_name{};
    bool just_taken = false;
  };

  /// Null is the keyboard.
  static Seat held_by(const Gamepad* pad);
  std::optional<std::size_t> seat_of(const Gamepad* pad) const;
  void offer_seat(const Gamepad* pad, const Devices& devices);

  FixedVector<Seat, most_party_seats> seats_;
};

}  // namespace shackle::input
