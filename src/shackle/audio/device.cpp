#include "shackle/audio/device.hpp"

#include <vector>

#include <AL/alc.h>
#if __has_include(<AL/alext.h>)  // OpenAL Soft has it; browsers do not.
#include <AL/alext.h>
#endif

#include "shackle/audio/synth.hpp"

namespace shackle::audio {

struct Device::Output {
  struct CloseDevice {
    void operator()(ALCdevice* opened) const { alcCloseDevice(opened); }
  };
  struct DestroyContext {
    void operator()(ALCcontext* made) const {
      if (alcGetCurrentContext() == made) alcMakeContextCurrent(nullptr);
      alcDestroyContext(made);
    }
  };

  std::unique_ptr<ALCdevice, CloseDevice> device;
  std::unique_ptr<ALCcontext, DestroyContext> context;

  static std::unique_ptr<Output> open(ALCdevice* opened, std::vector<ALCint> attributes,
                                      [[maybe_unused]] bool limited = true) {
    if (opened == nullptr) return nullptr;
    auto output = std::make_unique<Output>();
    output->device.reset(opened);
#ifdef ALC_OUTPUT_LIMITER_SOFT
    // However many shots land together, the sum is turned down instead of clipped.
    attributes.insert(attributes.end(), {ALC_OUTPUT_LIMITER_SOFT, limited ? ALC_TRUE : ALC_FALSE});
#endif
    attributes.push_back(0);
    output->context.reset(alcCreateContext(opened, attributes.data()));
    if (!output->context || alcMakeContextCurrent(output->context.get()) == ALC_FALSE) return nullptr;
    return output;
  }
};

Device::Device() = default;
Device::Device(Device&& other) noexcept = default;
Device& Device::operator=(Device&& other) noexcept = default;
Device::~Device() = default;

Device Device::speakers() {
  Device device;
  device.output_ = Output::open(alcOpenDevice(nullptr), {});
  return device;
}

Device Device::loopback([[maybe_unused]] bool limited) {
  Device device;
#ifdef ALC_SOFT_loopback
  if (alcIsExtensionPresent(nullptr, "ALC_SOFT_loopback") == ALC_FALSE) return device;
  const auto open =
      reinterpret_cast<LPALCLOOPBACKOPENDEVICESOFT>(alcGetProcAddress(nullptr, "alcLoopbackOpenDeviceSOFT"));
  device.output_ = Output::open(open(nullptr),
                                {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
                                 ALC_FLOAT_SOFT, ALC_FREQUENCY, sample_rate},
                                limited);
#endif
  return device;
}

void Device::render([[maybe_unused]] std::span<float> stereo) {
  SHACKLE_ASSERT(output_);
#ifdef ALC_SOFT_loopback
  const auto render_samples =
      reinterpret_cast<LPALCRENDERSAMPLESSOFT>(alcGetProcAddress(nullptr, "alcRenderSamplesSOFT"));
  render_samples(output_->device.get(), stereo.data(), static_cast<ALCsizei>(stereo.size() / 2));
#endif
}

}  // namespace shackle::audio
