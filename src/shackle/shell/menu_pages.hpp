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
  people,
  copy_link,
  leave_room,
  replays,
  watch,
  guide,
  rebind,
  settings,
  back,
  leave,
  play_again,
  quit
};

/// Where the game runs. In a browser it has one server, no replays, and no way to quit.
enum class Habitat : std::uint8_t { desktop, browser };

/// "Duos" for 2.
std::string team_word(const ui::Words& words, int team_size);
/// The row of Back and one other button at the foot of a dialog.
Choice foot_buttons(ui::Context& context, ui::Rect& room, std::string_view label, Choice choice,
                    ui::ButtonKind kind);

/// What the front page says besides its buttons.
struct Masthead {
  std::string version;
  bool setup_overridden = false;  ///< The command line has the last word on the match.
  Habitat habitat = Habitat::desktop;
};

/// In the bottom corner of the screen, starting this far across.
void draw_version(ui::Canvas& canvas, const Masthead& masthead, float x);

/// How many want to play at this screen, and with what.
struct Sharing {
  std::size_t people = 1;
  bool first_has_pad = false;
  bool second_has_pad = false;
  std::vector<std::string> joined{};  ///< The devices of those who have pressed a button to join, by name.

  /// Which of a pair plays on which device, or what is missing.
  const std::string& advice(const ui::Words& words) const;
};

void draw_waiting_bar(ui::Context& context, const ui::Rect& bar, const Waiting& waiting);
/// Work that has not begun, or that has no row of its own, is just loading.
std::string waiting_text(const ui::Words& words, const Waiting& waiting);
/// Tells of work that the player need not wait for, in a corner.
void draw_waiting_note(ui::Context& context, const Waiting& waiting);
/// Says, over a match, that its server has gone quiet.
void draw_interruption(ui::Canvas& canvas, const input::Labels& labels);

/// Asks, over a match, for the click without which a browser keeps the mouse to itself.
void draw_click_prompt(ui::Context& context);

struct PauseSheet {
  bool frozen = true;  ///< The match waits. Otherwise it has others in it, to chat with.
  bool has_link = false;
  Habitat habitat = Habitat::desktop;
};
/// Offers `back` to go on, `settings`, `guide` and `leave_room`, and as they apply `chat`, `people`,
/// `copy_link` and `quit`.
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
Trouble connection_trouble(const ui::Words& words, Ending ending, std::string reason,
                           Habitat habitat = Habitat::desktop);

/// Offers `leave`, and `play_again` if that is worth it.
Choice trouble_page(ui::Context& context, const Trouble& trouble, float openness);

}  // namespace shackle::shell
