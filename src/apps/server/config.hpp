#pragma once

#include <filesystem>
#include <optional>

#include "shackle/core/result.hpp"

namespace CLI {
class App;
}

namespace shackle {

inline constexpr int config_format_version = 1;

/// Gives each flag that the command line left out the value of its environment variable, or else of its key
/// in the config file: --max-rooms has SHACKLE_MAX_ROOMS and max_rooms. The values of --set add up instead,
/// with the file's first. `config` is the value of --config, which may itself come from the environment.
Status fill_in_flags(CLI::App& app, const std::optional<std::filesystem::path>& config);

}  // namespace shackle
