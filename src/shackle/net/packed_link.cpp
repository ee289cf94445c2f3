#include "shackle/net/packed_link.hpp"

#include <fmt/format.h>

namespace shackle {
namespace {

class PackedLink final : public Link {
 public:
  PackedLink(std::unique_ptr<Link> link, std::size_t longest_message, std::shared_ptr<Packer> packer)
      : link_(std::move(link)),
        name_(link_->peer_name()),
        longest_message_(longest_message),
        packer_(std::move(packer)) {}

  void send(Channel channel, ByteSpan bytes) override {
    if (link_) link_->send(channel, channel == Channel::reliable ? packer_->frame_of(bytes) : bytes);
  }

  void flush() override {
    if (link_) link_->flush();
  }

  std::optional<Packet> receive() override {
    std::optional<Packet> packet = link_ ? link_->receive() : std::nullopt;
    if (!packet || packet->channel == Channel::unreliable) return packet;
    if (std::optional<Bytes> message = unpack(packet->bytes, longest_message_))
      return Packet{Channel::reliable, *std::move(message)};
    final_traffic_ = link_->traffic();
    link_.reset();
    return std::nullopt;
  }

  std::optional<std::string> why_closed() const override {
    return link_ ? link_->why_closed() : fmt::format("{} sent too much, or something damaged", name_);
  }
  std::string peer_name() const override { return name_; }
  Traffic traffic() const override { return link_ ? link_->traffic() : final_traffic_; }
  std::size_t backlog_bytes() const override { return link_ ? link_->backlog_bytes() : 0; }

 private:
  std::unique_ptr<Link> link_;  ///< Null once this layer has closed it.
  std::string name_;
  std::size_t longest_message_;
  std::shared_ptr<Packer> packer_;
  Traffic final_traffic_;
};

}  // namespace

std::unique_ptr<Link> packed_link(std::unique_ptr<Link> link, std::size_t longest_message,
                                  std::shared_ptr<Packer> packer) {
  return std::make_unique<PackedLink>(std::move(link), longest_message, std::move(packer));
}

}  // namespace shackle
