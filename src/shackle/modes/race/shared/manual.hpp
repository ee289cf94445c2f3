#pragma once

// The race's tables that clients need too.

#include "shackle/gameplay/deck.hpp"
#include "shackle/modes/race/shared/segment.hpp"
#include "shackle/movement/ball.hpp"

namespace shackle::race {

inline constexpr std::size_t most_racers = 4;
inline constexpr std::size_t most_races = 12;
inline constexpr std::size_t most_characters = 24;
/// Of anything that a `Racer` counts down.
inline constexpr double longest_spell_seconds = 4;

struct EnergySettings {
  float most = 10;
  float at_start = 2;
  float per_second = 0.2F;
  float behind_share = 3;  ///< Of that trickle, for one who is `behind_metres` or more after the leader.
  float behind_metres = 60;
  float in_pickup = 1;
  float reach = 0.7F;           ///< From a ball's surface to a pick-up.
  float regrow_seconds = 0.6F;  ///< Long, and the leader leaves nothing for the rest.

  static void fields(auto& field) {
    using S = EnergySettings;
    field("most", &S::most, {1, 100});
    field("at_start", &S::at_start, {0, 100});
    field("per_second", &S::per_second, {0, 100});
    field("behind_share", &S::behind_share, {1, 100});
    field("behind_metres", &S::behind_metres, {1, 1000});
    field("in_pickup", &S::in_pickup, {0, 100});
    field("reach", &S::reach, {0, 10});
    field("regrow_seconds", &S::regrow_seconds, {0.1, longest_spell_seconds});
  }
};

struct FallSettings {
  float metres = 5;  ///< Below the road, at which a ball has fallen.
  float away_seconds = 0.5F;
  float speed = 10;           ///< At which it is put back. Low, and it cannot clear the jump that it fell at.
  float safe_seconds = 1.5F;  ///< For which balls and cards then pass through it.
  float stuck_seconds = 3;    ///< One that pushes forward in vain for this long is put back too.

  static void fields(auto& field) {
    field("metres", &FallSettings::metres, {2, 50});
    field("away_seconds", &FallSettings::away_seconds, {0.05, longest_spell_seconds});
    field("speed", &FallSettings::speed, {0, 40});
    field("safe_seconds", &FallSettings::safe_seconds, {0, longest_spell_seconds});
    field("stuck_seconds", &FallSettings::stuck_seconds, {1, longest_spell_seconds});
  }
};

struct RaceSettings {
  std::vector<std::string> tracks;  ///< One for each race. With several, it is a cup.
  std::array<int, most_racers> points{10, 6, 3, 1};
  float choosing_seconds = 30;  ///< How long those who have chosen a character wait for the rest.
  /// With nobody choosing, or the leader gaining nothing, for this long, that wait or the closing one begins.
  /// So idle players cannot hold a room.
  float idle_seconds = 60;
  float countdown_seconds = 3;
  float closing_seconds = 20;  ///< From the winner's finish until the rest are placed where they are.
  float standings_seconds = 8;
  float sight_metres = 220;  ///< Of track that lies ahead of the leader.
  float leash_metres = 120;  ///< One who is well over this far behind the leader is brought up to it.
  float booster_speed = 25;
  EnergySettings energy;
  FallSettings fall;

  void prepare(Complaints& complaints) const {
    if (tracks.empty()) complaints.add("tracks", "expected at least one");
  }
  static void fields(auto& field) {
    using S = RaceSettings;
    field("tracks", &S::tracks, at_most(most_races));
    field("points", &S::points, {0, 80});
    field("choosing_seconds", &S::choosing_seconds, {0, 3600});
    field("idle_seconds", &S::idle_seconds, {1, 3600});
    field("countdown_seconds", &S::countdown_seconds, {0, 60});
    field("closing_seconds", &S::closing_seconds, {0, 600});
    field("standings_seconds", &S::standings_seconds, {0, 600});
    field("sight_metres", &S::sight_metres, {60, 300});
    field("leash_metres", &S::leash_metres, {60, 200});
    field("booster_speed", &S::booster_speed, {1, 60});
    field("energy", &S::energy);
    field("fall", &S::fall);
  }
};

/// When a bot plays a card.
enum class Occasion : std::uint8_t {
  any,
  clear_road,
  obstacle_ahead,
  rival_near,
  rival_behind,
  rival_ahead,
  danger
};
constexpr auto names_of(Occasion /*tag*/) {
  return names("any", "clear_road", "obstacle_ahead", "rival_near", "rival_behind", "rival_ahead", "danger");
}

struct Ability;

struct CardKind {
  std::string label;
  std::string blurb;
  std::string icon;
  std::string look;  ///< A row of `data/looks/race.toml`.
  Colour colour;
  std::string ability;  ///< A file of `shared/abilities`, which says what the three numbers mean to it.
  float power = 1;
  float metres = 0;
  float lasting_seconds = 0;
  float cost = 3;
  float seconds = 1;  ///< For which it is active.
  Occasion occasion = Occasion::any;

