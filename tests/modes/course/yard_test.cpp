#include "modes/course/yard.hpp"

#include <deque>

#include <gmock/gmock.h>

#include "shackle/client/client.hpp"
#include "shackle/net/memory_network.hpp"
#include "shackle/server/match.hpp"
#include "shackle/server/server.hpp"

namespace shackle::course {
namespace {

TEST(Yard, PortalsLeadToTheirActivitiesAndPadsChangeTheBody) {
  Practice yard;
  EXPECT_EQ(yard.runner().activity, Activity::hub);
  yard.put(yard.plan().yard.pads[Physique::heavy].at);
  EXPECT_EQ(yard.self.physique, Physique::heavy);
  for (const Activity activity : {Activity::tutorial, Activity::trial, Activity::range, Activity::hub}) {
    yard.put(yard.plan().yard.venues[activity].portal.value_or(Vec3{0}));
    yard.run(ticks_per_second);
    EXPECT_EQ(yard.runner().activity, activity);
    EXPECT_TRUE(yard.self.mover.grounded);
  }
}

TEST(Yard, RequestsThatMeanNothingDoNothing) {
  Practice yard;
  yard.run(5);
  const Character before = yard.self;
  for (const ModeRequest request : {ModeRequest{0, 4}, {1, 3}, {1, 255}, {3, 0}, {200, 0}}) {
    yard.command.request = request;
    yard.run();
    EXPECT_EQ(yard.self.mover, before.mover);
    EXPECT_EQ(yard.self.physique, before.physique);
  }
}

TEST(Yard, MistakesInItsTablesAreNamed) {
  for (const auto& [setting, mistake] :
       {std::pair{"tutorial.lessons.0.prefab=lesson_hpo", "did you mean 'lesson_hop'"},
        {"trial.gates=[]", "at least two gates"},
        {"trial.start.at=[0, 0, -60]", "on the ground"},
        {"tutorial.lessons.0.move=vault", "exactly one"},
        {"match.team_size=2", "no teams"}}) {
    EXPECT_THAT(test::error_of(load_course({setting})), testing::HasSubstr(mistake));
  }
}

class OnlineYard : public testing::Test {
 protected:
  Client& join(std::string name, std::optional<Ticket> ticket = {}) {
    Hello hello;
    hello.ticket = ticket;
    hello.names = {std::move(name)};
    clients.emplace_back(network.connect(), hello,
                         [](std::string_view) { return std::make_unique<Rules>(); });
    run(2);
    return clients.back();
  }
  void run(double seconds) {
    for (int frame = 0; frame < seconds * ticks_per_second; ++frame) {
      for (Client& client : clients) client.advance(tick_seconds, std::span{&command, 1});
      command.request = {};
      network.advance(tick_seconds);
      server.advance(tick_seconds);
    }
  }

  MemoryNetwork network{1};
  Server server{standard_course(), {.lobby_seconds = 0}, network.listen()};
  std::deque<Client> clients;
  Command command;
};

TEST_F(OnlineYard, TeleportsAndFallsArePredicted) {
  network.set_conditions({.delay_seconds = 0.075});
  Client& client = join("Ann");
  run(1);
  ASSERT_NE(client.view(), nullptr) << client.why_closed();
  const auto corrections = client.stats().corrections;
  const Vec3 start = dynamic_cast<const Rules&>(*client.view()->rules).plan().trial.start.at;
  command.request = Order::go(Activity::trial).request();
  run(3 * tick_seconds);
  EXPECT_LT(glm::distance(client.view()->character.mover.position, start), 0.1F);

  // Backwards off the deck, and so back to the start.
  command.move = {0, -1};
  run(1.3);
  command.move = {0, 0};
  run(2);
  EXPECT_LT(glm::distance(client.view()->character.mover.position, start), 0.1F);
  EXPECT_EQ(client.stats().corrections, corrections);
}

TEST_F(OnlineYard, SomeoneWhoDropsComesBackToTheirLessonWhereTheyStood) {
  Client& before = join("Ann");
  command.request = Order::go(Activity::tutorial).request();
  run(1);
  const Vec3 stood = before.view()->character.mover.position;
  before.hang_up();
  run(3);
  const Client& after = join("Ann", before.ticket());
  ASSERT_NE(after.view(), nullptr) << after.why_closed();
  EXPECT_EQ(dynamic_cast<const Rules&>(*after.view()->rules).state.runners[0].activity, Activity::tutorial);
  EXPECT_LT(glm::distance(after.view()->character.mover.position, stood), 0.1F);
}

TEST_F(OnlineYard, ALatecomerTakesOverABotsSeatAndStartsAfreshInTheHub) {
  join("Ann");
  const Client& late = join("Bob");
  ASSERT_NE(late.view(), nullptr) << late.why_closed();
  const WorldView& view = *late.view();
  ASSERT_EQ(view.self, ActorId{1});
  EXPECT_EQ(view.players[1].name, "Bob");
  const Runner& runner = dynamic_cast<const Rules&>(*view.rules).state.runners[1];
  EXPECT_EQ(runner.activity, Activity::hub);
  EXPECT_FALSE(runner.run);
}

}  // namespace
}  // namespace shackle::course
