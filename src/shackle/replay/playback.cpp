#include "shackle/replay/playback.hpp"

#include <fmt/format.h>

#include "shackle/core/form.hpp"

namespace shackle::replay {
namespace {

/// Two frames further apart than this are of a teleport, or of two grenades that had one slot in turn.
constexpr float longest_glide_metres = 20;
constexpr float items_shown_metres = 64;
/// Further events that no view has taken are dropped.
constexpr std::size_t most_gathered_events = 4096;

Error damaged_frames(Tick tick) {
  return {fmt::format("the replay's frames are damaged near tick {}", tick)};
}

std::optional<Bytes> contents_of(std::span<const Chunk> chunks, ChunkKind kind) {
  const auto chunk = std::ranges::find(chunks, kind, &Chunk::kind);
  return chunk == chunks.end() ? std::nullopt : chunk->contents();
}

std::optional<Document> document_in(std::span<const Chunk> chunks, ChunkKind kind) {
  const std::optional<Bytes> bytes = contents_of(chunks, kind);
  return bytes ? Document::unpack(*bytes) : std::nullopt;
}

/// Once the view has its figures.
void show_chains_and_bullets(const Moment& moment, WorldView& view) {
  view.chains.clear();
  for (std::size_t seat = 0; seat < moment.chains.size(); ++seat) {
    if (const ChainPath& chain = moment.chains[seat]; chain.attached())
      view.show_chain(ActorId{seat}, moment.characters[seat].chained_to, chain.wrap_points());
  }
  view.bullets.clear();
  for (const std::optional<SeenBullet>& bullet : moment.bullets) {
    if (!bullet) continue;
    const Ballistic now = bullet->at(view.tick, view.tables().items);
    view.bullets.push_back({bullet->weapon, bullet->owner, now.position, now.velocity,
                            bullet->flown_metres + glm::distance(bullet->position, now.position)});
  }
}

}  // namespace

Result<std::unique_ptr<Playback>> Playback::open(const std::filesystem::path& path,
                                                 const RulesMaker& make_rules) {
  Result<std::vector<Chunk>> chunks = read_chunks(path);
  if (!chunks) return chunks.error();
  std::unique_ptr<Playback> playback{new Playback};
  if (const Status read = playback->read_preamble(*chunks, make_rules); !read) return read.error();
  playback->cut_short_ = chunks->back().kind != ChunkKind::end;
  for (Chunk& chunk : *chunks) {
    if (!chunk.has_frames()) continue;
    const bool follows = playback->chunks_.empty() ? chunk.kind == ChunkKind::key_frames
                                                   : chunk.first_tick > playback->last_tick();
    if (!follows) return damaged_frames(chunk.first_tick);
    playback->chunks_.push_back(std::move(chunk));
  }
  if (const Status found = playback->seek(0); !found) return found.error();
  return playback;
}

Status Playback::read_preamble(std::span<const Chunk> chunks, const RulesMaker& make_rules) {
  Result<Summary> summary = summary_in(chunks);
  if (!summary) return summary.error();
  summary_ = *std::move(summary);
  rules_ = make_rules(summary_.game);
  if (!rules_)
    return Error{fmt::format("the replay is of a game that this version does not have: '{}'", summary_.game)};

  if (const auto tables = document_in(chunks, ChunkKind::tables); !tables || !tables->read(tables_))
    return Error{"the replay's tables are damaged"};
  if (const auto level = document_in(chunks, ChunkKind::level); !level || !level->read(level_))
    return Error{"the replay's level is damaged"};
  const Form* const annex_form = rules_->annex_form();
  if (const auto annex = document_in(chunks, ChunkKind::annex); annex && annex_form != nullptr)
    level_.annex = annex_form->to_bits(annex->schema, annex->words).value_or(Bytes{});
  collision_ = std::make_unique<LevelCollision>(level_);
  if (Status adopted = rules_->adopt(setting()); !adopted) return adopted;

  const std::optional<Bytes> bytes = contents_of(chunks, ChunkKind::layout);
  std::optional<Layout> layout = bytes ? unpack_layout(*bytes) : std::nullopt;
  if (!layout) return Error{"the replay's list of tracks is damaged"};
  reader_ = std::make_unique<MomentReader>(*std::move(layout), setting(), rules_->state_form());
  return Done{};
}

Status Playback::load_chunk(std::size_t index) {
  std::optional<Bytes> frames = chunks_[index].contents();
  if (!frames || frames->empty()) return damaged_frames(chunks_[index].first_tick);
  chunk_ = index;
  frames_ = *std::move(frames);
  unread_ = Unpacker{frames_};
  frame_tick_ = chunks_[index].first_tick - 1;
  return Done{};
}

Status Playback::read_next_frame() {
  if (frame_tick_ == last_tick()) return Done{};
  if (frame_tick_ == chunks_[chunk_].last_tick) {
    if (Status loaded = load_chunk(chunk_ + 1); !loaded) return loaded;
  }
  reader_->read_frame(unread_);
  const Tick tick = reader_->frame_tick();
  if (unread_.failed() || tick <= frame_tick_ || tick > chunks_[chunk_].last_tick)
    return damaged_frames(frame_tick_);
  frame_tick_ = tick;
  return Done{};
}

Status Playback::step() {
  const Moment& next = reader_->moment();
  if (next.mode_state && next.mode_state != before_.mode_state) {
    BitReader state{*next.mode_state};
    rules_->read_state(state);
    if (state.failed()) return damaged_frames(next.tick);
  }
  before_ = next;
  if (Status read = read_next_frame(); !read) return read;
  return reader_->update();
}

Status Playback::seek(double tick) {
  tick = std::clamp<double>(tick, first_tick(), last_tick());
  std::size_t key = 0;
  for (std::size_t index = 0; index < chunks_.size() && chunks_[index].first_tick <= tick; ++index) {
    if (chunks_[index].kind == ChunkKind::key_frames) key = index;
  }
  // Frames are only turned into structs from shortly before the tick, since that is most of their cost.
  constexpr Tick run_up_ticks = 8;
  Status status = load_chunk(key);
  if (status) status = read_next_frame();
  while (status && frame_tick_ + run_up_ticks < tick) status = read_next_frame();
  if (status) status = reader_->update();
  if (status) status = step();
  tick_ = tick;
  if (status) status = play_to(tick);
  events_.clear();
  return status;
}

Status Playback::play_to(double tick) {
  tick_ = std::max(tick_, std::min<double>(tick, last_tick()));
  while (before_.tick < last_tick() && reader_->moment().tick <= tick_) {
    if (Status stepped = step(); !stepped) return stepped;
    if (events_.size() < most_gathered_events)
      events_.insert(events_.end(), before_.events.begin(), before_.events.end());
  }
  return Done{};
}

void Playback::fill(WorldView& view, ActorId watched, Vec3 viewpoint) {
  const Moment& after = reader_->moment();
  const double gap = std::max(after.tick - before_.tick, 1);
  const auto through = static_cast<float>(std::clamp((tick_ - before_.tick) / gap, 0.0, 1.0));
  const auto glides = [](Vec3 from, Vec3 to) { return glm::distance(from, to) <= longest_glide_metres; };

  view.setting = setting();
  view.rules = rules_.get();
  view.tick = static_cast<float>(tick_);
  view.vantage = Vantage::replay;
  view.watched = watched;
  view.character = before_.characters[watched.index()];
  view.players = before_.players;
  view.doors = before_.doors;
  view.outcome = before_.outcome;
  view.events = std::exchange(events_, {});

  view.figures.assign(before_.characters.size(), std::nullopt);
  for (std::size_t seat = 0; seat < view.figures.size() && !rules_->is_live(); ++seat) {
    const Character& character = before_.characters[seat];
    const bool teammate = character.team == view.character.team;
    // A seat with no name was never taken.
    if (before_.players[seat].name.empty() || (!teammate && character.mover.move == Move::ride)) continue;
    Figure figure = figure_of(character, tables_, teammate);
    const Pose next = pose_of(after.characters[seat], tables_);
    if (glides(figure.pose.position, next.position)) figure.pose = mix(figure.pose, next, through);
    view.figures[seat] = figure;
  }
  view.grenades.clear();
  for (std::size_t slot = 0; slot < before_.grenades.size(); ++slot) {
    const std::optional<SeenGrenade>& grenade = before_.grenades[slot];
    if (!grenade) continue;
    const Vec3 next = after.grenades[slot].value_or(*grenade).position;
    view.grenades.push_back(
        {grenade->item, glm::mix(grenade->position, next, glides(grenade->position, next) ? through : 0)});
  }
  view.entities.clear();
  for (std::size_t slot = 0; slot < before_.entities.size(); ++slot) {
    if (const std::optional<Entity>& entity = before_.entities[slot])
      view.entities.push_back(mix(*entity, after.entities[slot].value_or(*entity), through));
  }
  show_chains_and_bullets(before_, view);
  view.smokes.clear();
  for (const std::optional<Smoke>& smoke : before_.smokes) {
    if (smoke) view.smokes.push_back(*smoke);
  }
  view.items.clear();
  for (std::size_t slot = 0; slot < before_.items.size(); ++slot) {
    const std::optional<GroundItem>& item = before_.items[slot];
    if (item && glm::distance(item->position, viewpoint) <= items_shown_metres)
      view.items.push_back({{static_cast<std::uint16_t>(slot), 1}, *item});
  }
}

}  // namespace shackle::replay
