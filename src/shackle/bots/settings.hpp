#pragma once

#include <algorithm>

#include "shackle/core/complaints.hpp"
#include "shackle/nav/nav_link.hpp"

namespace shackle {

/// Picks one of the `Skill`s of `BotSettings`.
enum class SkillLevel : std::uint8_t { easy, normal, hard };
constexpr auto names_of(SkillLevel /*tag*/) { return names("easy", "normal", "hard"); }

/// How good a bot is. Angles are in degrees.
struct Skill {
  float reaction_seconds = 0.45F;  ///< From first sight to acting on it. Under 0.2 is not human.
  float sight_metres = 90;
  float turn_speed = 320;         ///< Degrees a second, at the most.
  float aim_error = 1.5F;         ///< How far a settled aim wanders.
  float first_aim_error = 5;      ///< Added on a new target, and dying away.
  float settle_seconds = 0.9F;    ///< For that to fall to about a third.
  float tracking_seconds = 0.1F;  ///< How far the aim trails a moving target. At 0, dodging is useless.
  float recoil_control = 0.6F;    ///< The share of recoil that it pulls against.
  float burst_seconds = 0.6F;
  float pause_seconds = 0.5F;   ///< Between bursts.
  float strafe_chance = 0.6F;   ///< Of moving, against standing, for each second or so of a fight.
  float cover_chance = 0.7F;    ///< That it thinks of cover when hurt or reloading.
  float grenade_chance = 0.3F;  ///< That it throws, each time there is a good moment.
  float dodge_chance = 0.5F;    ///< That it dodges a slow bullet which it has had time to see.

  static void fields(auto& field) {
    field("reaction_seconds", &Skill::reaction_seconds, {0, 5});
    field("sight_metres", &Skill::sight_metres, {1, 500});
    field("turn_speed", &Skill::turn_speed, {30, 3600});
    field("aim_error", &Skill::aim_error, {0, 30});
    field("first_aim_error", &Skill::first_aim_error, {0, 45});
    field("settle_seconds", &Skill::settle_seconds, {0.05, 10});
    field("tracking_seconds", &Skill::tracking_seconds, {0, 1});
    field("recoil_control", &Skill::recoil_control, {0, 1});
    field("burst_seconds", &Skill::burst_seconds, {0.05, 10});
    field("pause_seconds", &Skill::pause_seconds, {0, 10});
    field("strafe_chance", &Skill::strafe_chance, {0, 1});
    field("cover_chance", &Skill::cover_chance, {0, 1});
    field("grenade_chance", &Skill::grenade_chance, {0, 1});
    field("dodge_chance", &Skill::dodge_chance, {0, 1});
  }
};

/// What every bot can notice.
struct Senses {
  float field_of_view = 130;    ///< In degrees, from edge to edge.
  float crouched_share = 0.6F;  ///< Of the sight range, at which a crouching figure is noticed.
  float shot_metres = 80;       ///< How far a shot is heard.
  float step_metres = 9;        ///< How far upright steps are heard.
  float item_metres = 18;       ///< How far an item is recognised.
  float memory_seconds = 10;    ///< How long an enemy that is out of sight is kept in mind.

