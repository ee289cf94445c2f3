#include "shackle/operation/metrics.hpp"

#include <filesystem>
#include <fstream>

#include <prometheus/histogram.h>
#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>
#include <sys/stat.h>
#include <unistd.h>

namespace shackle {
namespace {

using prometheus::MetricType;

class Sheet {
 public:
  /// Starts a family, which the next values join.
  Sheet& gauge(const char* name, const char* help) { return start(name, help, MetricType::Gauge); }
  Sheet& counter(const char* name, const char* help) { return start(name, help, MetricType::Counter); }
  void histogram(const char* name, const char* help, const prometheus::Histogram& histogram) {
    start(name, help, MetricType::Histogram).families_.back().metric.push_back(histogram.Collect());
  }

  Sheet& add(const auto& value, const char* label = nullptr, std::string_view label_value = {}) {
    prometheus::ClientMetric& metric = families_.back().metric.emplace_back();
    metric.gauge.value = metric.counter.value = static_cast<double>(+value);
    if (label != nullptr) metric.label.push_back({label, std::string{label_value}});
    return *this;
  }

  std::string text() const { return prometheus::TextSerializer{}.Serialize(families_); }

 private:
  Sheet& start(const char* name, const char* help, MetricType type) {
    families_.push_back({name, help, type, {}});
    return *this;
  }

  std::vector<prometheus::MetricFamily> families_;
};

void add_rooms(Sheet& sheet, const Census& census) {
  EnumArray<RoomPhase, int> rooms;
  int people = 0;
  for (const RoomOverview& room : census.rooms) {
    ++rooms[room.listing.phase];
    people += room.listing.people;
  }
  sheet.gauge("shackle_players", "People in rooms, spectators included").add(people);
  sheet.gauge("shackle_connections", "Clients that have said hello, in a room or not")
      .add(census.connections);
  sheet.gauge("shackle_rooms", "Open rooms");
  for (std::size_t phase = 0; phase < count_of<RoomPhase>; ++phase)
    sheet.add(rooms.values[phase], "phase", names_of(RoomPhase{})[phase]);
  sheet.gauge("shackle_draining", "1 once the server is shutting down").add(census.draining);
}

void add_totals(Sheet& sheet, const Tally& tally) {
  sheet.counter("shackle_matches_started_total", "Matches started").add(tally.matches_started);
  sheet.counter("shackle_matches_finished_total", "Matches played to a result").add(tally.matches_finished);
  sheet.counter("shackle_room_failures_total", "Rooms ended by an error").add(tally.rooms_failed);
  sheet.counter("shackle_sent_bytes_total", "Traffic out, with headers")
      .add(tally.udp.bytes_sent, "transport", "udp")
      .add(tally.tcp.bytes_sent, "transport", "tcp");
  sheet.counter("shackle_received_bytes_total", "Traffic in, with headers")
      .add(tally.udp.bytes_received, "transport", "udp")
      .add(tally.tcp.bytes_received, "transport", "tcp");
  sheet.counter("shackle_snapshots_arrived_total", "Snapshots that clients acknowledged")
      .add(tally.snapshots_arrived);
  sheet.counter("shackle_snapshots_lost_total", "Snapshots that were lost or overtaken")
      .add(tally.snapshots_lost);
  sheet.counter("shackle_refused_total", "Packets, requests and connections turned down");
  for (std::size_t reason = 0; reason < count_of<Refused>; ++reason)
    sheet.add(tally.refused.values[reason], "reason", names_of(Refused{})[reason]);
}

std::ptrdiff_t count_open_files() {
  // Linux has given the count as the size since 6.2, which spares a walk for each request.
  constexpr const char* folder = "/proc/self/fd";
  if (struct stat status{}; stat(folder, &status) == 0 && status.st_size > 0) return status.st_size;
  std::error_code ignored;
  return std::distance(std::filesystem::directory_iterator{folder, ignored}, {});
}

void add_process(Sheet& sheet, std::time_t started) {
  long pages = 0;
  long resident_pages = 0;
  std::ifstream{"/proc/self/statm"} >> pages >> resident_pages;
  sheet.counter("process_cpu_seconds_total", "CPU time of all threads")
      .add(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
  sheet.gauge("process_resident_memory_bytes", "Memory in use").add(resident_pages * sysconf(_SC_PAGESIZE));
  sheet.gauge("process_open_fds", "Open files and sockets").add(count_open_files());
  sheet.gauge("process_start_time_seconds", "When the server started, in Unix time").add(started);
}

}  // namespace

Metrics::Metrics(SharedTally tally, std::string version)
    : tally_(std::move(tally)),
      version_(std::move(version)),
      // 0.0167 is a tick, and so the count of those that were on time.
      tick_seconds_(std::make_unique<prometheus::Histogram>(
          prometheus::Histogram::BucketBoundaries{0.001, 0.002, 0.004, 0.008, 0.0167, 0.033, 0.1, 0.5})) {}

Metrics::~Metrics() = default;

void Metrics::note_tick(double seconds) { tick_seconds_->Observe(seconds); }

std::string Metrics::text(const Census& census) const {
  Sheet sheet;
  sheet.gauge("shackle_build_info", "Always 1").add(1, "version", version_);
  sheet.histogram("shackle_tick_seconds", "From when a tick was due until its packets had been sent",
                  *tick_seconds_);
  add_rooms(sheet, census);
  add_totals(sheet, *tally_);
  add_process(sheet, started_);
  return sheet.text();
}

}  // namespace shackle
