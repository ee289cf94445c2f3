// The game as page/page.js sees it: something to start, step and stop.

#include <emscripten/bind.h>
#include <emscripten/html5.h>
#include <fmt/format.h>

#include "apps/views/menu_launch.hpp"
#include "apps/web/stored_folder.hpp"
#include "apps/web/web_backend.hpp"
#include "apps/web/web_platform.hpp"
#include "shackle/net/simulated_link.hpp"
#include "shackle/shell/shell.hpp"
#include "shackle/tables/files.hpp"

namespace shackle::web {
namespace {

class Game {
 public:
  /// Returns why it cannot start, or nothing. After a `stop`, it goes back to the same place in the same
  /// room.
  std::string start() {
    const Status started = try_start();
    return started ? "" : started.error().message;
  }

  /// For a page that is going away, or has lost its graphics.
  void stop() {
    if (shell_) shell_->suspend();
    shell_.reset();
    backend_.reset();
    platform_.reset();
    save();
  }

  /// Moves on to now. A hidden page leaves out the drawing.
  void step(bool draws) {
    // The page hears of a lost context a moment later.
    if (!shell_ || emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context()) != 0) return;
    const double now = steady_seconds();
    const double seconds = now - std::exchange(stepped_at_seconds_, now);
    shell_->update(static_cast<float>(std::min(seconds, longest_advance_seconds)));
    if (draws) shell_->draw();
    if (now - saved_at_seconds_ < saving_seconds) return;
    saved_at_seconds_ = now;
    save();
  }

  /// The screen's name, and each line of text on it with the pixel in its middle.
  emscripten::val inspect() const {
    using emscripten::val;
    if (!shell_) return val::null();
    const ui::Canvas& canvas = shell_->canvas();
    val captions = val::array();
    for (const ui::Caption& caption : canvas.draw_list().captions) {
      const Vec2 pixel = caption.area.centre() * canvas.pixels_per_unit();
      val entry = val::object();
      entry.set("text", caption.text);
      entry.set("x", pixel.x);
      entry.set("y", pixel.y);
      captions.call<void>("push", entry);
    }
    val sight = val::object();
    sight.set("screen", std::string{name_of(shell_->screen())});
    sight.set("captions", captions);
    return sight;
  }

 private:
  static constexpr double saving_seconds = 1;

  Status try_start() {
    const DataFolders data{{SHACKLE_WEB_DATA}};
    Result<RuleSet> rules = RuleSet::load(data, "royale");
    if (!rules) return rules.error();
    rules_ = *std::move(rules);
    Result<std::unique_ptr<shell::Platform>> platform = open_platform();
    if (!platform) return platform.error();
    platform_ = *std::move(platform);
    backend_ = make_backend(*rules_);

    shell::Launch launch = menu_launch(*rules_, SHACKLE_VERSION);
    launch.home = page::home();
    launch.room = page::room();
    launch.bindings = input::browser_bindings();
    Result<std::unique_ptr<shell::Shell>> shell =
        shell::Shell::make(*platform_, *backend_, data, std::move(launch));
    if (!shell) return shell.error();
    shell_ = *std::move(shell);
    stepped_at_seconds_ = steady_seconds();
    return Done{};
  }

  void save() {
    for (StoredFolder& folder : folders_) folder.save();
  }

  /// A tab keeps its own ticket, so two tabs are two players.
  std::array<StoredFolder, 3> folders_{StoredFolder{config_folder(), page::Store::lasting, "config"},
                                       StoredFolder{saves_folder(), page::Store::lasting, "saves"},
                                       StoredFolder{state_folder(), page::Store::tab, "state"}};
  std::optional<RuleSet> rules_;
  std::unique_ptr<shell::Platform> platform_;
  std::unique_ptr<shell::Backend> backend_;
  std::unique_ptr<shell::Shell> shell_;
  double stepped_at_seconds_ = 0;
  double saved_at_seconds_ = 0;
};

}  // namespace
}  // namespace shackle::web

EMSCRIPTEN_BINDINGS(shackle) {
  using shackle::web::Game;
  emscripten::class_<Game>("Game")
      .constructor()
      .function("start", &Game::start)
      .function("stop", &Game::stop)
      .function("step", &Game::step)
      .function("inspect", &Game::inspect);
}
