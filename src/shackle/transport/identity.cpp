#include "shackle/transport/identity.hpp"

#include <cerrno>
#include <cstdlib>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>
#include <unistd.h>

#include "shackle/tables/files.hpp"

namespace shackle {
namespace {

// The file has three lines: this, the seed in hex, and the fingerprint, which also shows up damage.
constexpr std::string_view identity_heading = "shackle secret server identity, version 1\n";
constexpr std::size_t largest_identity_bytes = 4096;

/// The file appears whole or not at all. If another process makes it first, that one stands.
Status create_private_file(const std::filesystem::path& path, std::string_view contents) {
  std::error_code ignored;  // Making the file reports the same fault.
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), ignored);
  std::string draft = path.string() + ".XXXXXX";
  const int file = mkstemp(draft.data());  // With mode 0600.
  // Unlike `rename`, `link` never replaces a file.
  const bool made = file >= 0 && write(file, contents.data(), contents.size()) == std::ssize(contents) &&
                    fsync(file) == 0 && (link(draft.c_str(), path.c_str()) == 0 || errno == EEXIST);
  const int error_number = errno;
  if (file >= 0) {
    close(file);
    unlink(draft.c_str());
  }
  if (made) return Done{};
  return Error{fmt::format("cannot write the identity key {}: {}", path.string(),
                           std::generic_category().message(error_number))};
}

}  // namespace

std::string fingerprint_of(const PublicKey& key) {
  start_sodium();
  std::array<std::uint8_t, 16> hash{};
  crypto_generichash(hash.data(), hash.size(), key.data(), key.size(), nullptr, 0);
  std::string text;
  for (std::size_t index = 0; index < hash.size(); index += 2)
    text += fmt::format("{}{:02x}{:02x}", index == 0 ? "" : "-", hash[index], hash[index + 1]);
  return text;
}

bool is_signed_by(const PublicKey& key, ByteSpan message, const Signature& signature) {
  start_sodium();
  return crypto_sign_verify_detached(signature.data(), message.data(), message.size(), key.data()) == 0;
}

std::filesystem::path default_identity_file() { return saves_folder() / "identity.key"; }

Identity::Identity(const Seed& seed) {
  static_assert(sizeof seed == crypto_sign_SEEDBYTES && sizeof secret_key_ == crypto_sign_SECRETKEYBYTES &&
                sizeof public_key_ == crypto_sign_PUBLICKEYBYTES && sizeof(Signature) == crypto_sign_BYTES);
  crypto_sign_seed_keypair(public_key_.data(), secret_key_.data(), seed.data());
}

Identity Identity::generate() {
  start_sodium();
  Seed seed;
  randombytes_buf(seed.data(), seed.size());
  return Identity{seed};
}

Result<Identity> Identity::load_or_create(const std::filesystem::path& path) {
  std::error_code ignored;  // Reading or making the file reports the same fault.
  if (!std::filesystem::exists(path, ignored)) {
    if (const Status made = create_private_file(path, generate().as_text()); !made) return made.error();
  }
  return load(path);
}

Result<Identity> Identity::load(const std::filesystem::path& path) {
  const Result<std::string> text = read_file(path, largest_identity_bytes);
  if (!text) return text.error();
  start_sodium();
  Seed seed;
  if (text->size() >= identity_heading.size() + 2 * seed.size() &&
      sodium_hex2bin(seed.data(), seed.size(), &(*text)[identity_heading.size()], 2 * seed.size(), nullptr,
                     nullptr, nullptr) == 0) {
    Identity identity{seed};
    if (identity.as_text() == *text) return identity;
  }
  return Error{
      fmt::format("{} is damaged, or is not an identity key of this version, and is left as it is. Restore "
                  "it from a backup, or "
                  "move it away to get a new one, which players who have joined before will be warned of.",
                  path.string())};
}

std::string Identity::as_text() const {
  Seed seed;
  crypto_sign_ed25519_sk_to_seed(seed.data(), secret_key_.data());
  return fmt::format("{}{:02x}\n{}\n", identity_heading, fmt::join(seed.begin(), seed.end(), ""),
                     fingerprint());
}

Signature Identity::sign(ByteSpan message) const {
  Signature signature{};
  crypto_sign_detached(signature.data(), nullptr, message.data(), message.size(), secret_key_.data());
  return signature;
}

}  // namespace shackle
