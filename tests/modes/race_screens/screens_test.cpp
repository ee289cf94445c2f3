// The real split screen, from devices to commands and draw lists, over a race that is posed by hand.

#include <gmock/gmock.h>

#include "shackle/hud/control_names.hpp"
#include "shackle/modes/race/server/game.hpp"
#include "shackle/modes/race/shared/rules.hpp"
#include "shackle/modes/race/view/view.hpp"
#include "shackle/shell/menu_input.hpp"
#include "shackle/shell/split_screen.hpp"
#include "support/captions.hpp"
#include "support/results.hpp"
#include "support/text_faults.hpp"

namespace shackle::race {
namespace {

using input::Control;
using test::must;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

/// The game's own cup, which is read once.
struct Stock {
  DataFolders data = must(DataFolders::locate());
  std::shared_ptr<const Game> game = must(race::load_game(must(RuleSet::load(data, "race_cup")), {}));
  const Level& level = game->level->level;
  LevelCollision collision{level};
  render::Staging staging = must(render::load_staging(data, "race"));
};
const Stock& stock() {
  static const Stock once;
  return once;
}

class RaceScreens : public testing::Test {
 protected:
  /// Each player has a gamepad, and the seat of the same number.
  void open(std::size_t players, Phase phase) {
    couch.set_names(hud::control_names(canvas.words()));
    const Setting setting{&stock().game->tables, &stock().level, &stock().collision};
    must(rules.adopt(setting));
    state.phase = phase;
    state.track.pieces.push_back({SegmentId{0}});
    lay_out(state.track, rules.plan());
    for (std::size_t seat = 0; seat < most_racers; ++seat) {
      Racer& racer = state.racers[seat];
      racer.present = true;
      racer.headway.along = 20 - 4 * static_cast<float>(seat);
      racer.ball.position = rules.track().frame_at(racer.headway.along).point(0, 0.7F);
      if (phase == Phase::choosing) continue;
      racer.persona = PersonaId{seat};
      racer.deck = Deck::deal(std::array{kind("boost"), kind("leap"), kind("swap"), kind("mine")});
    }
    for (std::size_t player = 0; player < players; ++player) {
      WorldView& view = seat_views[player];
      view.setting = setting;
      view.rules = &rules;
      view.self = view.watched = ActorId{player};
      view.players = {{"Ada"}, {"Bo"}, {"Cy"}, {"Di"}};
      view.figures.resize(most_racers);
      views.push_back(&view);
      couch.plug_in(static_cast<int>(player));
      hold(player, Control::pad_a, true);
      hold(player, Control::pad_a, false);
    }
    party.gather(couch);
    screen.emplace(must(make_view(stock().data, stock().staging.models)), mixer, couch, party, false);
    screen->show(views, settings, 0, scenes);
    couch.begin_frame();
    frame(1);
  }

  std::uint8_t kind(std::string_view card) const {
    return static_cast<std::uint8_t>(rules.manual().cards.find(card).index());
  }

  /// In the order of the shell's own frame.
  void frame(float seconds = 0.05F) {
    party.follow(couch);
    const ui::Input menu = menu_input.read(couch.all(), seconds);
    screen->read_screen_keys(couch.all(), menu, settings);
    commands = screen->read_commands(couch, settings, views, {}, false, seconds);
    for (std::size_t player = 0; player < commands.size(); ++player) {
      if (const auto* request = std::get_if<ModeRequest>(&commands[player].request))
        requests[player].push_back(*request);
    }
    state.tick += to_ticks(seconds);
    for (WorldView& view : seat_views) view.tick = static_cast<float>(state.tick);
    scenes.begin(size, 0);
    screen->show(views, settings, seconds, scenes);
    canvas.begin(size.x, size.y);
    context.begin(menu, seconds);
    const hud::Choice choice = screen->draw_hud(context, views, couch, {}, in_room).choice;
    if (choice != hud::Choice::none) choices.push_back(choice);
    context.end();
    couch.begin_frame();
  }

  void hold(std::size_t player, Control control, bool down) {
    for (input::Devices* devices : couch.fed_by(static_cast<int>(player)))
      down ? devices->press(control) : devices->release(control);
  }
  void tap(std::size_t player, Control control) {
    hold(player, control, true);
    hold(player, control, false);
    frame();
    frame();
  }

  std::vector<std::string> shown() const { return test::captions_of(canvas); }
  /// In one pane.
  std::vector<std::string> shown(std::size_t pane) {
    const render::Viewport viewport = scenes.all()[pane].viewport;
    const ui::Rect area =
        ui::Rect::around({viewport.x, size.y - viewport.y}, viewport.size(), ui::anchor::bottom_left);
    std::vector<std::string> lines;
    for (const ui::Caption& caption : canvas.draw_list().captions) {
      if (area.contains(caption.area.centre() * canvas.pixels_per_unit())) lines.push_back(caption.text);
    }
    return lines;
  }

