#pragma once

#include "shackle/hud/net_overlay.hpp"
#include "shackle/hud/parkour_overlay.hpp"
#include "shackle/shell/backend.hpp"
#include "shackle/shell/connection_pages.hpp"
#include "shackle/shell/edit_notice.hpp"
#include "shackle/shell/event_log.hpp"
#include "shackle/shell/launch.hpp"
#include "shackle/shell/menu_input.hpp"
#include "shackle/shell/platform.hpp"
#include "shackle/shell/play_screen.hpp"
#include "shackle/shell/quality_tuner.hpp"
#include "shackle/shell/replay_page.hpp"
#include "shackle/shell/replay_screen.hpp"
#include "shackle/shell/room_screens.hpp"
#include "shackle/shell/scenery.hpp"
#include "shackle/shell/session.hpp"
#include "shackle/shell/settings_file.hpp"
#include "shackle/shell/settings_page.hpp"
#include "shackle/ui/painter.hpp"
#include "shackle/ui/screen_keyboard.hpp"

namespace shackle::shell {

/// The whole game as a player meets it: it leads from screen to screen. It has no loop, clock or thread, so a
/// window and a browser can both drive it.
class Shell {
 public:
  /// Borrows the platform, whose context must be current, and the backend.
  static Result<std::unique_ptr<Shell>> make(Platform& platform, Backend& backend, DataFolders data,
                                             Launch launch);

  /// Reads input and moves everything on by this much time.
  void update(float seconds);
  /// Draws the last update. A frame that nobody will see can leave it out. Returns its draw calls.
  std::size_t draw();
  bool finished() const { return finished_; }
  /// For when the shell is about to be destroyed though the player has not left, as when a page is reloaded.
  /// Saves the settings and hangs up, keeping their place in the room. Do not update or draw after it.
  void suspend();

  Screen screen() const { return pager_.current(); }
  /// Within the match, while that is the screen.
  hud::Showing showing() const;
  /// The control that a press would act on.
  const ui::Focus& focus() const { return context_.focus(); }
  /// Whether something is being loaded.
  bool busy() const { return preparing_ || screen() == Screen::loading; }
  /// Null outside a match or its lobby.
  Session* session() { return session_.get(); }
  /// Null unless one is being watched.
  ReplayScreen* replay() { return replay_.get(); }
  /// What the last update drew over the scenes.
  const ui::Canvas& canvas() const { return canvas_; }
  /// Opens a page by name, as the player could from here. Returns whether there is such a page.
  bool open(std::string_view page);

 private:
  struct Parts {
    SettingsFile settings_file;
    std::unique_ptr<Scenery> scenery;
    audio::Library sounds;
    ui::Fonts fonts;
    ui::Words words;
    ui::Painter painter;
  };
  Shell(Platform& platform, Backend& backend, DataFolders data, Launch launch, Parts parts);

  // Getting into and out of matches: shell_matches.cpp.
  void host(GameChoice game, input::Party party = input::Party{1});
  void open_game();
  void play_game();
  /// That is being loaded or played. Null if that is not known, or the menu has no such game.
  const MenuGame* game_in_play() const;
  /// Has players come and go on the page of a game that they join, and otherwise follows their gamepads.
  void read_party(ui::Input& menu);
  void hang_up();
  void disconnect();
  void poll_jobs();
  void run_session(float seconds);
  void follow_edits(float seconds);
  Status load_level(const Welcome& welcome);
  Status show_level(const Look& look, const Level& level);
  Status begin_match();
  void prepare_backdrop();
  void play_again();
  void leave();
  void fail(Trouble trouble);
  void lose_session(const std::string& reason);

  // Servers with rooms: shell_online.cpp.
  void start_visit(Visit visit);
  void connect_at_launch();
  void connect();
  void start_hosting();
  /// Makes a new link for the visit.
  void dial();
  void follow_server(float seconds);
  void keep_ticket(float seconds);
  void lose_server(const std::string& reason);
  void keep_reconnecting(float seconds);
  void forget_ticket();
  void leave_room();
  void quit();
  void read_talk_keys();
  Choice draw_online_screen(Screen page, float openness);
  void follow_online(Choice choice);

