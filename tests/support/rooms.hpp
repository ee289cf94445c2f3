#pragma once

// A server whose clients create rooms, which all play the yard.

#include <fmt/format.h>

#include "support/online.hpp"

namespace shackle::test {

/// Loads on the caller's thread, when the test lets it.
class YardLoader final : public RoomLoader {
 public:
  bool stalled = false;

  const std::vector<ModeInfo>& modes() const override { return modes_; }
  PendingGame load(const GameChoice& choice, std::uint64_t /*seed*/) override {
    return [this, choice]() -> std::optional<LoadedGame> {
      if (stalled) return std::nullopt;
      if (choice.mode == "broken") return LoadedGame{Error{"the rules are broken"}};
      const std::vector<std::string> settings{fmt::format("match.players={}", choice.players.value_or(2)),
                                              fmt::format("match.team_size={}", choice.team_size.value_or(1)),
                                              "match.lobby_seconds=8", "match.result_seconds=1"};
      return LoadedGame{std::make_shared<const HostedGame>(yard_game(director, settings))};
    };
  }

  Director director;  ///< Of every created room.

 private:
  std::vector<ModeInfo> modes_{{"yard", "Yard", 2, 1}, {"broken", "Broken", 2, 1}};
};

/// Runs the server through a long wait in few steps.
inline void wait(Online& online, double seconds) {
  for (auto steps = std::lround(seconds / longest_advance_seconds); steps > 0; --steps) {
    for (Person& person : online.people) person.advance(longest_advance_seconds);
    online.network.advance(longest_advance_seconds);
    online.server.advance(longest_advance_seconds);
  }
}

struct ManyRooms {
  explicit ManyRooms(std::size_t max_rooms = 4)
      : online({"match.players=2"}, {.lobby_seconds = 0.5F}, yard_level(), {loader, max_rooms}) {}

  std::shared_ptr<YardLoader> loader = std::make_shared<YardLoader>();
  Online online;

  void settle() { online.run(0.2); }
  Person& browse(const std::string& name = "Player") {
    Person& person = online.join({.names = {name}, .browse = true});
    settle();
    return person;
  }
  Person& create(const CreateRoom& wish, const std::string& name = "Ann") {
    Person& person = browse(name);
    person.client->create_room(wish);
    settle();
    return person;
  }
  Person& join(const JoinRoom& wish, const std::string& name = "Bob") {
    Person& person = browse(name);
    person.client->join_room(wish);
    settle();
    return person;
  }
};

inline std::string code_of(const Person& person) { return person.client->room().info.code; }

/// "NAME: TEXT" for each line that a person has said, without the server's notices.
inline std::vector<std::string> chat_of(const Person& person) {
  std::vector<std::string> said;
  for (const ChatLine& line : person.client->conversation().lines()) {
    if (!line.from.empty()) said.push_back(line.from + ": " + line.text);
  }
  return said;
}

}  // namespace shackle::test
