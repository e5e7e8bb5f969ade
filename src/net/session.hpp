#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "net/endpoint.hpp"
#include "sim/player.hpp"

namespace aisle {

/// A shared warehouse. It keeps its connections alive by itself, however long a frame takes.
class Session {
 public:
  /// Tells the other players that this one is leaving.
  virtual ~Session() = default;

  /// Hands over this player's latest state, and takes in the others'. Call it once a frame; it
  /// never waits for the network. The id in `me` is ignored.
  virtual void exchange(const Player& me) = 0;

  /// Returns the other players, sorted by id, as of the last exchange.
  virtual std::span<const Player> players() const = 0;

  /// Whether the host is gone, as of the last exchange. A host's own session is never over.
  virtual bool over() const = 0;

  /// Whether anyone else has been given the seed and is still there, as of the last exchange. That
  /// includes a guest who is still starting up, and so is not among the players yet.
  virtual bool has_company() const = 0;

  /// Sets the seed that a host gives to those who join from now on.
  virtual void set_seed(std::uint64_t seed) = 0;

  /// Removes and returns the oldest notice for the user, such as that someone has joined or left.
  virtual std::optional<std::string> take_notice() = 0;
};

/// Starts listening. Throws std::runtime_error with one line for the user.
std::unique_ptr<Session> host_session(const Endpoint& endpoint, std::uint64_t seed,
                                      const Player& me);

struct Joined {
  std::unique_ptr<Session> session;
  std::uint64_t seed = 0;
  Pose beside_host;  ///< A few metres from the host, with the host in view.
};

/// Waits a few seconds at most. Throws std::runtime_error with one line for the user.
Joined join_session(const Endpoint& endpoint);

}  // namespace aisle
