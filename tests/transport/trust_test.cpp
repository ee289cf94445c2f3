#include <chrono>
#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/tables/files.hpp"
#include "shackle/transport/secure_udp.hpp"
#include "support/results.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

struct Keys : testing::Test {
  test::TempFolder folder;
  std::filesystem::path file = folder.path() / "new" / "file";
  Address address{"Games.example", 4000};
  Identity old_identity = Identity::generate();
  Identity new_identity = Identity::generate();

  std::string contents() const { return test::must(read_file(file, 1 << 16)); }
  bool trusts(const Address& where, const Identity& identity) const {
    return static_cast<bool>(ServerTrust{{where}, file}.check(identity.public_key()));
  }
};

TEST_F(Keys, AnIdentityIsMadeOnceForItsOwnerAlone) {
  const Identity made = test::must(Identity::load_or_create(file));
  EXPECT_EQ(test::must(Identity::load_or_create(file)).fingerprint(), made.fingerprint());
  EXPECT_EQ(std::filesystem::status(file).permissions(),
            std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator{file.parent_path()}, {}), 1);
  EXPECT_THAT(test::error_of(Identity::load_or_create(file / "below")), testing::HasSubstr("cannot write"));
}

TEST_F(Keys, ADamagedIdentityIsReportedAndLeftAlone) {
  test::must(Identity::load_or_create(file));
  std::string one_digit_off = contents();
  char& digit = one_digit_off[one_digit_off.find('\n') + 5];
  digit = digit == '0' ? '1' : '0';
  for (const std::string& damaged : {one_digit_off, one_digit_off.substr(0, 60), std::string{}}) {
    folder.write("new/file", damaged);
    EXPECT_THAT(test::error_of(Identity::load_or_create(file)),
                testing::HasSubstr(file.string() + " is damaged"));
    EXPECT_EQ(contents(), damaged);
  }
}

TEST_F(Keys, AChangedKeyIsRefusedUntilThePlayerAcceptsIt) {
  EXPECT_TRUE(trusts(address, old_identity));
  EXPECT_TRUE(trusts({"games.example", 4001}, new_identity));
  ServerTrust trust{{{"games.example", 4000}}, file};
  EXPECT_THAT(test::error_of(trust.check(new_identity.public_key())), testing::HasSubstr("has changed"));
  EXPECT_EQ(trust.change().value().known_fingerprint, old_identity.fingerprint());
  EXPECT_EQ(trust.change().value().new_fingerprint, new_identity.fingerprint());
  EXPECT_TRUE(trusts(address, old_identity));

  ASSERT_TRUE(trust.accept_change());
  EXPECT_TRUE(trusts(address, new_identity));
  EXPECT_FALSE(trusts(address, old_identity));
  EXPECT_FALSE(trusts({"games.example", 4001}, old_identity));
  EXPECT_EQ(trust.notice(), "");
}

TEST_F(Keys, KnownServersThatAreDamagedOrNewerAreKeptAndReported) {
  folder.write("new/file", "[[servers");
  ServerTrust damaged{{address}, file};
  EXPECT_TRUE(damaged.check(old_identity.public_key()));
  EXPECT_THAT(damaged.notice(), testing::HasSubstr("file.damaged"));

  std::string newer = contents();
  newer.replace(newer.find("version = 1"), 11, "version = 9");
  folder.write("new/file", newer);
  ServerTrust trust{{address}, file};
  EXPECT_FALSE(trust.check(new_identity.public_key()));
  EXPECT_THAT(test::error_of(trust.accept_change()), testing::HasSubstr("newer version"));
  EXPECT_EQ(contents(), newer);
}

TEST_F(Keys, OverUdpAClientLearnsTheKeyAndCountsItsHeaders) {
  const UdpListener listening = test::must(listen_securely({"127.0.0.1", 0}, old_identity));
  const auto client = test::must(connect_securely(
      listening.address, std::make_shared<ServerTrust>(ServerAddress{listening.address}, file)));
  client->send(Channel::reliable, Bytes{1});
  std::unique_ptr<Link> server;
  std::optional<Packet> packet;
  for (int attempt = 0; attempt < 20'000 && !packet; ++attempt) {
    ASSERT_FALSE(client->receive());
    if (auto link = listening.listener->accept()) server = std::move(link);
    if (server) packet = server->receive();
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  EXPECT_EQ(packet.value().bytes, Bytes{1});
  EXPECT_FALSE(trusts(listening.address, new_identity));
  EXPECT_GT(client->traffic().bytes_sent, 3 * 28 + 100U);
}

}  // namespace
}  // namespace shackle
