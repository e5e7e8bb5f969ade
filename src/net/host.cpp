// The host admits guests, and tells each of them where all the others are.

#include <algorithm>
#include <array>
#include <utility>

#include "net/connection.hpp"
#include "net/socket.hpp"

namespace aisle {
namespace {

/// A guest normally sends one packet in each round. Any beyond this limit are dropped unread.
constexpr int max_packets_per_round = 8;

class HostConnection final : public Connection {
 public:
  HostConnection(Socket socket, std::uint64_t seed, const Player& me)
      : socket_(std::move(socket)), seed_(seed) {
    seat_player(seats_[host_id], me);
  }

  RoundResult run_round(const std::optional<Player>& me) override {
    if (me) seat_player(seats_[host_id], *me);
    for (Seat& seat : seats_) {
      seat.packets = 0;
      if (seat.peer != nullptr) send(seat.peer, Roster{all_but(seat)}, SendMode::unreliable);
    }

    const auto deadline = NetClock::now() + round_length;
    while (const auto event = socket_.wait(deadline)) {
      Seat* const seat = guest_seat(event->peer);
      if (event->kind == Socket::Event::Kind::connected) {
        admit(*event);
      } else if (seat != nullptr && event->kind == Socket::Event::Kind::received) {
        receive(*seat, event->bytes);
      } else if (seat != nullptr) {
        *seat = {};
      }
    }
    const auto is_free = [](const Seat& seat) { return seat.peer == nullptr; };
    return {.others = all_but(seats_[host_id]),
            .alone = std::all_of(seats_.begin(), seats_.end(), is_free)};
  }

  void set_seed(std::uint64_t seed) override { seed_ = seed; }

 private:
  struct Seat {
    ENetPeer* peer = nullptr;      ///< This is null in a free seat, and in the host's own.
    std::optional<Player> player;  ///< This is empty until the guest's first report.
    int packets = 0;               ///< How many packets the guest has sent in this round.
  };

  std::uint8_t id_of(const Seat& seat) const {
    return static_cast<std::uint8_t>(&seat - seats_.data());
  }

  /// Stores a player's state under the seat's own id, so that no guest can pose as another.
  void seat_player(Seat& seat, Player player) const {
    player.id = id_of(seat);
    seat.player = player;
  }

  Seat* guest_seat(const ENetPeer* peer) {
    const auto found = std::find_if(seats_.begin() + 1, seats_.end(),
                                    [peer](const Seat& seat) { return seat.peer == peer; });
    return found == seats_.end() ? nullptr : &*found;
  }

  std::vector<Player> all_but(const Seat& listener) const {
    std::vector<Player> players;
    for (const Seat& seat : seats_) {
      if (seat.player && &seat != &listener) players.push_back(*seat.player);
    }
    return players;
  }

  void admit(const Socket::Event& caller) {
    if (caller.version != protocol_version) {
      return Socket::disconnect(caller.peer, DisconnectReason::other_version);
    }
    Seat* const seat = guest_seat(nullptr);
    if (seat == nullptr) return Socket::disconnect(caller.peer, DisconnectReason::full);
    seat->peer = caller.peer;
    send(caller.peer, Welcome{id_of(*seat), seed_, *seats_[host_id].player}, SendMode::reliable);
  }

  void receive(Seat& seat, std::span<const std::uint8_t> bytes) const {
    if (++seat.packets > max_packets_per_round) return;
    const std::optional<Packet> packet = decode(bytes);
    if (packet && std::holds_alternative<Report>(*packet)) {
      seat_player(seat, std::get<Report>(*packet).player);
    }
  }

  void send(ENetPeer* peer, const Packet& packet, SendMode mode) {
    encode(packet, bytes_);
    Socket::send(peer, bytes_, mode);
  }

  Socket socket_;
  std::uint64_t seed_;
  std::array<Seat, max_players> seats_;
  Bytes bytes_;
};

}  // namespace

std::unique_ptr<Session> host_session(const Endpoint& endpoint, std::uint64_t seed,
                                      const Player& me) {
  return run_in_background(std::make_unique<HostConnection>(Socket::listen(endpoint), seed, me),
                           {});
}

}  // namespace aisle
