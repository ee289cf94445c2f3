#include "shackle/transport/handshake.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <sodium.h>

namespace shackle {
namespace {

constexpr std::uint32_t handshake_mark = 0x584B4853;  // "SHKX"
constexpr std::size_t preamble_bytes = 6;
constexpr std::size_t offer_bytes = preamble_bytes + sizeof(PublicKey);
constexpr std::size_t signed_answer_bytes = preamble_bytes + 2 * sizeof(PublicKey);
static_assert(sizeof(PublicKey) == crypto_kx_PUBLICKEYBYTES &&
              sizeof(Secret<32>) == crypto_kx_SECRETKEYBYTES &&
              sizeof(CipherKey) == crypto_kx_SESSIONKEYBYTES);

Bytes preamble_of(std::uint16_t version) {
  BitWriter writer;
  writer.write(handshake_mark, 32);
  writer.write(version, 16);
  return writer.bytes();
}

std::optional<std::uint16_t> version_in(ByteSpan message) {
  BitReader reader{message};
  const std::uint64_t mark = reader.read(32);
  const auto version = static_cast<std::uint16_t>(reader.read(16));
  return reader.failed() || mark != handshake_mark ? std::nullopt : std::optional{version};
}

Error version_mismatch(std::uint16_t server, std::uint16_t client) {
  return {fmt::format("the server speaks transport protocol {} and the game speaks {}: update the {}", server,
                      client, client < server ? "game" : "server")};
}

void append(Bytes& bytes, ByteSpan more) { std::ranges::copy(more, std::back_inserter(bytes)); }

template <class Array>
Array array_at(ByteSpan message, std::size_t offset) {
  Array array{};
  std::ranges::copy(message.subspan(offset, array.size()), array.begin());
  return array;
}

Bytes transcript_of(ByteSpan offer, ByteSpan answer) {
  Bytes transcript{offer.begin(), offer.end()};
  append(transcript, answer.first(signed_answer_bytes));
  return transcript;
}

/// Splits each direction's key by channel, and binds it to all that was said.
SessionKeys derive_keys(const CipherKey& sending, const CipherKey& receiving, Bytes transcript) {
  const auto derive = [&](CipherKey& key, const CipherKey& from) {
    crypto_generichash(key.data(), key.size(), transcript.data(), transcript.size(), from.data(),
                       from.size());
  };
  SessionKeys keys;
  transcript.push_back(0);
  for (std::size_t channel = 0; channel < keys.sending.size(); ++channel) {
    transcript.back() = static_cast<std::uint8_t>(channel);
    derive(keys.sending[channel], sending);
    derive(keys.receiving[channel], receiving);
  }
  return keys;
}

}  // namespace

KeyOffer::KeyOffer(std::uint16_t version) : version_(version), message_(preamble_of(version)) {
  start_sodium();
  crypto_kx_keypair(public_key_.data(), secret_key_.data());
  append(message_, public_key_);
}

Result<KeyOffer::Agreement> KeyOffer::conclude(ByteSpan answer) const {
  const std::optional<std::uint16_t> version = version_in(answer);
  if (!version) return Error{"that is not a Shackle server"};
  if (*version != version_) return version_mismatch(*version, version_);
  const Error unproven{
      "the server did not prove who it is: something may be interfering with the connection"};
  if (answer.size() != signed_answer_bytes + sizeof(Signature)) return unproven;

  const auto one_time_key = array_at<PublicKey>(answer, preamble_bytes);
  const auto identity = array_at<PublicKey>(answer, preamble_bytes + sizeof(PublicKey));
  Bytes transcript = transcript_of(message_, answer);
  CipherKey receiving;
  CipherKey sending;
  if (!is_signed_by(identity, transcript, array_at<Signature>(answer, signed_answer_bytes)) ||
      crypto_kx_client_session_keys(receiving.data(), sending.data(), public_key_.data(), secret_key_.data(),
                                    one_time_key.data()) != 0) {
    return unproven;
  }
  return Agreement{derive_keys(sending, receiving, std::move(transcript)), identity};
}

Answer answer_offer(ByteSpan offer, const Identity& identity) {
  Bytes message = preamble_of(transport_version);
  const std::optional<std::uint16_t> version = version_in(offer);
  if (!version) return {message, Error{"that is not a Shackle game"}};
  if (*version != transport_version) return {message, version_mismatch(transport_version, *version)};

  PublicKey public_key{};
  Secret<32> secret_key;
  crypto_kx_keypair(public_key.data(), secret_key.data());
  CipherKey receiving;
  CipherKey sending;
  if (offer.size() != offer_bytes ||
      crypto_kx_server_session_keys(receiving.data(), sending.data(), public_key.data(), secret_key.data(),
                                    &offer[preamble_bytes]) != 0) {
    return {message, Error{"the key exchange was damaged"}};
  }
  append(message, public_key);
  append(message, identity.public_key());
  Bytes transcript = transcript_of(offer, message);
  append(message, identity.sign(transcript));
  return {std::move(message), derive_keys(sending, receiving, std::move(transcript))};
}

}  // namespace shackle
