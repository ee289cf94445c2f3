#pragma once

// The whole shell as a browser drives it, with a real server that the test steps.

#include <gmock/gmock.h>

#include "shackle/modes/royale/view/view.hpp"
#include "shackle/shell/shell.hpp"
#include "support/captions.hpp"
#include "support/gl_window.hpp"
#include "support/online.hpp"
#include "support/temp_folder.hpp"

namespace shackle::test {

class Tab final : public shell::Platform {
 public:
  glm::ivec2 pixels{640, 360};
  std::function<void(input::Couch&)> next_input;
  bool has_focus = true;
  bool has_pointer = true;
  bool may_copy = true;
  bool leaves_full_screen = false;
  std::string clipboard;

  void poll(input::Couch& couch) override {
    if (const auto feed = std::exchange(next_input, nullptr)) feed(couch);
  }
  glm::ivec2 size() const override { return pixels; }
  bool focused() const override { return has_focus; }
  bool close_requested() const override { return false; }
  void set_pointer(shell::Pointer /*pointer*/) override {}
  void set_full_screen(bool /*full_screen*/) override {}
  bool left_full_screen() override { return std::exchange(leaves_full_screen, false); }
  bool awaits_click() const override { return !has_pointer; }
  bool copy(const std::string& text) override {
    if (may_copy) clipboard = text;
    return may_copy;
  }
  void present() override {}
};

/// Hosts nothing. Every address leads to the one network.
class TabBackend final : public shell::Backend {
 public:
  explicit TabBackend(MemoryNetwork& network) : network_(network) {}

  bool reachable = true;
  int backdrops = 0;
  std::vector<std::string> joined;

  std::unique_ptr<shell::Job<std::shared_ptr<const Level>>> prepare(const GameChoice& /*game*/) override {
    ++backdrops;
    return done<std::shared_ptr<const Level>>(std::make_shared<const Level>(yard_level()));
  }
  std::unique_ptr<shell::Job<shell::Connection>> join(const std::string& address) override {
    joined.push_back(address);
    return done(shell::Connection{nullptr, reachable ? network_.connect() : nullptr});
  }
  std::unique_ptr<SharedRules> make_rules(std::string_view /*game*/) const override {
    return std::make_unique<royale::Rules>();
  }
  Result<shell::GameView> make_view(std::string_view /*game*/, const DataFolders& data,
                                    const render::Models& models, const Level& level) const override {
    return shell::GameView{must(royale::make_view(data, models, level))};
  }
  void report(std::string_view /*trouble*/) override {}

 private:
  template <class T>
  std::unique_ptr<shell::Job<T>> done(T value) const {
    struct Finished final : shell::Job<T> {
      shell::Waiting waiting() const override { return {}; }
      std::optional<Result<T>> poll() override { return std::move(result); }
      std::optional<Result<T>> result;
    };
    auto job = std::make_unique<Finished>();
    job->result.emplace(reachable ? Result<T>{std::move(value)} : Result<T>{Error{"nobody is listening"}});
    return job;
  }

  MemoryNetwork& network_;
};

/// Plays each rule set's tables in the yard, under the royale's name so that its view shows them.
class RoyaleYards final : public RoomLoader {
 public:
  Director director;
  std::vector<GameChoice> choices;

  std::shared_ptr<const Game> game(const std::string& rule_set) {
    Game yard = *yard_game(director, {"match.players=4"}, yard_level(), rule_set);
    yard.name = "royale";
    return std::make_shared<const Game>(std::move(yard));
  }
  const std::vector<ModeInfo>& modes() const override { return modes_; }
  PendingGame load(const GameChoice& choice, std::uint64_t /*seed*/) override {
    choices.push_back(choice);
    return [hosted = std::make_shared<const HostedGame>(game(choice.mode))] { return LoadedGame{hosted}; };
  }

 private:
  std::vector<ModeInfo> modes_{{"royale", "Royale", 4, 1}, {"chained", "Chained", 4, 2}};
};

class PageInATab : public testing::Test {
 protected:
  static constexpr const char* home = "https://example.org/play/";
  static constexpr float frame_seconds = 3 * tick_seconds;

  /// Opens the page, or reloads it, with that code in its link.
  void load(const std::string& room = {}) {
    if (page) page->suspend();
    page.reset();
    page = must(shell::Shell::make(tab, backend, must(DataFolders::locate()),
                                   {.game = "royale",
                                    .masthead = {"1.0"},
                                    .settings_path = folder.path() / "settings.toml",
                                    .ticket_path = folder.path() / "state/rejoin.toml",
                                    .games = shell::menu_games(),
                                    .bindings = input::browser_bindings(),
                                    .home = home,
                                    .room = room,
                                    .unattended = true}));
    frames(2);
  }

  void frames(int count) {
    for (int frame = 0; frame < count; ++frame) {
      if (page) page->update(frame_seconds);
      for (Client& other : others) other.advance(frame_seconds);
      network.advance(frame_seconds);
      server.advance(frame_seconds);
    }
  }
  /// Also waits for the last page to fade.
  testing::AssertionResult reaches(shell::Screen screen) {
    for (int frame = 0; frame < 100 && page->screen() != screen; ++frame) frames(1);
    frames(6);
    if (page->screen() == screen) return testing::AssertionSuccess();
    return testing::AssertionFailure() << name_of(page->screen()) << testing::PrintToString(shown());
  }

  void feed(std::optional<input::PadId> pad, const std::function<void(input::Devices&)>& act) {
    tab.next_input = [&](input::Couch& couch) {
      if (pad && couch.gamepad(*pad) == nullptr) couch.plug_in(*pad);
      for (input::Devices* devices : couch.fed_by(pad)) act(*devices);
    };
    frames(2);
  }
  void tap(input::Control control) {
    feed(input::is_pad(control) ? std::optional{0} : std::nullopt, [&](input::Devices& devices) {
      devices.press(control);
      devices.release(control);
    });
  }
  void enter(std::string_view text) {
    feed({}, [&](input::Devices& devices) { devices.type(text); });
    tap(input::Control::enter);
  }
  void click(std::string_view caption) {
    const std::optional<Vec2> pixel = pixel_of(page->canvas(), caption);
    ASSERT_TRUE(pixel) << caption << " in " << testing::PrintToString(shown());
    feed({}, [&](input::Devices& devices) { devices.move_pointer(*pixel, Vec2{1}); });
    tap(input::Control::mouse_left);
  }

  /// Another player, who is in the room that they asked for on return.
  Client& bring(const Hello& hello) {
    Client& other = others.emplace_back(network.connect(), hello,
                                        [this](std::string_view game) { return backend.make_rules(game); });
    frames(6);
    return other;
  }

  std::vector<std::string> shown() const { return captions_of(page->canvas()); }
  const RoomStatus& room() const { return page->session()->client().room(); }
  /// Of the match that the page is in, by its server.
  Tick tick() const { return server.match(room().info.code)->world().tick; }
  bool match_runs() {
    const Tick before = tick();
    frames(4);
    return tick() > before;
  }

  GlWindow window{640, 360};
  TempFolder folder;
  MemoryNetwork network;
  std::shared_ptr<RoyaleYards> yards = std::make_shared<RoyaleYards>();
  Server server{yards->game("royale"), {.waits_for_ready = true}, network.listen(), {}, {yards, 2}};
  std::deque<Client> others;
  Tab tab;
  TabBackend backend{network};
  std::unique_ptr<shell::Shell> page;
};

}  // namespace shackle::test