  // The server of the page that the game runs in: shell_home.cpp.
  void arrive_home();
  void welcome();
  void visit_home(Visit visit);
  void host_at_home();
  /// What a ticket for the visit is kept under.
  std::string ticket_address() const;

  // Replays: shell_replays.cpp.
  ReplayFolder folder_to_record_in() const;
  void list_replays();
  void watch(const std::filesystem::path& path);
  void run_replay(const ui::Input& menu, float seconds);

  // What is on the screen, and what choosing it leads to: shell_screens.cpp.
  Choice draw_interface(float seconds);
  void draw_overlay();
  void draw_net_overlay(float seconds);
  Choice draw_match();
  Choice draw_pause(float openness);
  Choice draw_game(float openness);
  Choice draw_screen(Screen page, float openness);
  void follow(Choice choice);
  void open_guide();
  void go_back();

  // Putting the settings into effect, and on disk: shell_settings.cpp.
  static Settings first_launch_settings(const Launch& launch);
  void tune_graphics(float seconds);
  void apply_settings(const render::Graphics& drawn);
  void save_settings();

  Physique body() const { return launch_.body.value_or(settings_.body); }
  void choose_body(Physique chosen);
  std::string name() const { return launch_.name.value_or(std::string{settings_.name_in_play()}); }
  Habitat habitat() const { return launch_.masthead.habitat; }
  std::string_view screen_name() const;
  Pointer wanted_pointer() const;
  void read_match_keys(ui::Input& menu);
  /// `unexpected` is by some of those who are playing.
  void pause(bool unexpected);
  void play_sounds(Choice choice, bool adjusted, float seconds);

  Platform& platform_;
  Backend& backend_;
  DataFolders data_;
  Launch launch_;
  SettingsFile settings_file_;
  Settings settings_;
  QualityTuner tuner_;
  EventLog log_;

  input::Couch couch_;
  input::Devices& devices_ = couch_.all();
  input::Party party_{1};
  Sharing sharing_{.people = launch_.people};
  MenuInput menu_input_;
  std::unique_ptr<Scenery> scenery_;
  Scenes scenes_;
  audio::Mixer mixer_;
  ui::Canvas canvas_;
  ui::Context context_{canvas_};
  ui::Painter painter_;
  ui::ScreenKeyboard keyboard_;

  Pager<Screen> pager_{Screen::menu};
  SettingsPage settings_page_{launch_.bindings, habitat()};
  bool rebinding_ = false;  ///< The settings were opened from the guide, and lead back to it.
  std::size_t guided_game_ = 0;
  Trouble trouble_;
  Waiting waiting_;
  EditNotice edit_notice_;
  bool starts_paused_ = false;  ///< The next match, since the player is away in an editor.
  ui::Transition curtain_{0.8F};
  bool overlay_shown_ = launch_.overlay;
  hud::NetOverlay net_overlay_;
  bool net_overlay_shown_ = launch_.net_overlay;
  float deaf_seconds_ = 0;  ///< For which the menus still ignore the devices.
  bool was_focused_ = false;
  bool prepared_ = false;  ///< The menu asks for its level once, so that a mistake in the data is told once.
  bool showing_own_level_ = false;  ///< The one that `host` plays on, which so needs no second meshing.
  bool finished_ = false;

  std::unique_ptr<Job<std::shared_ptr<const Level>>> preparing_;
  std::unique_ptr<Job<Connection>> connecting_;
  std::optional<Visit> visit_;  ///< None for solo play in this process. Its host must outlive the session.
  RoomScreens rooms_;
  TicketFile tickets_{launch_.ticket_path};
  std::optional<KeptPlace> kept_place_;  ///< Left by an earlier run.
  KeyWarning key_warning_;
  CreateRoom hosted_room_{{launch_.game}};
  std::optional<std::vector<ModeInfo>> hosted_modes_;  ///< Read when they are first shown.
  std::size_t opened_game_ = 0;                        ///< Of the launch's games.
  GameChoice solo_game_;                               ///< Of the last match that was hosted.
  hud::Picks picks_;
  std::unique_ptr<Session> session_;
  std::unique_ptr<PlayScreen> match_;  ///< Borrows from the scenery, the mixer, the party and the session.
  ReplayPage replay_page_;
  std::unique_ptr<ReplayScreen> replay_;  ///< Borrows from the scenery and the mixer.
};

}  // namespace shackle::shell
