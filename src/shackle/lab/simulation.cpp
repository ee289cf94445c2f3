#include "shackle/lab/simulation.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace shackle::lab {
namespace {

std::string casualty(const CasualtyEvent& event, std::string_view verb, const Match& match) {
  const std::string& victim = match.names()[event.actor.index()];
  std::string how = event.weapon ? match.world().tables.items[event.weapon].label : "fists";
  if (event.cause != Cause::weapon) how = event.cause == Cause::bleed_out ? "bled out" : name_of(event.cause);
  if (!event.by || event.by == event.actor) return fmt::format("{} was {} ({})", victim, verb, how);
  return fmt::format("{} {} {} ({})", match.names()[event.by.index()], verb, victim, how);
}

std::optional<std::string> news_of(const Event& event, const Match& match) {
  if (event.as<FlightEvent>() != nullptr)
    return fmt::format("The plane takes off with {} aboard", match.names().size());
  if (const auto* zone = event.as<ZoneEvent>())
    return fmt::format("-- Safe circle {}: {:.0f} m across", zone->phase, zone->radius * 2);
  if (const auto* own = event.as<GameEvent>(); own != nullptr && !own->news.empty())
    return own->actor ? fmt::format("{} {}", match.names()[own->actor.index()], own->news) : own->news;
  if (const auto* downed = event.as<DownedEvent>()) return casualty(*downed, "downed", match);
  if (const auto* revived = event.as<RevivedEvent>())
    return fmt::format("{} revived {}", match.names()[revived->by.index()],
                       match.names()[revived->actor.index()]);
  if (const auto* death = event.as<DeathEvent>()) {
    return fmt::format("{:<56} {} left", casualty(*death, "killed", match),
                       std::ranges::count_if(match.world().characters, &Character::alive));
  }
  return std::nullopt;
}

nlohmann::ordered_json brief_json(const SimSummary& summary) {
  nlohmann::ordered_json deaths;
  for (std::size_t index = 0; index < count_of<Cause>; ++index)
    deaths[name_of(static_cast<Cause>(index))] = summary.deaths.values[index];
  // As text, because many JSON readers round a number of over 53 bits.
  return nlohmann::ordered_json{{"seed", fmt::to_string(summary.seed)},
                                {"ticks", summary.ticks},
                                {"finished", summary.finished},
                                {"hash", fmt::format("{:016x}", summary.hash)},
                                {"player_ticks", summary.player_ticks},
                                {"winners", summary.winners},
                                {"deaths", deaths}};
}

std::string result_text(const SimSummary& summary) {
  if (!summary.winners.empty()) return fmt::format("Winner: {}", fmt::join(summary.winners, ", "));
  return summary.finished ? "Lost:   nobody won" : "No winner yet";
}

}  // namespace

std::string clock_time(Tick tick) {
  const int seconds = tick / ticks_per_second;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

Pacing pacing_of(std::span<const SimSummary> summaries) {
  Pacing all;
  for (const SimSummary& summary : summaries) all.add(summary.pacing);
  return all;
}

SimSummary simulate(Match& match, Tick most_ticks, const std::function<void(const Event&)>& on_event) {
  const World& world = match.world();
  SimSummary summary;
  PacingWatch watch{match};
  std::vector<const Character*> aloft;
  aloft.reserve(world.characters.size());
  for (const Character& character : world.characters) aloft.push_back(&character);
  while (world.tick < most_ticks && !match.outcome()) {
    match.step();
    watch.note_step();
    summary.player_ticks += std::ranges::count_if(world.characters, [](const Character& character) {
      return character.alive() && !is_dropping(character.mover.move);
    });
    for (const Event& event : world.events) {
      if (const auto* death = event.as<DeathEvent>()) {
        ++summary.deaths[death->cause];
        summary.death_places.push_back({map_point(world[death->actor].mover.position), death->cause});
      }
      on_event(event);
    }
    std::erase_if(aloft, [&](const Character* character) {
      if (character->on_foot()) summary.landings.push_back(map_point(character->mover.position));
      return character->on_foot();
    });
  }
  summary.pacing = watch.result();
  summary.seed = world.seed;
  summary.ticks = world.tick;
  summary.finished = match.outcome().has_value();
  summary.hash = match.hash();
  const Outcome outcome = match.outcome().value_or(Outcome{});
  for (const ActorId winner : outcome.winners) summary.winners.push_back(match.names()[winner.index()]);
  return summary;
}

std::optional<std::string> feed_line(const Event& event, const Match& match) {
  const auto news = news_of(event, match);
  if (!news) return std::nullopt;
  return fmt::format("{:>5}  {}", clock_time(event.tick), *news);
}

std::string as_text(const SimSummary& summary) {
  std::string deaths;
  for (std::size_t index = 0; index < count_of<Cause>; ++index) {
    deaths += fmt::format("{}{} {}", index > 0 ? ", " : "", name_of(static_cast<Cause>(index)),
                          summary.deaths.values[index]);
  }
  return fmt::format("{}\nTime:   {} ({} ticks)\nDeaths: {}\nSeed:   {}\nHash:   {:016x}\n\n{}",
                     result_text(summary), clock_time(summary.ticks), summary.ticks, deaths, summary.seed,
                     summary.hash, as_text(summary.pacing));
}

std::string as_json(const SimSummary& summary) {
  nlohmann::ordered_json json = brief_json(summary);
  json["pacing"] = nlohmann::ordered_json::parse(as_json(summary.pacing));
  return json.dump();
}

std::string as_text(std::span<const SimSummary> summaries) {
  std::string text;
  for (const SimSummary& summary : summaries)
    text +=
        fmt::format("Seed {:<6} {:>5}  {}\n", summary.seed, clock_time(summary.ticks), result_text(summary));
  return text + "\n" + as_text(pacing_of(summaries));
}

std::string as_json(std::span<const SimSummary> summaries) {
  nlohmann::ordered_json json;
  for (const SimSummary& summary : summaries) json["matches"].push_back(brief_json(summary));
  json["pacing"] = nlohmann::ordered_json::parse(as_json(pacing_of(summaries)));
  return json.dump();
}

}  // namespace shackle::lab
