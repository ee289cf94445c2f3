#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "shackle/lab/scenario_file.hpp"
#include "shackle/tables/data_folders.hpp"

namespace shackle::lab {

/// A scenario that is ready to run: a bug report and its regression test in one file.
struct Scenario {
  ScenarioFile file;
  Tables tables;
  std::vector<std::string> expectation_origins;  ///< "file:line" of each.
};

/// `settings` are laid over the file's own, as by `--set`.
Result<Scenario> load_scenario(const std::filesystem::path& path, const DataFolders& data,
                               std::span<const std::string> settings = {});

using LineSink = std::function<void(std::string_view line)>;

/// Plays it through the game's own systems, giving each line of the trace to `trace`. Returns a message for
/// each expectation that failed.
std::vector<std::string> run_scenario(const Scenario& scenario, const LineSink& trace);

}  // namespace shackle::lab
