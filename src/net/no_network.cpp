#include <stdexcept>

#include "net/session.hpp"

namespace aisle {
namespace {

constexpr const char* no_networking =
    "this build has no networking; it needs ENet, -DAISLE_WITH_ENET=ON and -DAISLE_MINIMAL=OFF";

}  // namespace

std::unique_ptr<Session> host_session(const Endpoint& /*endpoint*/, std::uint64_t /*seed*/,
                                      const Player& /*me*/) {
  throw std::runtime_error(no_networking);
}

Joined join_session(const Endpoint& /*endpoint*/) {
  throw std::runtime_error(no_networking);
}

}  // namespace aisle
