// World points as bytes, for the network and for saves. Each form starts with a byte that names
// it and its version, and numbers are little-endian on every machine.
//
//   exact, 38 bytes    0x01, log2 of the cell size, then for each of X, Y and Z the cell (int64,
//                      two's complement) and the offset (IEEE 754 float)
//   compact, 12 bytes  0x02, then an 88-bit number: X in bits 0-28, Y in 29-57, Z in 58-86, and
//                      bit 87 zero. Each holds 2^28 plus the distance from the reference cell's
//                      corner, in steps of CellSize / 2^17
//
// With 32 m cells the compact form reaches 65.5 km each way and is right to 0.13 mm.
// The decoders accept only what an encoder can write, so they are safe on untrusted bytes.

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "detail/coordinate.hpp"
#include "floating_origin.hpp"

namespace floating_origin {

using ExactBytes = std::array<std::uint8_t, 38>;
using CompactBytes = std::array<std::uint8_t, 12>;

namespace detail {

inline constexpr std::uint8_t exact_tag = 1;
inline constexpr std::uint8_t compact_tag = 2;
inline constexpr int compact_bits = 29;
inline constexpr std::int64_t steps_per_cell = std::int64_t{1} << 17;
inline constexpr std::int64_t compact_reach = 2048;  ///< In cells, each way from the reference.

constexpr std::uint8_t exponent_of(int power_of_two) {
  std::uint8_t exponent = 0;
  for (; power_of_two > 1; power_of_two /= 2) ++exponent;
  return exponent;
}

/// Writes numbers into zeroed bytes, lowest bit first.
struct BitWriter {
  std::uint8_t* bytes;
  int at = 0;

  void put(std::uint64_t value, int bits) {
    for (int done = 0; done < bits;) {
      const int count = (std::min)(8 - at % 8, bits - done);
      bytes[at / 8] |= static_cast<std::uint8_t>((value >> done & ((1U << count) - 1)) << at % 8);
      done += count;
      at += count;
    }
  }
};

struct BitReader {
  const std::uint8_t* bytes;
  int at = 0;

