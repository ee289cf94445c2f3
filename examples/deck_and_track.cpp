// A racer plays cards from a deck, along a track that is laid ahead of it and taken up behind.

#include <fmt/format.h>
#include <shackle/gameplay/deck.hpp>
#include <shackle/gameplay/track_generator.hpp>

using namespace shackle;

namespace {

/// What cards do is up to your game. Here a card of kind N adds N + 1 metres a second, for two seconds.
class Racer final : public CardRules {
 public:
  float speed = 15;
  int played = 0;

  float cost(const Card& card) const override { return boost(card); }
  Tick duration(const Card& /*card*/) const override { return to_ticks(2); }
  void begin(const Card& card) override {
    speed += boost(card);
    ++played;
  }
  void end(const Card& card) override { speed -= boost(card); }

 private:
  static float boost(const Card& card) { return static_cast<float>(card.kind + 1); }
};

}  // namespace

int main() {
  const TrackRecipe recipe{.links = {{.name = "start", .length = 20, .weight = 0},
                                     {.name = "finish", .length = 20, .weight = 0},
                                     {.name = "straight", .length = 40},
                                     {.name = "fork", .exit_lanes = 2, .length = 30},
                                     {.name = "merge", .entry_lanes = 2, .length = 30},
                                     {.name = "left", .length = 25, .turn = 45, .swing = {0, 45}},
                                     {.name = "right", .length = 25, .turn = -45, .swing = {-45, 0}}},
                           .start = 0,
                           .finish = 1,
                           .metres = 400,
                           .stages = {{}}};
  if (const std::optional<std::string> dead_end = find_dead_end(recipe)) {
    fmt::print(stderr, "{}\n", *dead_end);
    return 1;
  }

  TrackGenerator track{recipe, Random{3, "track"}};
  Deck deck = Deck::deal(std::array<std::uint8_t, 5>{0, 1, 2, 3, 4});
  Racer racer;
  float energy = 0;
  for (double metres = 0; !track.finished() || metres < track.metres();
       metres += racer.speed * tick_seconds) {
    while (!track.finished() && track.metres() < metres + 100)
      fmt::print("{} ", recipe.links[track.extend()].name);
    track.pass(metres);
    energy += tick_seconds;
    deck.play(0, energy, racer);
    deck.step(racer);
  }
  deck.cut_short(racer);
  fmt::print("\n{:.0f} m, with {} cards played\n", track.metres(), racer.played);
  return racer.played > 3 && racer.speed == 15 && deck.size() == 5 ? 0 : 1;
}
