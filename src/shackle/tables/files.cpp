#include "shackle/tables/files.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <fmt/format.h>
#include <unistd.h>

namespace shackle {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

Error system_error(std::string_view doing, const std::filesystem::path& path) {
  return {fmt::format("cannot {} {}: {}", doing, path.string(), std::strerror(errno))};
}

// The XDG specification says to ignore a relative path.
std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
  if (const char* base = std::getenv(variable); base != nullptr && base[0] == '/') {
    return std::filesystem::path{base} / "shackle";
  }
  const char* home = std::getenv("HOME");
  return std::filesystem::path{home != nullptr ? home : "."} / under_home / "shackle";
}

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t largest_bytes) {
  const File file{std::fopen(path.c_str(), "rb")};
  if (!file) return system_error("read", path);
  std::string contents;
  std::array<char, 1 << 14> chunk{};
  while (std::feof(file.get()) == 0) {
    contents.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    if (std::ferror(file.get()) != 0) return system_error("read", path);
    if (contents.size() > largest_bytes) {
      return Error{fmt::format("{}: larger than the limit of {} bytes", path.string(), largest_bytes)};
    }
  }
  return contents;
}

Result<Node> read_toml_file(const std::filesystem::path& path) {
  const auto text = read_file(path, largest_toml_bytes);
  if (!text) return text.error();
  return parse_toml(*text, path.string());
}

Status write_file_atomically(const std::filesystem::path& path, std::string_view contents) {
  std::error_code ignored;  // Opening the file reports the same fault, with the path.
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), ignored);
  const std::string draft = fmt::format("{}.{}.tmp", path.string(), getpid());
  const File file{std::fopen(draft.c_str(), "wb")};
  if (file && std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
      std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0 &&
      std::rename(draft.c_str(), path.c_str()) == 0) {
    return Done{};
  }
  Error error = system_error("write", path);
  std::filesystem::remove(draft, ignored);
  return error;
}

std::filesystem::path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }
std::filesystem::path cache_folder() { return xdg_folder("XDG_CACHE_HOME", ".cache"); }
std::filesystem::path saves_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
std::filesystem::path state_folder() { return xdg_folder("XDG_STATE_HOME", ".local/state"); }

}  // namespace shackle
