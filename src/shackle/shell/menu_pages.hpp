#pragma once

// The menus' pages. Each draws itself and returns what the player chose this frame.

#include "shackle/replication/protocol.hpp"
#include "shackle/shell/job.hpp"
#include "shackle/shell/page.hpp"
#include "shackle/shell/settings.hpp"

namespace shackle::shell {

enum class Choice : std::uint8_t {
  none,
  play,
  set_up,
  open_game,
  play_game,
  accept_invitation,
  join,
  connect,
  set_up_hosting,
  host,
  rejoin,
  accept_key,
  set_up_room,
  create_room,
  enter_room,
  chat,
  copy_link,
  leave_room,
  replays,
  watch,
  settings,
  back,
  leave,
  play_again,
  quit
};

/// Where the game runs. In a browser it has one server, no replays, and no way to quit.
enum class Habitat : std::uint8_t { desktop, browser };

/// "Duos" for 2.
std::string team_word(int team_size);
/// The row of Back and one other button at the foot of a dialog.
Choice foot_buttons(ui::Context& context, ui::Rect& room, std::string_view label, Choice choice,
                    ui::ButtonKind kind);

/// What the front page says besides its buttons.
struct Masthead {
  std::string mode_title;
  std::string version;
  bool setup_overridden = false;  ///< The command line has the last word on the match.
  Habitat habitat = Habitat::desktop;
};

/// Shades the side of the backdrop and draws the game's name there. Returns the column beneath the name.
ui::Rect draw_masthead(ui::Canvas& canvas, const Masthead& masthead, float column_height, float openness);
/// A line in the corner under that column.
void draw_footnote(ui::Canvas& canvas, std::string_view note);

struct MenuGame;
/// Has a button for each of `games`. With `open_game`, `opened` is set to which.
Choice front_page(ui::Context& context, const Masthead& masthead, const Settings& settings,
                  std::span<const MenuGame> games, std::size_t& opened, float openness);
Choice setup_page(ui::Context& context, MatchSetup& setup, float openness);

/// How many want to play at this screen, and with what.
struct Sharing {
  std::size_t people = 1;
  bool first_has_pad = false;
  bool second_has_pad = false;
  std::vector<std::string> joined{};  ///< The devices of those who have pressed a button to join, by name.

  /// Which of a pair plays on which device, or what is missing.
  std::string_view advice() const;
};

/// Tells of work that the player need not wait for, in a corner.
void draw_waiting_note(ui::Context& context, const Waiting& waiting);
/// Says, over a match, that its server has gone quiet.
void draw_interruption(ui::Canvas& canvas, const input::Labels& labels);
/// Offers `leave`, to give up.
Choice loading_page(ui::Context& context, const Waiting& waiting, const input::Labels& labels);

/// Asks, over a match, for the click without which a browser keeps the mouse to itself.
void draw_click_prompt(ui::Context& context);

struct PauseSheet {
  bool frozen = true;  ///< The match waits. Otherwise it has others in it, to chat with.
  bool has_link = false;
  Habitat habitat = Habitat::desktop;
};
/// Offers `back` to go on, `settings` and `leave_room`, and as they apply `chat`, `copy_link` and `quit`.
Choice pause_page(ui::Context& context, const PauseSheet& sheet, float openness);

/// Says, beside the pause page, whose gamepad the match is waiting for.
void draw_absence(ui::Canvas& canvas, std::string_view absence);

/// What went wrong, and what the player can do about it.
struct Trouble {
  std::string title;
  std::string what;
  std::string advice;
  bool worth_retrying = false;
};

/// How far a connection to somebody else's server had got when it ended.
enum class Ending : std::uint8_t { unanswered, while_joining, while_hosting, dismissed, after_silence };
/// `reason` is the network's or the server's own phrase.
Trouble connection_trouble(Ending ending, std::string reason, Habitat habitat = Habitat::desktop);

/// Offers `leave`, and `play_again` if that is worth it.
Choice trouble_page(ui::Context& context, const Trouble& trouble, float openness);

}  // namespace shackle::shell
