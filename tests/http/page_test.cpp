// The port as a browser's HTTP finds it.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <zlib.h>

#include "http/loopback.hpp"
#include "shackle/http/fetch.hpp"
#include "shackle/net/socket_frames.hpp"
#include "support/results.hpp"

namespace shackle::http {
namespace {

using test::any_port;
using test::error_of;
using test::eventually;
using test::must;
using test::Reply;
using test::Visitor;
using testing::HasSubstr;

std::string gunzipped(std::string gzip, std::size_t size) {
  std::string plain(size + 1, '\0');
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(gzip.data());
  stream.avail_in = static_cast<uInt>(gzip.size());
  stream.next_out = reinterpret_cast<Bytef*>(plain.data());
  stream.avail_out = static_cast<uInt>(plain.size());
  inflateInit2(&stream, 16 + MAX_WBITS);
  const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_in == 0;
  inflateEnd(&stream);
  return whole ? plain.substr(0, stream.total_out) : "(damaged)";
}

struct Page : testing::Test {
  test::TempFolder folder;
  const std::string program = std::string(400'000, 'w') + "asm";
  std::unique_ptr<TcpPort> port;

  Page() {
    for (const char* name : {"index.html", "page.js", "page.css", "icon.svg", "build.json", "licence.txt"})
      folder.write(std::string{"web/"} + name, name);
    folder.write("web/shackle.wasm", program);
    for (const char* name : {"secret.txt", "web/.hidden.txt", "web/identity.key", "web/inner/page.js"})
      folder.write(name, "secret");
  }

  const Address& serve(WebSettings web = {}, const TcpSettings& settings = {}) {
    web.files = must(load_web_files(folder.path() / "web"));
    port = must(listen_tcp(any_port, std::move(web), settings));
    return port->address();
  }
};

TEST_F(Page, EachFileComesWithItsTypeOverOneConnection) {
  Visitor visitor{serve()};
  for (const auto& [name, type] :
       std::map<std::string, std::string>{{"index.html", "text/html; charset=utf-8"},
                                          {"page.js", "text/javascript; charset=utf-8"},
                                          {"page.css", "text/css; charset=utf-8"},
                                          {"icon.svg", "image/svg+xml"},
                                          {"build.json", "application/json"},
                                          {"licence.txt", "text/plain; charset=utf-8"}}) {
    Reply reply = visitor.get("/" + name);
    EXPECT_EQ(reply.body, name);
    EXPECT_EQ(reply.fields["Content-Type"], type);
  }
  EXPECT_EQ(visitor.get("/shackle.wasm").fields["Content-Type"], "application/wasm");
  Reply front = visitor.get("/?room=ABCDE");
  EXPECT_EQ(front.body, "index.html");
  EXPECT_THAT(front.fields["Content-Security-Policy"], testing::StartsWith("default-src 'self';"));
  EXPECT_EQ(front.fields["X-Content-Type-Options"], "nosniff");
  EXPECT_EQ(front.fields["Referrer-Policy"], "no-referrer");

  visitor.write("HEAD /shackle.wasm HTTP/1.1\r\n\r\nGET /page.js HTTP/1.1\r\nConnection: close\r\n\r\n");
  EXPECT_EQ(visitor.read_reply(false).fields["Content-Length"], std::to_string(program.size()));
  EXPECT_EQ(visitor.read_reply().body, "page.js");
  EXPECT_EQ(visitor.read(1), "");
}

TEST_F(Page, IsCompressedForThoseWhoAcceptIt) {
  Visitor visitor{serve()};
  for (const char* accepted : {"gzip, deflate, br", "br;q=1.0, GZIP ; q=0.5", "*"}) {
    Reply reply = visitor.get("/shackle.wasm", fmt::format("Accept-Encoding: {}\r\n", accepted));
    EXPECT_EQ(reply.fields["Content-Encoding"], "gzip");
    EXPECT_EQ(reply.fields["Vary"], "Accept-Encoding");
    EXPECT_TRUE(gunzipped(reply.body, program.size()) == program) << accepted;
  }
  for (const char* accepted : {"br", "*, gzip;q=0.0", ";,;"})
    EXPECT_TRUE(visitor.get("/shackle.wasm", fmt::format("Accept-Encoding: {}\r\n", accepted)).body ==
                program);
}

TEST_F(Page, IsSentAgainOnlyIfItHasChanged) {
  const auto status_for = [&](const std::string& tags,
                              const std::string& more = "Accept-Encoding: gzip\r\n") {
    return Visitor{port->address()}
        .get("/shackle.wasm", fmt::format("If-None-Match: {}\r\n{}", tags, more))
        .status;
  };
  Reply first = Visitor{serve()}.get("/shackle.wasm", "Accept-Encoding: gzip\r\n");
  const std::string tag = first.fields["ETag"];
  EXPECT_EQ(first.fields["Cache-Control"], "no-cache");
  for (const std::string& tags : {tag, "W/" + tag, "\"other\", " + tag, std::string{"*"}})
    EXPECT_EQ(status_for(tags), 304);
  EXPECT_EQ(status_for(tag, ""), 200);

  folder.write("web/shackle.wasm", program.substr(1) + "!");
  EXPECT_EQ(status_for(tag), 304);
  serve();
  EXPECT_EQ(status_for(tag), 200);
}

TEST_F(Page, NothingButTheClientsOwnFilesIsServed) {
  Visitor visitor{serve()};
  for (const char* target :
       {"/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/..\\secret.txt", "/.hidden.txt",
        "/identity.key", "/inner/page.js", "/inner/", "/page.js%00", "//page.js"})
    EXPECT_EQ(visitor.get(target).status, 404) << target;
  EXPECT_EQ(visitor.get("/" + (folder.path() / "secret.txt").string()).status, 404);
  EXPECT_EQ(visitor.get("../secret.txt").status, 400);
  EXPECT_THAT(error_of(load_web_files(folder.path())), HasSubstr("it has no index.html"));
}

TEST_F(Page, AServiceIsGivenTheBodyAndTheRealClientUnderAnyPrefix) {
  const Service echo = [](std::string_view path, const Request& request) {
    const std::string line =
        fmt::format("{} {} {}", request.authorization, request.client.substr(0, 9), request.body);
    return path == "echo" ? std::optional{text_response(200, line)} : std::nullopt;
  };
  Visitor visitor{serve({.path_prefix = "/games", .trusted_proxies = {"127.0.0.1"}, .service = echo})};
  visitor.write(
      "POST /games/echo?x HTTP/1.1\r\nAuthorization: a\r\nX-Forwarded-For: 192.0.2.1\r\nContent-Length: "
      "4\r\n\r\nbo");
  visitor.write("dyGET /page.js HTTP/1.1\r\n\r\n");
  EXPECT_EQ(visitor.read_reply().body, "a 192.0.2.1 body\n");
  EXPECT_EQ(visitor.read_reply().body, "page.js");
}

TEST_F(Page, FetchingChecksTheCertificateUnlessToldNotTo) {
  const ServerAddress server{.address = serve({.tls = test::make_certificate(folder, "own")}), .tls = true};
  EXPECT_THAT(error_of(fetch(server, {.path = "page.js"})), HasSubstr("certificate verify failed"));
  EXPECT_EQ(must(fetch(server, {.path = "shackle.wasm", .checks_certificate = false})).body, program);
  port.reset();
  EXPECT_THAT(error_of(fetch(server, {.path = "page.js"})), HasSubstr("cannot reach"));
}

TEST_F(Page, ABadRequestIsAnsweredAndItsConnectionClosed) {
  serve();
  for (const auto& [request, status] : std::map<std::string, int>{
           {"nonsense\r\n\r\n", 400},
           {"POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n", 413},
           {"POST / HTTP/1.1\r\nConnection: close\r\nContent-Length: 2\r\n\r\n{}", 405},
           {"GET / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n", 413},
           {"GET / HTTP/1.1\r\nCookie: " + std::string(3 * TcpSettings{}.max_header_bytes, 'c'), 431}}) {
    Visitor visitor{port->address()};
    visitor.write(request);
    EXPECT_EQ(visitor.read_reply().status, status);
    EXPECT_EQ(visitor.read(1), "");
  }
  Visitor visitor{port->address()};
  EXPECT_EQ(visitor.get("/socket").status, 426);
  EXPECT_EQ(visitor.upgrade("chat").status, 400);
  EXPECT_EQ(visitor.upgrade(plain_subprotocol, "", "/page.js").status, 404);
}

TEST_F(Page, AnUnfinishedRequestIsDropped) {
  Visitor visitor{serve({}, {.request_seconds = 0.05})};
  visitor.write("GET / HTTP/1.1\r\nHo");
  EXPECT_EQ(visitor.read(1), "");
}

TEST_F(Page, AnUnreadDownloadHoldsItsPlaceOnlyForAWhile) {
  for (const TcpSettings& settings :
       {TcpSettings{.silence_seconds = 0.1, .max_connections = 1},
        TcpSettings{.download_seconds = 0.1, .silence_seconds = 600, .max_connections = 1}}) {
    Visitor stalled{serve({}, settings)};
    stalled.write("GET /shackle.wasm HTTP/1.1\r\n\r\n");
    EXPECT_TRUE(eventually([&] { return Visitor{port->address()}.get("/").status == 200; }));
    EXPECT_LT(stalled.read_reply().body.size(), program.size());
  }
}

TEST_F(Page, OneAddressGetsOnlyItsShareOfConnectionsUnlessItIsLoopbackOrAProxy) {
  const auto second_status = [&](WebSettings web, bool limit_loopback) {
    const Visitor first{
        serve(std::move(web), {.max_connections_per_address = 1, .limit_loopback = limit_loopback})};
    return Visitor{port->address()}.get("/").status;
  };
  EXPECT_EQ(second_status({}, true), 0);
  EXPECT_EQ(second_status({}, false), 200);
  EXPECT_EQ(second_status({.trusted_proxies = {"127.0.0.1"}}, true), 200);
}

TEST_F(Page, IsServedUnderAPrefixAsWellAsAtTheRoot) {
  Visitor visitor{serve({.path_prefix = "games/shackle/"})};
  EXPECT_EQ(visitor.get("/games/shackle?room=ABCDE").fields["Location"], "/games/shackle/?room=ABCDE");
  EXPECT_EQ(visitor.get("/games/shackle/").body, "index.html");
  EXPECT_EQ(visitor.get("/games/shackle/page.js").body, "page.js");
  EXPECT_EQ(visitor.get("/page.js").body, "page.js");
  EXPECT_EQ(visitor.get("/games/shacklepage.js").status, 404);
  EXPECT_EQ(visitor.upgrade(plain_subprotocol, "", "/games/shackle/socket").status, 101);
  EXPECT_THAT(error_of(listen_tcp(any_port, {.path_prefix = "/a b"})), HasSubstr("is not a path prefix"));
}

TEST_F(Page, WithTlsOnlyTheSealedSocketIsServedInPlainText) {
  serve({.tls = test::make_certificate(folder, "server")});
  Visitor secure{port->address(), true};
  EXPECT_TRUE(secure.get("/shackle.wasm").body == program);
  EXPECT_EQ(secure.upgrade(plain_subprotocol).fields["Sec-WebSocket-Protocol"], plain_subprotocol);

  Visitor plain{port->address()};
  EXPECT_EQ(plain.get("/?room=ABCDE").fields["Location"], "https://games.test:4000/?room=ABCDE");
  EXPECT_EQ(plain.upgrade(plain_subprotocol).status, 403);
  EXPECT_EQ(plain.upgrade(sealed_subprotocol).status, 101);
}

TEST_F(Page, AnUnusableCertificateOrKeyIsNamed) {
  const TlsFiles good = test::make_certificate(folder, "good");
  const auto error_with = [](const std::filesystem::path& certificate, const std::filesystem::path& key) {
    return error_of(listen_tcp(any_port, {.tls = TlsFiles{certificate, key}}));
  };
  EXPECT_THAT(error_with(folder.path() / "missing.crt", good.key), HasSubstr("missing.crt: No such file"));
  EXPECT_THAT(error_with(good.key, good.key), HasSubstr("good.key holds no usable certificate"));
  EXPECT_THAT(error_with(good.certificate, good.certificate),
              HasSubstr("good.crt holds no usable private key"));
  EXPECT_THAT(error_with(good.certificate, test::make_certificate(folder, "other").key),
              HasSubstr("other.key is not the key of the certificate"));
  const TlsFiles locked = test::make_certificate(folder, "locked", "open sesame");
  EXPECT_THAT(error_with(locked.certificate, locked.key), HasSubstr("locked.key is locked by a passphrase"));
}

TEST(NoPage, TheFrontPageSaysHowToJoin) {
  const auto port = must(listen_tcp(any_port, {}));
  EXPECT_THAT(Visitor{port->address()}.get("/").body, HasSubstr("shackle --connect"));
}

}  // namespace
}  // namespace shackle::http
