#include <cstdio>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "apps/server/admin_command.hpp"
#include "apps/server/config.hpp"
#include "apps/server/serve.hpp"

namespace shackle {
namespace {

Result<int> run(CLI::App& app, ServerFlags& flags, const AdminCommand& command) {
  if (const Status filled = fill_in_flags(app, flags.config); !filled) return filled.error();
  if (const Status sound = finish_server_flags(flags); !sound) return sound.error();
  if (!command.order.empty()) return run_admin_command(command, flags);
  if (const Status served = serve(flags); !served) return served.error();
  return 0;
}

}  // namespace
}  // namespace shackle

// NOLINTNEXTLINE(bugprone-exception-escape): only a broken flag definition or exhausted memory throws.
int main(int argc, char** argv) {
  CLI::App app{"Hosts rooms that play Shackle, match after match. Bots fill the free seats.",
               "shackle-server"};
  app.failure_message([](const CLI::App* /*app*/, const CLI::Error& error) {
    return fmt::format("shackle-server: {}\n", error.what());
  });
  shackle::ServerFlags flags;
  shackle::AdminCommand command;
  shackle::add_server_flags(app, flags);
  shackle::add_admin_command(app, command);
  if (const auto status = shackle::parse_command_line(app, argc, argv)) return *status;
  const shackle::Result<int> status = shackle::run(app, flags, command);
  if (status) return *status;
  fmt::print(stderr, "shackle-server: {}\n", status.error().message);
  return shackle::exit_bad_input;
}
