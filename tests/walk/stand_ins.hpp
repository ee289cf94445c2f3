#pragma once

// What the walk puts between the game and the world, to bring about what a player cannot ask for.

#include "shackle/transport/identity.hpp"
#include "shell/page_in_a_tab.hpp"

namespace shackle::test {

/// The real window and its gamepads, at whatever size the test says.
class SizedWindow final : public shell::Platform {
 public:
  SizedWindow(std::unique_ptr<Platform> real, const glm::ivec2& pixels)
      : real_(std::move(real)), pixels_(pixels) {}

  void poll(input::Couch& couch) override { real_->poll(couch); }
  glm::ivec2 size() const override { return pixels_; }
  bool focused() const override { return true; }
  bool close_requested() const override { return false; }
  void set_pointer(shell::Pointer /*pointer*/) override {}
  void set_full_screen(bool /*full_screen*/) override {}
  bool copy(const std::string& /*text*/) override { return true; }
  void present() override {}

 private:
  std::unique_ptr<Platform> real_;
  const glm::ivec2& pixels_;
};

/// What lies beyond the machine. Every address leads to the one network, which is in memory.
struct Outside {
  MemoryNetwork network;
  std::string last_address;
  bool stalled = false;  ///< No connection comes.
  bool cut = false;      ///< Every link has closed.
  bool key_changed = false;
};

/// The real backend for solo play, and the `Outside` for joining.
class WalkBackend final : public shell::Backend, public shell::LocalHosting {
 public:
  WalkBackend(std::unique_ptr<Backend> real, Outside& outside) : real_(std::move(real)), outside_(outside) {}

  std::unique_ptr<shell::Job<std::shared_ptr<const Level>>> prepare(const GameChoice& game) override {
    return TabBackend{outside_.network}.prepare(game);
  }
  std::unique_ptr<shell::Job<shell::Connection>> join(const std::string& address) override {
    outside_.last_address = address;
    return std::make_unique<Dialling>(outside_);
  }
  shell::LocalHosting* local() override { return this; }
  std::unique_ptr<shell::Job<shell::Connection>> host(const GameChoice& game,
                                                      const shell::ReplayFolder& replays) override {
    if (outside_.stalled) return std::make_unique<Dialling>(outside_);
    return real_->local()->host(game, replays);
  }
  std::unique_ptr<shell::Job<shell::Connection>> serve(const CreateRoom& /*room*/,
                                                       const shell::ReplayFolder& /*replays*/) override {
    return std::make_unique<Dialling>(outside_);
  }
  std::vector<ModeInfo> modes() override { return real_->local()->modes(); }
  std::unique_ptr<SharedRules> make_rules(std::string_view game) const override {
    return real_->make_rules(game);
  }
  Result<shell::GameView> make_view(std::string_view game, const DataFolders& data,
                                    const render::Models& models, const Level& level) const override {
    return real_->make_view(game, data, models, level);
  }
  void report(std::string_view /*trouble*/) override {}

 private:
  struct Wire final : Link {
    explicit Wire(Outside& world) : outside(world), real(world.network.connect()) {}
    void send(Channel channel, ByteSpan bytes) override {
      if (!why_closed()) real->send(channel, bytes);
    }
    void flush() override { real->flush(); }
    std::optional<Packet> receive() override { return why_closed() ? std::nullopt : real->receive(); }
    std::optional<std::string> why_closed() const override {
      return outside.cut || outside.key_changed ? "the line was cut" : real->why_closed();
    }
    std::string peer_name() const override { return real->peer_name(); }

    Outside& outside;
    std::unique_ptr<Link> real;
  };

  struct Keys final : shell::KeyCheck {
    explicit Keys(Outside& world) : outside(world) {}
    std::optional<shell::KeyWarning> warning() const override {
      if (!outside.key_changed) return std::nullopt;
      return shell::KeyWarning{outside.last_address, Identity::generate().fingerprint(),
                               Identity::generate().fingerprint()};
    }
    Status accept() override {
      outside.key_changed = false;
      return Done{};
    }

    Outside& outside;
  };

  struct Dialling final : shell::Job<shell::Connection> {
    explicit Dialling(Outside& world) : outside(world) {}
    shell::Waiting waiting() const override { return {"loading.looking_up", 0.5F, outside.last_address}; }
    std::optional<Result<shell::Connection>> poll() override {
      if (outside.stalled) return std::nullopt;
      return shell::Connection{nullptr, std::make_unique<Wire>(outside), nullptr,
                               std::make_unique<Keys>(outside)};
    }

    Outside& outside;
  };

  std::unique_ptr<Backend> real_;
  Outside& outside_;
};

}  // namespace shackle::test
