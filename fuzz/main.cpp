// Every fuzz target in one program. scripts/fuzz builds and runs it.

#include <cstdlib>

#include <fmt/format.h>

#include "fuzz/target.hpp"
#include "shackle/tables/files.hpp"
#include "support/results.hpp"

namespace shackle::fuzz {
namespace {

Target chosen;

/// libFuzzer passes over a flag that starts with two dashes.
std::optional<std::string_view> flag_value(std::span<char*> arguments, std::string_view start) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(start)) return argument.substr(start.size());
  }
  return std::nullopt;
}

void choose(std::span<char*> arguments) {
  const std::array targets{handshake_target(), messages_target(), commands_target(), http_target(),
                           snapshots_target(), level_target(),    replay_target(),   tables_target(),
                           scenario_target(),  map_target()};
  const auto* const target =
      std::ranges::find(targets, flag_value(arguments, "--target=").value_or(""), &Target::name);
  if (target == targets.end()) {
    fmt::print(stderr,
               "Usage: shackle-fuzz --target=NAME [--seed-folder=DIR] [libFuzzer's flags]. The names are:\n");
    for (const Target& each : targets) fmt::print("{}\n", each.name);
    std::exit(2);
  }
  chosen = *target;
  // Also when no folder is named, since making them loads all that the target will need.
  const std::vector<Bytes> seeds = chosen.seeds();
  const std::optional<std::string_view> folder = flag_value(arguments, "--seed-folder=");
  for (std::size_t index = 0; folder && index < seeds.size(); ++index)
    test::must(write_file_atomically(fmt::format("{}/seed-{}", *folder, index), text_of(seeds[index])));
}

}  // namespace
}  // namespace shackle::fuzz

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  shackle::fuzz::choose({*arguments, static_cast<std::size_t>(*count)});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  shackle::fuzz::chosen.run({data, size});
  return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
