#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "shackle/core/result.hpp"
#include "shackle/tables/node.hpp"

namespace shackle {

inline constexpr std::size_t largest_toml_bytes = std::size_t{4} << 20;

/// Refuses a file of more than `largest_bytes` without reading it all.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t largest_bytes);
Result<Node> read_toml_file(const std::filesystem::path& path);
/// Makes missing folders. Readers see the old contents or the new, never a part, even after a crash.
Status write_file_atomically(const std::filesystem::path& path, std::string_view contents);

/// Shackle's own folders under the XDG base directories. They may not exist yet.
std::filesystem::path config_folder();
std::filesystem::path cache_folder();
std::filesystem::path saves_folder();
std::filesystem::path state_folder();

}  // namespace shackle
