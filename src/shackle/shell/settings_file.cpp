#include "shackle/shell/settings_file.hpp"

#include <utility>

#include <fmt/format.h>

#include "shackle/tables/files.hpp"
#include "shackle/tables/read.hpp"
#include "shackle/tables/write.hpp"

namespace shackle::shell {
namespace {

/// Takes each value of `given` that `known` has a key for, unless `root`, which holds `known`, would then not
/// read. Going one by one, a bad value costs only itself.
void take_valid_values(const Node& given, Node& known, const Node& root, std::string& mistakes) {
  for (Node& slot : known.children) {
    const Node* value = given.find(slot.key);
    if (value == nullptr) continue;
    if (slot.kind == Node::Kind::table && value->kind == Node::Kind::table) {
      take_valid_values(*value, slot, root, mistakes);
      continue;
    }
    Node before = std::exchange(slot, *value);
    if (const Result<Settings> read = read_table<Settings>(root); !read) {
      mistakes += read.error().message + '\n';
      slot = std::move(before);
    }
  }
}

}  // namespace

SettingsFile::SettingsFile(std::filesystem::path path, Settings defaults)
    : path_(std::move(path)), settings_(std::move(defaults)) {
  std::error_code ignored;
  if (!std::filesystem::exists(path_, ignored)) return;
  Result<Node> document = read_toml_file(path_);
  if (!document) {
    set_aside(document.error().message + '\n');
    return;
  }
  document_ = *std::move(document);

  Node accepted = to_node(settings_);
  std::string mistakes;
  take_valid_values(document_, accepted, accepted, mistakes);
  settings_ = *read_table<Settings>(accepted);

  if (const Node* stated = document_.find("version"); stated != nullptr && stated->number > version) {
    writable_ = false;
    notice_ = fmt::format(
        "{} was written by a newer version of Shackle. It is left as it is, so changes that you make now "
        "last only until you quit.",
        path_.string());
  } else if (!mistakes.empty()) {
    set_aside(mistakes);
  }
}

void SettingsFile::set_aside(const std::string& mistakes) {
  std::filesystem::path kept = path_;
  kept += ".damaged";
  std::error_code failure;
  std::filesystem::copy_file(path_, kept, std::filesystem::copy_options::overwrite_existing, failure);
  writable_ = !failure;
  notice_ = mistakes + "Defaults stand in for what could not be read. ";
  notice_ += failure ? "The file is left as it is, so changes last only until you quit."
                     : fmt::format("The old file is kept as {}.", kept.string());
  if (const Status mended = write(); !mended) notice_ += '\n' + mended.error().message;
}

Status SettingsFile::save(const Settings& settings) {
  if (settings == settings_) return Done{};
  settings_ = settings;
  return write();
}

Status SettingsFile::write() {
  if (!writable_) return Done{};
  document_.overlay(to_node(settings_));
  document_.child("version").overlay(to_node(version));
  return write_file_atomically(path_, format_toml(document_));
}

}  // namespace shackle::shell
