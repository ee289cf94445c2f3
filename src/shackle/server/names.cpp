#include "shackle/server/names.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "shackle/core/random.hpp"
#include "shackle/replication/printable.hpp"
#include "shackle/replication/protocol.hpp"

namespace shackle {
namespace {

constexpr auto bot_epithets =
    names("Big", "Bitter", "Brass", "Cold", "Crooked", "Dizzy", "Dusty", "Fast", "Foxy", "Grim", "Hasty",
          "Honest", "Iron", "Jolly", "Lanky", "Lazy", "Lefty", "Little", "Lucky", "Mad", "Nimble", "Old",
          "Quiet", "Red", "Rusty", "Salty", "Shifty", "Silent", "Slim", "Sly", "Smiling", "Tiny");
constexpr auto bot_forenames =
    names("Ada", "Bo", "Bruno", "Cass", "Dev", "Dot", "Edda", "Enzo", "Finn", "Gus", "Hana", "Ines", "Ivo",
          "Jo", "Kit", "Kofi", "Lars", "Lena", "Mags", "Mo", "Nico", "Noor", "Otto", "Pia", "Raj", "Rosa",
          "Sal", "Suki", "Tam", "Uma", "Vic", "Yara");
constexpr std::size_t bot_name_count = bot_epithets.size() * bot_forenames.size();
static_assert(bot_name_count >= most_players);

/// Never ends inside a UTF-8 sequence.
std::string_view cut_to(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  while (bytes > 0 && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U) --bytes;
  return text.substr(0, bytes);
}

bool is_among(std::span<const std::string> list, std::string_view name) {
  return std::ranges::find(list, name) != list.end();
}

}  // namespace

std::string tidy_name(std::string_view wanted, std::span<const std::string> taken) {
  std::string base = printable(wanted);
  base.erase(0, base.find_first_not_of(' '));
  base.resize(cut_to(base, longest_name_bytes).size());
  base.erase(base.find_last_not_of(' ') + 1);
  if (base.empty()) base = "Player";

  std::string name = base;
  for (int number = 2; is_among(taken, name); ++number) {
    const std::string suffix = fmt::format(" {}", number);
    name = fmt::format("{}{}", cut_to(base, longest_name_bytes - suffix.size()), suffix);
  }
  return name;
}

std::vector<std::string> name_seats(std::span<const std::string> people, std::size_t seats,
                                    std::uint64_t seed) {
  people = people.first(std::min(people.size(), seats));
  std::vector<std::size_t> picks(bot_name_count);
  std::iota(picks.begin(), picks.end(), 0);
  Random{seed}.shuffle(std::span{picks});

  std::vector<std::string> seat_names{people.begin(), people.end()};
  for (const std::size_t pick : picks) {
    if (seat_names.size() == seats) break;
    std::string name = fmt::format("{} {}", bot_epithets[pick % bot_epithets.size()],
                                   bot_forenames[pick / bot_epithets.size()]);
    if (!is_among(people, name)) seat_names.push_back(std::move(name));
  }
  return seat_names;
}

}  // namespace shackle
