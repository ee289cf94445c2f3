#include "shackle/lab/scenario_file.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace shackle::lab {

std::vector<std::string> ScenarioFile::actor_names() const {
  std::vector<std::string> all(actors.size());
  std::ranges::transform(actors, all.begin(), &ScenarioActor::name);
  return all;
}

ActorId ScenarioFile::partner_of(std::size_t actor) const {
  const auto partner = std::ranges::find_if(actors, [&](const ScenarioActor& other) {
    return actors[actor].chained_to == other.name || other.chained_to == actors[actor].name;
  });
  return partner != actors.end() ? ActorId{static_cast<std::size_t>(partner - actors.begin())} : ActorId{};
}

void ScenarioFile::check_references(const Items& known_items, Complaints& complaints) const {
  const std::vector<std::string> cast = actor_names();
  const auto check_actor = [&](std::string key, const std::optional<std::string>& name) {
    if (name && std::ranges::find(cast, *name) == cast.end())
      complaints.add(std::move(key), unknown_word("actor", *name, cast));
  };
  const auto check_item = [&](std::string key, const std::optional<std::string>& name) {
    return name ? complaints.resolve(std::move(key), "item", *name, known_items) : ItemId{};
  };

  for (std::size_t index = 0; index < actors.size(); ++index) {
    const ScenarioActor& actor = actors[index];
    const std::string key = fmt::format("actor[{}].", index);
    if (&*std::ranges::find(cast, actor.name) != &cast[index])
      complaints.add(key + "name", fmt::format("another actor is already called '{}'", actor.name));
    if (const ItemId item = check_item(key + "weapon", actor.weapon); item && !known_items[item].weapon) {
      complaints.add(key + "weapon", fmt::format("'{}' is no weapon; list it under carries", *actor.weapon));
    }
    for (const std::string& name : actor.carries) check_item(key + "carries", name);
    check_actor(key + "chained_to", actor.chained_to);
    const ActorId partner = partner_of(index);
    if (actor.chained_to && partner &&
        (partner.index() == index || cast[partner.index()] != actor.chained_to ||
         partner_of(partner.index()) != ActorId{index}))
      complaints.add(key + "chained_to", "expected another actor, who is chained to nobody else");
  }
  for (std::size_t index = 0; index < items.size(); ++index)
    check_item(fmt::format("item[{}].name", index), items[index].name);
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const std::string key = fmt::format("input[{}].", index);
    check_actor(key + "actor", inputs[index].actor);
    check_actor(key + "aim_at", inputs[index].aim_at);
    check_item(key + "apply", inputs[index].apply);
    check_item(key + "drop", inputs[index].drop);
    check_item(key + "upgrade", inputs[index].upgrade);
  }
  // A misspelt name in an expectation of "none" would pass for ever.
  for (std::size_t index = 0; index < expectations.size(); ++index) {
    for (const Node& wanted : expectations[index].match.children) {
      if (wanted.kind != Node::Kind::text || wanted.text.empty()) continue;
      const std::string key = fmt::format("expect[{}].match.{}", index, wanted.key);
      if (wanted.key == "actor" || wanted.key == "target" || wanted.key == "by")
        check_actor(key, wanted.text);
      if (wanted.key == "item" || wanted.key == "weapon") check_item(key, wanted.text);
    }
  }
}

}  // namespace shackle::lab
