#include "shackle/http/messages.hpp"

#include <fmt/format.h>

namespace shackle::http {

Response text_response(int status, std::string_view line) {
  return {status,
          {{"Content-Type", "text/plain; charset=utf-8"}},
          std::make_shared<const std::string>(fmt::format("{}\n", line))};
}

Response wrong_method(std::string_view allowed) {
  Response refusal = text_response(405, fmt::format("This path takes only {}.", allowed));
  refusal.fields.emplace_back("Allow", allowed);
  return refusal;
}

}  // namespace shackle::http
