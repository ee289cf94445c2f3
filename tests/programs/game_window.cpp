#include "programs/game_window.hpp"

#include <utility>

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace shackle::test {

std::string program(std::string_view name) { return fmt::format("{}/{}", SHACKLE_PROGRAMS, name); }

std::vector<std::string> private_environment(const TempFolder& home) {
  return {"XDG_CONFIG_HOME=" + home.path().string(), "XDG_DATA_HOME=" + home.path().string(),
          "XDG_STATE_HOME=" + home.path().string(), "ALSOFT_DRIVERS=null",
          // Mesa's driver leaks, and is unloaded before a suppression could name it.
          "ASAN_OPTIONS=detect_leaks=0", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"};
}

GameWindow::Display::Display(const TempFolder& home)
    : server({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
              fmt::format("{}x{}x24", width, height)},
             {}, home.path() / "xvfb") {
  wait_until("Xvfb to pick a display",
             [this] { return server.output().ends_with('\n') || !server.running(); });
  if (!server.running()) throw std::runtime_error{server.errors()};
  variable = fmt::format("DISPLAY=:{}", std::stoi(server.output()));
}

GameWindow::Display::~Display() { EXPECT_NO_THROW(server.stop()); }

GameWindow::GameWindow(const std::vector<std::string>& flags, std::string_view settings) {
  if (!settings.empty()) home_.write("shackle/settings.toml", settings);
  const std::filesystem::path events = home_.write("events.jsonl", "");
  events_.open(events);

  std::vector<std::string> command{program("shackle"), "--size", fmt::format("{}x{}", width, height),
                                   "--events", events};
  command.insert(command.end(), flags.begin(), flags.end());
  std::vector<std::string> environment = private_environment(home_);
  environment.push_back(display_.variable);
  game_.emplace(command, environment, home_.path() / "shackle");

  // There is no window manager to give it the focus.
  await("screen");
  send({"search", "--sync", "--onlyvisible", "--name", "^Shackle$", "windowfocus", "--sync"});
}

void GameWindow::send(std::vector<std::string> words) const {
  words.insert(words.begin(), "xdotool");
  Process tool{std::move(words), {display_.variable}, home_.path() / "xdotool"};
  if (tool.wait() != 0) throw std::runtime_error{"xdotool failed: " + tool.errors()};
}

void GameWindow::enter(const std::string& text) const {
  send({"type", text});
  send({"key", "Return"});
}

void GameWindow::choose_from_list(int entry) const {
  for (int step = 0; step < entry; ++step) send({"key", "Down"});
  send({"key", "Return"});
}

Json GameWindow::await(std::string_view type, const std::function<bool(const Json&)>& accept) {
  Json line;
  std::string awaited = fmt::format("a line of type {}", type);
  wait_until(awaited, [&] {
    const bool running = game_->running();
    events_.clear();
    for (std::string text; std::getline(events_, text);) {
      partial_line_ += text;
      if (events_.eof()) break;
      line = Json::parse(std::exchange(partial_line_, {}));
      if (line["type"] == type && (!accept || accept(line))) return true;
      awaited = fmt::format("a line of type {}; the last was {}", type, line.dump());
    }
    if (!running) throw std::runtime_error{"the game ended: " + game_->errors()};
    return false;
  });
  return line;
}

Json GameWindow::await_screen(std::string_view screen) {
  return await("screen", [&](const Json& line) {
    if (line["screen"] == "error" && screen != "error")
      throw std::runtime_error{"the game shows an error: " + game_->errors()};
    return line["screen"] == screen;
  });
}

Json GameWindow::await_move(std::string_view move) {
  return await("actor", [&](const Json& line) { return line["move"] == move; });
}

}  // namespace shackle::test
