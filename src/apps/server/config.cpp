#include "apps/server/config.hpp"

#include <cstdlib>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "shackle/core/complaints.hpp"
#include "shackle/http/fields.hpp"
#include "shackle/tables/files.hpp"

namespace shackle {
namespace {

/// What one source gives for one flag.
struct Given {
  std::string origin;  ///< For errors.
  std::vector<std::string> values;
};

std::string key_of(const CLI::Option& option) {
  std::string key = option.get_lnames().front();
  std::ranges::replace(key, '-', '_');
  return key;
}

bool takes_many(const CLI::Option& option) { return option.get_items_expected_max() > 1; }
bool is_toggle(const CLI::Option& option) { return option.get_items_expected_max() == 0; }

/// An empty variable counts as unset, which is how Compose passes on one that is.
std::optional<Given> from_environment(const CLI::Option& option) {
  std::string variable = "SHACKLE_" + key_of(option);
  for (char& letter : variable) letter = static_cast<char>(std::toupper(letter));
  const char* const text = std::getenv(variable.c_str());
  if (text == nullptr || *text == '\0') return std::nullopt;
  if (!takes_many(option)) return Given{variable, {text}};
  const std::vector<std::string_view> items = http::items_of(text, ';');
  return Given{variable, {items.begin(), items.end()}};
}

std::optional<std::string> text_of(const Node& value) {
  switch (value.kind) {
    case Node::Kind::text:
      return value.text;
    case Node::Kind::integer:
      return std::to_string(value.integer);
    case Node::Kind::number:
      return fmt::to_string(value.number);
    case Node::Kind::boolean:
      return fmt::to_string(value.boolean);
    default:
      return std::nullopt;
  }
}

Result<Given> from_file(const CLI::Option& option, const Node& node, const std::filesystem::path& folder) {
  Given given{fmt::format("{}: {}", node.origin(), node.key), {}};
  const bool is_list = node.kind == Node::Kind::list && takes_many(option);
  for (const Node& value : is_list ? std::span{node.children} : std::span{&node, 1}) {
    const std::optional<std::string> text = text_of(value);
    if (!text)
      return Error{
          fmt::format("{}: expected {}", given.origin, takes_many(option) ? "a list of text" : "one value")};
    const bool is_path = option.get_type_name() == "FILE" || option.get_type_name() == "DIR";
    if (is_path && text->empty())
      return Error{given.origin + ": expected a path; for none, leave the key out"};
    given.values.push_back(is_path ? (folder / *text).string() : *text);
  }
  return given;
}

Status give(CLI::Option& option, const Given& given) {
  if (given.values.empty()) return Done{};
  const std::string flag = "--" + option.get_lnames().front();
  try {
    option.clear();
    for (const std::string& value : given.values)
      option.add_result(is_toggle(option) ? option.get_flag_value(flag.substr(2), value) : value);
    option.run_callback();
    return Done{};
  } catch (const CLI::ConversionError&) {
    return Error{fmt::format("{}: expected {}, not '{}'", given.origin,
                             is_toggle(option) ? "true or false" : "a whole number", given.values.back())};
  } catch (const CLI::Error& error) {
    const std::string_view why = error.what();
    return Error{
        fmt::format("{}: {}", given.origin, why.substr(why.starts_with(flag + ": ") ? flag.size() + 2 : 0))};
  }
}

Status fill_in(CLI::Option& option, const Node& file, const std::filesystem::path& folder) {
  std::optional<Given> given = from_environment(option);
  const bool adds_up = option.check_lname("set");
  if (!adds_up && option.count() > 0) return Done{};
  if (const Node* const node = file.find(key_of(option)); node != nullptr && (adds_up || !given)) {
    Result<Given> written = from_file(option, *node, folder);
    if (!written) return written.error();
    if (given) std::ranges::copy(given->values, std::back_inserter(written->values));
    given = *std::move(written);
  }
  if (!given) return Done{};
  std::ranges::copy(option.results(), std::back_inserter(given->values));
  return give(option, *given);
}

Status check_keys(const Node& file, std::span<CLI::Option* const> options) {
  if (const Node* version = file.find("version");
      version != nullptr && version->integer != config_format_version)
    return Error{fmt::format("{}: version: this server reads only version {}", version->origin(),
                             config_format_version)};
  std::vector<std::string> keys{"version"};
  for (const CLI::Option* option : options) keys.push_back(key_of(*option));
  for (const Node& node : file.children) {
    if (std::ranges::find(keys, node.key) != keys.end()) continue;
    const std::string_view meant = nearest_word(node.key, keys);
    return Error{fmt::format("{}: unknown key '{}'; {}", node.origin(), node.key,
                             meant.empty() ? "the keys are the flags of --help, with _ for -"
                                           : fmt::format("did you mean '{}'?", meant))};
  }
  return Done{};
}

}  // namespace

Status fill_in_flags(CLI::App& app, const std::optional<std::filesystem::path>& config) {
  if (Status named = fill_in(*app.get_option("--config"), {}, {}); !named) return named;
  const std::vector<CLI::Option*> options = app.get_options([](CLI::Option* option) {
    return !option->check_lname("help") && !option->check_lname("version") && !option->check_lname("config");
  });
  const Result<Node> file = config ? read_toml_file(*config) : Node{};
  if (!file) return file.error();
  if (Status known = check_keys(*file, options); !known) return known;
  for (CLI::Option* const option : options) {
    if (Status filled = fill_in(*option, *file, config ? config->parent_path() : ""); !filled) return filled;
  }
  return Done{};
}

}  // namespace shackle
