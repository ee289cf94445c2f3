// How each style of turret finds something to work on, and what it does.

#include "shackle/modes/factory/server/systems.hpp"

namespace shackle::factory {
namespace {

constexpr Tick ticks_per_search = 12;
constexpr Tick ticks_per_turret_noise = ticks_per_second;
constexpr float turret_muzzle_share = 0.85F;
constexpr float on_target_degrees = 8;
constexpr float shell_arc_metres = 3;
constexpr float mortar_pitch = 60;

/// One turret on one tick.
class Gunner {
 public:
  Gunner(Run& run, std::size_t index)
      : run_(run),
        turret_(run.turrets[index]),
        entity_(run.entity(turret_)),
        id_(run.state.turrets[index].kind),
        kind_(run.manual.turrets[id_]),
        level_(run.level_of(run.state.turrets[index])) {}

  void work() {
    const bool rising = run_.now() < turret_.works;
    const bool busy = !rising && (kind_.style == TurretStyle::repair ? mend() : fight());
    entity_.act = static_cast<std::uint8_t>(rising ? Act::rising : busy ? Act::alert : Act::idle);
  }

 private:
  bool every(Tick period) const { return (run_.now() + entity_.serial) % period == 0; }
  bool is_clear(Vec3 from, Vec3 to) const { return !space_.ray(from, to, Blocks::shots); }
  float metres_to(const Entity& body) const { return glm::distance(muzzle_, body.middle()) - body.radius; }

  bool can_hit(const Enemy& enemy) const {
    const Entity& body = run_.entity(enemy);
    const float metres = metres_to(body);
    if (enemy.health <= 0 || metres > level_.range ||
        (kind_.least_metres > 0 && metres < kind_.least_metres) ||
        (enemy.handle == run_.boss.handle && enemy.act == Act::rising))
      return false;
    if (kind_.style != TurretStyle::mortar) return is_clear(muzzle_, body.middle());
    return !run_.flies(enemy.kind) &&
           is_clear(entity_.position + up * shell_arc_metres, body.position + up * shell_arc_metres);
  }

  Enemy* find_target() {
    Enemy* target = run_.enemies.find(turret_.target);
    if (target != nullptr && !can_hit(*target)) target = nullptr;
    if (target == nullptr && !turret_.target && !every(ticks_per_search)) return nullptr;
    if (target == nullptr || every(ticks_per_search)) {
      float nearest = std::numeric_limits<float>::max();
      for (Enemy& enemy : run_.enemies) {
        const float metres = metres_to(run_.entity(enemy));
        if (metres >= nearest || !can_hit(enemy)) continue;
        nearest = metres;
        target = &enemy;
      }
    }
    turret_.target = target != nullptr ? target->handle : EntityHandle{};
    return target;
  }

  /// Returns whether it is on target, and loaded.
  bool train_on(Vec3 point) {
    const float off = wrap_degrees(yaw_of(point - muzzle_) - entity_.yaw);
    const float turn = approach(0.0F, off, kind_.turn_speed * tick_seconds);
    entity_.yaw = wrap_degrees(entity_.yaw + turn);
    entity_.pitch = kind_.style == TurretStyle::mortar ? mortar_pitch : pitch_of(point - muzzle_);
    if (run_.now() < turret_.fires ||
        (kind_.style != TurretStyle::frost && std::abs(off - turn) > on_target_degrees))
      return false;
    turret_.fires = run_.in_seconds(level_.period_seconds);
    return true;
  }

  void report(Vec3 to, float size = 0) const {
    run_.world.announce(effect(Effect::turret_fired, id_, muzzle_, to, size));
  }

  /// An enemy that is hurt by a turret knows of it.
  void hit(Enemy& enemy, float damage) const {
    hurt_enemy(run_, enemy, damage);
    if (!enemy.board.has(key(Fact::turret)))
      enemy.board.set(key(Fact::turret), subject_of(turret_.handle, entity_),
                      to_ticks(run_.kind_of(enemy).senses.guess_seconds));
  }

  bool fight() {
    Enemy* const target = find_target();
    if (target == nullptr) return false;
    if (every(ticks_per_turret_noise)) run_.make_noise(muzzle_, run_.settings.spawning.noise.turret);
    const Vec3 point = run_.entity(*target).middle();
    if (!train_on(point)) return true;
    if (kind_.style == TurretStyle::flame) {
      burn(normalized_or(point - muzzle_));
    } else if (kind_.style == TurretStyle::frost) {
      chill();
    } else if (kind_.style == TurretStyle::mortar) {
      lob(*target);
    } else {
      report(point);
      hit(*target, level_.power);
      if (kind_.style == TurretStyle::lightning) leap_from(*target);
    }
    return true;
  }

  void burn(Vec3 way) const {
    const Vec3 end = muzzle_ + way * level_.range;
    report(glm::mix(muzzle_, end, space_.ray(muzzle_, end, Blocks::shots).fraction));
    const float edge = cos_degrees(kind_.cone_degrees);
    for (Enemy& enemy : run_.enemies) {
      const Vec3 offset = run_.entity(enemy).middle() - muzzle_;
      if (glm::dot(offset, way) < glm::length(offset) * edge || !can_hit(enemy)) continue;
      hit(enemy, level_.power);
      enemy.burn_per_second =
          std::max(run_.now() < enemy.burn_ends ? enemy.burn_per_second : 0, level_.power * kind_.share);
      enemy.burn_ends = run_.in_seconds(kind_.lasting_seconds);
    }
  }

