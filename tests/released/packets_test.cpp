#include <fstream>

#include <gtest/gtest.h>
#include <floating_origin/text.hpp>

#include "net/packet.hpp"

namespace aisle::test {
namespace {

Bytes next_packet(std::istream& lines) {
  std::string hex;
  lines >> hex;
  Bytes bytes;
  for (std::size_t at = 0; at < hex.size(); at += 2) {
    bytes.push_back(static_cast<std::uint8_t>(std::stoi(hex.substr(at, 2), nullptr, 16)));
  }
  return bytes;
}

TEST(Released, Protocol1IsWrittenAndReadByteForByte) {
  const auto at = [](const char* text) { return fo::parse_point<chunk_size>(text).point; };
  const Player host{0,
                    4'000'000'000,
                    {at("1e20,1.7,-100000000000000000000.001"), {270.1F, -12.5F}},
                    at("1e20,0,-99999999999999999900")};
  const Player guest{15, 7, {at("-12.5,40,7.25"), {0, 89}}, at("0,0,0")};
  EXPECT_EQ(protocol_version, 1);

  std::ifstream lines(AISLE_FIXTURES "/packets.hex");
  for (const Packet& packet : {Packet{Welcome{15, UINT64_MAX, host}}, Packet{Report{guest}},
                               Packet{Roster{{host, guest}}}}) {
    const Bytes released = next_packet(lines);
    Bytes written;
    encode(packet, written);
    EXPECT_EQ(written, released) << packet.index();
    encode(decode(released).value(), written);
    EXPECT_EQ(written, released) << packet.index();
  }
}

}  // namespace
}  // namespace aisle::test
