// What the leaves of enemies' trees do.

#include "shackle/modes/factory/server/systems.hpp"

namespace shackle::factory {
namespace {

using ai::TaskStatus;

/// It closes to this share of its range, so that a nudge does not put it out again.
constexpr float closing_share = 0.85F;
constexpr int most_spots_tried = 4;
constexpr float glance_degrees_a_second = 180;

class EnemyAgent final : public ai::Agent {
 public:
  EnemyAgent(Run& run, Enemy& enemy) : run_(run), enemy_(enemy), self_(run.entity(enemy)) {}

  TaskStatus run(const ai::TaskCall& call, Tick ticks) override {
    if (ticks == 0) {
      enemy_.task_seconds = 0;
      enemy_.waypoint_expires = 0;
    }
    const std::optional<Vec3> place = enemy_.board.place(call.key);
    const bool is_boss = enemy_.handle == run_.boss.handle;
    switch (static_cast<Chore>(call.task)) {
      case Chore::walk_to:
        return go_to(place, call.amount, run_.kind_of(enemy_).walk_share);
      case Chore::run_to:
        enemy_.act = Act::alert;
        return go_to(place, call.amount, 1);
      case Chore::pursue:
        return pursue(place);
      case Chore::close_in:
        return close_in(call.key);
      case Chore::face:
        return face(place);
      case Chore::attack:
        return attack(call.key);
      case Chore::look_around:
        enemy_.facing =
            self_.yaw + glance_degrees_a_second * (self_.serial % 2 == 0 ? tick_seconds : -tick_seconds);
        return ticks >= to_ticks(std::max(call.amount, 0.0F)) ? TaskStatus::success : TaskStatus::running;
      case Chore::pick_spot:
        return pick_spot(call.key, call.amount);
      case Chore::forget:
        enemy_.board.forget(call.key);
        return TaskStatus::success;
      case Chore::build:
        return is_boss && face(place) == TaskStatus::running ? build_sentry(run_, enemy_, *place, ticks)
                                                             : TaskStatus::failure;
      case Chore::overload:
        return is_boss ? overload(run_, enemy_, ticks) : TaskStatus::failure;
    }
    return TaskStatus::failure;
  }

  void serve(std::size_t service) override {
    if (static_cast<Duty>(service) == Duty::senses) return use_senses(run_, enemy_);
    scan_turrets(run_, enemy_, false);
  }

 private:
  float metres_to(Vec3 place) const { return glm::length(map_point(place - self_.position)); }

  TaskStatus go_to(std::optional<Vec3> place, float near_metres, float speed_share) {
    if (!place) return TaskStatus::failure;
    if (metres_to(*place) <= near_metres) return TaskStatus::success;
    if (!head_for(run_, enemy_, *place, speed_share)) return TaskStatus::failure;
    // Its way ends as near as it can get to a place that is off its layer.
    return enemy_.motion == Vec2{0} ? TaskStatus::success : TaskStatus::running;
  }

  /// It never arrives. With no way on, it glares from where it is.
  TaskStatus pursue(std::optional<Vec3> place) {
    if (place && (!head_for(run_, enemy_, *place, 1) || enemy_.motion == Vec2{0})) return face(place);
    enemy_.act = Act::alert;
    return place ? TaskStatus::running : TaskStatus::failure;
  }

  TaskStatus close_in(ai::Key victim) {
    const auto* const subject = enemy_.board.find<ai::Subject>(victim);
    const std::optional<Entity> body = subject != nullptr ? body_of(run_, *subject) : std::nullopt;
    if (body && in_reach(run_, enemy_, *body, closing_share)) return TaskStatus::success;
    enemy_.act = Act::alert;
    if (body && go_to(subject->position, 0, 1) == TaskStatus::running) return TaskStatus::running;
    if (body && in_reach(run_, enemy_, *body)) return TaskStatus::success;
    enemy_.board.forget(victim);
    return TaskStatus::failure;
  }

  TaskStatus face(std::optional<Vec3> place) {
    if (!place) return TaskStatus::failure;
    enemy_.act = Act::alert;
    enemy_.facing = yaw_of(*place - self_.position);
    return TaskStatus::running;
  }

  TaskStatus attack(ai::Key victim) {
    const EnemyAttack& attack = run_.kind_of(enemy_).attack;
    const bool released = enemy_.task_seconds > attack.windup_seconds;
    enemy_.task_seconds += tick_seconds * pace_of(run_, enemy_);
    if (released) {
      enemy_.act = Act::recovering;
      return enemy_.task_seconds >= attack.windup_seconds + attack.recovery_seconds ? TaskStatus::success
                                                                                    : TaskStatus::running;
    }
    const auto* const subject = enemy_.board.find<ai::Subject>(victim);
    const std::optional<Entity> body = subject != nullptr ? body_of(run_, *subject) : std::nullopt;
    if (!body) {
      enemy_.board.forget(victim);
      return TaskStatus::failure;
    }
    if (attack.advance_share > 0 && is_robot(*subject))
      head_for(run_, enemy_, body->position, attack.advance_share);
    face(body->position);
    enemy_.act = Act::winding_up;
    if (enemy_.task_seconds > attack.windup_seconds) release_attack(run_, enemy_, *subject);
    return TaskStatus::running;
  }

  /// In plain view, so that a patrol costs no search.
  TaskStatus pick_spot(ai::Key spot, float metres) {
    const GridRouter& router = run_.router_of(enemy_.kind);
    Vec3 place = self_.position;
    for (int attempt = 0; attempt < most_spots_tried && place == self_.position; ++attempt) {
      const Vec3 drawn = self_.position + at_height(run_.random.in_disc(metres), 0);
      if (router.is_clear(self_.position, drawn)) place = drawn;
    }
    enemy_.board.set(spot, place);
    return TaskStatus::success;
  }

  Run& run_;
  Enemy& enemy_;
  const Entity& self_;
};

}  // namespace

void think(Run& run) {
  // The boss may add to them.
  for (std::size_t count = run.enemies.size(), index = 0; index < count; ++index) {
    Enemy& enemy = run.enemies[index];
    enemy.board.set_time(run.now());
    enemy.motion = Vec2{0};
    enemy.facing.reset();
    enemy.act = run.now() < enemy.risen ? Act::rising : Act::idle;
    if (enemy.act == Act::rising || enemy.health <= 0) continue;
    EnemyAgent agent{run, enemy};
    if (enemy.handle == run.boss.handle) {
      direct_boss(run, enemy, agent);
    } else {
      run.recipe.trees.tick(run.recipe.breeds[enemy.kind.index()].tree, enemy.behaviour, enemy.board, agent,
                            run.random);
    }
  }
}

}  // namespace shackle::factory
