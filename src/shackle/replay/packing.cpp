#include "shackle/replay/packing.hpp"

namespace shackle::replay {
namespace {

constexpr std::uint8_t more_follows = 0x80;
constexpr int bits_per_byte = 7;
constexpr std::size_t most_shapes = 4096;
constexpr std::size_t most_parts = 1024;
constexpr std::size_t longest_shape_name = 256;

bool is_number(Shape::Kind kind) { return kind == Shape::Kind::integer || kind == Shape::Kind::real; }

}  // namespace

void pack_count(Bytes& out, std::uint64_t count) {
  for (; count >= more_follows; count >>= bits_per_byte)
    out.push_back(static_cast<std::uint8_t>(count | more_follows));
  out.push_back(static_cast<std::uint8_t>(count));
}

void pack_word(Bytes& out, Word word) {
  pack_count(out, (static_cast<std::uint64_t>(word) << 1) ^ static_cast<std::uint64_t>(word >> 63));
}

void pack_text(Bytes& out, std::string_view text) {
  pack_count(out, text.size());
  out.insert(out.end(), text.begin(), text.end());
}

void pack_schema(Bytes& out, const Schema& schema) {
  pack_count(out, schema.shapes.size());
  for (const Shape& shape : schema.shapes) {
    pack_count(out, static_cast<std::uint64_t>(shape.kind));
    if (is_number(shape.kind)) {
      for (const double number : {shape.min, shape.max, shape.step})
        pack_count(out, std::bit_cast<std::uint64_t>(number));
    }
    pack_count(out, shape.parts.size());
    for (const Shape::Part& part : shape.parts) {
      pack_text(out, part.name);
      pack_count(out, part.shape);
    }
  }
}

std::uint64_t Unpacker::number() {
  std::uint64_t value = 0;
  for (int shift = 0; shift < 64 && !finished(); shift += bits_per_byte) {
    const std::uint64_t byte = bytes_.front();
    bytes_ = bytes_.subspan(1);
    value |= (byte % more_follows) << shift;
    if (byte < more_follows) return value;
  }
  fail();
  return 0;
}

std::size_t Unpacker::count(std::size_t most) {
  const std::uint64_t value = number();
  if (value > most) fail();
  return failed_ ? 0 : static_cast<std::size_t>(value);
}

Word Unpacker::word() {
  const std::uint64_t folded = number();
  return static_cast<Word>((folded >> 1) ^ (0 - (folded & 1)));
}

std::string Unpacker::text() {
  const std::size_t size = count(longest_shape_name);
  if (size > bytes_.size()) fail();
  if (failed_) return {};
  const ByteSpan letters = bytes_.first(size);
  bytes_ = bytes_.subspan(size);
  return {letters.begin(), letters.end()};
}

Schema Unpacker::schema() {
  Schema schema;
  schema.shapes.resize(length(most_shapes));
  for (Shape& shape : schema.shapes) {
    shape.kind = static_cast<Shape::Kind>(count(static_cast<std::size_t>(Shape::Kind::variant)));
    if (is_number(shape.kind)) {
      for (double* const target : {&shape.min, &shape.max, &shape.step})
        *target = std::bit_cast<double>(number());
    }
    shape.parts.resize(length(most_parts));
    for (Shape::Part& part : shape.parts) part = {text(), count(most_shapes)};
  }
  if (!schema.sound()) fail();
  return schema;
}

Bytes Document::pack() const {
  Bytes out;
  pack_schema(out, schema);
  pack_count(out, words.size());
  for (const Word word : words) pack_word(out, word);
  return out;
}

std::optional<Document> Document::unpack(ByteSpan bytes) {
  Unpacker in{bytes};
  Document document{in.schema(), {}};
  document.words.resize(in.length(most_words));
  for (Word& word : document.words) word = in.word();
  if (in.failed() || !in.finished()) return std::nullopt;
  return document;
}

}  // namespace shackle::replay
