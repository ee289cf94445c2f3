#include "shackle/replay/moment.hpp"

#include <fmt/format.h>

#include "shackle/core/form.hpp"
#include "shackle/replication/checks.hpp"
#include "shackle/replication/printable.hpp"

namespace shackle::replay {
namespace {

/// In the order of `layout_for`. Files name their tracks, so only the names are fixed.
struct Tracks {
  enum : std::uint8_t {
    players,
    characters,
    doors,
    items,
    grenades,
    smokes,
    events,
    outcome,
    bullets,
    chains,
    entities,
    mode,
    count
  };
};

/// Further events of one frame are dropped.
constexpr std::size_t most_frame_events = 4096;

struct FrameEvents {
  std::vector<Event> list;

  static void fields(auto& field) { field("list", &FrameEvents::list, at_most(most_frame_events)); }
};

/// Reads one row into its place, if `check` passes it. An absent row is the default.
template <class T>
bool restore(const Schema& schema, const Words& words, T& target, auto&& check) {
  T value{};
  if (!words.empty() && !WordReader{schema, words}.read(value)) return false;
  if (!check(value)) return false;
  target = std::move(value);
  return true;
}

template <class T>
bool restore_slot(const Schema& schema, const Words& words, std::vector<std::optional<T>>& slots,
                  std::size_t index, std::size_t most, auto&& check) {
  if (index >= most) return false;
  if (index >= slots.size()) slots.resize(index + 1);
  return restore(schema, words, slots[index],
                 [&](const std::optional<T>& value) { return !value || check(*value); });
}

}  // namespace

Layout layout_for(const SharedRules& rules) {
  Layout layout{{"players", schema_of<Player>()},       {"characters", schema_of<Character>(character_step)},
                {"doors", schema_of<DoorState>()},      {"items", schema_of<GroundItem>()},
                {"grenades", schema_of<SeenGrenade>()}, {"smokes", schema_of<Smoke>()},
                {"events", schema_of<FrameEvents>()},   {"outcome", schema_of<Outcome>()},
                {"bullets", schema_of<SeenBullet>()},   {"chains", schema_of<ChainPath>(character_step)},
                {"entities", schema_of<Entity>()}};
  if (const Form* form = rules.state_form()) layout.push_back({"mode", form->schema});
  return layout;
}

MomentWriter::MomentWriter(const World& world, const Mode& mode)
    : world_(&world), mode_(&mode), encoder_(Tracks::count) {
  world.items.each(
      [&](ItemHandle handle, const GroundItem& item) { set(Tracks::items, handle.index, &item); });
}

template <class T>
void MomentWriter::set(std::size_t track, std::size_t index, const T* value, double exact_step) {
  words_.clear();
  if (value != nullptr) flatten(words_, *value, exact_step);
  encoder_.set(track, index, words_);
}

template <class T>
void MomentWriter::set_pool(std::size_t track, const Pool<T>& pool, auto seen_of) {
  std::size_t next = 0;
  pool.each([&](Handle<T> handle, const T& thing) {
    for (; next < handle.index; ++next) encoder_.set(track, next, {});
    const std::optional seen = seen_of(thing);
    set(track, next++, seen ? &*seen : nullptr);
  });
  for (; next < encoder_.rows(track); ++next) encoder_.set(track, next, {});
}

void MomentWriter::follow() {
  const World& world = *world_;
  // In order, so a slot that was freed and taken again ends with its new item.
  for (const World::ItemChange& change : world.item_changes)
    set(Tracks::items, change.handle.index, world.items.find(change.handle));
  const Setting setting{&world.tables, &world.level, &world.collision};
  for (const Event& event : world.events) {
    if (events_.size() < most_frame_events && is_sound(event, setting)) events_.push_back(event);
  }
}

ByteSpan MomentWriter::write(std::span<const Player> players, bool keyframe) {
  const World& world = *world_;
  for (std::size_t seat = 0; seat < world.characters.size(); ++seat) {
    Character character = world.characters[seat];
    // Nobody can see these, and they cost bytes.
    character.arms.random = Arms{}.random;
    character.mover.footing = 0;
    character.mover.pull = Vec3{0};
    character.stick = Vec2{0};
    if (const ChainPath& chain = world.chains[seat]; chain.attached() || seat < encoder_.rows(Tracks::chains))
      set(Tracks::chains, seat, chain.attached() ? &chain : nullptr, character_step);
    set(Tracks::characters, seat, &character, character_step);

    Player player = players[seat];
    player.team = character.team;
    player.life = life_of(character);
    player.kills = character.score.kills;
    set(Tracks::players, seat, &player);
  }
  for (std::size_t door = 0; door < world.doors.size(); ++door)
    set(Tracks::doors, door, world.doors[door] == DoorState{} ? nullptr : &world.doors[door]);
  set_pool(Tracks::grenades, world.grenades,
           [](const Grenade& grenade) { return SeenGrenade{grenade.item, grenade.flight.position}; });
  set_pool(Tracks::smokes, world.smokes, std::identity{});
  set_pool(Tracks::entities, world.entities, std::identity{});
  set_pool(Tracks::bullets, world.projectiles, [&](const Projectile& bullet) {
    return is_dodgeable(*world.tables.items[bullet.weapon].weapon)
               ? std::optional{SeenBullet::of(bullet, world.tick)}
               : std::nullopt;
  });
  const FrameEvents events{std::exchange(events_, {})};
  set(Tracks::events, 0, events.list.empty() ? nullptr : &events);
  if (const std::optional<Outcome>& outcome = mode_->outcome()) set(Tracks::outcome, 0, &*outcome);
  set_mode_state();
  return encoder_.finish(world.tick, keyframe);
}

void MomentWriter::set_mode_state() {
  const Form* const form = mode_->shared().state_form();
  if (form == nullptr) return;
  BitWriter writer;
  mode_->shared().write_state(writer);
  if (mode_state_ == writer.bytes()) return;
  mode_state_ = writer.bytes();
  if (const std::optional<Words> words = form->to_words(writer.bytes()))
    encoder_.set(Tracks::mode, 0, *words);
}

MomentReader::MomentReader(Layout layout, const Setting& setting, const Form* state_form)
    : layout_(std::move(layout)), setting_(setting), state_form_(state_form), decoder_(layout_.size()) {
  moment_.players.resize(static_cast<std::size_t>(setting.tables->match.players));
  moment_.characters.resize(moment_.players.size());
  moment_.chains.resize(moment_.players.size());
  moment_.doors.resize(setting.level->doors.size());
}

Status MomentReader::update() {
  moment_.tick = decoder_.tick();
  changed_items_.clear();
  for (std::size_t number = 0; number < layout_.size(); ++number) {
    const auto& [name, schema] = layout_[number];
    const FrameDecoder::Track& track = decoder_.track(number);
    for (const std::size_t index : track.changed) {
      if (!update_row(name, schema, track.rows[index], index))
        return Error{fmt::format("the replay's {} are damaged at tick {}", printable(name), moment_.tick)};
    }
  }
  decoder_.forget_changes();
  return Done{};
}

bool MomentReader::update_row(std::string_view track, const Schema& schema, const Words& words,
                              std::size_t index) {
  const std::size_t seats = moment_.players.size();
  const auto sound = [this](const auto& value) { return is_sound(value, setting_); };
  if (track == "characters") {
    return index < seats && restore(
                                schema, words, moment_.characters[index],
                                [&](const Character& character) {
                                  return character.team < seats &&
                                         ids_are_valid(character, *setting_.tables, seats);
                                });
  }
  if (track == "players") {
    return index < seats && restore(
                                schema, words, moment_.players[index],
                                [&](Player& player) {
                                  player.name = printable(player.name);
                                  return player.team < seats;
                                });
  }
  if (track == "doors")
    return index < moment_.doors.size() && restore(schema, words, moment_.doors[index], sound);
  if (track == "grenades") return restore_slot(schema, words, moment_.grenades, index, most_grenades, sound);
  if (track == "smokes") return restore_slot(schema, words, moment_.smokes, index, most_smokes, sound);
  if (track == "bullets") return restore_slot(schema, words, moment_.bullets, index, most_projectiles, sound);
  if (track == "entities")
    return restore_slot(schema, words, moment_.entities, index, most_entities,
                        [](const Entity&) { return true; });
  if (track == "chains")
    return index < seats &&
           restore(schema, words, moment_.chains[index], [](const ChainPath&) { return true; });
  if (track == "items") {
    changed_items_.push_back(index);
    return restore_slot(schema, words, moment_.items, index, most_ground_items,
                        [&](const GroundItem& item) { return setting_.tables->items.has(item.stack.item); });
  }
  if (track == "events") {
    FrameEvents events;
    const bool read = restore(schema, words, events,
                              [&](const FrameEvents& all) { return std::ranges::all_of(all.list, sound); });
    moment_.events = std::move(events.list);
    return read;
  }
  if (track == "outcome") {
    return restore(schema, words, moment_.outcome, [&](const std::optional<Outcome>& outcome) {
      return !outcome ||
             std::ranges::all_of(outcome->winners, [&](ActorId actor) { return is_seat(actor, setting_); });
    });
  }
  if (track == "mode" && state_form_ != nullptr && !words.empty()) {
    moment_.mode_state = state_form_->to_bits(schema, words);
    return moment_.mode_state.has_value();
  }
  return true;
}

}  // namespace shackle::replay
