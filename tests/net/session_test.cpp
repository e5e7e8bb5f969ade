#include <future>

#include <gtest/gtest.h>

#include "net/loopback.hpp"

namespace aisle {
namespace {

using Kind = Socket::Event::Kind;

template <class Action>
void expect_message(Action action, const std::string& part) {
  try {
    action();
    ADD_FAILURE() << "no error; expected: " << part;
  } catch (const std::runtime_error& error) {
    const std::string message = error.what();
    EXPECT_NE(message.find(part), std::string::npos) << message;
    EXPECT_EQ(message.find('\n'), std::string::npos) << message;
  }
}

class Hosted : public testing::Test {
 protected:
  const Endpoint endpoint = free_endpoint();
  const Player first = far_player(0);
  const Player second = far_player(3.001F);
  const Player third = far_player(-5000);
  std::unique_ptr<Session> host = host_session(endpoint, 0xFEDCBA9876543210, first);
};

TEST_F(Hosted, AGuestGetsTheSeedAndArrivesWithTheHostInViewBeforeAnyFrame) {
  const Joined joined = join_session(endpoint);
  EXPECT_EQ(joined.seed, 0xFEDCBA9876543210);
  ASSERT_EQ(joined.session->players().size(), 1U);
  EXPECT_TRUE(joined.session->players()[0].pose == first.pose);

  const glm::vec3 to_host = to_glm(first.pose.position - joined.beside_host.position);
  EXPECT_GT(glm::length(to_host), 1);
  EXPECT_LT(glm::length(to_host), 4);
  EXPECT_GT(glm::dot(glm::normalize(to_host), joined.beside_host.look.forward()), 0.85F);
}

TEST_F(Hosted, AHostWithoutGuestsMayChangeItsSeed) {
  const auto has_company = [&] {
    host->exchange(first);
    return host->has_company();
  };
  EXPECT_FALSE(has_company());
  host->set_seed(7);
  // The network thread takes the seed up at the end of its round.
  EXPECT_TRUE(eventually([&] { return join_session(endpoint).seed == 7; }));

  auto silent = join_session(endpoint).session;
  EXPECT_TRUE(silent->has_company());
  EXPECT_TRUE(eventually(has_company));
  silent.reset();
  EXPECT_TRUE(eventually([&] { return !has_company(); }));
}

TEST_F(Hosted, EveryoneSeesEveryoneElseExactlyAndHearsWhoComesAndGoes) {
  auto early = join_session(endpoint).session;
  const auto late = join_session(endpoint).session;
  early->exchange(second);
  ASSERT_TRUE(eventually([&] { return sees(*late, third, {first.pose, second.pose}); }));
  ASSERT_TRUE(eventually([&] { return sees(*early, second, {first.pose, third.pose}); }));
  ASSERT_TRUE(eventually([&] { return sees(*host, first, {second.pose, third.pose}); }));
  EXPECT_TRUE(host->players()[1].origin == third.origin);
  EXPECT_EQ(early->take_notice(), "Player 3 joined");
  while (late->take_notice()) {
  }

  early.reset();
  ASSERT_TRUE(eventually([&] { return sees(*late, third, {first.pose}); }));
  EXPECT_EQ(late->take_notice(), "Player 2 left");

  EXPECT_FALSE(late->over() || host->over());
  host.reset();
  ASSERT_TRUE(eventually([&] { return sees(*late, third, {}); }));
  EXPECT_TRUE(late->over());
  EXPECT_EQ(late->take_notice(), "The host left; flying on alone");
  EXPECT_EQ(late->take_notice(), std::nullopt);
}

TEST_F(Hosted, ASilentGuestIsDroppedWhileOneWhoMerelyDrawsNoFramesStays) {
  const auto stalled = join_session(endpoint).session;
  stalled->exchange(second);
  Socket silent = Socket::connect(endpoint);
  Socket::send(await(silent, Kind::connected).peer, bytes_of(Report{third}), SendMode::reliable);
  ASSERT_TRUE(eventually([&] {
    service(silent, 5);
    return sees(*host, first, {second.pose, third.pose});
  }));
  EXPECT_TRUE(eventually([&] { return sees(*host, first, {second.pose}); }));
}

TEST_F(Hosted, TheSeventeenthPlayerIsToldItIsFullUntilSomeoneLeaves) {
  std::vector<std::unique_ptr<Session>> guests;
  for (int id = 1; id < max_players; ++id) {
    guests.push_back(join_session(endpoint).session);
    guests.back()->exchange(second);
  }
  const auto others_seen = [&] {
    guests[0]->exchange(second);
    return guests[0]->players().size();
  };
  EXPECT_TRUE(eventually([&] { return others_seen() == max_players - 1; }));
  expect_message([&] { join_session(endpoint); }, "the warehouse is full, with 16 players");

  guests.pop_back();
  ASSERT_TRUE(eventually([&] { return others_seen() == max_players - 2; }));
  EXPECT_NO_THROW(join_session(endpoint));
}

TEST_F(Hosted, APortInUseIsNamed) {
  expect_message([&] { host_session(endpoint, 1, first); },
                 std::to_string(endpoint.port) + ": the port is in use");
}

TEST_F(Hosted, AGuestOfAnotherVersionIsToldTheHosts) {
  Socket guest = Socket::connect(endpoint, protocol_version + 1);
  const Socket::Event refusal = await(guest, Kind::disconnected);
  EXPECT_EQ(refusal.reason, DisconnectReason::other_version);
  EXPECT_EQ(refusal.version, protocol_version);
}

TEST(Joining, AHostOfAnotherVersionIsNamed) {
  Socket host = Socket::listen({});
  auto joining = std::async(std::launch::async, join_session, Endpoint{.port = host.port()});
  enet_peer_disconnect(await(host, Kind::connected).peer,
                       9 << 16 | static_cast<int>(DisconnectReason::other_version));
  await(host, Kind::disconnected);
  expect_message([&] { joining.get(); }, "the host speaks protocol version 9");
}

TEST(Joining, WhereNobodyAnswersGivesUpAndSaysSo) {
  const Socket deaf = Socket::listen({});
  expect_message([&] { join_session({.port = deaf.port()}); }, "no host answered");
}

}  // namespace
}  // namespace aisle
