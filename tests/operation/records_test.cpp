// What a server keeps on its disk, and writes to its log.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "shackle/operation/bans.hpp"
#include "shackle/operation/log_format.hpp"
#include "shackle/operation/replay_quota.hpp"
#include "shackle/operation/result_log.hpp"
#include "shackle/operation/utc.hpp"
#include "shackle/tables/files.hpp"
#include "support/results.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

using test::error_of;
using test::must;
using testing::HasSubstr;

const std::time_t new_year = parse_utc("2027-01-01T00:00:00Z").value_or(0);

TEST(Bans, FormatOneReadsAsPeopleSaveIt) {
  const test::TempFolder folder;
  const BanList bans = must(BanList::load(folder.write(
      "bans.toml",
      "\xEF\xBB\xBFversion = 1\r\n[[ban]]\r\naddress = '192.0.2.0/24'  # a school\r\nreason = 'spam'\r\n"
      "[[ban]]\r\naddress = '2001:db8::7/128'\r\nname = 'Bo'\r\nuntil = 2027-01-01T00:00:00Z\r\n")));
  EXPECT_EQ(bans.why_banned("192.0.2.8:1", new_year), "you are banned from this server: spam");
  EXPECT_EQ(bans.why_banned("[2001:db8::9]:1", new_year - 1),
            "you are banned from this server until 2027-01-01T00:00:00Z");
  EXPECT_EQ(bans.why_banned("[2001:db8::9]:1", new_year), std::nullopt);
  EXPECT_EQ(bans.why_banned("192.0.3.8:1", new_year), std::nullopt);
}

TEST(Bans, APlayersNameStaysTextInTheFile) {
  const test::TempFolder folder;
  BanList bans = must(BanList::load(folder.path() / "new" / "bans.toml"));
  const std::string name = R"(Ж"\ [[ban]] 🙂)";
  must(bans.add({must(Network::parse("192.0.2.1")), name, "a\nb", new_year}, 0));
  must(bans.save());
  const BanList again = must(BanList::load(folder.path() / "new" / "bans.toml"));
  ASSERT_EQ(again.all().size(), 1U);
  EXPECT_EQ(again.all()[0].name, name);
  EXPECT_EQ(again.all()[0].until, new_year);
}

TEST(Bans, ADamagedOrNewerFileIsAnErrorThatNamesThePlace) {
  const test::TempFolder folder;
  for (const auto& [text, complaint] :
       {std::pair{"[[ban]]\naddress = 'nobody'", "bans.toml:2: ban[0].address: 'nobody' is not"},
        {"[[ban]]\naddress = '192.0.2.1'\nuntil = '2027-02-31T00:00:00Z'", "bans.toml:3"},
        {"[[ban", "not valid TOML"},
        {"version = 2\nfuture = true", "newer version"}})
    EXPECT_THAT(error_of(BanList::load(folder.write("bans.toml", text))), HasSubstr(complaint));
}

TEST(ResultLog, ALineThatWasCutShortSpoilsNoOther) {
  const test::TempFolder folder;
  const ResultLog log{
      folder.write("results.jsonl", "{\"version\":1,\"room\":\"FIRST\"}\n{\"version\":1,\"ro")};
  must(log.add({{"BCDFG", "Ours", "Royale"}, "royale", UINT64_MAX, 600, {"A\"\n"}, {{"A\"\n", 3, true}}},
               new_year));
  const std::vector<std::string> lines = log.latest(9);
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_EQ(
      lines[1],
      R"({"version":1,"ended":"2027-01-01T00:00:00Z","room":"BCDFG","room_name":"Ours","game":"royale",)"
      R"("title":"Royale","seats":1,"seed":"18446744073709551615","seconds":10,"winners":["A\"\n"],)"
      R"("people":[{"name":"A\"\n","kills":3,"won":true}]})");
  EXPECT_THAT(log.latest(1), testing::ElementsAre(lines[1]));
  EXPECT_THAT(error_of(ResultLog{"/dev/full"}.add({}, 0)), HasSubstr("No space left"));
}

TEST(ReplayQuota, DeletesTheOldestRecordingsAndNothingElse) {
  const test::TempFolder folder;
  const std::vector<std::string> names{"the final.replay", "2027-01-01-000000-notes.txt",
                                       "2027-01-01-000001-race.replay", "2027-01-01-000002-race.replay",
                                       "2027-01-01-000003-race-2.replay"};
  auto time = std::filesystem::file_time_type::clock::now();
  for (const std::string& name : names)
    std::filesystem::last_write_time(folder.write(name, std::string(100, 'x')),
                                     time += std::chrono::seconds{1});
  const auto left = [&] {
    std::string marks;
    for (const std::string& name : names) marks += std::filesystem::exists(folder.path() / name) ? 'x' : '.';
    return marks;
  };
  EXPECT_EQ(prune_replays(folder.path(), 300), 0U);
  EXPECT_EQ(prune_replays(folder.path(), 299), 1U);
  EXPECT_EQ(left(), "xx.xx");
  prune_replays(folder.path(), 1);
  EXPECT_EQ(left(), "xx..x");
}

TEST(LogFormat, NoTextCanStartALineOrSteerATerminal) {
  const LogEntry entry{"a\n2027-01-01T00:00:00Z \"b\"\r\x1b[2J\xE2\x80\xA8\xFF", "BCDFG", true};
  const auto time = std::chrono::system_clock::from_time_t(new_year);
  EXPECT_EQ(format_log(entry, LogFormat::text, time),
            "2027-01-01T00:00:00Z error: [BCDFG] a 2027-01-01T00:00:00Z \"b\"[2J");
  EXPECT_EQ(nlohmann::json::parse(format_log(entry, LogFormat::json, time)),
            (nlohmann::json{{"time", "2027-01-01T00:00:00Z"},
                            {"level", "error"},
                            {"room", "BCDFG"},
                            {"message", "a 2027-01-01T00:00:00Z \"b\"[2J"}}));
}

}  // namespace
}  // namespace shackle
