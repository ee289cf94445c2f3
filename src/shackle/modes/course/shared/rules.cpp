#include "shackle/modes/course/shared/rules.hpp"

#include <algorithm>

#include "shackle/core/form.hpp"
#include "shackle/core/wire.hpp"

namespace shackle::course {
namespace {

void refill(Inventory& inventory, const Items& items) {
  for (const Stack& gun : inventory.weapons) {
    if (!gun) continue;
    const ItemId ammunition = items[gun.item].weapon->ammo_item;
    inventory.take({ammunition, items[ammunition].carry_limit}, items);
  }
}

bool fits(const Runner& runner, const Trial& trial) {
  return runner.next_gate() < trial.gates.size() &&
         (!runner.last_finish || runner.last_finish->splits.size() + 1 == trial.gates.size());
}

}  // namespace

Status Rules::adopt(const Setting& setting) {
  Result<Plan> plan = from_bytes<Plan>(setting.level->annex, "the plan of the course");
  if (!plan) return plan.error();
  plan_ = *std::move(plan);
  tables_ = setting.tables;
  state.runners.resize(static_cast<std::size_t>(tables_->match.players));
  state.targets.resize(plan_.range.targets.size());
  return Done{};
}

void Rules::before_move(Character& character, const Command& command, Tick /*tick*/) const {
  if (character.team >= state.runners.size()) return;
  if (const auto order = order_for(character, command, runner_of(character), plan_)) {
    // The runner is the server's to change, which it does after the step.
    Runner runner = runner_of(character);
    obey(*order, character, runner, plan_, *tables_);
  }
  refill(character.inventory, tables_->items);
}

void Rules::write_state(BitWriter& writer) const { write_value(writer, state); }

void Rules::read_state(BitReader& reader) {
  State read;
  read_value(reader, read);
  const bool sound =
      read.runners.size() == state.runners.size() && read.targets.size() == state.targets.size() &&
      std::ranges::all_of(read.runners, [&](const Runner& runner) { return fits(runner, plan_.trial); });
  if (!sound) reader.fail();
  if (!reader.failed()) state = std::move(read);
}

const Form* Rules::state_form() const { return form_of<State>(); }
const Form* Rules::annex_form() const { return form_of<Plan>(); }

}  // namespace shackle::course
