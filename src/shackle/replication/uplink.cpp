#include "shackle/replication/uplink.hpp"

namespace shackle {

Uplink::Uplink(MatchNumber match, std::span<const ActorId> actors, const World& world) : match_(match) {
  for (const ActorId actor : actors) queues_.emplace_back(actor ? idle_command(world[actor]) : Command{});
}

bool Uplink::take(ByteSpan datagram, Tick now, Feed& feed) {
  std::optional<CommandPacket> packet = decode_commands(datagram, queues_.size());
  if (!packet || packet->match != match_) return packet.has_value();
  feed.hear(*packet, now);
  Tick tick = packet->first_tick;
  for (SeatCommands& commands : packet->ticks) {
    for (std::size_t seat = 0; seat < commands.size(); ++seat) {
      Command& command = commands[seat];
      command.view_delay_ticks = feed.lag().vet(command.view_delay_ticks, tick, now);
      queues_[seat].add(tick, command, now);
    }
    ++tick;
  }
  return true;
}

}  // namespace shackle
