#include "shackle/audio/event_sounds.hpp"

#include <algorithm>

#include "shackle/core/fixed_vector.hpp"

namespace shackle::audio {
namespace {

/// Shots and blasts matter less with distance, and not at all beyond this.
constexpr float worrying_metres = 110;
constexpr float own_shot_danger = 0.6F;
constexpr float near_miss_metres = 4;
/// A round is heard passing if it is this fast and has come this far. Nearer, the shot covers it.
constexpr float whizzing_speed = 100;
constexpr float whizzing_from_metres = 10;
constexpr float whiz_metres = 2.5F;

class EventPlayer {
 public:
  explicit EventPlayer(const Earshot& earshot) : earshot_(earshot), view_(earshot.view) {}

  float danger() const { return danger_; }

  void operator()(const ShotEvent& shot) {
    const SoundId own_voice = earshot_.sound(view_.tables().items.name(shot.weapon));
    earshot_.play_by(shot.actor, own_voice ? own_voice : earshot_.sound(Effect::rifle), shot.from);
    worry(earshot_.is_watched(shot.actor) ? own_shot_danger : danger_from(shot.from));
    if (!earshot_.is_watched(shot.actor)) play_passing(shot.weapon, shot.from, shot.direction);
  }

  void operator()(const TracerEvent& tracer) { play_passing(tracer.weapon, tracer.from, tracer.direction); }

  void operator()(const ImpactEvent& impact) {
    if (!impact.on_body && !impact.surface) return;
    const SoundId sound = impact.on_body
                              ? earshot_.sound(Effect::hit)
                              : earshot_.sound("impact", view_.level().materials[impact.surface].footing);
    if (is_first(sound, impact.actor)) earshot_.play_at(sound, impact.position);
    if (!earshot_.is_watched(impact.actor) &&
        glm::distance(impact.position, earshot_.ears) < near_miss_metres)
      worry(1);
  }

  void operator()(const HitEvent& hit) {
    if (earshot_.is_watched(hit.target)) {
      mark(Effect::hurt);
    } else {
      if (!hit.weapon) earshot_.play_on(hit.target, Effect::hit);  // A blow has no impact of its own.
      const Effect on_body = hit.armoured ? Effect::armour_marker : Effect::hit_marker;
      if (earshot_.is_watched(hit.actor)) mark(hit.part == BodyPart::head ? Effect::head_marker : on_body);
    }
  }

  void operator()(const BlastEvent& blast) {
    const std::optional<Throwable>& grenade = view_.tables().items[blast.item].throwable;
    const bool harmful = grenade && grenade->blast_damage > 0;
    earshot_.play_at(earshot_.sound(harmful ? Effect::blast : Effect::smoke), blast.position);
    if (harmful) worry(danger_from(blast.position));
  }

  void operator()(const SoundEvent& heard) {
    if (!heard.item) {
      earshot_.play_at(earshot_.sound("step", heard.footing), heard.position, heard.loudness);
    } else if (view_.tables().items[heard.item].weapon) {
      (*this)(ShotEvent{{}, heard.item, heard.position});
    } else {
      (*this)(BlastEvent{{{}, heard.item, heard.position}});
    }
  }

  void operator()(const DownedEvent& downed) {
    fall(downed.actor, downed.by);
    if (!earshot_.is_watched(downed.actor) && view_.is_teammate(downed.actor))
      earshot_.mixer.play(earshot_.sound(Effect::mate_down));
  }

  void operator()(const DeathEvent& death) {
    fall(death.actor, death.by);
    if (death.actor == view_.self && !view_.outcome && earshot_.fanfares) earshot_.mixer.play(Cue::defeat);
  }

  void operator()(const MatchEndEvent& end) {
    if (!view_.self || !earshot_.fanfares) return;
    const bool won = std::ranges::find(end.winners, view_.self) != end.winners.end();
    earshot_.mixer.play(won ? Cue::victory : Cue::defeat);
  }

  void operator()(const PickupEvent& pickup) {
    earshot_.play_on(pickup.actor, view_.tables().items[pickup.item].token ? Effect::token : Effect::pickup);
  }
  void operator()(const UpgradeEvent& upgrade) { earshot_.play_on(upgrade.actor, Effect::upgrade); }
  void operator()(const DropEvent& drop) {
    if (is_first(earshot_.sound(Effect::draw), drop.actor)) earshot_.play_on(drop.actor, Effect::draw);
  }
  void operator()(const HealedEvent& healed) {
    if (earshot_.is_watched(healed.actor)) earshot_.play_on(healed.actor, Effect::revived);
  }
  void operator()(const RevivedEvent& revived) { earshot_.play_on(revived.actor, Effect::revived); }
  void operator()(const ZoneEvent& /*zone*/) { earshot_.mixer.play(Cue::warning); }
  void operator()(const auto& /*silent*/) {}

 private:
  /// A shotgun's pellets land together, and should sound once. Past the bound, the frame is loud enough.
  bool is_first(SoundId sound, ActorId actor) {
    const std::pair key{sound, actor};
    if (played_.full() || std::ranges::find(played_, key) != played_.end()) return false;
    played_.push_back(key);
    return true;
  }

  /// Tells the watched character of a hit that it dealt or took.
  void mark(Effect effect) {
    if (is_first(earshot_.sound(effect), view_.watched)) earshot_.mixer.play(earshot_.sound(effect));
    worry(1);
  }

  /// Sounds a round where it comes nearest to the ears, if it gets that far.
  void play_passing(ItemId item, Vec3 from, Vec3 direction) {
    const std::optional<Weapon>& weapon = view_.tables().items[item].weapon;
    if (!weapon || (weapon->bullet_speed > 0 && weapon->bullet_speed < whizzing_speed)) return;
    const float metres = glm::dot(earshot_.ears - from, direction);
    const Vec3 nearest = from + direction * metres;
    if (metres < whizzing_from_metres || metres > weapon->range ||
        glm::distance(nearest, earshot_.ears) > whiz_metres ||
        view_.space().ray(from, nearest, Blocks::shots))
      return;
    if (is_first(earshot_.sound(Effect::whiz), {})) earshot_.play_at(earshot_.sound(Effect::whiz), nearest);
    worry(1);
  }

  void fall(ActorId actor, ActorId by) {
    earshot_.play_on(actor, Effect::collapse);
    if (earshot_.is_watched(by) && actor != by) mark(Effect::kill_marker);
  }

  float danger_from(Vec3 point) const {
    return 0.8F * fraction_between(worrying_metres, 0, glm::distance(point, earshot_.ears));
  }
  void worry(float danger) { danger_ = std::max(danger_, danger); }

  const Earshot& earshot_;
  const WorldView& view_;
  FixedVector<std::pair<SoundId, ActorId>, 128> played_;
  float danger_ = 0;
};

}  // namespace

float play_events(const Earshot& earshot) {
  EventPlayer player{earshot};
  for (const Event& event : earshot.view.events) std::visit(player, event.what);
  return player.danger();
}

}  // namespace shackle::audio
