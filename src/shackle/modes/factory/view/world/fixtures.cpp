#include "shackle/modes/factory/view/world/fixtures.hpp"

namespace shackle::factory::world {
namespace {

constexpr float opening_seconds = 0.5F;

}  // namespace

bool Fixtures::Fixture::is_open(const State& state) const {
  if (thing == Thing::teleporter) return state.teleporter_works();
  const RoomState& hall = state.rooms[room.index()];
  return thing == Thing::lever ? hall.lever_pulled : hall.is_emptied(index);
}

void Fixtures::place(const Rules& rules) {
  const Layout& layout = rules.layout();
  fixtures_.push_back({Thing::teleporter, layout.teleporter, RoomId{0}});
  for (std::size_t room = 0; room < layout.rooms.size(); ++room) {
    const Hall& hall = layout.rooms[room];
    if (hall.lever) fixtures_.push_back({Thing::lever, *hall.lever, RoomId{room}});
    for (std::size_t index = 0; index < hall.containers.size(); ++index)
      fixtures_.push_back({Thing::container, hall.containers[index], RoomId{room}, index});
  }
  // Whoever joins late finds things as they are, and hears nothing of how they came to be so.
  for (Fixture& fixture : fixtures_) {
    fixture.open = fixture.is_open(rules.state);
    fixture.openness = fixture.open ? 1 : 0;
  }
  phase_ = rules.state.phase;
}

void Fixtures::observe(const Showing& showing, float seconds, Fireworks& fireworks, audio::Cues& cues) {
  if (fixtures_.empty()) place(showing.rules);
  const State& state = showing.rules.state;
  const Looks& looks = showing.looks;
  for (Fixture& fixture : fixtures_) {
    const Look& look = looks.things[fixture.thing];
    const bool was_open = std::exchange(fixture.open, fixture.is_open(state));
    fixture.openness = approach(fixture.openness, fixture.open ? 1.0F : 0.0F, seconds / opening_seconds);
    // The server tells of a container, with what was in it.
    if (fixture.open && !was_open && fixture.thing != Thing::container) {
      fireworks.start(
          looks.of(fixture.thing == Thing::lever ? Moment::lever_pulled : Moment::teleporter_woke, look),
          Occasion::over(fixture.spot.at, look.height / 2), cues);
    }
    if (fixture.open && look.aura && showing.metres_to(fixture.spot.at) < looks.thrift.aura_metres) {
      const Box body = Box::around(fixture.spot.at + up * (look.height / 2), Vec3{look.height / 2});
      fireworks.give_off(*look.aura, body, seconds, cues);
    }
  }
  if (std::exchange(phase_, state.phase) == Phase::halls && phase_ == Phase::arena) {
    const Spectacle& spectacle = looks.effects[Moment::teleported];
    fireworks.start(spectacle, Occasion::over(showing.rules.layout().arena.arrival.at, 1), cues);
    if (!spectacle.own_sound.empty()) cues.sounds.push_back({spectacle.own_sound});
  }
}

void Fixtures::show(const Showing& showing, render::Scene& scene) const {
  const Thrift& thrift = showing.looks.thrift;
  for (const Fixture& fixture : fixtures_) {
    const float metres = glm::distance(fixture.spot.at, scene.camera.position);
    if (metres > thrift.fixture_metres) continue;
    const Look& look = showing.looks.things[fixture.thing];
    Stance stance{{fixture.spot.at, rotation_of(fixture.spot.yaw)}};
    stance.tint = look.colour;
    // Lights pass through walls, and would give away what is in a shut room.
    stance.detailed = metres < thrift.detail_metres && showing.rules.state.rooms[fixture.room.index()].open;
    stance.drives[Drive::time] = showing.clock();
    stance.drives[Drive::open] = glm::smoothstep(0.0F, 1.0F, fixture.openness);
    stance.drives[Drive::shut] = 1 - stance.drives[Drive::open];
    show_rig(look, stance, scene);
    if (look.pool && stance.detailed && fixture.openness < 1) {
      scene.marks.push_back({fixture.spot.at, look.pool->radius,
                             look.pool->colour.faded(1 - fixture.openness), 0, render::Emblem::pool});
    }
  }
}

}  // namespace shackle::factory::world
