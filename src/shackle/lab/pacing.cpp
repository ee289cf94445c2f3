#include "shackle/lab/pacing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace shackle::lab {
namespace {

constexpr Tick ticks_per_minute = 60 * ticks_per_second;

}  // namespace

double per_match(double sum, const Pacing& pacing) {
  return std::round(100 * sum / std::max(pacing.matches, 1)) / 100;
}

std::pair<double, double> plausible_shares(const PickRecord& record) {
  constexpr double z = 1.96;
  const double tries = record.taken;
  const double wins = record.wins;
  const double middle = (wins + z * z / 2) / (tries + z * z);
  const double reach = z * std::sqrt(wins * (tries - wins) / tries + z * z / 4) / (tries + z * z);
  return {std::max(middle - reach, 0.0), std::min(middle + reach, 1.0)};
}

void Pacing::add(const Pacing& other) {
  matches += other.matches;
  lull_seconds += other.lull_seconds;
  survivors_lull_seconds += other.survivors_lull_seconds;
  deaths_by_minute.resize(std::max(deaths_by_minute.size(), other.deaths_by_minute.size()));
  for (std::size_t minute = 0; minute < other.deaths_by_minute.size(); ++minute)
    deaths_by_minute[minute] += other.deaths_by_minute[minute];
  for (const auto& [name, use] : other.weapons) {
    WeaponUse& sum = weapons[name];
    sum = {sum.pickups + use.pickups, sum.shots + use.shots, sum.damage + use.damage, sum.kills + use.kills};
  }
  for (const auto& [group, choices] : other.picks) {
    for (const auto& [choice, record] : choices) {
      PickRecord& sum = picks[group][choice];
      sum = {sum.taken + record.taken, sum.wins + record.wins, sum.uses + record.uses};
    }
  }
}

void PacingWatch::Lull::end(Tick now) {
  longest_ = std::max(longest_, now - since_.value_or(now));
  since_ = now;
}

float PacingWatch::Lull::longest_seconds(Tick now) const {
  return to_seconds(std::max(longest_, now - since_.value_or(now)));
}

PacingWatch::PacingWatch(const Match& match) : match_(match), seats_(match.world().characters.size()) {}

void PacingWatch::note_step() {
  const World& world = match_.world();
  pacing_.deaths_by_minute.resize(static_cast<std::size_t>((world.tick - 1) / ticks_per_minute) + 1);
  for (const Event& event : world.events) note(event);
  for (std::size_t index = 0; index < seats_.size(); ++index) {
    const Character& character = world[ActorId{index}];
    if (character.alive()) seats_[index].lasted = world.tick;
    // A hit on something that is no character has no event, but it scores.
    if (std::exchange(seats_[index].damage, character.score.damage) < character.score.damage)
      note_fight(ActorId{index});
  }
}

void PacingWatch::note(const Event& event) {
  const Items& items = match_.world().tables.items;
  if (const auto* pickup = event.as<PickupEvent>()) {
    const Item& item = items[pickup->item];
    if (item.weapon || item.throwable) ++use_of(pickup->item).pickups;
  } else if (const auto* shot = event.as<ShotEvent>()) {
    ++use_of(shot->weapon).shots;
  } else if (const auto* thrown = event.as<ThrowEvent>()) {
    ++use_of(thrown->item).shots;
  } else if (const auto* hit = event.as<HitEvent>()) {
    // A monster's has no actor.
    if (hit->actor) use_of(hit->weapon).damage += hit->damage;
    note_fight(hit->actor);
    note_fight(hit->target);
  } else if (const auto* death = event.as<DeathEvent>()) {
    ++pacing_.deaths_by_minute.back();
    if (death->weapon || death->cause == Cause::weapon) ++use_of(death->weapon).kills;
  } else if (const auto* upgrade = event.as<UpgradeEvent>()) {
    note_pick(upgrade->actor, {"upgrade", items.name(upgrade->item)});
  } else if (const auto* own = event.as<GameEvent>(); own != nullptr && own->pick) {
    note_pick(own->actor, *own->pick);
  }
}

void PacingWatch::note_fight(ActorId actor) {
  if (!actor) return;
  lull_.end(match_.world().tick);
  seats_[actor.index()].lull.end(match_.world().tick);
}

