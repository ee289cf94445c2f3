#pragma once

// One round trip that gives both ends fresh keys, and shows the client whose they are.
//
//   offer:   mark, version, the client's one-time X25519 key
//   answer:  mark, version, the server's one-time key, its identity key, and its signature of all of that
//            and the offer
//
// The mark and version come first in every version. To an offer of another version they are the whole answer.

#include "shackle/transport/cipher.hpp"
#include "shackle/transport/identity.hpp"

namespace shackle {

/// Raise it with any change to the handshake, the sealing or the packing. Messages have `protocol_version`.
inline constexpr std::uint16_t transport_version = 1;

/// By `Channel`.
struct SessionKeys {
  std::array<CipherKey, 2> sending;
  std::array<CipherKey, 2> receiving;
};

/// The client's half. It serves one connection.
class KeyOffer {
 public:
  struct Agreement {
    SessionKeys keys;
    PublicKey
        server{};  ///< It has proved that it holds this identity. Whether to trust that is the caller's.
  };

  explicit KeyOffer(std::uint16_t version = transport_version);

  const Bytes& message() const { return message_; }
  /// The error is for the player.
  Result<Agreement> conclude(ByteSpan answer) const;

 private:
  std::uint16_t version_;
  PublicKey public_key_{};
  Secret<32> secret_key_;
  Bytes message_;
};

struct Answer {
  Bytes message;  ///< To be sent even if there are no keys.
  Result<SessionKeys> keys;
};

/// The server's half.
Answer answer_offer(ByteSpan offer, const Identity& identity);

}  // namespace shackle
