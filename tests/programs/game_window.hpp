#pragma once

#include <fstream>

#include <nlohmann/json.hpp>

#include "programs/process.hpp"
#include "support/temp_folder.hpp"

namespace shackle::test {

using Json = nlohmann::json;

/// The path of one of the built programs.
std::string program(std::string_view name);

/// Keeps a program away from the user's own settings, display and speakers.
std::vector<std::string> private_environment(const TempFolder& home);

/// The real game in a small window on an X server of its own, watched through its `--events` file.
class GameWindow {
 public:
  static constexpr int width = 320;
  static constexpr int height = 240;

  explicit GameWindow(const std::vector<std::string>& flags, std::string_view settings = {});

  /// Runs xdotool with these words.
  void send(std::vector<std::string> words) const;

  /// Types into the field that has the focus, and presses Enter.
  void enter(const std::string& text) const;

  /// Goes down a menu from its first entry, and presses Enter.
  void choose_from_list(int entry) const;

  /// Reads on to the next line of a type that passes a test. Throws if the game ends first.
  Json await(std::string_view type, const std::function<bool(const Json&)>& accept = {});
  Json await_screen(std::string_view screen);
  Json await_move(std::string_view move);

  Process& process() { return *game_; }
  const TempFolder& home() const { return home_; }

 private:
  /// Stopped rather than killed, so that it takes its socket with it.
  struct Display {
    explicit Display(const TempFolder& home);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    Process server;
    std::string variable;
  };

  TempFolder home_;
  Display display_{home_};
  std::ifstream events_;
  std::string partial_line_;
  std::optional<Process> game_;
};

}  // namespace shackle::test
