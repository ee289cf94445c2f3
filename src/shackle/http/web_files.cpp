#include "shackle/http/web_files.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "shackle/tables/files.hpp"

namespace shackle::http {
namespace {

namespace fs = std::filesystem;

std::optional<std::string_view> media_type_of(const fs::path& file) {
  constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".wasm", "application/wasm"},
      {".data", "application/octet-stream"},
  });
  for (const auto& [extension, type] : types) {
    if (file.extension() == extension) return type;
  }
  return std::nullopt;
}

bool has_front_page(const fs::path& folder) {
  std::error_code missing;
  return fs::is_regular_file(folder / front_page, missing);
}

std::optional<fs::path> client_near_program() {
  std::error_code error;
  for (fs::path folder = fs::read_symlink("/proc/self/exe", error); folder.has_relative_path();) {
    folder = folder.parent_path();
    if (fs::path client = folder / "share/shackle-web"; has_front_page(client)) return client;
  }
  return std::nullopt;
}

}  // namespace

Result<WebFiles> load_web_files(const std::optional<fs::path>& folder) {
  const std::optional<fs::path> client = folder ? folder : client_near_program();
  if (!client) return WebFiles{};
  if (!has_front_page(*client))
    return Error{fmt::format("{} is not the browser's client: it has no {}", client->string(), front_page)};

  WebFiles files;
  std::size_t total_bytes = 0;
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator{*client, failure}) {
    std::string name = entry.path().filename().string();
    const std::optional<std::string_view> type = media_type_of(entry.path());
    if (std::error_code broken; !type || name.starts_with('.') || !entry.is_regular_file(broken)) continue;
    Result<std::string> contents = read_file(entry.path(), max_web_bytes);
    if (!contents) return contents.error();
    total_bytes += contents->size();
    if (total_bytes > max_web_bytes)
      return Error{fmt::format("{} holds more than {} MiB to serve", client->string(), max_web_bytes >> 20)};
    files.emplace(std::move(name), WebFile{*type, *std::move(contents)});
  }
  if (failure) return Error{fmt::format("cannot read {}: {}", client->string(), failure.message())};
  return files;
}

}  // namespace shackle::http
