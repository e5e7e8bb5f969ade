#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/session.hpp"

namespace aisle {

/// Everyone sends their state once in each round, moving or not, so a lost packet is soon replaced.
inline constexpr std::chrono::milliseconds round_length{33};

/// What the host or a guest knows at the end of a round.
struct RoundResult {
  std::vector<Player> others;         ///< They are sorted by id.
  std::optional<std::string> ending;  ///< If the connection has ended, this says why.
  bool alone = false;                 ///< Whether this is a host without a guest.
};

/// The host's or a guest's side of the protocol.
class Connection {
 public:
  virtual ~Connection() = default;

  /// Sends `me`, if there is one yet, and then listens for one round.
  virtual RoundResult run_round(const std::optional<Player>& me) = 0;

  /// Only a host has a seed to give.
  virtual void set_seed(std::uint64_t /*seed*/) {}
};

/// Runs the connection on a thread of its own, so that the frame rate does not change what the
/// others see. `present` lists the players who were there first, whose joining is not announced.
std::unique_ptr<Session> run_in_background(std::unique_ptr<Connection> connection,
                                           std::vector<Player> present);

}  // namespace aisle
