#include "shackle/gameplay/flight.hpp"

namespace shackle {

Flight plan_flight(const Boundary& boundary, const FlightSettings& settings, Random& random) {
  const auto point_on = [&](std::size_t side) {
    return glm::mix(boundary[side % 4], boundary[(side + 1) % 4], random.unit());
  };
  const std::size_t side = random.below(4);
  Flight flight;
  flight.from = point_on(side);
  flight.to = point_on(side + 2);
  flight.height = settings.height;
  flight.speed = settings.speed;
  const float length = glm::distance(flight.from, flight.to);
  const float margin = std::min(settings.edge_margin, length / 3);
  flight.first_jump = to_ticks(margin / settings.speed);
  flight.last_jump = to_ticks((length - margin) / settings.speed);
  return flight;
}

}  // namespace shackle
