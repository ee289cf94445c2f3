#pragma once

#include "shackle/shell/backend.hpp"

namespace shackle::bench {

/// Of the calling thread alone.
double thread_cpu_seconds();

/// What a server in the client's own loop has taken.
struct ServerCost {
  double cpu_seconds = 0;
  double wall_seconds = 0;
};

/// The same backend, whose solo servers add what their `advance` takes to `cost`, which it borrows.
std::unique_ptr<shell::Backend> meter_servers(std::unique_ptr<shell::Backend> backend, ServerCost& cost);

}  // namespace shackle::bench
