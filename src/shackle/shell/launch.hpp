#pragma once

#include <filesystem>
#include <iosfwd>

#include "shackle/shell/body_picker.hpp"
#include "shackle/shell/menu_games.hpp"

namespace shackle::shell {

/// How the program was started.
struct Launch {
  std::string game;  ///< Whose look the menu has.
  Masthead masthead;
  BodySheets bodies{};
  std::filesystem::path settings_path{};
  std::filesystem::path ticket_path{};
  std::filesystem::path replay_folder{};
  std::vector<MenuGame> games{};                         ///< That the menu offers.
  input::Bindings bindings = input::default_bindings();  ///< Until the player changes them.
  /// The link, without a query, of the page that the game runs in. Its server is then the only one, and runs
  /// solo play too.
  std::optional<std::string> home{};
  bool straight_into_match = false;
  std::string first_rules{};            ///< Of that match. Empty for the menu's own.
  std::optional<std::string> server{};  ///< To join at once.
  std::string room{};  ///< The code of the room to enter there, or at home. Empty for the default one.
  std::optional<std::string> name{};  ///< In place of the saved one.
  std::optional<Physique> body{};     ///< In place of the saved one, until the player picks another.
  std::optional<std::filesystem::path> replay{};  ///< To watch at once.
  bool record = false;                            ///< Whatever the settings say.
  std::size_t people = 1;                         ///< At this screen.
  bool autopilot = false;
  bool overlay = false;      ///< Starts with the debug overlay on.
  bool net_overlay = false;  ///< Starts with the network overlay on.
  bool unattended = false;   ///< Nobody is there to hear sound, dismiss a notice or mind the frame rate.
  std::ostream* events = nullptr;
};

}  // namespace shackle::shell