  const Ability* does = nullptr;  ///< Derived, by `Rules::adopt`.

  static void fields(auto& field) {
    field("label", &CardKind::label, required(at_most(16)));
    field("blurb", &CardKind::blurb, at_most(120));
    field("icon", &CardKind::icon, required(at_most(64)));
    field("look", &CardKind::look, required(at_most(64)));
    field("colour", &CardKind::colour, required());
    field("ability", &CardKind::ability, required(at_most(64)));
    field("power", &CardKind::power, {0, 60});
    field("metres", &CardKind::metres, {0, 300});
    field("lasting_seconds", &CardKind::lasting_seconds, {0, longest_spell_seconds});
    field("cost", &CardKind::cost, required({0, 100}));
    field("seconds", &CardKind::seconds, required({0.02, 30}));
    field("occasion", &CardKind::occasion);
  }
};
using CardId = Id<CardKind>;

/// A character. They all roll alike, and differ by their decks.
struct Persona {
  std::string name;
  std::string description;
  std::string icon;
  std::string shell;   ///< A model, 1 m in radius around its origin. It rolls.
  std::string figure;  ///< A model that stays upright inside that.
  Colour colour;
  std::vector<std::string> deck;
  bool shuffle = false;

  static void fields(auto& field) {
    field("name", &Persona::name, required(at_most(16)));
    field("description", &Persona::description, required(at_most(160)));
    field("icon", &Persona::icon, required(at_most(64)));
    field("shell", &Persona::shell, required(at_most(64)));
    field("figure", &Persona::figure, required(at_most(64)));
    field("colour", &Persona::colour, required());
    field("deck", &Persona::deck, required(at_most(most_cards_a_deck)));
    field("shuffle", &Persona::shuffle);
  }
};
using PersonaId = Id<Persona>;

/// What players are shown of a level.
struct Venue {
  std::string label;
  std::string look;  ///< A row of `data/looks/race.toml`: its sky, its colours and its scenery.
  float metres = 0;  ///< About how long it is.

  static void fields(auto& field) {
    field("label", &Venue::label, at_most(32));
    field("look", &Venue::look, at_most(64));
    field("metres", &Venue::metres, {1, 1e7});
  }
};

/// Each under its file's name.
struct Manual {
  RaceSettings race;
  BallSettings ball;
  Catalogue<CardKind> cards;
  Catalogue<Persona> characters;

  void prepare(Complaints& complaints) const {
    if (characters.empty()) complaints.add("characters", "expected at least one");
    for (const PersonaId id : characters.ids()) {
      for (const std::string& card : characters[id].deck)
        complaints.resolve("characters." + characters.name(id) + ".deck", "card", card, cards);
    }
  }
  static void fields(auto& field) {
    field("race", &Manual::race);
    field("ball", &Manual::ball);
    field("cards", &Manual::cards, at_most(most_card_kinds));
    field("characters", &Manual::characters, at_most(most_characters));
  }
};

/// The level's annex. It holds every segment, and nothing of the order that they will come in.
struct Plan {
  Manual manual;
  Catalogue<Segment> segments;
  std::vector<Venue> venues;  ///< One for each race.

  void prepare(Complaints& complaints) const {
    if (venues.size() != manual.race.tracks.size()) complaints.add("venues", "expected one for each race");
  }
  static void fields(auto& field) {
    field("manual", &Plan::manual);
    field("segments", &Plan::segments, at_most(most_segments));
    field("venues", &Plan::venues, at_most(most_races));
  }
};

}  // namespace shackle::race