  Rules rules;
  State& state = rules.state;
  std::array<WorldView, most_racers> seat_views;
  std::vector<const WorldView*> views;
  input::Couch couch;
  input::Party party;
  shell::Settings settings;
  shell::MenuInput menu_input;
  audio::Mixer mixer{audio::Library{}, audio::Device{}};
  std::optional<shell::SplitScreen> screen;
  glm::ivec2 size{1280, 720};
  shell::Scenes scenes;
  ui::Canvas canvas{must(ui::Fonts::load())};
  ui::Context context{canvas};
  bool in_room = false;

  shell::Commands commands;
  std::array<std::vector<ModeRequest>, most_racers> requests;
  std::vector<hud::Choice> choices;
};

TEST_F(RaceScreens, AChoiceIsRepeatedUntilTheStateShowsItAndCanBeTakenBack) {
  open(2, Phase::choosing);
  const Catalogue<Persona>& characters = rules.manual().characters;
  tap(1, Control::pad_right);
  EXPECT_THAT(shown(),
              IsSupersetOf({characters[PersonaId{0}].description, characters[PersonaId{2}].description}));
  for (const std::string& card : characters[PersonaId{2}].deck)
    EXPECT_THAT(shown(), Contains(rules.card(kind(card)).label));

  tap(1, Control::pad_a);
  frame(0.5F);
  EXPECT_THAT(requests[1], ElementsAre(ask(Verb::choose, 2), ask(Verb::choose, 2)));
  state.racers[1].persona = PersonaId{2};
  frame();
  frame(0.5F);
  EXPECT_EQ(requests[1].size(), 2);
  EXPECT_THAT(shown(), Contains("Ready").Times(1));

  tap(1, Control::pad_b);
  EXPECT_EQ(requests[1].back(), ask(Verb::unchoose, 2));
  EXPECT_THAT(requests[0], IsEmpty());
}

TEST_F(RaceScreens, WhoeverLosesACharacterToAnotherIsToldAndCanChooseAgain) {
  open(1, Phase::choosing);
  tap(0, Control::pad_a);
  state.racers[3].persona = PersonaId{0};
  frame();
  tap(0, Control::pad_a);
  EXPECT_THAT(shown(), Contains("Taken by Di"));
  tap(0, Control::pad_left);
  tap(0, Control::pad_a);
  EXPECT_THAT(requests[0],
              ElementsAre(ask(Verb::choose, 0), ask(Verb::choose, rules.manual().characters.size() - 1)));
}

TEST_F(RaceScreens, EachPaneShowsItsOwnPositionHandAndButtons) {
  input::rebind(settings.bindings, input::Action::card_3, Control::pad_right_bumper);
  open(3, Phase::racing);
  state.racers[1].deck = Deck::deal(std::array{kind("freeze")});
  state.racers[1].energy = 7.9F;
  frame(1);
  ASSERT_EQ(scenes.all().size(), 4);
  EXPECT_THAT(shown(0), IsSupersetOf({"st", "Boost", "Leap", "Swap", "Next", "X", "A", "RB"}));
  EXPECT_THAT(shown(1), IsSupersetOf({"nd", "Freeze", "7", "P1"}));
  EXPECT_THAT(shown(1), Each(Not(testing::AnyOf("Boost", "Next", "P2"))));
  EXPECT_THAT(shown(2), Contains("rd"));
  EXPECT_THAT(shown(2), Contains("P3  " + rules.manual().characters[PersonaId{2}].name));
  EXPECT_THAT(shown(3), IsSupersetOf({"Ada", "Bo", "Cy", "Di", "12 m"}));
}

TEST_F(RaceScreens, TheScoreboardOpensOnlyInThePaneOfWhoeverAsks) {
  open(4, Phase::racing);
  tap(2, Control::pad_back);
  frame(1);
  EXPECT_THAT(shown(2), IsSupersetOf({"Scoreboard", "Ada", "Di", "12 m"}));
  EXPECT_THAT(shown(), Contains("Scoreboard").Times(1));
}

TEST_F(RaceScreens, EachGamepadDrivesItsOwnBallAndADiagonalIsFullSpeed) {
  open(4, Phase::racing);
  for (input::Devices* devices : couch.fed_by(0)) devices->move_stick(input::Stick::left, {0.7071F, 0.7071F});
  hold(1, Control::pad_left, true);
  hold(1, Control::pad_right_trigger, true);
  hold(2, Control::pad_x, true);
  hold(2, Control::pad_b, true);
  frame();
  frame();
  EXPECT_NEAR(glm::distance(commands[0].move, Vec2{1, 1}), 0, 1e-3F);
  EXPECT_EQ(commands[1].move, (Vec2{-1, 1}));
  EXPECT_EQ(commands[3].move, Vec2{0});
  EXPECT_THAT(requests, ElementsAre(IsEmpty(), IsEmpty(), ElementsAre(ask(Verb::play, 0), ask(Verb::play, 2)),
                                    IsEmpty()));
}

TEST_F(RaceScreens, WarningsShowOnlyToThoseTheyConcern) {
  open(4, Phase::racing);
  state.hazards.push_back({.card = kind("homing"), .owner = 3, .along = 13});
  state.racers[3].deck.active.push_back({kind("swap"), CardState::active, 30});
  state.racers[0].ball.velocity = -5.0F * forward_of(rules.track().steering_yaw(20));
  frame();
  EXPECT_THAT(shown(), Not(Contains("Wrong way"))) << "a bounce is no reason";
  frame(1);
  EXPECT_THAT(shown(0), Contains("Wrong way"));
  EXPECT_THAT(shown(1), Contains("Homing shot incoming"));
  EXPECT_THAT(shown(2), Contains("Swap incoming"));
  EXPECT_THAT(shown(), Contains(HasSubstr("incoming")).Times(2));
}

TEST_F(RaceScreens, TheCountdownAndAFinishAreAnnounced) {
  open(2, Phase::countdown);
  state.ends = state.tick + 100;
  frame();
  EXPECT_THAT(shown(), IsSupersetOf({"2", "Roll", "RT"}));
  EXPECT_THAT(shown(), Contains(HasSubstr("Race 1 of 3")));
  state.phase = Phase::racing;
  state.began = state.tick;
  state.racers[1].finish = Finish{1, 7530};
  frame();
  EXPECT_THAT(shown(), Contains("Go!"));
  EXPECT_THAT(shown(1), IsSupersetOf({"Winner!", "2:05.50"}));
  EXPECT_THAT(shown(0), Contains("nd"));
}

TEST_F(RaceScreens, StandingsCountThePointsUpAndPutTheLeaderOnTop) {
  open(4, Phase::standings);
  state.racers[0].points = 11;
  state.racers[1].points = 16;
  const auto height_of = [&](std::string_view name) { return test::pixel_of(canvas, name).value().y; };
  frame();
  EXPECT_LT(height_of("Ada"), height_of("Bo"));
  frame(3);
  EXPECT_LT(height_of("Bo"), height_of("Ada"));
  EXPECT_THAT(shown(), IsSupersetOf({"Cup standings", "+10", "+6", "11", "16"}));
  EXPECT_EQ(scenes.all().size(), 1);
}

TEST_F(RaceScreens, ThePodiumIgnoresALatePressOfACardAndThenAnswersAnyGamepad) {
  open(2, Phase::over);
  state.racers[2].points = 20;
  tap(1, Control::pad_a);
  EXPECT_THAT(choices, IsEmpty());
  frame(3);
  EXPECT_THAT(shown(), Contains("Cy wins"));
  tap(1, Control::pad_a);
  tap(0, Control::pad_left);
  tap(0, Control::pad_a);
  in_room = true;
  tap(0, Control::pad_a);
  EXPECT_THAT(choices, ElementsAre(hud::Choice::play_again, hud::Choice::leave));
}

TEST_F(RaceScreens, ASpectatorSeesAHandWithNoButtonsAndCanMoveOn) {
  open(1, Phase::racing);
  seat_views[0].self = {};
  seat_views[0].watched = ActorId{2};
  tap(0, Control::pad_a);
  EXPECT_THAT(shown(), IsSupersetOf({"Watching Cy", "Boost", "rd"}));
  EXPECT_THAT(shown(), Not(Contains("X")));
  EXPECT_THAT(choices, ElementsAre(hud::Choice::watch_next));
  EXPECT_THAT(requests[0], IsEmpty());
}

TEST_F(RaceScreens, InFourWaySplitEveryWordCanBeReadAtAnySizeAndScale) {
  open(4, Phase::countdown);
  state.racers[0].energy = rules.manual().race.energy.most;
  for (const Phase phase : input::all<Phase>()) {
    state.phase = phase;
    frame(3);
    for (const float scale : {0.75F, 1.0F, 1.5F}) {
      for (const glm::ivec2 pixels : {glm::ivec2{641, 481}, glm::ivec2{1280, 720}, glm::ivec2{3840, 2160}}) {
        canvas.prefer({.scale = scale});
        size = pixels;
        frame();
        EXPECT_EQ(test::text_faults(canvas), "") << name_of(phase) << " at " << scale << ", " << size.y;
      }
    }
  }
}

TEST(RaceIcons, AMissingOneIsNamed) {
  must(check_view(stock().data, stock().staging.models, stock().level));
  const std::vector<std::string> settings{"cards.mine.icon='anvil'"};
  const auto game = must(race::load_game(must(RuleSet::load(stock().data, "race", settings)), {}));
  EXPECT_THAT(test::error_of(check_view(stock().data, stock().staging.models, game->level->level)),
              HasSubstr("no icon 'anvil', which cards.mine.icon names"));
}

}  // namespace
}  // namespace shackle::race
