#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "shackle/core/result.hpp"

namespace shackle::http {

struct WebFile {
  std::string_view media_type;
  std::string contents;
};

/// The browser's client, by file name. It is read once, so that no request ever reaches the file system.
using WebFiles = std::map<std::string, WebFile, std::less<>>;

inline constexpr std::string_view front_page = "index.html";
/// Of all the files together. A larger folder is refused.
inline constexpr std::size_t max_web_bytes = std::size_t{128} << 20;

/// Reads the files of the types that a page is made of, but for hidden ones and those in subfolders. With no
/// `folder`, it is share/shackle-web beside the program's own, and there are no files if that was not built.
Result<WebFiles> load_web_files(const std::optional<std::filesystem::path>& folder = {});

}  // namespace shackle::http
