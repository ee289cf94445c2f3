#include "shackle/modes/race/view/world/looks.hpp"

#include <fmt/format.h>

#include "shackle/render/model_mesh.hpp"
#include "shackle/tables/read.hpp"

namespace shackle::race::world {
namespace {

Box swept_bounds(const Ornaments& ornaments, const render::Models& models) {
  Box all;
  for (const Ornament& ornament : ornaments) {
    if (!ornament.id) continue;
    const Box model = render::ModelMesh{}.add(models[ornament.id]).bounds;
    const Vec3 far = glm::max(-model.min, model.max) * ornament.scale * (1 + ornament.pulse);
    const bool tumbles = Vec4{ornament.turn.y, ornament.turn.z, ornament.spin.y, ornament.spin.z} != Vec4{0};
    const float sway = glm::length(ornament.sway);
    const float reach =
        glm::length(map_point(ornament.at)) + glm::length(tumbles ? far : flattened(far)) + sway;
    const float half_height = (tumbles ? glm::length(far) : far.y) + sway;
    all.include(Box::around(up * ornament.at.y, {reach, half_height, reach}));
  }
  return all;
}

void link_looks(Looks& looks, const render::Models& models, Complaints& complaints) {
  const auto link = [&](const std::string& key, Ornaments& ornaments) {
    for (std::size_t index = 0; index < ornaments.size(); ++index)
      ornaments[index].id = complaints.resolve(fmt::format("{}[{}].model", key, index), "model",
                                               ornaments[index].model, models);
  };
  for (const auto id : looks.cards.ids()) {
    CardLook& card = looks.cards[id];
    const std::string key = "cards." + looks.cards.name(id);
    link(key + ".active.ornaments", card.active.ornaments);
    link(key + ".hazard.ornaments", card.hazard.ornaments);
    if (card.target) link(key + ".target.ornaments", card.target->ornaments);
  }
  for (std::size_t index = 0; index < count_of<Condition>; ++index)
    link(fmt::format("conditions.{}.ornaments", names_of(Condition{})[index]),
         looks.conditions.values[index].ornaments);
  for (std::size_t index = 0; index < count_of<Fitting>; ++index)
    link(fmt::format("fittings.{}", names_of(Fitting{})[index]), looks.fittings.values[index]);
  link("backdrop", looks.backdrop);
  for (const auto id : looks.props.ids()) {
    Prop& prop = looks.props[id];
    link("props." + looks.props.name(id) + ".ornaments", prop.ornaments);
    prop.bounds = swept_bounds(prop.ornaments, models);
  }
  for (const auto id : looks.venues.ids()) {
    std::vector<Scatter>& scenery = looks.venues[id].scenery;
    for (std::size_t index = 0; index < scenery.size(); ++index)
      scenery[index].id =
          complaints.resolve(fmt::format("venues.{}.scenery[{}].prop", looks.venues.name(id), index), "prop",
                             scenery[index].prop, looks.props);
  }
}

}  // namespace

const VenueLook& Looks::of(const Venue& venue) const {
  const Id<VenueLook> id = venues.find(venue.look);
  return id ? venues[id] : *venues.begin();
}

const CardLook& Looks::of(const CardKind& card) const {
  static const CardLook plain;
  const Id<CardLook> id = cards.find(card.look);
  return id ? cards[id] : plain;
}

Result<Looks> load_looks(const DataFolders& data, const render::Models& models) {
  const Result<Node> file = data.load("looks", "race");
  if (!file) return file.error();
  Result<Looks> looks = read_table<Looks>(*file);
  if (!looks) return looks;
  Complaints complaints;
  link_looks(*looks, models, complaints);
  if (const Status linked = locate_complaints(*file, {}, complaints); !linked) return linked.error();
  return looks;
}

Status check_looks(const Looks& looks, const render::Models& models, const Plan& plan) {
  const Manual& manual = plan.manual;
  Complaints complaints;
  for (const CardId id : manual.cards.ids())
    complaints.resolve("cards." + manual.cards.name(id) + ".look", "row of looks/race.toml",
                       manual.cards[id].look, looks.cards);
  for (const PersonaId id : manual.characters.ids()) {
    const std::string key = "characters." + manual.characters.name(id);
    complaints.resolve(key + ".shell", "model", manual.characters[id].shell, models);
    complaints.resolve(key + ".figure", "model", manual.characters[id].figure, models);
  }
  for (std::size_t race = 0; race < plan.venues.size(); ++race)
    complaints.resolve("tracks." + manual.race.tracks[race] + ".look", "row of looks/race.toml",
                       plan.venues[race].look, looks.venues);

  std::string mistakes;
  for (const auto& [key, text] : complaints.list())
    mistakes += fmt::format("{}{}: {}", mistakes.empty() ? "" : "\n", key, text);
  if (!mistakes.empty()) return Error{mistakes};
  return Done{};
}

}  // namespace shackle::race::world
