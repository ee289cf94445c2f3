#pragma once

#include "shackle/core/words.hpp"

namespace shackle {

/// Lets code that holds some struct only as wire bits store it by its fields' names, without knowing its
/// type.
struct Form {
  Schema schema;
  /// Each gives none for damaged input.
  std::optional<Words> (*to_words)(ByteSpan bits) = nullptr;
  std::optional<Bytes> (*to_bits)(const Schema& stored, std::span<const Word> words) = nullptr;
};

template <class T>
const Form* form_of() {
  const auto to_words = [](ByteSpan bits) -> std::optional<Words> {
    const Result<T> value = from_bytes<T>(bits, "");
    if (!value) return std::nullopt;
    Words words;
    flatten(words, *value);
    return words;
  };
  const auto to_bits = [](const Schema& stored, std::span<const Word> words) -> std::optional<Bytes> {
    T value{};
    if (!WordReader{stored, words}.read(value)) return std::nullopt;
    return to_bytes(value);
  };
  static const Form form{schema_of<T>(), to_words, to_bits};
  return &form;
}

}  // namespace shackle
