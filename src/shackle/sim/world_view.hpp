#pragma once

#include <string>
#include <vector>

#include "shackle/sim/mode.hpp"
#include "shackle/sim/seen_things.hpp"

namespace shackle {

/// What everyone is told of a character's health.
enum class Life : std::uint8_t { standing, downed, dead };
constexpr auto names_of(Life /*tag*/) { return names("standing", "downed", "dead"); }

inline Life life_of(const Character& character) {
  if (character.standing()) return Life::standing;
  return character.alive() ? Life::downed : Life::dead;
}

/// What everyone knows about a seat, wherever its character is.
struct Player {
  std::string name;
  bool bot = false;
  Team team = 0;
  Life life = Life::standing;
  int kills = 0;

  bool operator==(const Player&) const = default;
  static void fields(auto& field) {
    field("name", &Player::name, at_most(64));
    field("bot", &Player::bot);
    field("team", &Player::team);
    field("life", &Player::life);
    field("kills", &Player::kills, {0, 65535});
  }
};

/// An item on the ground, as a client knows it.
struct SeenItem {
  ItemHandle handle;
  GroundItem item;

  bool operator==(const SeenItem&) const = default;
  static void fields(auto& field) {
    field("handle", &SeenItem::handle);
    field("item", &SeenItem::item);
  }
};

/// A grenade, as a client knows it.
struct SeenGrenade {
  ItemId item;
  Vec3 position{0};

  bool operator==(const SeenGrenade&) const = default;
  static void fields(auto& field) {
    field("item", &SeenGrenade::item);
    field("position", &SeenGrenade::position, position_limits);
  }
};

/// Which time of a match a screen shows.
enum class Vantage : std::uint8_t {
  live,
  waiting,  ///< Live, but with no enemies, until there is a past for this spectator to watch.
  behind,   ///< As a spectator who could otherwise tell players what it sees.
  replay,
};
constexpr auto names_of(Vantage /*tag*/) { return names("live", "waiting", "behind", "replay"); }

inline constexpr int spectator_delay_seconds = 30;

/// What one seat's screen shows on one frame. The client fills it; drawing, sound and the HUD read nothing
/// else. Every id in it is valid, or none where its field allows that.
struct WorldView {
  Setting setting;
  const SharedRules* rules = nullptr;  ///< A game's view knows its own type of them.

  float tick =
      0;  ///< The predicted moment, between ticks: of one's own character, doors, the plane and the zone.

  Vantage vantage = Vantage::live;
  int seconds_to_wait = 0;  ///< While `waiting`.

  ActorId self;     ///< None for a spectator with no seat.
  ActorId watched;  ///< Whom the camera follows: oneself while alive.
  /// The watched character's whole state: predicted if it is one's own, else as last sent. Draw its figure
  /// instead of its position, which moves in whole ticks.
  Character character;
  Score own_score;          ///< Of `self`, also while watching another.
  bool rewind_off = false;  ///< The ping is over the server's limit, so shots are judged in its present.
  std::optional<ShotReport> last_shot;  ///< While commands ask for it. Its ids are not checked.

  std::vector<Player> players;  ///< By `ActorId`.
  /// By `ActorId`, smooth; none for enemies that are out of the watched team's sight.
  std::vector<std::optional<Figure>> figures;
  /// The same for those that are sent but out of sight. They are heard, and never shown.
  std::vector<std::optional<Figure>> unseen;
  std::vector<DoorState> doors;  ///< By `DoorId`.
  std::vector<SeenItem> items;   ///< Those nearby.
  std::vector<SeenGrenade> grenades;
  std::vector<Smoke> smokes;
  std::vector<Entity> entities;      ///< Those nearby, smooth, at the time of the figures.
  std::vector<ShownBullet> bullets;  ///< The slow ones, at `tick`.
  std::vector<ShownChain> chains;    ///< Of which at least one end is on show.
  std::vector<Event> events;         ///< New since the frame before.
  std::optional<Outcome> outcome;

  const Tables& tables() const { return *setting.tables; }
  const Level& level() const { return *setting.level; }
  LevelSpace space() const { return {*setting.collision, doors, static_cast<Tick>(tick)}; }
  /// Null if that actor is none, or is not on show.
  const Figure* figure(ActorId actor) const {
    return actor.index() < figures.size() && figures[actor.index()] ? &*figures[actor.index()] : nullptr;
  }
  /// Whether on show or not. Null if that actor is none, or is not being sent.
  const Figure* audible_figure(ActorId actor) const {
    return actor.index() < unseen.size() && unseen[actor.index()] ? &*unseen[actor.index()] : figure(actor);
  }
  /// Adds a chain between the figures as they now are, unless neither is on show. `last` may be none.
  void show_chain(ActorId first, ActorId last, std::span<const Vec3> between);
  bool is_teammate(ActorId actor) const {
    return watched && players[actor.index()].team == players[watched.index()].team;
  }
};

}  // namespace shackle
