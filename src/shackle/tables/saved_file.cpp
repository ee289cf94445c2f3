#include "shackle/tables/saved_file.hpp"

#include <utility>

#include <fmt/format.h>

#include "shackle/tables/files.hpp"

namespace shackle {
namespace {

/// Takes each value of `given` that `known` has a key for, unless `root`, which holds `known`, would then not
/// pass. Going one by one, a bad value costs only itself.
void take_valid_values(const Node& given, Node& known, const Node& root, const SavedDocument::Check& check,
                       std::string& mistakes) {
  for (Node& slot : known.children) {
    const Node* value = given.find(slot.key);
    if (value == nullptr) continue;
    if (slot.kind == Node::Kind::table && value->kind == Node::Kind::table) {
      take_valid_values(*value, slot, root, check, mistakes);
      continue;
    }
    Node before = std::exchange(slot, *value);
    if (const Status checked = check(root); !checked) {
      mistakes += checked.error().message + '\n';
      slot = std::move(before);
    }
  }
}

/// Copies a file to the first of its damaged names that is free, and returns that.
std::optional<std::string> keep_damaged(const std::filesystem::path& path) {
  for (int copy = 1; copy <= SavedDocument::most_damaged_copies; ++copy) {
    std::string kept = path.string() + (copy == 1 ? ".damaged" : fmt::format(".damaged.{}", copy));
    std::error_code failure;
    if (std::filesystem::copy_file(path, kept, failure)) return kept;
    if (failure != std::errc::file_exists) break;
  }
  return std::nullopt;
}

}  // namespace

SavedDocument::SavedDocument(std::filesystem::path path, int version, std::string section, Node known,
                             const Check& check)
    : path_(std::move(path)), version_(version), section_(std::move(section)), known_(std::move(known)) {
  std::error_code ignored;
  if (!std::filesystem::exists(path_, ignored)) return;
  Result<Node> document = read_toml_file(path_);
  if (!document) {
    set_aside(document.error().message + '\n');
    return;
  }
  document_ = *std::move(document);

  std::string mistakes;
  const Node* given = section_.empty() ? &document_ : document_.find(section_);
  if (given != nullptr && given->kind != Node::Kind::table) {
    mistakes = fmt::format("{}: {}: expected a table\n", given->origin(), section_);
  } else if (given != nullptr) {
    take_valid_values(*given, known_, known_, check, mistakes);
  }

  if (const Node* stated = document_.find("version"); stated != nullptr && stated->number > version_) {
    writable_ = false;
    notice_ = fmt::format(
        "{} was written by a newer version of Shackle. It is left as it is, so changes that you make now "
        "last only until you quit.",
        path_.string());
  } else if (!mistakes.empty()) {
    set_aside(mistakes);
  }
}

void SavedDocument::set_aside(const std::string& mistakes) {
  const std::optional<std::string> kept = keep_damaged(path_);
  writable_ = kept.has_value();
  notice_ = mistakes + "Defaults stand in for what could not be read. ";
  notice_ += kept ? fmt::format("The old file is kept as {}.", *kept)
                  : "The file is left as it is, so changes last only until you quit.";
  if (const Status mended = write(known_); !mended) notice_ += '\n' + mended.error().message;
}

Status SavedDocument::write(Node known) {
  known_ = std::move(known);
  if (!writable_) return Done{};
  (section_.empty() ? document_ : document_.child(section_)).overlay(known_);
  document_.child("version").overlay(to_node(version_));
  return write_file_atomically(path_, format_toml(document_));
}

}  // namespace shackle
