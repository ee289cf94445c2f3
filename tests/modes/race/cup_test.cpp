// From the choice of characters to the podium.

#include "paddock.hpp"
#include "shackle/core/wire.hpp"

namespace shackle::race {
namespace {

State& state_of(Match& match) { return dynamic_cast<RaceMode&>(match.mode()).rules().state; }

TEST(Choosing, PeopleTakeFreeCharactersAndThoseWhoDawdleGetOne) {
  Match match{test::must(race_with({"race.choosing_seconds=2"})), 1};
  const State& state = state_of(match);
  std::array<SeatCommand, 2> people{{{ActorId{0}, {}}, {ActorId{1}, {}}}};
  const auto step = [&](Request first, Request second, Tick ticks = 1) {
    people[0].command.request = first;
    people[1].command.request = second;
    for (; ticks > 0; --ticks) match.step(people);
  };
  step(ask(Verb::choose, 200), {}, 300);
  EXPECT_EQ(state.phase, Phase::choosing);
  step(ask(Verb::choose, 3), ask(Verb::choose, 3));
  EXPECT_EQ(state.racers[0].persona, PersonaId{3});
  EXPECT_FALSE(state.racers[1].persona);
  step(ask(Verb::unchoose), ask(Verb::choose, 3));
  EXPECT_EQ(state.racers[1].persona, PersonaId{3});
  step({}, {}, 100);
  EXPECT_EQ(state.phase, Phase::choosing);
  step({}, {}, 30);
  EXPECT_EQ(state.phase, Phase::countdown);
  for (const Racer& racer : state.racers) {
    EXPECT_EQ(std::ranges::count(state.racers, racer.persona, &Racer::persona), 1);
    EXPECT_TRUE(racer.deck.hand[2]);
  }

  people[0].command.move = {0, 1};
  const Ball waiting = state.racers[0].ball;
  step(ask(Verb::play, 0), {}, 100);
  EXPECT_EQ(state.racers[0].ball, waiting) << "nobody jumps the start";
  EXPECT_TRUE(state.racers[0].deck.active.empty());
}

TEST(Choosing, ADeckIsShuffledOnlyIfItSaysSo) {
  for (const bool shuffle : {false, true}) {
    const auto game = test::must(race_with({fmt::format("characters.boulder.shuffle={}", shuffle)}));
    std::vector<Deck> decks;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
      Match match{game, seed};
      state_of(match).racers[0].persona = PersonaId{0};
      match.step();
      decks.push_back(state_of(match).racers[0].deck);
    }
    EXPECT_EQ(std::ranges::count(decks, decks[0]) < 4, shuffle);
  }
}

TEST(Finishing, ATieOnOneTickGoesToTheFurtherWhicheverItsSeat) {
  for (const std::size_t further : {0U, 1U}) {
    Paddock paddock{2, lap_of({}, {"tracks.meadow.metres=60"})};
    const float line = paddock.rules.track().finish_line().value();
    paddock.place(further, line - 0.05F, -2, 12);
    paddock.place(1 - further, line - 0.1F, 2, 12);
    paddock.play_ticks(1);
    EXPECT_EQ(paddock[0].finish.value().ticks, paddock[1].finish.value().ticks);
    EXPECT_THAT(paddock.match.outcome().value().winners, testing::ElementsAre(ActorId{further}));
  }
}

TEST(Finishing, TheRestArePlacedWhereTheyAreWhenTheRaceCloses) {
  Paddock paddock{3, lap_of({}, {"tracks.meadow.metres=60", "race.closing_seconds=2"})};
  paddock.place(0, 20);
  paddock.place(1, paddock.rules.track().finish_line().value() - 1, 0, 12);
  paddock.place(2, 30);
  paddock.play(2);
  EXPECT_FALSE(paddock.match.outcome());
  paddock.play(0.2F);
  EXPECT_TRUE(paddock.match.outcome());
  EXPECT_EQ(paddock[2].finish, Finish{2});
  EXPECT_EQ(paddock[0].finish, Finish{3});
}

TEST(Finishing, SomeoneWhoTouchesNothingCannotHoldACupUp) {
  Match match{test::must(race_with({"match.players=1", "race.idle_seconds=5", "race.choosing_seconds=1",
                                    "race.closing_seconds=1"},
                                   "race_cup")),
              1};
  const SeatCommand idler{ActorId{0}, {}};
  while (!match.outcome() && match.world().tick < 3600) match.step({&idler, 1});
  EXPECT_TRUE(match.outcome());
  EXPECT_GT(match.world().tick, 4 * 5 * ticks_per_second);
}

TEST(Finishing, NobodyWaitsForAnEmptySeat) {
  Match match{test::must(race_with({"tracks.meadow.metres=400", "race.closing_seconds=600"})), 1};
  match.vacate(ActorId{0});
  while (!match.outcome() && match.world().tick < 3600) {
    if (match.world().tick == 400) match.vacate(ActorId{2});
    match.step();
  }
  ASSERT_TRUE(match.outcome());
  EXPECT_EQ(state_of(match).racers[1].points + state_of(match).racers[3].points, 16);
}

TEST(Cup, BotsRaceEveryLevelAndPointsAddUpWhileAClientForeseesEachTick) {
  const auto game = test::must(race_with(
      {"tracks.meadow.metres=500", "tracks.sunset.metres=500", "tracks.aurora.metres=700"}, "race_cup"));
  Match match{game, 3};
  const State& state = state_of(match);
  Rules client;
  ASSERT_TRUE(client.adopt(game->setting()));
  std::array<int, most_racers> points{};
  int cards = 0;
  for (Phase last = state.phase; !match.outcome(); last = state.phase) {
    ASSERT_LT(match.world().tick, 20'000);
    const Bytes before = to_bytes(state);
    match.step();
    for (std::size_t seat = 0; seat < most_racers && last == Phase::racing && state.phase != last; ++seat) {
      points[seat] +=
          client.manual().race.points[static_cast<std::size_t>(state.racers[seat].finish.value().place - 1)];
      EXPECT_TRUE(state.racers[seat].finish->ticks);
    }
    const auto logged =
        std::ranges::count_if(match.world().events, [](const Event& event) { return event.as<GameEvent>(); });
    cards += state.racers[0].deck.active.empty() ? 0 : 1;
    if (state.tick % 20 != 0 || last != Phase::racing || logged > 0) continue;

    BitReader reader{before};
    client.read_state(reader);
    std::array<std::optional<Command>, most_racers> commands;
    for (std::size_t seat = 0; seat < most_racers; ++seat)
      commands[seat].emplace().move = state.racers[seat].stick;
    client.step_live(commands);
    // Unless the server has just taken up some track, or towed someone.
    if (client.state.track == state.track && client.state.ends == state.ends) {
      ASSERT_EQ(client.state, state) << state.tick;
    }
  }
  EXPECT_EQ(state.race, 2);
  EXPECT_GT(cards, 0);
  for (std::size_t seat = 0; seat < most_racers; ++seat) EXPECT_EQ(state.racers[seat].points, points[seat]);
  EXPECT_EQ(points[match.outcome()->winners.at(0).index()], std::ranges::max(points));
}

TEST(Wire, TheLargestStateFitsASnapshotAndADamagedOneDoesNoHarm) {
  Paddock paddock{4, {}};
  paddock.people.clear();
  paddock.play(12);
  State full = paddock.state;
  full.ends = 1;
  while (!full.track.pieces.full()) full.track.pieces.push_back({SegmentId{most_segments - 1}});
  full.hazards.resize(most_hazards);
  full.gleanings.resize(most_gleanings);
  for (Racer& racer : full.racers) {
    racer.deck.queue.resize(most_cards_a_deck - hand_slots - racer.deck.active.size());
    racer.finish = Finish{1, 1};
  }
  EXPECT_LE(to_bytes(full).size(), most_live_state_bytes);

  Rules client;
  ASSERT_TRUE(client.adopt(paddock.match.game().setting()));
  const Bytes sound = to_bytes(paddock.state);
  Random random{8, "damage"};
  int refused = 0;
  for (int attempt = 0; attempt < 3000; ++attempt) {
    Bytes bytes = sound;
    const std::size_t place = random.below(bytes.size());
    bytes[place] = static_cast<std::uint8_t>(random.next());
    BitReader reader{bytes};
    client.read_state(reader);
    refused += reader.failed() ? 1 : 0;
    for (int tick = 0; tick < 3 && !reader.failed(); ++tick)
      client.step_live(std::array<std::optional<Command>, 4>{});
  }
  EXPECT_THAT(refused, testing::AllOf(testing::Gt(100), testing::Lt(2900)));
}

}  // namespace
}  // namespace shackle::race
