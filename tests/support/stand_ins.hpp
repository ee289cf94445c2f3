#pragma once

// A server with a person in every seat. Each stand-in has an encrypted link, decrypts and acknowledges what
// it is sent, and sends packets of commands as a client does. It takes those from a bot that reads the
// server's world, so it needs no level and no prediction, and a thousand fit in one process.

#include <deque>

#include <fmt/format.h>

#include "shackle/core/hash.hpp"
#include "shackle/net/memory_network.hpp"
#include "shackle/replication/commands.hpp"
#include "shackle/replication/snapshot.hpp"
#include "shackle/server/match.hpp"
#include "shackle/server/server.hpp"
#include "shackle/transport/secure_link.hpp"

namespace shackle::test {

class StandIns {
 public:
  /// Returns once the match has begun.
  StandIns(const std::shared_ptr<const Game>& game, Hosting hosting)
      : server_(game, {.seed = 1, .lobby_seconds = 1},
                std::make_unique<LevelWithholder>(secure_listener(network_.listen(), Identity::generate())),
                {}, with_room_for_all(std::move(hosting))),
        bots_(*game->level, game->bots, static_cast<std::size_t>(game->tables.match.players), 1) {
    constexpr int joining_a_tick = 64;
    while (server_.match() == nullptr) {
      for (int count = 0; count < joining_a_tick && std::ssize(people_) < game->tables.match.players;
           ++count) {
        Person& person = people_.emplace_back(Person{secure_link(network_.connect())});
        person.link->send(Channel::reliable,
                          encode_hello({.names = {fmt::format("Player {}", people_.size())}}));
      }
      play();
      serve();
    }
  }

  /// The stand-ins' part of a tick.
  void play() {
    for (Person& person : people_) {
      while (const std::optional<Packet> packet = person.link->receive()) take(person, *packet);
      if (person.actor) send_commands(person);
    }
  }
  /// The server's.
  void serve() { server_.advance(server_.seconds_to_next_tick() + 1e-9); }

  const Match& match() const { return *server_.match(); }
  std::ptrdiff_t seated() const {
    return std::ranges::count_if(people_, [](const Person& person) { return bool{person.actor}; });
  }
  std::uint64_t snapshots() const { return snapshots_; }
  std::uint64_t snapshot_bytes() const { return snapshot_bytes_; }
  /// Of every snapshot and all news.
  std::uint64_t hash() const { return hasher_.value(); }

 private:
  /// Acknowledgements wait this long, for the rewind and look-ahead of a 50 ms ping.
  static constexpr std::size_t ping_ticks = 3;
  static constexpr std::size_t commands_a_packet = 7;

  /// Sends only the first byte of a `Welcome`.
  class WithholdingLink final : public Link {
   public:
    explicit WithholdingLink(std::unique_ptr<Link> link) : link_(std::move(link)) {}
    void send(Channel channel, ByteSpan bytes) override {
      link_->send(channel, std::exchange(welcomed_, true) ? bytes : bytes.first(1));
    }
    void flush() override { link_->flush(); }
    std::optional<Packet> receive() override { return link_->receive(); }
    std::optional<std::string> why_closed() const override { return link_->why_closed(); }
    std::string peer_name() const override { return link_->peer_name(); }

   private:
    std::unique_ptr<Link> link_;
    bool welcomed_ = false;
  };

  class LevelWithholder final : public Listener {
   public:
    explicit LevelWithholder(std::unique_ptr<Listener> listener) : listener_(std::move(listener)) {}
    std::unique_ptr<Link> accept() override {
      std::unique_ptr<Link> link = listener_->accept();
      return link ? std::make_unique<WithholdingLink>(std::move(link)) : nullptr;
    }

   private:
    std::unique_ptr<Listener> listener_;
  };

  struct Person {
    std::unique_ptr<Link> link;
    bool welcomed = false;
    ActorId actor{};
    Acks acks{};
    std::array<Acks, ping_ticks> acks_on_the_way{};
    CommandPacket packet{};
  };

  static Hosting with_room_for_all(Hosting hosting) {
    hosting.admission.connections = most_players;
    return hosting;
  }

  template <class Message>
  static bool is_a(const Packet& packet) {
    return packet.bytes[0] == ServerMessage{Message{}}.index();
  }

  void take(Person& person, const Packet& packet) {
    if (packet.channel == Channel::unreliable) {
      BitReader reader{packet.bytes};
      SnapshotHeader header;
      read_value(reader, header);
      person.acks.add(header.sequence);
      ++snapshots_;
      snapshot_bytes_ += packet.bytes.size();
      hasher_.add_value(packet.bytes);
    } else if (!std::exchange(person.welcomed, true)) {
      person.link->send(Channel::reliable, encode_client_message(Ready{}));
    } else if (is_a<MatchStart>(packet)) {
      const auto start = std::get<MatchStart>(*decode_server_message(packet.bytes));
      person.actor = start.actors[0];
      person.packet.match = start.match;
    } else if (is_a<News>(packet)) {
      hasher_.add_value(packet.bytes);
    }
  }

  void send_commands(Person& person) {
    const World& world = match().world();
    Command command = bots_.command(world, goals_, person.actor);
    command.view_delay_ticks = static_cast<float>(world.tables.match.interpolation_ticks() + 1) + ping_ticks;
    CommandPacket& packet = person.packet;
    if (packet.ticks.size() == commands_a_packet) packet.ticks.erase(packet.ticks.begin());
    packet.ticks.emplace_back().push_back(command);
    packet.first_tick = world.tick + 1 - static_cast<Tick>(packet.ticks.size());
    packet.stamp = world.tick;
    packet.acks =
        std::exchange(person.acks_on_the_way[static_cast<std::size_t>(world.tick) % ping_ticks], person.acks);
    person.link->send(Channel::unreliable, encode_commands(packet));
  }

  MemoryNetwork network_;
  Server server_;
  Bots bots_;
  BotGoals goals_;
  std::deque<Person> people_;
  std::uint64_t snapshots_ = 0;
  std::uint64_t snapshot_bytes_ = 0;
  Hasher hasher_;
};

}  // namespace shackle::test
