// Any bytes as a packet: a refusal, or a point that encodes to those very bytes and is safe to use.

#include <floating_origin/wire.hpp>

#include "require.hpp"

namespace {

using namespace floating_origin;
using fuzz::require;

template <int CellSize>
void use(const WorldPoint<CellSize>& point) {
  const Origin<CellSize> origin(point);
  require(length(origin.to_engine(point) - EnginePoint{}) < 2, "an origin seats beside its point");
  require(std::isfinite(distance(point, WorldPoint<CellSize>())), "a distance is finite");
}

template <int CellSize>
void read_as_packet(const std::uint8_t* bytes, std::size_t size) {
  if (const auto point = decode_exact<CellSize>(bytes, size)) {
    const ExactBytes again = encode_exact(*point);
    require(std::equal(again.begin(), again.end(), bytes), "the exact form is canonical");
    use(*point);
  }

  // The first bytes choose the reference cell, valid or not.
  Cell reference;
  if (size < sizeof reference) return;
  std::memcpy(&reference, bytes, sizeof reference);
  bytes += sizeof reference;
  if (const auto point = decode_compact<CellSize>(bytes, size - sizeof reference, reference)) {
    const auto again = encode_compact(*point, reference);
    require(again && std::equal(again->begin(), again->end(), bytes),
            "the compact form is canonical");
    use(*point);
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  read_as_packet<32>(bytes, size);
  read_as_packet<1>(bytes, size);
  read_as_packet<1 << 24>(bytes, size);
  return 0;
}
