// What version 1.0.0 (commit 70e3966) wrote. People have stored these forms, so every row must go
// on being read and written as it is.

#include <gtest/gtest.h>
#include <floating_origin/wire.hpp>

#include "origin/support.hpp"

namespace floating_origin::test {
namespace {

template <class Bytes>
Bytes from_hex(const std::string& hex) {
  Bytes bytes{};
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    bytes[i] = static_cast<std::uint8_t>(std::stoi(hex.substr(2 * i, 2), nullptr, 16));
  }
  return bytes;
}

template <int S>
void expect_stored(const WorldPoint<S>& point, const char* text, const char* exact_hex,
                   Cell reference, const char* compact_hex) {
  SCOPED_TRACE(text);
  EXPECT_EQ(to_text(point), text);
  EXPECT_EQ(parse_point<S>(text).point, point);

  const auto exact_form = from_hex<ExactBytes>(exact_hex);
  EXPECT_EQ(encode_exact(point), exact_form);
  EXPECT_EQ(decode_exact<S>(exact_form), point);

  const auto compact_form = from_hex<CompactBytes>(compact_hex);
  EXPECT_EQ(encode_compact(point, reference), compact_form);
  // Half a step of 2^-17 cell on each of three axes.
  EXPECT_LT(distance(decode_compact<S>(compact_form, reference).value(), point), S * 0x1p-17);
}

TEST(Released, TextAndBothByteFormsAreReadAndWrittenAsTheyWere) {
  expect_stored<32>({{0, 0, 0}, {0x0p+0f, 0x0p+0f, 0x0p+0f}}, "0,0,0",
                    "0105000000000000000000000000000000000000000000000000000000000000000000000000",
                    {7, 0, 2000}, "020000f20f00000002008001");
  expect_stored<32>({{0, 15, 25}, {0x1.8p+3f, 0x1.4p+4f, 0x0p+0f}}, "12,500,800",
                    "01050000000000000000000040410f000000000000000000a041190000000000000000000000",
                    {7, 15, -1975}, "0200c0f20f0028000200807e");
  expect_stored<32>({{0, 0, -1}, {0x1.3be76cp+0f, 0x1.4p+2f, 0x1.fffbe8p+4f}}, "1.234,5,-0.001",
                    "01050000000000000000b6f39d3f00000000000000000000a040fffffffffffffffff4fdff41",
                    {7, 0, 1999}, "02be13f20f000a00f2ff8701");
  expect_stored<32>({{3125000000000000000, 0, -3125000000000000000},
                     {0x1.0624dep-10f, 0x1.b33334p+0f, 0x1.f4p+4f}},
                    "100000000000000000000.001,1.7,-99999999999999999968.75",
                    "01050080186bf13a5e2b6f12833a00000000000000009a99d93f0080e7940ec5a1d40000fa41",
                    {3124999999999999993, 0, -3124999999999998000}, "0204000e7066030002d08701");
  expect_stored<32>(
      {{4611686018427387903, -1, -4611686018427387903}, {0x1.f8p+4f, 0x1.fffffep+4f, 0x0p+0f}},
      "147573952589676412927.5,-0.000002,-147573952589676412896",
      "0105ffffffffffffff3f0000fc41ffffffffffffffffffffff4101000000000000c000000000",
      {4611686018427387896, -1, -4611686018427385903}, "0200f80f1000400002008001");
  expect_stored<1>({{-5, 1500, 300}, {0x1.99999ap-4f, 0x0p+0f, 0x1p-1f}}, "-4.9,1500,300.5",
                   "0100fbffffffffffffffcdcccc3ddc05000000000000000000002c010000000000000000003f",
                   {2, 1500, -1700}, "023333f20f0000000200847e");
  expect_stored<4096>(
      {{24414062500, -1, 0}, {0x1.333334p-2f, 0x1.e0cp+11f, 0x1.54p+7f}},
      "100000000000000.3,-250,170",
      "010ca40731af050000009a99993effffffffffffffff00607045000000000000000000002a43",
      {24414062493, -1, 2000}, "020a000e10183c0002558001");
}

}  // namespace
}  // namespace floating_origin::test