  std::uint64_t get(int bits) {
    std::uint64_t value = 0;
    for (int done = 0; done < bits;) {
      const int count = (std::min)(8 - at % 8, bits - done);
      value |= (std::uint64_t{bytes[at / 8]} >> at % 8 & ((1U << count) - 1)) << done;
      done += count;
      at += count;
    }
    return value;
  }
};

constexpr bool is_in_world(std::int64_t cell) { return -max_cell <= cell && cell <= max_cell; }

}  // namespace detail

/// An invalid point gives bytes that decode_exact refuses.
template <int CellSize> ExactBytes encode_exact(const WorldPoint<CellSize>& point) {
  ExactBytes bytes{};
  detail::BitWriter out{bytes.data()};
  out.put(detail::exact_tag, 8);
  out.put(detail::exponent_of(CellSize), 8);
  for (const Axis axis : detail::axes) {
    const detail::Coordinate at = detail::coordinate_of(point, axis);
    out.put(static_cast<std::uint64_t>(at.cell), 64);
    out.put(detail::bits_of(at.offset), 32);
  }
  return bytes;
}

/// Refuses bytes of the wrong length, version or cell size, and a cell or an offset that is out of
/// range.
template <int CellSize = 32>
Result<WorldPoint<CellSize>> decode_exact(const std::uint8_t* bytes, std::size_t size) {
  if (bytes == nullptr || size != ExactBytes().size()) return Error::bad_bytes;
  detail::BitReader in{bytes};
  if (in.get(8) != detail::exact_tag) return Error::bad_bytes;
  if (in.get(8) != detail::exponent_of(CellSize)) return Error::wrong_cell_size;
  Cell cell;
  LocalPoint offset;
  for (const Axis axis : detail::axes) {
    const std::uint64_t cell_bits = in.get(64);
    const auto offset_bits = static_cast<std::uint32_t>(in.get(32));
    std::memcpy(&detail::on_axis(cell, axis), &cell_bits, sizeof cell_bits);
    std::memcpy(&detail::on_axis(offset, axis), &offset_bits, sizeof offset_bits);
    if (!detail::is_in_world(detail::on_axis(cell, axis))) return Error::bad_bytes;
    // Positive floats sort as their bits do, and negatives, -0 and NaN all sort above them.
    if (offset_bits >= detail::bits_of(static_cast<float>(CellSize))) return Error::bad_bytes;
  }
  return WorldPoint<CellSize>(cell, offset);
}

/// Rounds the point to the nearest step. Refuses if that is outside the world, or is not
/// within 2,048 cells of the reference's corner on every axis: send the exact form then. Both ends
/// must agree on the reference and the cell size, which are not sent.
template <int CellSize>
Result<CompactBytes> encode_compact(const WorldPoint<CellSize>& point, Cell reference) {
  if (!point.is_valid()) return Error::bad_number;
  CompactBytes bytes{};
  detail::BitWriter out{bytes.data()};
  out.put(detail::compact_tag, 8);
  for (const Axis axis : detail::axes) {
    const std::int64_t base = detail::on_axis(reference, axis);
    const detail::Coordinate at = detail::coordinate_of(point, axis);
    const std::int64_t steps =
        std::llround(static_cast<double>(at.offset) / CellSize * detail::steps_per_cell);
    const std::int64_t cell = at.cell + steps / detail::steps_per_cell;
    if (!detail::is_in_world(base) || !detail::is_in_world(cell)) return Error::out_of_range;
    const std::int64_t apart = cell - base;
    if (apart < -detail::compact_reach || apart >= detail::compact_reach)
      return Error::out_of_reach;
    const std::int64_t field =
        (apart + detail::compact_reach) * detail::steps_per_cell + steps % detail::steps_per_cell;
    out.put(static_cast<std::uint64_t>(field), detail::compact_bits);
  }
  return bytes;
}

/// Refuses bytes of the wrong length or version, and a point or a reference that
/// is outside the world. The bytes do not hold their cell size, so it has no default here: write
/// decode_compact<32>(...), or pass a WorldPoint as the reference.
template <int CellSize>
Result<WorldPoint<CellSize>> decode_compact(const std::uint8_t* bytes, std::size_t size,
                                            Cell reference) {
  if (bytes == nullptr || size != CompactBytes().size()) return Error::bad_bytes;
  detail::BitReader in{bytes};
  if (in.get(8) != detail::compact_tag) return Error::bad_bytes;
  Cell cell = reference;
  LocalPoint offset;
  for (const Axis axis : detail::axes) {
    std::int64_t& at = detail::on_axis(cell, axis);
    if (!detail::is_in_world(at)) return Error::out_of_range;
    const auto field = static_cast<std::int64_t>(in.get(detail::compact_bits));
    at += field / detail::steps_per_cell - detail::compact_reach;
    if (!detail::is_in_world(at)) return Error::out_of_range;
    detail::on_axis(offset, axis) = static_cast<float>(field % detail::steps_per_cell) *
                                    (static_cast<float>(CellSize) / detail::steps_per_cell);
  }
  if (in.get(1) != 0) return Error::bad_bytes;
  return WorldPoint<CellSize>(cell, offset);
}

template <int CellSize = 32> Result<WorldPoint<CellSize>> decode_exact(const ExactBytes& bytes) {
  return decode_exact<CellSize>(bytes.data(), bytes.size());
}

template <int CellSize>
Result<WorldPoint<CellSize>> decode_compact(const CompactBytes& bytes, Cell reference) {
  return decode_compact<CellSize>(bytes.data(), bytes.size(), reference);
}

/// These take the reference cell from a WorldPoint, whose type gives the cell size too.
template <class Point, int CellSize = Point::cell_size>
Result<Point> decode_compact(const std::uint8_t* bytes, std::size_t size, const Point& reference) {
  return decode_compact<CellSize>(bytes, size, reference.cell());
}

template <class Point, int CellSize = Point::cell_size>
Result<Point> decode_compact(const CompactBytes& bytes, const Point& reference) {
  return decode_compact<CellSize>(bytes, reference.cell());
}

}  // namespace floating_origin
