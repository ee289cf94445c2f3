#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace shackle::test {

/// Polls until the condition holds. Throws, saying what it waited for, after far longer than a loaded machine
/// needs.
void wait_until(const std::string& what, const std::function<bool()>& condition);

/// A child process, which is killed with this object or with the test program.
class Process {
 public:
  /// `environment` holds "NAME=value" to set and "NAME" to unset. Output goes to `log` + ".out" and ".err".
  Process(std::vector<std::string> command, const std::vector<std::string>& environment,
          const std::filesystem::path& log);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  bool running();
  /// The exit status, or 128 plus the signal that ended it.
  int wait();
  /// Asks it to stop, and waits.
  int stop();
  void signal(int number);

  std::string output() const;
  std::string errors() const;

 private:
  std::string name_;
  std::string log_;
  pid_t id_ = -1;
  std::optional<int> status_;
};

/// Waits until a server listens.
std::string address_printed_by(Process& server);

}  // namespace shackle::test
