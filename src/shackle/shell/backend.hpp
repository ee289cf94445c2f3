#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "shackle/hud/nav_outline.hpp"
#include "shackle/net/link.hpp"
#include "shackle/replication/room_messages.hpp"
#include "shackle/shell/job.hpp"
#include "shackle/shell/play_screen.hpp"
#include "shackle/sim/mode.hpp"

namespace shackle::shell {

/// What came of a change to the data's files during solo play.
struct DataEdit {
  enum class Kind : std::uint8_t {
    retuned,  ///< The server now plays by `tables`.
    restart,  ///< It takes a new match, which is ready to be hosted.
    mistake,  ///< Nothing has changed.
  };

  Kind kind = Kind::retuned;
  std::string text;  ///< The names of what has changed, or the mistake.
  const Tables* tables = nullptr;
};

/// A server for this player alone. It runs only when told to, which is what lets solo play pause.
class LocalServer {
 public:
  virtual ~LocalServer() = default;

  virtual void advance(double seconds) = 0;
  /// Runs the match up to a tick at full speed.
  virtual void skip_to(Tick tick) = 0;
  /// What the bots know of an area, for the debug overlay.
  virtual hud::NavOutline outline_navigation(const Box& area) = 0;
  /// Call on every frame, paused or not.
  virtual std::optional<DataEdit> poll_edits(double /*seconds*/) { return std::nullopt; }
};

/// A server in this process that others can join. It runs by itself and never pauses. Destroying it sends
/// everyone away.
class Host {
 public:
  virtual ~Host() = default;

  /// Where others can reach it, best first.
  virtual std::span<const std::string> addresses() const = 0;
  /// Whether it has the browser's client to serve.
  virtual bool has_page() const = 0;
};

/// A server that has shown another identity key than the one remembered for its address.
struct KeyWarning {
  std::string address;
  std::string known_fingerprint;
  std::string new_fingerprint;
};

/// What a link found when it checked its server's key.
class KeyCheck {
 public:
  virtual ~KeyCheck() = default;

  /// With one, the link has closed.
  virtual std::optional<KeyWarning> warning() const = 0;
  /// Remembers the new key, for the next link.
  virtual Status accept() = 0;
};

struct Connection {
  std::unique_ptr<LocalServer> server;  ///< Null unless it is for solo play.
  std::unique_ptr<Link> link;
  std::unique_ptr<Host> host{};  ///< If the link leads to one.
  std::unique_ptr<KeyCheck> key_check{};
};

/// Where a server in this process records its matches. None not to record.
using ReplayFolder = std::optional<std::filesystem::path>;

/// Runs servers in this process.
class LocalHosting {
 public:
  virtual ~LocalHosting() = default;

  /// For solo play. A choice that names no mode is of the menu's own. Each call plays with a new seed.
  virtual std::unique_ptr<Job<Connection>> host(const GameChoice& game, const ReplayFolder& replays) = 0;
  /// Opens a server to others, with this as its first room.
  virtual std::unique_ptr<Job<Connection>> serve(const CreateRoom& room, const ReplayFolder& replays) = 0;
  /// What that room can play.
  virtual std::vector<ModeInfo> modes() = 0;
};

/// What the shell needs from the program around it: links, long work and the list of games.
class Backend {
 public:
  virtual ~Backend() = default;

  /// Gives a game's level to show behind the menu, and gets the game ready if it could be hosted here.
  virtual std::unique_ptr<Job<std::shared_ptr<const Level>>> prepare(const GameChoice& game) = 0;
  /// `address` is the launch's `home`, or as the player typed it but for a link's query.
  virtual std::unique_ptr<Job<Connection>> join(const std::string& address) = 0;
  /// Null in a program that runs no server, whose launch must then have a `home`.
  virtual LocalHosting* local() { return nullptr; }

  /// Null for a game that this program does not have.
  virtual std::unique_ptr<SharedRules> make_rules(std::string_view game) const = 0;
  virtual Result<GameView> make_view(std::string_view game, const DataFolders& data,
                                     const render::Models& models, const Level& level) const = 0;

  /// Keeps a copy of something that went wrong, for a bug report.
  virtual void report(std::string_view trouble) = 0;
};

}  // namespace shackle::shell
