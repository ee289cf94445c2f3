#include "shackle/modes/race/view/world/happenings.hpp"

#include "shackle/modes/race/view/world/fittings.hpp"

namespace shackle::race::world {
namespace {

/// What happened longer ago than this is no longer worth showing.
constexpr Tick stale_ticks = 30;
/// A correction may move a thing by a few ticks, and it is still the same thing.
constexpr Tick same_ticks = 8;
constexpr Tick same_gleaning_ticks = 2;
constexpr Tick streak_ticks = 40;
constexpr float ripple_seconds = 0.45F;
/// Pick-ups in a row climb a major scale.
constexpr std::array streak_pitches{1.0F, 1.122F, 1.26F, 1.335F, 1.498F, 1.682F, 1.888F, 2.0F};

}  // namespace

void Happenings::start(const Flourish& flourish, const Source& source) {
  if (muted_) return;
  const Vec3 drift = flattened(source.velocity) * flourish.carried;
  effects_.add_bursts(flourish.bursts, source.at, up, source.colour, drift);
  if (flourish.ripple_metres > 0)
    ripples_.push_back({{source.at, drift, source.colour}, flourish.ripple_metres});
  if (source.seat) shakes_[*source.seat] = std::max(shakes_[*source.seat], flourish.shake);
  if (!flourish.sound.empty())
    heard_.push_back({{flourish.sound, source.at, 1, source.pitch}, source.seat, flourish.quiet});
}

void Happenings::give_off(const Aura& aura, const Source& source, float strength, float seconds) {
  if (seconds <= 0) return;
  if (!aura.sound.empty()) heard_.push_back({{aura.sound, source.at, std::min(strength, 1.0F)}, source.seat});
  if (aura.bursts.empty()) return;
  constexpr float longest_frame_seconds = 0.1F;
  seconds = std::min(seconds, longest_frame_seconds);
  const auto count = static_cast<int>(aura.per_second * strength * seconds + random_.unit());
  for (int index = 0; index < count; ++index) {
    const Vec3 at = source.at - source.velocity * ((1 - aura.carried) * seconds * random_.unit());
    effects_.add_bursts(aura.bursts, at, up, source.colour, source.velocity * aura.carried);
  }
}

void Happenings::watch_racer(const Showing& showing, std::size_t seat, const ShownBall& ball) {
  const State& state = showing.state;
  const Racer& racer = state.racers[seat];
  const Looks& looks = showing.looks;
  Memory& memory = memories_[seat];
  const Source own{ball.centre, ball.velocity, showing.colour_of(racer), seat};

  for (std::size_t index = 0; index < count_of<Moment>; ++index) {
    const auto moment = static_cast<Moment>(index);
    const Tick when = state.tick - racer.since[moment];
    const Tick gap = memory.moments[moment] ? when - *memory.moments[moment] : long_ago;
    if (racer.since[moment] > stale_ticks || gap <= 0) continue;
    // A ball that scrapes along a wall is bumped on every tick, and is heard only as it starts.
    memory.moments[moment] = when;
    if (gap <= (moment == Moment::gleaned ? same_gleaning_ticks : same_ticks)) continue;
    Source source = own;
    if (moment == Moment::gleaned) {
      memory.streak = gap < streak_ticks ? std::min(memory.streak + 1, int{streak_pitches.size()} - 1) : 0;
      source.pitch = streak_pitches[static_cast<std::size_t>(memory.streak)];
    }
    start(looks.moments[moment], source);
  }

  for (const Card& card : racer.deck.active) {
    const CardKind& kind = showing.rules.card(card.kind);
    const Tick age = to_ticks(kind.seconds) - card.ticks_left;
    const auto [known, fresh] = memory.cards.try_emplace(card.kind, state.tick - age);
    if (age > stale_ticks || (!fresh && state.tick - age - known->second <= same_ticks)) continue;
    known->second = state.tick - age;
    start(looks.of(kind).played, {own.at, own.velocity, kind.colour, seat});
  }

  if (std::exchange(memory.persona, racer.persona) != racer.persona && racer.persona &&
      state.phase == Phase::choosing)
    start(looks.signals[Signal::chosen], own);
  if (!std::exchange(memory.finished, racer.finish.has_value()) && racer.finish)
    start(looks.signals[racer.finish->place == 1 ? Signal::won : Signal::finished], own);
}

void Happenings::watch_hazards(const Showing& showing, float seconds) {
  for (const Hazard& hazard : showing.state.hazards) {
    const CardLook& look = showing.looks.of(showing.rules.card(hazard.card));
    const Wearer wearer = wearer_of(showing, hazard);
    const Source source{wearer.place.position, Vec3{0}, wearer.colour};
    if (!hazard.burst) {
      give_off(look.hazard, source, 1, seconds);
    } else if (std::ranges::count(burst_serials_, hazard.serial) == 0) {
      if (burst_serials_.size() == 2 * most_hazards) burst_serials_.pop_front();
      burst_serials_.push_back(hazard.serial);
      start(look.burst, source);
    }
  }
}

void Happenings::watch_match(const Showing& showing) {
  const State& state = showing.state;
  const auto announce = [&](Signal signal) { heard_.push_back({{showing.looks.signals[signal].sound}}); };
  if (state.phase == Phase::countdown && state.ends) {
    const int count = (*state.ends - state.tick + ticks_per_second - 1) / ticks_per_second;
    if (count > 0 && (count < count_ || count_ == 0)) {
      announce(Signal::count);
      count_ = count;
    }
  }
  // A correction can take a client back into the countdown that it has predicted the end of.
  if (state.phase == phase_ || (state.phase == Phase::countdown && phase_ == Phase::racing && !muted_))
    return;
  phase_ = state.phase;
  if (muted_) return;
  if (phase_ == Phase::racing) announce(Signal::go);
  if (phase_ == Phase::standings || phase_ == Phase::over) announce(Signal::podium);
}

void Happenings::observe(const Showing& showing, const Passage& passage, const Balls& balls) {
  if (passage.cut) *this = {};
  muted_ = passage.cut;
  heard_.clear();
  shakes_ = {};
  effects_.shift_motes(passage.shift);
  effects_.advance(passage.seconds);
  for (Ripple& ripple : ripples_) {
    ripple.source.at += passage.shift + ripple.source.velocity * passage.seconds;
    ripple.age += passage.seconds;
  }
  std::erase_if(ripples_, [](const Ripple& ripple) { return ripple.age >= ripple_seconds; });

  watch_match(showing);
  if (!showing.has_track()) return;
  watch_hazards(showing, passage.seconds);
  for (std::size_t seat = 0; seat < most_racers; ++seat) {
    const ShownBall& ball = balls[seat];
    if (!ball.shown) continue;
    watch_racer(showing, seat, ball);
    const Vec3 wake = ball.centre - (up + normalized_or(ball.velocity)) * (0.6F * ball.radius);
    for (const Worn& worn : ball.worn)
      give_off(*worn.aura, {wake, ball.velocity, worn.colour, seat}, worn.size, passage.seconds);
  }
}

void Happenings::show(render::Scene& scene) const {
  const std::size_t first = scene.particles.size();
  effects_.show(scene);
  // What a ball leaves behind goes straight at its camera.
  for (render::Particle& mote : std::span{scene.particles}.subspan(first))
    mote.colour = mote.colour.faded(
        fraction_between(1.5F, 4, glm::distance(mote.position, scene.camera.position) - mote.radius));
  for (const Ripple& ripple : ripples_) {
    const float spent = ripple.age / ripple_seconds;
    const float metres = ripple.metres * (1 - square(1 - spent));
    const Colour colour = ripple.source.colour.faded(1 - square(spent));
    constexpr int pieces = 28;
    for (int piece = 0; piece < pieces; ++piece) {
      const auto point = [&](int index) {
        return ripple.source.at - up * 0.3F + forward_of(360 * static_cast<float>(index) / pieces) * metres;
      };
      show_line(point(piece), point(piece + 1), 0.08F + 0.03F * metres, colour, scene);
    }
    scene.particles.push_back(
        {ripple.source.at, std::min(metres * 0.5F, 3.0F), colour.faded(1 - spent), render::Blend::bubble});
  }
}

}  // namespace shackle::race::world
