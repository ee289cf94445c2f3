#include "shell/page_in_a_tab.hpp"

namespace shackle::shell {
namespace {

using input::Control;
using testing::AnyOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

class AtHome : public test::PageInATab {
 protected:
  void open_menu() {
    load();
    tap(Control::escape);
    ASSERT_TRUE(reaches(Screen::menu));
  }
  void play() {
    open_menu();
    tap(Control::enter);
    ASSERT_TRUE(reaches(Screen::match));
  }
};

TEST_F(AtHome, ANameAndEnterLeadToTheLobbyWhereTextStaysText) {
  const Client& native = bring({.names = {"Bo"}});
  load();
  EXPECT_THAT(shown(), IsSupersetOf({"What others call you", "Join", "Main menu"}));
  enter("<b>Ada</b>&amp;");
  ASSERT_TRUE(reaches(Screen::lobby));
  EXPECT_THAT(backend.joined, ElementsAre(home));
  EXPECT_EQ(native.room().people.back().name, "<b>Ada</b>&amp;");
  click("Say to everyone");
  enter("<script>alert(1)</script>");
  frames(4);
  EXPECT_THAT(shown(), IsSupersetOf({"<b>Ada</b>&amp;", "<script>alert(1)</script>"}));

  const std::string link = home + ("?room=" + room().info.code);
  click("Copy link");
  EXPECT_EQ(tab.clipboard, link);
  EXPECT_THAT(shown(), Contains("Copied"));
  tab.may_copy = false;
  click("Copy link");
  EXPECT_THAT(shown(), Contains(HasSubstr("Could not copy")));
  EXPECT_THAT(shown(), Contains(link));
}

TEST_F(AtHome, AReloadKeepsThePlaceForAsLongAsTheServerDoes) {
  load();
  enter("Ada");
  ASSERT_TRUE(reaches(Screen::lobby));
  load();
  ASSERT_TRUE(reaches(Screen::lobby));
  EXPECT_EQ(room().people.size(), 1U);
  EXPECT_EQ(backend.backdrops, 1) << "only the welcome page needed one";

  page->suspend();
  page.reset();
  frames(static_cast<int>((rejoin_seconds + 1) / frame_seconds));
  load();
  ASSERT_TRUE(reaches(Screen::welcome));
  EXPECT_THAT(shown(), Contains("Ada"));
}

TEST_F(AtHome, ALinkAsksForItsRoomsPasswordAndAnUnknownOneOffersTheList) {
  const Client& owner = bring({.create = CreateRoom{.game = {"royale"}, .password = "sesame"}});
  load(owner.room().info.code);
  tap(Control::pad_down);
  tap(Control::pad_a);
  ASSERT_TRUE(reaches(Screen::password));
  enter("sesame");
  ASSERT_TRUE(reaches(Screen::lobby));
  EXPECT_EQ(owner.room().people.back().name, default_player_name);

  load("ZZZZZ");
  ASSERT_TRUE(reaches(Screen::welcome)) << "the ticket is for another link";
  tap(Control::enter);
  ASSERT_TRUE(reaches(Screen::rooms));
  EXPECT_THAT(shown(),
              IsSupersetOf({sentence(page->session()->client().refusal()->reason), owner.room().info.code}));

  click("Players at this screen");
  click(owner.room().info.code);
  ASSERT_TRUE(reaches(Screen::password));
  EXPECT_EQ(page->session()->people(), 2U);
}

TEST_F(AtHome, WithNoServerTheMenusOpenAndJoiningCanBeTriedAgain) {
  backend.reachable = false;
  open_menu();
  EXPECT_THAT(shown(), IsSupersetOf({"Play", "Chained", "Factory", "Race", "Training", "Rooms"}));
  EXPECT_THAT(shown(), Each(Not(AnyOf("Play online", "Replays", "Quit"))));
  click("Play");
  ASSERT_TRUE(reaches(Screen::error));
  EXPECT_THAT(shown(), Contains("The server does not answer"));
  backend.reachable = true;
  click("Try again");
  EXPECT_TRUE(reaches(Screen::match));
}

TEST_F(AtHome, PlayOpensARoomThatWaitsForItsPlayerEvenOverAReload) {
  ASSERT_NO_FATAL_FAILURE(play());
  EXPECT_THAT(yards->choices, ElementsAre(choice_of({}, "royale")));
  EXPECT_TRUE(match_runs());
  EXPECT_THAT(shown(), Not(Contains("Click to aim")));
  tab.has_pointer = false;
  frames(1);
  EXPECT_THAT(shown(), Contains("Click to aim"));

  tab.has_focus = false;
  ASSERT_TRUE(reaches(Screen::pause));
  EXPECT_THAT(shown(), IsSupersetOf({"Paused", "Copy link"}));
  EXPECT_THAT(shown(), Each(Not(AnyOf("Quit", "Chat", "Click to aim"))));
  const Tick paused_at = tick();
  frames(40);
  EXPECT_EQ(tick(), paused_at);

  load();
  ASSERT_TRUE(reaches(Screen::pause));
  EXPECT_FALSE(match_runs());
  click("Resume");
  EXPECT_TRUE(match_runs());
  EXPECT_THAT(shown(), Not(Contains("Connection interrupted")));
  tap(Control::escape);
  ASSERT_TRUE(reaches(Screen::pause));
  click("Leave the match");
  EXPECT_TRUE(reaches(Screen::menu));
}

TEST_F(AtHome, PlayAgainPassesNoLobbyAndAFriendEndsThePausing) {
  ASSERT_NO_FATAL_FAILURE(play());
  const std::string code = room().info.code;
  yards->director.next_outcome = Outcome{};
  for (int frame = 0; frame < 200 && !test::pixel_of(page->canvas(), "Play again"); ++frame) frames(1);
  frames(20);
  click("Play again");
  for (int frame = 0; frame < 20; ++frame) {
    ASSERT_NE(page->screen(), Screen::lobby);
    frames(1);
  }
  ASSERT_TRUE(reaches(Screen::match));
  EXPECT_EQ(page->session()->client().matches_joined(), 2);

  tap(Control::escape);
  ASSERT_TRUE(reaches(Screen::pause));
  EXPECT_FALSE(match_runs());
  bring({.room = JoinRoom{code}});
  EXPECT_TRUE(match_runs());
  EXPECT_THAT(shown(), IsSupersetOf({"The match goes on without you.", "Chat"}));
}

TEST_F(AtHome, APairSharesTheScreenInARoomOfTheirOwn) {
  open_menu();
  click("Chained");
  ASSERT_TRUE(reaches(Screen::game));
  click("Share the screen");
  click("Play");
  ASSERT_TRUE(reaches(Screen::match));
  ASSERT_EQ(page->session()->views().size(), 2U);
  EXPECT_TRUE(page->session()->view(0)->is_teammate(page->session()->view(1)->self));
}

TEST_F(AtHome, AFullServerSaysSoOverItsRooms) {
  bring({.create = CreateRoom{{"royale"}}});
  open_menu();
  click("Play");
  ASSERT_TRUE(reaches(Screen::rooms));
  EXPECT_THAT(shown(), Contains(sentence(page->session()->client().refusal()->reason)));
}

TEST_F(AtHome, SettingsFollowTheBrowserAndAreSavedWhenThePageGoes) {
  load();
  ASSERT_TRUE(page->open("controls"));
  ASSERT_TRUE(reaches(Screen::settings));
  click("Restore defaults");
  click("display");
  click("Full screen");
  EXPECT_THAT(shown(), Contains("On"));
  tab.leaves_full_screen = true;
  click("Quality");
  page->suspend();
  const Settings saved = SettingsFile{folder.path() / "settings.toml", {}}.settings();
  EXPECT_FALSE(saved.full_screen);
  EXPECT_FALSE(saved.graphics_settled) << "Auto comes after High";
  EXPECT_TRUE(saved.bindings == input::browser_bindings());
}

}  // namespace
}  // namespace shackle::shell
