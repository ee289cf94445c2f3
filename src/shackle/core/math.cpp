#include "shackle/core/math.hpp"

#include <cmath>
#include <numbers>

namespace shackle {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

// Folds into [-90, 90], where a Taylor series to the 13th power is good to a float's last bit.
double sine(double degrees) {
  if (degrees < -90 || degrees >= 270) degrees -= 360 * std::floor((degrees + 90) / 360);
  if (degrees > 90) degrees = 180 - degrees;
  const double x = degrees * radians_per_degree;
  const double x2 = x * x;
  double sum = 1;
  for (const double factor : {1.0 / 156, 1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6})
    sum = 1 - x2 * factor * sum;
  return x * sum;
}

// For a ratio in [0, 1]. Shifting by 45 degrees keeps the series' argument under tan(22.5).
double arctangent_degrees(double ratio) {
  const bool shifted = ratio > std::numbers::sqrt2 - 1;
  const double x = shifted ? (ratio - 1) / (ratio + 1) : ratio;
  double sum = 0;
  for (const double term :
       {1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1.0}) {
    sum = term - x * x * sum;
  }
  return x * sum / radians_per_degree + (shifted ? 45 : 0);
}

}  // namespace

float sin_degrees(float angle) { return static_cast<float>(sine(angle)); }
float cos_degrees(float angle) { return static_cast<float>(sine(static_cast<double>(angle) + 90)); }

float atan2_degrees(float y, float x) {
  const double across = std::abs(x);
  const double along = std::abs(y);
  if (across == 0 && along == 0) return 0;
  double angle =
      along <= across ? arctangent_degrees(along / across) : 90 - arctangent_degrees(across / along);
  if (x < 0) angle = 180 - angle;
  return static_cast<float>(y < 0 ? -angle : angle);
}

float wrap_degrees(float angle) {
  if (angle >= -180 && angle < 180) return angle;
  const double exact = angle;
  const auto wrapped = static_cast<float>(exact - 360 * std::floor((exact + 180) / 360));
  return wrapped < 180 ? wrapped : -180;
}

Vec3 forward_of(float yaw) { return {-sin_degrees(yaw), 0, -cos_degrees(yaw)}; }
Vec3 right_of(float yaw) { return {cos_degrees(yaw), 0, -sin_degrees(yaw)}; }
Vec3 direction_of(float yaw, float pitch) {
  return forward_of(yaw) * cos_degrees(pitch) + up * sin_degrees(pitch);
}
float yaw_of(Vec3 direction) { return atan2_degrees(-direction.x, -direction.z); }
float pitch_of(Vec3 direction) { return atan2_degrees(direction.y, glm::length(map_point(direction))); }

Mat3 rotation_of(float yaw, float pitch, float roll) {
  const Vec3 back = -direction_of(yaw, pitch);
  const Vec3 right = right_of(yaw);
  const Vec3 top = glm::cross(back, right);
  if (roll == 0) return {right, top, back};
  const float sine_roll = sin_degrees(roll);
  const float cosine_roll = cos_degrees(roll);
  return {right * cosine_roll + top * sine_roll, top * cosine_roll - right * sine_roll, back};
}

}  // namespace shackle
