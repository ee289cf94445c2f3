#pragma once

#include "apps/server/flags.hpp"

namespace shackle {

/// `shackle-server admin`: gives one order to a running server.
struct AdminCommand {
  std::string order;  ///< Empty if the command line has none.
  std::optional<std::string> connect;
  bool insecure = false;
  bool json = false;
  std::string subject;                    ///< A player, an address, a room or a text, by the order.
  std::optional<std::string> subject_is;  ///< "id", "name" or "address", in place of a guess from its form.
  std::optional<std::string> reason;
  std::optional<std::string> room;
  std::optional<double> minutes;
  std::optional<double> seconds;
};

/// `command` must outlive the app.
void add_admin_command(CLI::App& app, AdminCommand& command);
/// Prints the answer, and returns the exit status. The flags give the token, and by default the server's
/// address.
Result<int> run_admin_command(const AdminCommand& command, const ServerFlags& flags);

}  // namespace shackle
