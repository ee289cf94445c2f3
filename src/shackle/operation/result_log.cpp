#include "shackle/operation/result_log.hpp"

#include <cerrno>
#include <fstream>

#include <fmt/format.h>

#include "shackle/operation/detail/json.hpp"
#include "shackle/operation/utc.hpp"

namespace shackle {
namespace {

bool ends_in_mid_line(const std::filesystem::path& path) {
  std::ifstream file{path};
  return file.seekg(-1, std::ios::end) && file.get() != '\n';
}

}  // namespace

Status ResultLog::add(const MatchResult& result, std::time_t ended) const {
  Json people = Json::array();
  for (const MatchResult::Seat& seat : result.people)
    people.push_back({{"name", seat.name}, {"kills", seat.kills}, {"won", seat.won}});
  const Json line{{"version", format_version},
                  {"ended", utc_text(ended)},
                  {"room", result.room.code},
                  {"room_name", result.room.name},
                  {"game", result.game},
                  {"title", result.room.title},
                  {"seats", result.room.seats},
                  // As text, since many readers of JSON would round it.
                  {"seed", std::to_string(result.seed)},
                  {"seconds", result.ticks / ticks_per_second},
                  {"winners", result.winners},
                  {"people", people}};
  std::error_code ignored;  // Opening the file reports the same fault.
  std::filesystem::create_directories(path_.parent_path(), ignored);
  const std::string text = (ends_in_mid_line(path_) ? "\n" : "") + json_line(line);
  std::ofstream file{path_, std::ios::app};
  if (file << text << std::flush) return Done{};
  return Error{fmt::format("cannot write {}: {}", path_.string(), std::generic_category().message(errno))};
}

std::vector<std::string> ResultLog::latest(std::size_t count) const {
  std::ifstream file{path_};
  if (!file.seekg(-static_cast<std::streamoff>(most_recalled_bytes), std::ios::end))
    file = std::ifstream{path_};
  std::string text(most_recalled_bytes, '\0');
  text.resize(static_cast<std::size_t>(file.read(text.data(), std::ssize(text)).gcount()));
  std::vector<std::string> lines;
  while (!text.empty() && lines.size() < count) {
    const std::size_t start = text.rfind('\n') + 1;
    std::string line = text.substr(start);
    text.resize(start > 0 ? start - 1 : 0);
    if (line.starts_with('{') && Json::accept(line)) lines.push_back(std::move(line));
  }
  std::ranges::reverse(lines);
  return lines;
}

}  // namespace shackle
