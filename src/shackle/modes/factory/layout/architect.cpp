#include "shackle/modes/factory/layout/architect.hpp"

#include <fmt/format.h>

#include "shackle/modes/factory/layout/hall_builder.hpp"

namespace shackle::factory {

struct Architect::Data {
  HallKit kit;
  Node source;  ///< The table as it was written, to locate what only a drawing finds wrong.
};

Result<Architect> Architect::load(const RuleSet& rules) {
  auto materials = rules.table<Catalogue<Material>>("hall_materials");
  if (!materials) return materials.error();
  auto table = rules.table<HallTable>("halls");
  if (!table) return table.error();
  const auto files = rules.data().load_all("prefabs/factory");
  if (!files) return files.error();
  auto library = PrefabLibrary::read(*files, *materials);
  if (!library) return library.error();
  Complaints complaints;
  table->check_names(library->prefabs(), *materials, complaints);
  if (const Status status = rules.locate(complaints); !status) return status.error();
  return Architect{std::make_shared<const Data>(
      Data{{*std::move(table), *std::move(materials), *std::move(library)}, rules.node("halls")})};
}

Result<Draft> Architect::draw(std::uint64_t seed) const {
  const HallTable& table = data_->kit.table;
  Random random = Random::secret(seed, "layout");
  Complaints complaints;
  Draft draft;
  if (const std::optional<SitePlan> plan = plan_site(table, random)) {
    draft.layout = layout_of(*plan, table, random);
    draft.level = build_halls(data_->kit, *plan, draft.layout, random, complaints);
  } else {
    complaints.add("kinds", fmt::format("in {} attempts these made no factory with a branch, a loop, enough "
                                        "kinds, and rooms on every side of the first: give them more doors",
                                        most_site_attempts));
  }
  if (const Status status = locate_complaints(data_->source, "halls", complaints); !status)
    return status.error();
  return draft;
}

}  // namespace shackle::factory
