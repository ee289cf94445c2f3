#include "shackle/shell/event_log.hpp"

#include <fmt/format.h>

#include "shackle/core/json_text.hpp"
#include "shackle/sim/event_json.hpp"

namespace shackle::shell {
namespace {

std::string json_point(Vec3 point) {
  return fmt::format("[{:.3f},{:.3f},{:.3f}]", point.x, point.y, point.z);
}

}  // namespace

void EventLog::note_screen(std::string_view screen) {
  if (out_ == nullptr || screen == screen_) return;
  screen_ = screen;
  *out_ << fmt::format(R"({{"tick":{},"type":"screen","screen":{}}})", tick_, json_string(screen)) << '\n'
        << std::flush;
}

void EventLog::note_room(std::string_view code, std::string_view address) {
  if (out_ == nullptr || code == room_) return;
  room_ = code;
  if (code.empty()) return;
  *out_ << fmt::format(R"({{"tick":{},"type":"room","code":{},"address":{}}})", tick_, json_string(code),
                       json_string(address))
        << '\n'
        << std::flush;
}

void EventLog::note_frame(const WorldView& view) {
  if (out_ == nullptr) return;
  tick_ = static_cast<Tick>(view.tick);
  std::vector<std::string> names;
  names.reserve(view.players.size());
  for (const Player& player : view.players) names.push_back(player.name);
  for (const Event& event : view.events) {
    *out_ << event_json(event, {names, &view.tables().items, &view.level().materials}) << '\n';
  }
  const bool due = !state_tick_ || std::abs(tick_ - *state_tick_) >= ticks_between_states ||
                   view.character.mover.move != state_move_;
  if (due && view.self && view.watched == view.self) write_state(view, names);
  out_->flush();
}

void EventLog::write_state(const WorldView& view, std::span<const std::string> names) {
  const Character& own = view.character;
  state_tick_ = tick_;
  state_move_ = own.mover.move;
  std::string known;
  for (std::size_t index = 0; index < view.figures.size(); ++index) {
    if (view.audible_figure(ActorId{index}) == nullptr || index == view.self.index()) continue;
    known += (known.empty() ? "" : ",") + json_string(names[index]);
  }
  const Stack& in_hand = own.inventory.in_hand();
  const Vec3 position =
      own.mover.move == Move::roll ? view.rules->live_position(view.self) : own.mover.position;
  *out_ << fmt::format(
               R"({{"tick":{},"type":"actor","actor":{},"pos":{},"vel":{},"yaw":{:.2f},"pitch":{:.2f},)"
               R"("move":"{}","health":{:.1f},"weapon":{},"knows":[{}]}})",
               tick_, json_string(names[view.self.index()]), json_point(position),
               json_point(own.mover.velocity), own.yaw, own.pitch, name_of(own.mover.move), own.health,
               in_hand ? json_string(view.tables().items.name(in_hand.item)) : "null", known)
        << '\n';
}

}  // namespace shackle::shell
