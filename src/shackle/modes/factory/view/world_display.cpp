#include "shackle/modes/factory/view/world_display.hpp"

#include "shackle/modes/factory/view/world/fixtures.hpp"
#include "shackle/modes/factory/view/world/happenings.hpp"
#include "shackle/modes/factory/view/world/machinery.hpp"
#include "shackle/modes/factory/view/world/mood.hpp"

namespace shackle::factory {

struct WorldDisplay::Parts {
  explicit Parts(world::Looks loaded) : looks(std::move(loaded)) {}

  world::Showing showing(const WorldView& view) const {
    const auto* rules = dynamic_cast<const Rules*>(view.rules);
    SHACKLE_ASSERT(rules != nullptr);
    return {view, *rules, looks};
  }
  /// A turret that is in no world, with its head along its base.
  world::Stance stance_of(const WorldView& view, const world::Look& look, Vec3 at, float yaw) const {
    world::Stance stance{{at, rotation_of(yaw)}};
    stance.tint = look.colour;
    stance.drives[world::Drive::time] = showing(view).clock();
    return stance;
  }
  void show_under_robots(const WorldView& view, render::Scene& scene) const;

  world::Looks looks;
  std::vector<Colour> seat_colours;
  world::Fireworks fireworks;
  world::Puppets puppets;
  world::Fixtures fixtures;
  world::Machinery machinery;
  world::Mood mood;
};

void WorldDisplay::Parts::show_under_robots(const WorldView& view, render::Scene& scene) const {
  for (std::size_t seat = 0; seat < view.figures.size(); ++seat) {
    const Figure* figure = view.figure(ActorId{seat});
    if (figure == nullptr || figure->pose.move == Move::dead) continue;
    const Vec3 floor = showing(view).floor_under(figure->pose.position);
    scene.marks.push_back({floor, 0.55F, looks.paints[world::Paint::shade], 0, render::Emblem::shade});
    if (ActorId{seat} != view.watched && !seat_colours.empty())
      scene.marks.push_back(
          {floor, 0.5F, seat_colours[seat % seat_colours.size()], 0, render::Emblem::outline});
  }
}

Result<WorldDisplay> WorldDisplay::load(const DataFolders& data, const render::Models& models) {
  Result<world::Looks> looks = world::load_looks(data, models);
  if (!looks) return looks.error();
  return WorldDisplay{std::make_unique<Parts>(*std::move(looks))};
}

WorldDisplay::WorldDisplay(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
WorldDisplay::WorldDisplay(WorldDisplay&& other) noexcept = default;
WorldDisplay& WorldDisplay::operator=(WorldDisplay&& other) noexcept = default;
WorldDisplay::~WorldDisplay() = default;

Status WorldDisplay::check(const Manual& manual) const { return world::check_looks(parts_->looks, manual); }

void WorldDisplay::take_look(const render::Staging& staging) {
  parts_->seat_colours = staging.wardrobe.skin_colours;
}

void WorldDisplay::observe(const WorldView& view, float seconds, audio::Cues& cues) {
  Parts& parts = *parts_;
  const world::Showing showing = parts.showing(view);
  cues.prefix = parts.looks.sound_prefix;
  cues.fanfares = false;
  parts.fireworks.advance(seconds);
  parts.puppets.observe(showing, seconds, parts.fireworks, cues);
  for (const Event& event : view.events) {
    if (const auto* happening = event.as<EffectEvent>())
      world::start_effect(showing, *happening, parts.puppets, parts.fireworks, cues);
  }
  parts.fixtures.observe(showing, seconds, parts.fireworks, cues);
  parts.machinery.observe(showing, seconds, parts.fireworks, cues);
  parts.mood.observe(showing, seconds, cues);
}

void WorldDisplay::add_to_scene(const WorldView& view, render::Scene& scene) const {
  const world::Showing showing = parts_->showing(view);
  // Robots have blots of their own, to their size.
  scene.blots.clear();
  parts_->show_under_robots(view, scene);
  parts_->fixtures.show(showing, scene);
  parts_->machinery.show(showing, scene);
  parts_->puppets.show(showing, scene);
  parts_->fireworks.show(scene);
  parts_->mood.show(showing, scene);
}

void WorldDisplay::add_preview(const WorldView& view, TurretKindId kind, Vec3 at, float yaw, bool allowed,
                               render::Scene& scene) const {
  const Rules& rules = parts_->showing(view).rules;
  if (!rules.manual().turrets.has(kind)) return;
  const TurretKind& turret = rules.manual().turrets[kind];
  const world::Look& look =
      parts_->looks.of(Family::turret, static_cast<std::uint8_t>(kind.index()), rules.manual());
  const Colour colour = parts_->looks.paints[allowed ? world::Paint::allowed : world::Paint::refused];
  world::show_ghost(look, parts_->stance_of(view, look, at, yaw), colour.faded(0.45F), scene);
  scene.marks.push_back({at, rules.run().build.radius + 0.15F, colour, 0,
                         allowed ? render::Emblem::disc : render::Emblem::warning});
  scene.marks.push_back({at, turret.levels.front().range, colour, 0, render::Emblem::outline});
  if (turret.least_metres > 0)
    scene.marks.push_back({at, turret.least_metres, colour.faded(0.4F), 0, render::Emblem::outline});
}

void WorldDisplay::add_showcase(const WorldView& view, TurretKindId kind, Vec3 at, float yaw,
                                render::Scene& scene) const {
  const Manual& manual = parts_->showing(view).rules.manual();
  if (!manual.turrets.has(kind)) return;
  const world::Look& look = parts_->looks.of(Family::turret, static_cast<std::uint8_t>(kind.index()), manual);
  world::show_rig(look, parts_->stance_of(view, look, at, yaw), scene);
  scene.marks.push_back({at, 0.9F, parts_->looks.paints[world::Paint::shade], 0, render::Emblem::shade});
  scene.marks.push_back({at, 0.9F, look.colour, 0, render::Emblem::outline});
  scene.lights.push_back({approach(at, scene.camera.position, 1.5F) + up * 1.8F, 5, Colour{}, 0.9F});
}

}  // namespace shackle::factory