  void chill() const {
    report(entity_.position, level_.range);
    for (Enemy& enemy : run_.enemies) {
      if (!can_hit(enemy)) continue;
      hit(enemy, level_.power);
      enemy.chill_share = std::min(kind_.share, 1.0F);
      enemy.chill_ends = run_.in_seconds(kind_.lasting_seconds);
    }
  }

  void leap_from(const Enemy& first) const {
    FixedVector<const Enemy*, 16> struck;
    struck.push_back(&first);
    float damage = level_.power;
    for (int leap = 0; leap < kind_.leaps; ++leap) {
      const Vec3 from = run_.entity(*struck.back()).middle();
      Enemy* next = nullptr;
      float nearest = kind_.splash_metres;
      for (Enemy& enemy : run_.enemies) {
        const Vec3 to = run_.entity(enemy).middle();
        if (glm::distance(from, to) >= nearest || enemy.health <= 0 ||
            std::ranges::count(struck, &enemy) > 0 || !is_clear(from, to))
          continue;
        nearest = glm::distance(from, to);
        next = &enemy;
      }
      if (next == nullptr) return;
      damage *= kind_.share;
      hit(*next, damage);
      struck.push_back(next);
      run_.world.announce(effect(Effect::leap, id_, from, run_.entity(*next).middle()));
    }
  }

  void lob(const Enemy& target) const {
    const Vec3 now = run_.entity(target).position;
    const Vec3 then = now + at_height(target.motion, 0) * (kind_.lasting_seconds * ticks_per_second);
    const Vec3 to = run_.router_of(target.kind).is_clear(now, then) ? then : now;
    const Entity shell{.family = static_cast<std::uint8_t>(Family::shell),
                       .kind = entity_.kind,
                       .level = entity_.level,
                       .position = muzzle_,
                       .yaw = entity_.yaw};
    run_.shells.add(shell, {.from = muzzle_,
                            .to = to,
                            .damage = level_.power,
                            .fired = run_.now(),
                            .lands = run_.in_seconds(kind_.lasting_seconds)});
    report(to, kind_.splash_metres);
  }

  /// Whoever has the least share of health.
  bool mend() {
    float least = 1;
    Vec3 point{0};
    const auto needier = [&](const Entity& body, float share) {
      if (share >= least || metres_to(body) > level_.range || !is_clear(muzzle_, body.middle())) return false;
      least = share;
      point = body.middle();
      return true;
    };
    Turret* turret = nullptr;
    for (Turret& other : run_.turrets) {
      if (&other != &turret_ && other.health > 0 && needier(run_.entity(other), run_.entity(other).health))
        turret = &other;
    }
    const Tables& tables = run_.world.tables;
    Character* robot = nullptr;
    for (Character& other : run_.world.characters) {
      if (other.standing() && needier(body_of(other, tables.body), other.health / most_health(other, tables)))
        robot = &other;
    }
    if (least == 1) return false;
    if (!train_on(point)) return true;
    report(point);
    if (robot != nullptr) {
      robot->health = std::min(robot->health + level_.power, most_health(*robot, tables));
    } else if (turret != nullptr) {
      hurt_turret(run_, *turret, -level_.power);
    }
    return true;
  }

  Run& run_;
  Turret& turret_;
  Entity& entity_;
  TurretKindId id_;
  const TurretKind& kind_;
  const TurretLevel& level_;
  Vec3 muzzle_ = entity_.position + up * (entity_.height * turret_muzzle_share);
  LevelSpace space_ = run_.world.space();
};

}  // namespace

void fire_turrets(Run& run) {
  for (std::size_t index = 0; index < run.turrets.size(); ++index) Gunner{run, index}.work();
}

void fly_shells(Run& run) {
  run.shells.remove_if([&](const Shell& shell) {
    Entity& entity = run.entity(shell);
    const float along = fraction_between(static_cast<float>(shell.fired), static_cast<float>(shell.lands),
                                         static_cast<float>(run.now()));
    const Vec3 next =
        glm::mix(shell.from, shell.to, along) + up * (4 * shell_arc_metres * along * (1 - along));
    entity.pitch = pitch_of(next - std::exchange(entity.position, next));
    if (run.now() < shell.lands) return false;
    const TurretKindId kind{entity.kind};
    const Blast blast{shell.to + up * 0.5F, run.manual.turrets[kind].splash_metres, shell.damage,
                      run.manual.turrets[kind].share};
    for (Enemy& enemy : run.enemies) {
      if (const float damage = blast.damage_to(run.entity(enemy), run.world.space()); damage > 0)
        hurt_enemy(run, enemy, damage);
    }
    run.world.announce(effect(Effect::shell_burst, kind, shell.to, shell.to, blast.radius));
    run.make_noise(blast.centre, run.settings.spawning.noise.blast);
    return true;
  });
}

}  // namespace shackle::factory
