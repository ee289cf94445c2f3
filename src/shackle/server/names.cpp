#include "shackle/server/names.hpp"

#include <numeric>
#include <set>

#include <fmt/format.h>

#include "shackle/core/random.hpp"
#include "shackle/replication/room_messages.hpp"
#include "shackle/server/tidy_text.hpp"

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

using NameKeys = std::set<std::string>;

NameKeys keys_of(std::span<const std::string> list) {
  NameKeys keys;
  for (const std::string& name : list) keys.insert(likeness_of(name));
  return keys;
}

}  // namespace

std::string tidy_name(std::string_view wanted, std::span<const std::string> taken) {
  std::string base = tidy_text(wanted, longest_name_bytes);
  if (base.empty()) base = "Player";

  const NameKeys keys = keys_of(taken);
  std::string name = base;
  for (int number = 2; keys.contains(likeness_of(name)); ++number) {
    const std::string suffix = fmt::format(" {}", number);
    name = tidy_text(base, longest_name_bytes - suffix.size()) + suffix;
  }
  return name;
}

std::vector<std::string> name_seats(std::span<const std::string> people, std::size_t seats,
                                    std::uint64_t seed) {
  std::vector<std::size_t> picks(bot_name_count);
  std::iota(picks.begin(), picks.end(), 0);
  Random{seed}.shuffle(std::span{picks});

  NameKeys keys = keys_of(people);
  std::size_t drawn = 0;
  const auto draw = [&] {
    const std::size_t pick = picks[drawn % bot_name_count];
    const std::size_t round = drawn++ / bot_name_count;
    std::string name = fmt::format("{} {}", bot_epithets[pick % bot_epithets.size()],
                                   bot_forenames[pick / bot_epithets.size()]);
    // Only if a crowd has taken the bots' names on purpose.
    return round == 0 ? name : fmt::format("{} {}", name, round + 1);
  };

  std::vector<std::string> seat_names{people.begin(), people.end()};
  seat_names.resize(seats);
  for (std::string& seat_name : seat_names) {
    while (seat_name.empty()) {
      std::string name = draw();
      if (keys.insert(likeness_of(name)).second) seat_name = std::move(name);
    }
  }
  return seat_names;
}

}  // namespace shackle
