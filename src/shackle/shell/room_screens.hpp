#pragma once

#include "shackle/audio/mixer.hpp"
#include "shackle/client/client.hpp"
#include "shackle/shell/lobby_page.hpp"
#include "shackle/shell/people_page.hpp"
#include "shackle/shell/platform.hpp"
#include "shackle/shell/room_pages.hpp"
#include "shackle/shell/screen.hpp"
#include "shackle/shell/visit.hpp"

namespace shackle::shell {

/// The screens of a server with rooms: it keeps what the player has entered, and passes what they ask for to
/// the client. Which of them shows follows from the client's state, so the server always has the last word.
class RoomScreens {
 public:
  static constexpr float listing_seconds = 3;
  static constexpr float copied_seconds = 4;

  RoomScreens() = default;
  /// For the link that the visit is about to make.
  explicit RoomScreens(const Visit& visit);

  /// Once a frame: keeps the list of rooms fresh, and sounds new lines and pings.
  void update(Client& client, audio::Mixer& mixer, float seconds);
  /// Once a frame. Of the client's people, it has those sit out whom the room's rules leave no share of the
  /// screen, and keeps two who share a camera on one team.
  void seat_people(Client& client, std::size_t people, float seconds);

  /// For a client that is browsing.
  Screen browsing_screen(const Client& client) const;
  void address_chat(ChatScope scope) { chat_.address(scope); }

  void copy_link(Platform& platform, const Client& client, const Visit& visit);
  Invitation invitation(const Visit& visit) const {
    return {visit.addresses(), copying_, !visit.host || visit.host->has_page()};
  }
  /// Where the player asked to go with `enter_room` or `create_room`.
  Visit next_visit(const Visit& visit, Choice choice) const;

  /// Draws `rooms`, `create`, `password`, `lobby`, `chat` or `people`. Offers `leave`, `leave_room`,
  /// `copy_link`, `people`, and `back` from the last two. It offers `enter_room` and `create_room` only when
  /// they take a new link, because a link is for a set number of people. The lobby may change `body`.
  Choice draw(ui::Context& context, Screen page, Client& client, const Visit& visit, Physique& body,
              float openness);

 private:
  Choice draw_lobby(ui::Context& context, Client& client, const Visit& visit, Physique& body, float openness);
  Choice draw_chat(ui::Context& context, Client& client);
  Choice draw_people(ui::Context& context, Client& client, const Visit& visit, float openness);
  /// Returns what is left for the shell to do.
  Choice follow(Choice choice, Client& client, const Visit& visit);

  RoomSearch search_;
  CreateRoom form_{{"royale"}};
  ChatBox chat_;
  PeoplePage people_;
  std::size_t roster_page_ = 0;
  Copying copying_ = Copying::unasked;
  float since_copying_seconds_ = 0;
  bool creating_ = false;
  bool tried_password_ = false;
  bool refusal_read_ = false;  ///< The player has moved on from the client's last refusal.
  float since_listing_seconds_ = 0;
  float until_seating_seconds_ = 0;  ///< Gives the server time to answer.
  int lines_heard_ = 0;
  int pings_heard_ = 0;
};

/// What a room adds to a match: recent chat, and in company word of what comes next.
void draw_room_notices(ui::Canvas& canvas, const Client& client, bool with_chat, bool mode_explains);

}  // namespace shackle::shell
