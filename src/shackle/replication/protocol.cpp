#include "shackle/replication/protocol.hpp"

#include <fmt/format.h>

#include "shackle/core/wire.hpp"

namespace shackle {
namespace {

constexpr std::uint32_t hello_mark = 0x4C4B4853;  // "SHKL"

/// The kind takes a whole byte, so that adding kinds does not change the form of a `Farewell`.
template <class Message>
Bytes encode_message(const Message& message) {
  BitWriter writer;
  writer.write(message.index(), 8);
  std::visit([&](const auto& body) { write_value(writer, body); }, message);
  return writer.bytes();
}

template <class Message>
Result<Message> decode_message(ByteSpan bytes) {
  constexpr std::size_t kinds = std::variant_size_v<Message>;
  BitReader reader{bytes};
  const auto kind = static_cast<std::size_t>(reader.read(8));
  if (kind >= kinds) return Error{"a message of an unknown kind"};
  Message message;
  wire::emplace_alternative(message, kind, std::make_index_sequence<kinds>{});
  std::visit([&](auto& body) { read_value(reader, body); }, message);
  if (reader.failed() || reader.bits_left() >= 8) return Error{"a damaged message"};
  return message;
}

}  // namespace

Bytes encode_hello(const Hello& hello, std::uint16_t version) {
  BitWriter writer;
  writer.write(hello_mark, 32);
  writer.write(version, 16);
  write_value(writer, hello);
  return writer.bytes();
}

Result<Hello> decode_hello(ByteSpan bytes) {
  BitReader reader{bytes};
  const std::uint64_t mark = reader.read(32);
  const std::uint64_t version = reader.read(16);
  if (reader.failed() || mark != hello_mark)
    return Error{"this is a Shackle server, and that was no greeting"};
  if (version != protocol_version) {
    return Error{fmt::format("the server speaks protocol {} and this game speaks {}: update the {}",
                             protocol_version, version, version < protocol_version ? "game" : "server")};
  }
  Hello hello;
  read_value(reader, hello);
  if (reader.failed() || hello.names.size() > max_local_seats) return Error{"the greeting was damaged"};
  return hello;
}

Bytes encode_client_message(const ClientMessage& message) { return encode_message(message); }
Result<ClientMessage> decode_client_message(ByteSpan bytes) { return decode_message<ClientMessage>(bytes); }

Bytes encode_server_message(const ServerMessage& message) { return encode_message(message); }
Result<ServerMessage> decode_server_message(ByteSpan bytes) { return decode_message<ServerMessage>(bytes); }

}  // namespace shackle
