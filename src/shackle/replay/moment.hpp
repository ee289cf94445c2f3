#pragma once

// What the tracks of a frame mean: the way from a world to frames, and from frames back to today's structs.

#include "shackle/replay/frames.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::replay {

/// What characters' floats are rounded to: 8 mm, and far less than can be seen of any other.
inline constexpr double character_step = 1.0 / 128;

/// All that can be seen of a match at one tick. Every id in it is valid.
struct Moment {
  Tick tick = 0;
  std::vector<Player> players;  ///< By `ActorId`, as are the characters.
  std::vector<Character> characters;
  std::vector<DoorState> doors;
  std::vector<std::optional<GroundItem>> items;  ///< By pool slot, as are the grenades and smokes.
  std::vector<std::optional<SeenGrenade>> grenades;
  std::vector<std::optional<Smoke>> smokes;
  std::vector<std::optional<SeenBullet>> bullets;
  std::vector<std::optional<Entity>> entities;
  std::vector<ChainPath> chains;  ///< By the lower `ActorId` of each pair.
  std::vector<Event> events;      ///< Since the frame before.
  std::optional<Outcome> outcome;
  std::optional<Bytes> mode_state;  ///< For today's `SharedRules::read_state`.
};

/// The tracks that this release writes for a game.
Layout layout_for(const SharedRules& rules);

/// Turns a match into frames.
class MomentWriter {
 public:
  /// Borrows both.
  MomentWriter(const World& world, const Mode& mode);

  /// Call after every step.
  void follow();
  /// The present, as a frame that is good until the next call. `players` give names, and who is a bot.
  ByteSpan write(std::span<const Player> players, bool keyframe);

 private:
  template <class T>
  void set(std::size_t track, std::size_t index, const T* value, double exact_step = 0);
  template <class T>
  void set_pool(std::size_t track, const Pool<T>& pool, auto seen_of);
  void set_mode_state();

  const World* world_;
  const Mode* mode_;
  FrameEncoder encoder_;
  std::vector<Event> events_;
  std::optional<Bytes> mode_state_;
  Words words_;
};

/// Turns frames, of this release or another, into moments. Tracks that it does not know are passed over.
class MomentReader {
 public:
  /// `state_form` is today's, and may be null.
  MomentReader(Layout layout, const Setting& setting, const Form* state_form);

  /// Takes in the next frame, or fails the unpacker. That is quick, and leaves `moment` as it was.
  void read_frame(Unpacker& in) { decoder_.read(in); }
  Tick frame_tick() const { return decoder_.tick(); }
  /// Brings `moment` up to the last frame read. After an error it is still safe to use.
  Status update();

  const Moment& moment() const { return moment_; }
  /// The slots of the items that the last `update` changed.
  std::span<const std::size_t> changed_items() const { return changed_items_; }

 private:
  bool update_row(std::string_view track, const Schema& schema, const Words& words, std::size_t index);

  Layout layout_;
  Setting setting_;
  const Form* state_form_;
  FrameDecoder decoder_;
  Moment moment_;
  std::vector<std::size_t> changed_items_;
};

}  // namespace shackle::replay
