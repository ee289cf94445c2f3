#include "shackle/modes/factory/shared/rules.hpp"

#include "shackle/core/form.hpp"
#include "shackle/core/wire.hpp"

namespace shackle::factory {

Status Rules::adopt(const Setting& setting) {
  Result<Plan> plan = from_bytes<Plan>(setting.level->annex, "the plan of the factory");
  if (!plan) return plan.error();
  const auto seats = static_cast<std::size_t>(setting.tables->match.players);
  if (plan->layout.passages.size() != setting.level->doors.size() || seats > most_robots)
    return Error{"the plan of the factory does not fit its level"};
  plan_ = *std::move(plan);
  tables_ = setting.tables;
  state.rooms.resize(layout().rooms.size());
  state.robots.resize(seats);
  return Done{};
}

void Rules::before_move(Character& character, const Command& /*command*/, Tick /*tick*/) const {
  const BuildSettings& build = run().build;
  const float touching = build.radius + tables_->body.width / 2;
  for (const Emplacement& turret : state.turrets) {
    const Vec3 offset = character.mover.position - turret.at;
    if (length_squared(map_point(offset)) >= square(touching) || std::abs(offset.y) >= build.height) continue;
    character.mover.shove += normalized_or(map_point(offset), Vec2{1, 0}) * build.shove_speed;
  }
  character.mover.shove =
      approach(Vec2{0}, character.mover.shove, std::max(build.shove_speed, tables_->movement.shove_speed));
}

void Rules::write_state(BitWriter& writer) const { write_value(writer, state); }

bool Rules::fits(const State& read) const {
  const Catalogue<TurretKind>& kinds = manual().turrets;
  const auto known = [&](TurretKindId kind) { return kinds.has(kind); };
  const auto sound_turret = [&](const Emplacement& turret) {
    return known(turret.kind) && turret.level <= std::ssize(kinds[turret.kind].levels);
  };
  const auto sound_robot = [&](const RobotState& robot) { return !robot.chosen || known(robot.chosen); };
  return read.rooms.size() == state.rooms.size() && read.robots.size() == state.robots.size() &&
         std::ranges::all_of(read.arsenal, known) && std::ranges::all_of(read.turrets, sound_turret) &&
         std::ranges::all_of(read.robots, sound_robot);
}

void Rules::read_state(BitReader& reader) {
  State read;
  read_value(reader, read);
  if (!fits(read)) reader.fail();
  if (!reader.failed()) state = std::move(read);
}

const Form* Rules::state_form() const { return form_of<State>(); }
const Form* Rules::annex_form() const { return form_of<Plan>(); }

}  // namespace shackle::factory
