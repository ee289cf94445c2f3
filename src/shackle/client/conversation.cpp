#include "shackle/client/conversation.hpp"

#include "shackle/replication/printable.hpp"

namespace shackle {

void Conversation::set_muted(const std::string& name, bool muted) {
  if (!muted) {
    muted_.erase(name);
    return;
  }
  muted_.insert(name);
  std::erase_if(lines_, [&](const Line& line) { return line.from == name; });
}

void Conversation::add(const ChatLine& line) {
  if (muted(printable(line.from))) return;
  if (lines_.size() == max_lines) lines_.erase(lines_.begin());
  lines_.push_back({{printable(line.from), line.scope, printable(line.text)}});
  ++lines_heard_;
}

void Conversation::add(const MapPing& ping) {
  std::erase_if(pings_, [&](const Ping& old) { return old.by == ping.by && old.kind == ping.kind; });
  pings_.push_back({ping});
  ++pings_heard_;
}

void Conversation::advance(double seconds) {
  for (Line& line : lines_) line.age_seconds += seconds;
  for (Ping& ping : pings_) ping.age_seconds += seconds;
  std::erase_if(pings_, [](const Ping& ping) { return ping.age_seconds >= ping_seconds; });
}

}  // namespace shackle
