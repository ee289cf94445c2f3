#include "shackle/net/packing.hpp"

#include <algorithm>

#include "shackle/compression/zlib_stream.hpp"

namespace shackle {
namespace {

// A frame is a 0 and the message, or a 1, the message's length in four bytes, and a zlib stream.
constexpr std::size_t compressed_header_bytes = 5;
constexpr std::size_t shortest_worth_compressing = 2048;

}  // namespace

Bytes pack(ByteSpan message) {
  const bool compressed = message.size() >= shortest_worth_compressing;
  BitWriter header;
  header.write(compressed ? 1 : 0, 8);
  if (compressed) header.write(message.size(), 32);
  Bytes frame = header.bytes();
  // The least effort, because the server's tick waits for this.
  const Bytes stream = compressed ? deflated(message, 1) : Bytes{};
  const ByteSpan body = compressed ? stream : message;
  frame.insert(frame.end(), body.begin(), body.end());
  return frame;
}

std::optional<Bytes> unpack(ByteSpan frame, std::size_t longest) {
  BitReader header{frame};
  const std::uint64_t form = header.read(8);
  const std::size_t stated = form == 0 ? frame.size() - 1 : static_cast<std::size_t>(header.read(32));
  if (header.failed() || form > 1 || stated > longest) return std::nullopt;
  if (form == 0) return Bytes{frame.begin() + 1, frame.end()};
  return inflated(frame.subspan(compressed_header_bytes), stated);
}

void Packer::prepare(ByteSpan message) {
  if (recall(message)) return;
  prepared_.push_front({{message.begin(), message.end()}, pack(message)});
  if (prepared_.size() > most_prepared) prepared_.pop_back();
}

ByteSpan Packer::frame_of(ByteSpan message) {
  if (recall(message)) return prepared_.front().frame;
  frame_ = pack(message);
  return frame_;
}

bool Packer::recall(ByteSpan message) {
  const auto found = std::ranges::find_if(
      prepared_, [&](const Prepared& each) { return std::ranges::equal(each.message, message); });
  if (found == prepared_.end()) return false;
  prepared_.splice(prepared_.begin(), prepared_, found);
  return true;
}

}  // namespace shackle
