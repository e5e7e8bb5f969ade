// Any bytes as coordinates: a clean refusal, or a point that survives being written and read again.

#include <floating_origin/text.hpp>

#include "require.hpp"

namespace {

using namespace floating_origin;
using fuzz::require;

template <int CellSize>
void read_as_text(std::string_view text, Axis up, std::uint32_t units_per_metre) {
  const auto parsed = parse_point<CellSize>(text, up, units_per_metre);
  if (!parsed) {
    require(parsed.count == 0 && parsed.point == WorldPoint<CellSize>(), "an error has no point");
    const std::string words = explain_refusal<CellSize>(text, up, units_per_metre);
    require((parsed.error == TextError::ambiguous) == (words.find(") or (") != std::string::npos),
            "an ambiguous text has two readings");
    return;
  }
  require(parsed.count == 2 || parsed.count == 3, "there are two or three values");
  const auto again = parse_point<CellSize>(to_text(parsed.point));
  require(again && again.point == parsed.point, "a point's text reads back identically");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(bytes), size);
  read_as_text<32>(text, Axis::y, 1);
  read_as_text<1>(text, Axis::x, 0xffffffff);
  read_as_text<1 << 24>(text, Axis::z, 100);
  return 0;
}
