#pragma once

// Numbers, schemas and words as whole bytes, which compress well. Files hold all of this: see
// docs/replays.md.

#include "shackle/core/words.hpp"

namespace shackle::replay {

/// No row, and no state of all rows together, holds more.
inline constexpr std::size_t most_words = std::size_t{1} << 24;

void pack_count(Bytes& out, std::uint64_t count);
void pack_word(Bytes& out, Word word);
void pack_text(Bytes& out, std::string_view text);
void pack_schema(Bytes& out, const Schema& schema);

/// Reads from bytes that nobody vouches for. After a failure it reads zeros.
class Unpacker {
 public:
  explicit Unpacker(ByteSpan bytes) : bytes_(bytes) {}

  /// Fails above `most`.
  std::size_t count(std::size_t most);
  /// A count of things that each take at least a byte of what is left.
  std::size_t length(std::size_t most) { return count(std::min(most, bytes_.size())); }
  Word word();
  std::string text();
  /// Fails unless it is sound.
  Schema schema();

  bool finished() const { return failed_ || bytes_.empty(); }
  bool failed() const { return failed_; }
  void fail() { failed_ = true; }

 private:
  std::uint64_t number();

  ByteSpan bytes_;
  bool failed_ = false;
};

/// A value together with its own description.
struct Document {
  Schema schema;
  Words words;

  template <class T>
  static Document of(const T& value) {
    Document document{schema_of<T>(), {}};
    flatten(document.words, value);
    return document;
  }
  template <class T>
  [[nodiscard]] bool read(T& value) const {
    return WordReader{schema, words}.read(value);
  }

  Bytes pack() const;
  static std::optional<Document> unpack(ByteSpan bytes);
};

}  // namespace shackle::replay