void PacingWatch::note_pick(ActorId actor, const Pick& pick) {
  ++pacing_.picks[pick.group][pick.choice].uses;
  for (Seat& seat : actor ? std::span{seats_}.subspan(actor.index(), 1) : std::span{seats_}) {
    if (std::ranges::find(seat.picks, pick) == seat.picks.end()) seat.picks.push_back(pick);
  }
}

WeaponUse& PacingWatch::use_of(ItemId weapon) {
  return pacing_.weapons[weapon ? match_.world().tables.items.name(weapon) : "fists"];
}

Pacing PacingWatch::result() const {
  const World& world = match_.world();
  Pacing pacing = pacing_;
  pacing.matches = 1;
  pacing.lull_seconds = lull_.longest_seconds(world.tick);
  if (const auto survivor = std::ranges::max_element(seats_, {}, &Seat::lasted); survivor != seats_.end())
    pacing.survivors_lull_seconds = survivor->lull.longest_seconds(survivor->lasted);

  const Outcome outcome = match_.outcome().value_or(Outcome{});
  for (std::size_t index = 0; index < seats_.size(); ++index) {
    const Character& character = world[ActorId{index}];
    auto picks = seats_[index].picks;
    if (character.mover.move != Move::roll)
      picks.push_back({"body", std::string{name_of(character.physique)}});
    for (const auto& [group, choice] : picks) {
      PickRecord& record = pacing.picks[group][choice];
      ++record.taken;
      record.wins += static_cast<int>(std::ranges::count(outcome.winners, ActorId{index}));
    }
  }
  return pacing;
}

std::string as_text(const Pacing& pacing) {
  std::string text = "Deaths by minute:";
  for (const int deaths : pacing.deaths_by_minute) text += fmt::format(" {:.3g}", per_match(deaths, pacing));
  text +=
      fmt::format("\nLongest lull:     {:.0f} s for everyone, {:.0f} s for whoever lasted longest",
                  per_match(pacing.lull_seconds, pacing), per_match(pacing.survivors_lull_seconds, pacing));
  if (!pacing.weapons.empty())
    text += fmt::format("\n\n{:<14}{:>8}{:>8}{:>8}{:>8}", "weapon", "pickups", "shots", "damage", "kills");
  for (const auto& [name, use] : pacing.weapons) {
    text += fmt::format("\n{:<14}{:>8.1f}{:>8.0f}{:>8.0f}{:>8.1f}", name, per_match(use.pickups, pacing),
                        per_match(use.shots, pacing), per_match(use.damage, pacing),
                        per_match(use.kills, pacing));
  }
  for (const auto& [group, choices] : pacing.picks) {
    text += fmt::format("\n\n{:<14}{:>8}{:>8}{:>8}  95% interval", group, "taken", "wins", "share");
    for (const auto& [choice, record] : choices) {
      const auto [least, most] = plausible_shares(record);
      text += fmt::format("\n{:<14}{:>8}{:>8}{:>7.1f}%  {:.1f}% to {:.1f}%", choice, record.taken,
                          record.wins, 100.0 * record.wins / record.taken, 100 * least, 100 * most);
    }
  }
  return text;
}

std::string as_json(const Pacing& pacing) {
  using Json = nlohmann::ordered_json;
  Json json{{"deaths_by_minute", Json::array()},
            {"lull_seconds", per_match(pacing.lull_seconds, pacing)},
            {"survivors_lull_seconds", per_match(pacing.survivors_lull_seconds, pacing)},
            {"weapons", Json::object()},
            {"picks", Json::object()}};
  for (const int deaths : pacing.deaths_by_minute)
    json["deaths_by_minute"].push_back(per_match(deaths, pacing));
  for (const auto& [name, use] : pacing.weapons) {
    json["weapons"][name] = {{"pickups", per_match(use.pickups, pacing)},
                             {"shots", per_match(use.shots, pacing)},
                             {"damage", per_match(use.damage, pacing)},
                             {"kills", per_match(use.kills, pacing)}};
  }
  for (const auto& [group, choices] : pacing.picks) {
    for (const auto& [choice, record] : choices)
      json["picks"][group][choice] = {{"taken", record.taken}, {"wins", record.wins}, {"uses", record.uses}};
  }
  return json.dump();
}

}  // namespace shackle::lab
