#include "shackle/modes/factory/view/world/looks.hpp"

#include <fmt/format.h>

#include "shackle/tables/read.hpp"

namespace shackle::factory::world {

const Look& Looks::of(Family family, std::uint8_t kind, const Manual& manual) const {
  const auto named_by = [&](const auto* row, const Catalogue<Look>& rows,
                            Thing otherwise = Thing::stand_in) -> const Look& {
    const Id<Look> id = row != nullptr ? rows.find(row->look) : Id<Look>{};
    return id ? rows[id] : things[otherwise];
  };
  switch (family) {
    case Family::enemy:
      return named_by(row_of(manual.enemies, kind), enemies);
    case Family::turret:
      return named_by(row_of(manual.turrets, kind), turrets);
    case Family::missile:
      return named_by(row_of(manual.enemies, kind), missiles, Thing::missile);
    case Family::shell:
      return things[Thing::shell];
    case Family::scrap:
      return things[Thing::scrap];
  }
  return things[Thing::stand_in];
}

Result<Looks> load_looks(const DataFolders& data, const render::Models& models) {
  const Result<Node> file = data.load("looks", "factory");
  if (!file) return file.error();
  Result<Looks> looks = read_table<Looks>(*file);
  if (!looks) return looks;

  Complaints complaints;
  const auto link_all = [&](std::string_view table, Catalogue<Look>& rows) {
    for (const Id<Look> id : rows.ids())
      rows[id].link(models, fmt::format("{}.{}", table, rows.name(id)), complaints);
  };
  link_all("enemies", looks->enemies);
  link_all("turrets", looks->turrets);
  link_all("missiles", looks->missiles);
  link_all("machines", looks->machines);
  for (std::size_t index = 0; index < count_of<Thing>; ++index) {
    const auto thing = static_cast<Thing>(index);
    looks->things[thing].link(models, fmt::format("things.{}", name_of(thing)), complaints);
  }
  if (const Status linked = locate_complaints(*file, {}, complaints); !linked) return linked.error();
  return looks;
}

Status check_looks(const Looks& looks, const Manual& manual) {
  std::string mistakes;
  const auto check_all = [&](std::string_view table, const auto& kinds, const Catalogue<Look>& rows) {
    for (const auto id : kinds.ids()) {
      if (rows.find(kinds[id].look)) continue;
      mistakes += fmt::format("{}{}.{}.look: not in looks/factory.toml: {}", mistakes.empty() ? "" : "\n",
                              table, kinds.name(id), unknown_word("look", kinds[id].look, rows.names()));
    }
  };
  check_all("enemies", manual.enemies, looks.enemies);
  check_all("turrets", manual.turrets, looks.turrets);
  if (!mistakes.empty()) return Error{mistakes};
  return Done{};
}

}  // namespace shackle::factory::world
