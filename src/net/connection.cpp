#include "net/connection.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "net/packet.hpp"

namespace aisle {
namespace {

/// Older notices are dropped, so that a guest who keeps joining and leaving cannot fill memory.
constexpr std::size_t max_notices = 32;

bool has_player(const std::vector<Player>& players, std::uint8_t id) {
  return std::any_of(players.begin(), players.end(),
                     [id](const Player& player) { return player.id == id; });
}

class BackgroundSession final : public Session {
 public:
  BackgroundSession(std::unique_ptr<Connection> connection, std::vector<Player> present)
      : connection_(std::move(connection)), latest_(std::move(present)), shown_(latest_) {
    shown_.reserve(max_players);
    thread_ = std::thread([this] { run(); });
  }

  ~BackgroundSession() override {
    stopping_ = true;
    thread_.join();
  }

  void exchange(const Player& me) override {
    const std::scoped_lock lock(mutex_);
    me_ = me;
    shown_ = latest_;
    over_ = ended_;
    company_ = !ended_ && !alone_;
  }

  std::span<const Player> players() const override { return shown_; }
  bool over() const override { return over_; }
  bool has_company() const override { return company_; }

  void set_seed(std::uint64_t seed) override {
    const std::scoped_lock lock(mutex_);
    seed_ = seed;
  }

  std::optional<std::string> take_notice() override {
    const std::scoped_lock lock(mutex_);
    if (notices_.empty()) return std::nullopt;
    std::string oldest = std::move(notices_.front());
    notices_.pop_front();
    return oldest;
  }

 private:
  void run() {
    std::optional<Player> me;
    while (!stopping_) {
      RoundResult round = connection_->run_round(me);
      const std::scoped_lock lock(mutex_);
      me = me_;
      if (seed_) connection_->set_seed(*seed_);
      alone_ = round.alone;
      if (round.ending) {
        notify(std::move(*round.ending));
        latest_.clear();
        ended_ = true;
        break;
      }
      for (const Player& player : round.others) {
        if (!has_player(latest_, player.id)) notify(player_name(player.id) + " joined");
      }
      for (const Player& player : latest_) {
        if (!has_player(round.others, player.id)) notify(player_name(player.id) + " left");
      }
      latest_ = std::move(round.others);
    }
    connection_.reset();
  }

  void notify(std::string notice) {
    if (notices_.size() == max_notices) notices_.pop_front();
    notices_.push_back(std::move(notice));
  }

  std::unique_ptr<Connection> connection_;  ///< Only the network thread uses this.

  std::mutex mutex_;  ///< It guards the next six members, and is never held during a wait.
  std::optional<Player> me_;
  std::vector<Player> latest_;
  std::deque<std::string> notices_;
  bool ended_ = false;
  std::optional<std::uint64_t> seed_;
  bool alone_ = latest_.empty();

  std::vector<Player> shown_;  ///< Only the caller's thread uses these three.
  bool over_ = false;
  bool company_ = !alone_;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace

std::unique_ptr<Session> run_in_background(std::unique_ptr<Connection> connection,
                                           std::vector<Player> present) {
  return std::make_unique<BackgroundSession>(std::move(connection), std::move(present));
}

}  // namespace aisle