  static void fields(auto& field) {
    field("field_of_view", &Senses::field_of_view, {10, 360});
    field("crouched_share", &Senses::crouched_share, {0, 1});
    field("shot_metres", &Senses::shot_metres, {0, 500});
    field("step_metres", &Senses::step_metres, {0, 100});
    field("item_metres", &Senses::item_metres, {1, 50});
    field("memory_seconds", &Senses::memory_seconds, {1, 120});
  }
};

/// What every bot prefers.
struct Tactics {
  float timid_metres =
      7;  ///< A bot with no boldness starts a fight only this near. High empties a match early.
  float boldness_to_people = 0.6F;  ///< The least that it has against a person, whatever the pace.
  float heal_below = 0.75F;         ///< The share of its health under which it heals when left in peace.
  float hide_below = 0.4F;          ///< The share under which it breaks off a fight.
  float team_metres = 25;           ///< How far it strays from its team's leader.
  float spare_seconds = 20;  ///< How early it means to reach safety. Low, and fights on the way kill it.
  /// Loot that takes a climb seems this share as far off, since fewer can have got there first.
  float roof_share = 0.4F;
  float pursuing_boldness = 0.25F;  ///< Above this it goes after an enemy that has ducked out of line.
  float hunting_boldness = 0.5F;    ///< From this it makes for noises, instead of keeping away.
  /// It closes in until a weapon does this share of what it does point-blank. At 0, only the longest matter.
  float closing_share = 0.6F;
  float throwing_metres = 30;  ///< How far off it thinks of a grenade.

  static void fields(auto& field) {
    field("timid_metres", &Tactics::timid_metres, {0, 500});
    field("boldness_to_people", &Tactics::boldness_to_people, {0, 1});
    field("heal_below", &Tactics::heal_below, {0, 1});
    field("hide_below", &Tactics::hide_below, {0, 1});
    field("team_metres", &Tactics::team_metres, {5, 500});
    field("spare_seconds", &Tactics::spare_seconds, {0, 600});
    field("roof_share", &Tactics::roof_share, {0.1, 1});
    field("pursuing_boldness", &Tactics::pursuing_boldness, {0, 1});
    field("hunting_boldness", &Tactics::hunting_boldness, {0, 1});
    field("closing_share", &Tactics::closing_share, {0, 1});
    field("throwing_metres", &Tactics::throwing_metres, {0, 100});
  }
};

/// How a game that thins its players out sets the bots' boldness. Times are shares of the match's longest.
struct Pace {
  float looting_share = 0.14F;    ///< Until then, everyone would rather find gear than a fight.
  float equipped_share = 0.335F;  ///< By then that no longer holds anyone back.
  float finish_share = 0.92F;     ///< When the even thinning-out that bots keep to would leave nobody.
  /// Boldness runs from none to all as the living go from this share under the even count to this share over.
  float tolerance = 0.3F;
  float least_boldness = 0;  ///< Once equipped, however far the match is ahead of its pace.

  void prepare(Complaints& complaints) const {
    if (equipped_share <= looting_share) complaints.add("equipped_share", "expected more than looting_share");
  }
  static void fields(auto& field) {
    field("looting_share", &Pace::looting_share, {0, 1});
    field("equipped_share", &Pace::equipped_share, {0, 1});
    field("finish_share", &Pace::finish_share, {0.1, 2});
    field("tolerance", &Pace::tolerance, {0.01, 1});
    field("least_boldness", &Pace::least_boldness, {0, 1});
  }
};

/// The table `bots`.
struct BotSettings {
  SkillLevel skill = SkillLevel::normal;
  EnumArray<SkillLevel, Skill> skills;
  Senses senses;
  Tactics tactics;
  Pace pace;
  std::optional<Physique> physique;  ///< Of every bot. With none, each draws one by `physique_shares`.
  EnumArray<Physique, float> physique_shares{{1, 1, 1}};
  LinkCosts link_metres = default_link_costs;

  void prepare(Complaints& complaints) const {
    if (std::ranges::max(physique_shares.values) <= 0)
      complaints.add("physique_shares", "expected at least one share above 0");
  }
  static void fields(auto& field) {
    field("skill", &BotSettings::skill);
    field("skills", &BotSettings::skills);
    field("senses", &BotSettings::senses);
    field("tactics", &BotSettings::tactics);
    field("pace", &BotSettings::pace);
    field("physique", &BotSettings::physique);
    field("physique_shares", &BotSettings::physique_shares, {0, 1000});
    field("link_metres", &BotSettings::link_metres, {0, 1000});
  }
};

}  // namespace shackle
