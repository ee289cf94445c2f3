#include "shackle/modes/factory/view/view.hpp"

#include "shackle/hud/hud.hpp"

namespace shackle::factory {
namespace {

class FactoryView final : public hud::ModeView {
 public:
  explicit FactoryView(hud::Hud hud) : hud_(std::move(hud)) {}

  void observe(const WorldView& view, float seconds) override { hud_.observe(view, seconds); }
  void add_to_scene(const WorldView& /*view*/, render::Scene& /*scene*/) const override {}
  hud::Response draw(ui::Context& context, const hud::Frame& frame) override {
    hud_.draw_aim(context.canvas(), frame);
    return {};
  }
  bool wants_pointer(const WorldView& /*view*/) const override { return false; }
  bool shows_result() const override { return false; }
  std::optional<float> yaw_to_face() const override { return std::nullopt; }

 private:
  hud::Hud hud_;
};

}  // namespace

Result<std::unique_ptr<hud::ModeView>> make_view(const DataFolders& data, const render::Models& /*models*/,
                                                 const Level& level, std::filesystem::path /*saves_file*/) {
  Result<hud::Icons> icons = hud::Icons::load(data);
  if (!icons) return icons.error();
  return std::make_unique<FactoryView>(hud::Hud{*std::move(icons), hud::Map{level}});
}

Status check_view(const DataFolders& data, const render::Models& models, const Level& level) {
  const auto view = make_view(data, models, level, {});
  return view ? Status{Done{}} : view.error();
}

}  // namespace shackle::factory
