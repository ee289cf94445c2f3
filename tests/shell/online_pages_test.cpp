#include <fmt/format.h>
#include <gmock/gmock.h>

#include "shackle/hud/chat_log.hpp"
#include "shackle/shell/connection_pages.hpp"
#include "shackle/shell/lobby_page.hpp"
#include "shackle/shell/people_page.hpp"
#include "shackle/shell/room_link.hpp"
#include "shackle/shell/room_pages.hpp"
#include "support/captions.hpp"
#include "support/page_driver.hpp"

namespace shackle::shell {
namespace {

using input::Control;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

class OnlinePages : public test::PageDriver {
 protected:
  std::vector<std::string> shown() {
    frame();
    return test::captions_of(canvas);
  }
  void open_lobby() {
    page = [this] {
      const LobbyWish wish = lobby_page(context, {room, lines, {addresses}}, chat, roster_page, 1);
      if (wish.index() != 0) wishes.push_back(wish);
      return Choice::none;
    };
  }

  Settings settings;
  Sharing sharing;
  RoomStatus room{.people = {{"Ada", Team{0}}, {"Bo", Team{1}}, {"Cy", Team{1}, Physique::heavy, true}},
                  .waiting = true,
                  .info = {"KTRVX", "Friday", "Royale", 100, 2}};
  std::vector<Conversation::Line> lines;
  std::vector<std::string> addresses{"127.0.0.1:27960"};
  ChatBox chat;
  std::size_t roster_page = 0;
  std::vector<LobbyWish> wishes;
};

TEST_F(OnlinePages, TheLastFewServersAreOnePressAway) {
  for (const char* address : {"a", "b", "c", "d", "b", "e"}) remember_server(settings, address);
  EXPECT_THAT(settings.recent_servers, ElementsAre("e", "b", "d", "c"));
  page = [this] { return join_page(context, settings, sharing, 1); };
  tap({Control::pad_down, Control::pad_down, Control::pad_down, Control::pad_a});
  EXPECT_THAT(choices, ElementsAre(Choice::connect));
  EXPECT_EQ(settings.last_server, "b");
}

TEST_F(OnlinePages, AnyoneMutesAndAnOwnerKicksAtTheSecondPress) {
  PeoplePage people;
  Conversation conversation;
  std::vector<std::string> kicked;
  page = [&] {
    const PeoplePage::Wish wish = people.draw(context, room, 1, conversation, 1);
    if (const auto* mute = std::get_if<PeoplePage::Mute>(&wish))
      conversation.set_muted(mute->name, mute->muted);
    if (const auto* kick = std::get_if<Kick>(&wish)) kicked.push_back(kick->name);
    return Choice::none;
  };
  EXPECT_THAT(shown(),
              testing::AllOf(IsSupersetOf({"Bo", "Cy"}), Not(Contains("Ada")), Not(Contains("Kick"))));
  click("Mute");
  EXPECT_TRUE(conversation.muted("Bo"));
  click("Unmute");
  EXPECT_FALSE(conversation.muted("Bo"));

  room.people[0].owner = true;
  click("Kick");
  EXPECT_THAT(kicked, IsEmpty());
  click("Sure?");
  EXPECT_THAT(kicked, ElementsAre("Bo"));
}

TEST_F(OnlinePages, AGamepadTypesOnTheScreen) {
  page = [this] { return join_page(context, settings, sharing, 1); };
  tap({Control::pad_a, Control::pad_a, Control::pad_up, Control::pad_a, Control::pad_left, Control::pad_a});
  EXPECT_EQ(settings.last_server, "q1:");
  tap({Control::pad_b});
  EXPECT_THAT(choices, IsEmpty()) << "B closes only the keyboard";
  tap({Control::pad_a, Control::pad_up, Control::pad_up, Control::pad_left, Control::pad_a});
  EXPECT_THAT(choices, ElementsAre(Choice::connect));
}

TEST_F(OnlinePages, TextInASlowFrameGoesToTheFieldThatThePressesBeforeItLeadTo) {
  page = [this] { return join_page(context, settings, sharing, 1); };
  frame();
  for (const Control control : {Control::down, Control::x, Control::up}) devices.press(control);
  devices.type("x");
  tap({});
  tap({});
  EXPECT_EQ(settings.name, "Inmatex");
  EXPECT_EQ(settings.last_server, "");
}

TEST_F(OnlinePages, AChangedKeyShowsBothFingerprintsAndIsRefusedByDefault) {
  page = [this] { return key_warning_page(context, {"host:1", "aaaa bbbb", "cccc dddd"}, 1); };
  EXPECT_THAT(shown(), IsSupersetOf({"aaaa bbbb", "cccc dddd"}));
  tap({Control::enter, Control::pad_a, Control::escape});
  EXPECT_EQ(choices, std::vector(3, Choice::leave));
  tap({Control::left, Control::enter});
  EXPECT_EQ(choices.back(), Choice::accept_key);
}

TEST_F(OnlinePages, ReconnectingIsNotGivenUpByAJump) {
  page = [this] { return reconnecting_page(context, "host:1", 65, false, 1); };
  EXPECT_THAT(shown(), Contains("1:05"));
  tap({Control::pad_a});
  EXPECT_THAT(choices, IsEmpty());
  tap({Control::escape});
  EXPECT_THAT(choices, ElementsAre(Choice::leave));
}

TEST_F(OnlinePages, ARoomIsEnteredFromAnyPageOfTheListOrByItsCode) {
  RoomList list;
  for (int index = 0; index < 8; ++index)
    list.rooms.push_back({{fmt::format("AAA{}", index), fmt::format("Room {}", index), "Royale"}});
  RoomSearch search;
  page = [&] { return rooms_page(context, {list, "host:1", false, "there is no such room"}, search, 1); };
  EXPECT_THAT(shown(), Contains("There is no such room."));
  EXPECT_THAT(shown(), Not(Contains("Create a room"))) << "the server offers no modes";
  click("Page");
  click("Room 7");
  EXPECT_EQ(search.wish.code, "AAA7");

  list.rooms.resize(1);
  EXPECT_THAT(shown(), Contains("Room 0"));
  click("Join by code");
  click("Five letters");
  type("ktrv");
  tap({Control::enter});
  EXPECT_EQ(search.wish.code, "ktrv");
  EXPECT_EQ(choices, std::vector(2, Choice::enter_room));
}

TEST_F(OnlinePages, TheRoomFormKeepsTeamsWholeAndHidesThePassword) {
  const std::vector<ModeInfo> modes{{"royale", "Royale", 100, 1}, {"duos", "Pairs", 50, 2}};
  CreateRoom wish;
  page = [&] { return room_form_page(context, RoomFormUse::create, modes, wish, 1); };
  click("Mode");
  EXPECT_EQ(wish.game, (GameChoice{"duos", 50, 2}));
  click("Teams");
  EXPECT_EQ(wish.game, (GameChoice{"duos", 48, 3}));
  click("Bots");
  EXPECT_EQ(wish.game.bot_skill, Difficulty::hard);
  tap({Control::right});
  EXPECT_FALSE(wish.bots);
  click("Password");
  type("pé");
  EXPECT_EQ(wish.password, "pé");
  EXPECT_THAT(shown(), Contains("••"));
  click("Create");
  EXPECT_THAT(choices, ElementsAre(Choice::create_room));
}

TEST_F(OnlinePages, ACooperativeRoomHasOneTeamOfUpToItsSize) {
  const std::vector<ModeInfo> modes{{"factory", "Factory", 4, 4}};
  CreateRoom wish;
  page = [&] { return room_form_page(context, RoomFormUse::create, modes, wish, 1); };
  EXPECT_THAT(shown(), Not(Contains("Teams")));
  click("Players");
  for (int press = 0; press < 5; ++press) tap({Control::left});
  EXPECT_EQ(wish.game, (GameChoice{"factory", 1, 4}));
  for (int press = 0; press < 5; ++press) tap({Control::right});
  EXPECT_EQ(wish.game, (GameChoice{"factory", 4, 4}));

  room.info = {"KTRVX", "Friday", "Factory", 4, 4};
  room.people = {{"Ada", Team{0}}, {.name = "Bo", .team = Team{0}, .loading = true}};
  open_lobby();
  EXPECT_THAT(shown(),
              IsSupersetOf({"Factory  ·  Co-op  ·  Bots  ·  4 seats", "Loading", "Loading the level"}));
  EXPECT_THAT(shown(), Not(Contains("All / team")));
}

TEST_F(OnlinePages, ARaceHasNoTeamsAndNoBodies) {
  const std::vector<ModeInfo> modes{{"race", "Race", 4, 1, true}};
  CreateRoom wish;
  page = [&] { return room_form_page(context, RoomFormUse::create, modes, wish, 1); };
  EXPECT_THAT(shown(), Not(Contains("Teams")));
  click("Players");
  for (int press = 0; press < 5; ++press) tap({Control::right});
  EXPECT_EQ(wish.game, (GameChoice{"race", 4, 1}));

  room.info = {"KTRVX", "Friday", "Race", 4, 1};
  room.info.split_screen = true;
  open_lobby();
  EXPECT_THAT(shown(), IsSupersetOf({"Race  ·  Bots  ·  4 seats", "Ada", "Cy", "Bot"}));
  EXPECT_THAT(shown(), Not(Contains(testing::AnyOf("Your body", "Heavy"))));
}

TEST_F(OnlinePages, TheLobbyShowsHowToJoinAndWhatItWaitsFor) {
  open_lobby();
  EXPECT_THAT(shown(), IsSupersetOf({"Friday", "KTRVX", "127.0.0.1:27960", "1 of 3 ready", "Cy", "Heavy"}));
  room.waiting = false;
  room.seconds_left = 9;
  room.people[0].team.reset();
  EXPECT_THAT(shown(), IsSupersetOf({"Starts in 0:09", "Spectating: Ada", "Take a seat"}));
}

TEST_F(OnlinePages, ReadyIsOnePressAndOnlyATeamWithRoomCanBeJoined) {
  open_lobby();
  tap({Control::pad_a});
  click("Team 2");
  click("More teams");
  click("Team 17");
  ASSERT_EQ(wishes.size(), 2U);
  EXPECT_TRUE(std::get<SetReady>(wishes[0]).ready);
  EXPECT_EQ(std::get<ChooseTeam>(wishes[1]).team, Team{16});
}

TEST_F(OnlinePages, ChatGoesToTheChosenPeopleAndBlankLinesGoNowhere) {
  open_lobby();
  click("All / team");
  click("Say to your team");
  tap({Control::enter});
  type("north roof");
  tap({Control::enter, Control::enter});
  ASSERT_EQ(wishes.size(), 1U);
  EXPECT_EQ(std::get<Say>(wishes[0]).text, "north roof");
  EXPECT_EQ(std::get<Say>(wishes[0]).scope, ChatScope::team);
}

TEST_F(OnlinePages, ChatIsDrawnAsItCameAndFadesOnlyOverAMatch) {
  lines = {{{"Ada", ChatScope::all, "old"}, 60}, {{"Bo", ChatScope::team, "{0} %s <b>"}, 1}};
  hud::ChatLook look = hud::ChatLook::fading;
  page = [&] {
    hud::draw_chat_log(canvas, ChatBox::match_area(canvas), lines, look);
    return Choice::none;
  };
  EXPECT_THAT(shown(), ElementsAre("Team · Bo", "{0} %s <b>"));
  look = hud::ChatLook::plain;
  EXPECT_THAT(shown(), Contains("old"));
}

TEST(RoomLink, LeadsToThePageOfAnyKindOfAddress) {
  EXPECT_EQ(room_link("10.0.0.2:4000", "KTRVX"), "http://10.0.0.2:4000/?room=KTRVX");
  EXPECT_EQ(room_link("example.org", "KTRVX"), "http://example.org:27960/?room=KTRVX");
  EXPECT_EQ(room_link("[::1]:4000", "KTRVX"), "http://[::1]:4000/?room=KTRVX");
  EXPECT_EQ(room_link("[::1]", "KTRVX"), "http://[::1]:27960/?room=KTRVX");
  for (const char* own : {"127.0.0.1", "[::1]:4000", "http://localhost:27960/", "https://localhost"})
    EXPECT_TRUE(is_loopback_link(room_link(own, "KTRVX"))) << own;
  EXPECT_FALSE(is_loopback_link(room_link("localhost.example.org", "KTRVX")));
  EXPECT_EQ(room_link("::1", "KTRVX"), "http://[::1]:27960/?room=KTRVX");
  EXPECT_EQ(room_link("https://example.org", "KTRVX"), "https://example.org/?room=KTRVX");
  EXPECT_EQ(room_link("https://example.org/play/", "KTRVX"), "https://example.org/play/?room=KTRVX");
}

TEST(RoomLink, IsTakenApartWhateverElseItCarries) {
  EXPECT_EQ(read_destination(" http://a:1/p/?from=chat&room=KTRVX&x#top "),
            (Destination{"http://a:1/p/", "KTRVX"}));
  EXPECT_EQ(read_destination("http://a/?bedroom=1#?room=KTRVX"), Destination{"http://a/"});
  EXPECT_EQ(read_destination("a:1"), Destination{"a:1"});
  for (const char* nothing : {"", " ", "?", "?&&room=", "#"})
    EXPECT_EQ(read_destination(nothing), Destination{});
}

}  // namespace
}  // namespace shackle::shell
