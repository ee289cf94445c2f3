#include "shackle/bots/bots.hpp"

#include "shackle/bots/bot.hpp"
#include "shackle/bots/rehearsal.hpp"
#include "shackle/bots/skydive.hpp"
#include "shackle/bots/team.hpp"

namespace shackle {
namespace {

constexpr float team_scatter_metres = 8;
constexpr float landing_search_metres = 24;
constexpr Tick follow_down_ticks = 30;

struct BotSeat {
  Bot bot{};
  Random random;
  Tick asked = long_ago;
  bool travelling = false;
  std::optional<Vec3> landing{};
  Vec2 scatter{0};  ///< Where it lands, from where its leader does.
};

}  // namespace

void draw_physiques(World& world, const BotSettings& settings) {
  // Everyone sees the bodies, so they must not give the seed away.
  Random random = Random::secret(world.seed, "physiques");
  for (Character& character : world.characters) {
    const auto drawn =
        static_cast<Physique>(random.weighted(settings.physique_shares.values, std::identity{}));
    set_physique(character, settings.physique.value_or(drawn), world.tables);
  }
}

struct Bots::Data {
  Commons commons;
  std::vector<BotSeat> seats{};
  Tick tick = long_ago;

  void begin_tick(const World& world, const BotGoals& goals) {
    // A seat that nobody asks about is a person's. That cannot be told until a whole tick has gone by.
    commons.people.clear();
    for (const BotSeat& seat : seats) commons.people.push_back(seat.asked != tick);
    tick = world.tick;
    commons.atlas.update(world);
    commons.searches_left = Commons::searches_a_tick(seats.size());
    commons.boldness = goals.boldness(world);
  }

  // Bots follow a person if their team has one standing, and otherwise the first of their own.
  ActorId leader_of(const World& world, ActorId seat) const {
    const ActorId partner = world[seat].chained_to;
    if (partner && world[partner].standing() && (commons.is_person(partner) || partner < seat))
      return partner;
    const ActorId leader = pick_teammate(world, seat, [&](const Character& mate) {
      return mate.standing() ? std::optional{commons.is_person(world.id_of(mate)) ? 0.0F : 1.0F}
                             : std::nullopt;
    });
    return leader ? leader : seat;
  }

  void update_landing(const Situation& at, BotSeat& seat) const {
    if (at.leader == at.seat || (!commons.is_person(at.leader) && !seats[at.leader.index()].landing)) {
      if (!seat.landing) seat.landing = at.goals.choose_landing(at.world, at.random);
    } else if (!seat.landing || at.every(follow_down_ticks)) {
      const Vec3 meeting = commons.is_person(at.leader) ? at.world[at.leader].mover.position
                                                        : *seats[at.leader.index()].landing;
      seat.landing = commons.atlas.foothold_near(map_point(meeting) + seat.scatter, landing_search_metres)
                         .value_or(seat.landing.value_or(flattened(meeting)));
    }
  }

  Controls descend(const Situation& at, BotSeat& seat) const {
    update_landing(at, seat);
    Controls controls;
    if (at.in_tow() && at.self.mover.move != Move::ride) {
      // A pair steers as one, so it does as its leader does.
      const Character& leader = at.world[at.leader];
      controls.look = Vec2{leader.yaw, leader.pitch};
      controls.heading =
          map_point(right_of(leader.yaw) * leader.stick.x + forward_of(leader.yaw) * leader.stick.y);
    } else if (at.self.mover.move != Move::ride) {
      glide_to(at, *seat.landing, controls);
    } else if (at.leader == at.seat ? at.goals.should_jump(at.world, *seat.landing)
                                    : at.world[at.leader].mover.move != Move::ride) {
      controls.press(Button::jump, at.self);
    }
    return controls;
  }
};

Bots::Bots(const BakedLevel& level, const BotSettings& settings, std::size_t seats, std::uint64_t seed)
    : data_(std::make_unique<Data>(Data{{settings, NavQuery{level.nav}, Atlas{level.level}}})) {
  for (std::size_t index = 0; index < seats; ++index) {
    BotSeat& seat = data_->seats.emplace_back(BotSeat{.random = Random{seed, "bots", index}});
    seat.scatter = seat.random.in_disc(team_scatter_metres);
  }
}

Bots::Bots(Bots&& other) noexcept = default;
Bots& Bots::operator=(Bots&& other) noexcept = default;
Bots::~Bots() = default;

Command Bots::command(const World& world, const BotGoals& goals, ActorId seat) {
  SHACKLE_ASSERT(world.characters.size() == data_->seats.size() && world.has(seat));
  if (data_->tick != world.tick) data_->begin_tick(world, goals);
  BotSeat& own = data_->seats[seat.index()];
  // What it knew and meant before a person had the seat is out of date.
  if (own.asked < world.tick - 1) own.bot = {};
  own.asked = world.tick;
  own.travelling = false;
  const Character& self = world[seat];
  if (!self.standing()) own.bot.abandon_link();
  if (!self.alive()) return {};

  const Situation at{world, goals, data_->commons, own.random, seat, data_->leader_of(world, seat)};
  if (!self.on_foot() && !self.downed())
    return command_from(data_->descend(at, own), self, at.skill.turn_speed);
  const Controls controls = own.bot.act(at);
  own.travelling = own.bot.travelling();
  return command_from(controls, self, at.skill.turn_speed);
}

bool Bots::wants_to_travel(ActorId seat) const { return data_->seats[seat.index()].travelling; }

const LinkTally& Bots::link_tally() const { return data_->commons.links; }

}  // namespace shackle
