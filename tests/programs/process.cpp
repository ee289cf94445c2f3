#include "programs/process.hpp"

#include <chrono>
#include <csignal>
#include <fstream>
#include <regex>
#include <sstream>
#include <thread>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace shackle::test {
namespace {

std::string contents_of(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream{path}.rdbuf();
  return text.str();
}

void redirect(int stream, const std::string& path) {
  dup2(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600), stream);
}

[[noreturn]] void become(std::vector<std::string>& command, const std::vector<std::string>& environment,
                         const std::string& log) {
  prctl(PR_SET_PDEATHSIG, SIGINT);
  redirect(STDOUT_FILENO, log + ".out");
  redirect(STDERR_FILENO, log + ".err");
  for (const std::string& entry : environment) {
    if (const std::size_t equals = entry.find('='); equals == std::string::npos) {
      unsetenv(entry.c_str());
    } else {
      setenv(entry.substr(0, equals).c_str(), entry.substr(equals + 1).c_str(), 1);
    }
  }
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  execvp(arguments[0], arguments.data());
  std::perror(arguments[0]);
  _exit(127);
}

}  // namespace

void wait_until(const std::string& what, const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{2};
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error{"gave up waiting for " + what};
    std::this_thread::sleep_for(std::chrono::milliseconds{20});
  }
}

Process::Process(std::vector<std::string> command, const std::vector<std::string>& environment,
                 const std::filesystem::path& log)
    : name_(command.at(0)), log_(log.string()), id_(fork()) {
  if (id_ < 0) throw std::runtime_error{"cannot start " + name_};
  if (id_ == 0) become(command, environment, log_);
}

Process::~Process() {
  if (!running()) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool Process::running() {
  if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_)
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
  return !status_;
}

int Process::wait() {
  wait_until(name_ + " to end", [this] { return !running(); });
  return *status_;
}

int Process::stop() {
  signal(SIGINT);
  return wait();
}

void Process::signal(int number) {
  if (running()) kill(id_, number);
}

std::string Process::output() const { return contents_of(log_ + ".out"); }
std::string Process::errors() const { return contents_of(log_ + ".err"); }

std::string address_printed_by(Process& server) {
  const std::regex address{R"(127\.0\.0\.1:\d+)"};
  std::string printed;
  std::smatch found;
  wait_until("the server to listen", [&] {
    if (!server.running()) throw std::runtime_error{"the server ended: " + server.errors()};
    printed = server.output() + server.errors();
    return printed.ends_with('\n') && std::regex_search(printed, found, address);
  });
  return found.str();
}

}  // namespace shackle::test
