#pragma once

#include <memory>
#include <span>

namespace shackle::audio {

/// An open OpenAL output and its context, or none. OpenAL has one current context, so open one at a time.
class Device {
 public:
  /// No output: whatever plays through it is silent, and costs nothing.
  Device();
  /// The system's speakers, or no output if it has none.
  static Device speakers();
  /// Stereo that moves on only when `render` is called, for tests and recording. None in a browser.
  /// Without its limiter, it shows how near the mix itself comes to clipping.
  static Device loopback(bool limited = true);

  Device(Device&& other) noexcept;
  Device& operator=(Device&& other) noexcept;
  ~Device();

  explicit operator bool() const { return output_ != nullptr; }

  /// Fills pairs of left and right samples. For a loopback device only.
  void render(std::span<float> stereo);

 private:
  struct Output;
  std::unique_ptr<Output> output_;
};

}  // namespace shackle::audio
