#include "world/district.hpp"

#include <array>

#include "world/rng.hpp"

namespace aisle {
namespace {

constexpr std::uint64_t district_purpose = 1;

constexpr std::array<DistrictStyle, district_kind_count> district_styles{{
    {"High-bay racks", 7, rgb(0xE8893A), rgb(0xB4B4B2)},
    {"Picking shelves", 3, rgb(0x5AA7F0), rgb(0x6F9FD6)},
    {"Long goods", 3, rgb(0x62C48A), rgb(0x6FB086)},
    {"Bulk stacks", 3, rgb(0xD9C9A3), rgb(0xC2AE72)},
    {"Showroom", 2, rgb(0xE57FA8), rgb(0xEDD9CF)},
    {"Packing hall", 2, rgb(0xA795EE), rgb(0xA08CC8)},
}};

}  // namespace

District district_of(std::uint64_t seed, ChunkCoord chunk) {
  const ChunkCoord corner{chunk.x - floor_mod(chunk.x, district_chunks),
                          chunk.z - floor_mod(chunk.z, district_chunks)};
  Rng rng(seed, corner, district_purpose);

  int total = 0;
  for (const DistrictStyle& style : district_styles) total += style.weight;
  int roll = rng.below(total);
  int kind = 0;
  while (roll >= district_styles[kind].weight) roll -= district_styles[kind++].weight;
  return {static_cast<DistrictKind>(kind), rng.percent(35)};
}

const DistrictStyle& style_of(DistrictKind kind) {
  return district_styles[static_cast<int>(kind)];
}

}  // namespace aisle
