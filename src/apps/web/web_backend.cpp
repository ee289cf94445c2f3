#include "apps/web/web_backend.hpp"

#include "apps/rules/rules.hpp"
#include "apps/views/views.hpp"
#include "apps/web/page.hpp"
#include "apps/web/socket_link.hpp"
#include "shackle/level/level_space.hpp"
#include "shackle/modes/royale/island/island.hpp"

namespace shackle::web {
namespace {

using SharedLevel = std::shared_ptr<const Level>;

/// A page has one thread. The work waits until a frame has said what it is, and then takes one frame whole.
template <class T>
class FrameJob final : public shell::Job<T> {
 public:
  FrameJob(std::string doing, std::function<Result<T>()> work)
      : doing_(std::move(doing)), work_(std::move(work)) {}

  shell::Waiting waiting() const override { return {doing_}; }
  std::optional<Result<T>> poll() override {
    if (!std::exchange(announced_, true)) return std::nullopt;
    return work_();
  }

 private:
  std::string doing_;
  std::function<Result<T>()> work_;
  bool announced_ = false;
};

/// The menu stands its figures on footholds, which only a bake finds. These are the level's tops, seen from
/// the sky.
std::vector<Vec3> rough_footholds(const Level& level) {
  constexpr int steps = 20;
  constexpr float sky_metres = 200;
  Box area;
  for (const Vec2 corner : level.boundary) area.include(at_height(corner, 0));
  const LevelCollision collision{level};
  std::vector<Vec3> footholds;
  for (int step = 0; step < steps * steps; ++step) {
    const Vec3 sea = area.min + area.size() * Vec3{step % steps, 0, step / steps} / float{steps};
    const Hit top = collision.fixed().ray(sea + up * sky_metres, sea, Blocks::movement);
    if (top) footholds.push_back(sea + up * sky_metres * (1 - top.fraction));
  }
  return footholds;
}

Result<SharedLevel> assemble_backdrop(const RuleSet& rules) {
  Result<Level> island = royale::assemble_island(rules);
  if (!island) return island.error();
  island->footholds = rough_footholds(*island);
  return std::make_shared<const Level>(*std::move(island));
}

class WebBackend final : public shell::Backend {
 public:
  explicit WebBackend(const RuleSet& rules) : rules_(rules) {}

  std::unique_ptr<shell::Job<SharedLevel>> prepare(const GameChoice& /*game*/) override {
    return std::make_unique<FrameJob<SharedLevel>>("loading.island",
                                                   [this] { return assemble_backdrop(rules_); });
  }

  std::unique_ptr<shell::Job<shell::Connection>> join(const std::string& address) override {
    return std::make_unique<FrameJob<shell::Connection>>(
        "loading.calling", [home = address]() -> Result<shell::Connection> {
          Result<std::unique_ptr<Link>> link = connect_socket(home);
          if (!link) return link.error();
          return shell::Connection{nullptr, *std::move(link)};
        });
  }

  std::unique_ptr<SharedRules> make_rules(std::string_view game) const override {
    return make_shared_rules(game);
  }
  Result<shell::GameView> make_view(std::string_view game, const DataFolders& data,
                                    const render::Models& models, const Level& level) const override {
    return make_game_view(game, data, models, level);
  }

  void report(std::string_view trouble) override { page::warn(std::string{trouble}); }

 private:
  const RuleSet& rules_;
};

}  // namespace

std::unique_ptr<shell::Backend> make_backend(const RuleSet& rules) {
  return std::make_unique<WebBackend>(rules);
}

}  // namespace shackle::web
