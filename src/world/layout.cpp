#include "world/layout.hpp"

#include <glm/common.hpp>

#include "world/rng.hpp"

namespace aisle {
namespace {

constexpr std::uint64_t layout_purpose = 0;

constexpr int row_start_cm = (chunk_size * 100 - row_slots * slot_cm) / 2;

/// The part of a double row between two cross aisles.
struct Block {
  Fixture fixture;
  int spine_cm;  ///< The position of its centre line, measured across the rows.
  int start_cm;  ///< The position of its first bay, measured along the rows.
  int bays;
};

Fixture pick_fixture(DistrictKind kind, Rng& rng) {
  using enum Fixture;
  switch (kind) {
    case DistrictKind::high_bay: return rng.pick(std::array{rack4, rack5, rack5, rack6, rack6});
    case DistrictKind::picking: return shelving;
    case DistrictKind::long_goods: return cantilever;
    case DistrictKind::bulk: return rng.percent(60) ? bulk_high : bulk_low;
    case DistrictKind::showroom: return room;
    case DistrictKind::packing: return rng.percent(80) ? bench : bulk_low;
  }
  return rack4;
}

/// Returns one of a block's two back-to-back runs. With `faces_up`, it is the one that faces +X or
/// +Z.
Run side_of(const Block& block, bool faces_up, bool rows_run_east, Rng& rng) {
  const Facing facing = rows_run_east ? (faces_up ? Facing::south : Facing::north)
                                      : (faces_up ? Facing::east : Facing::west);
  const bool starts_low = facing == Facing::south || facing == Facing::west;
  const int length_cm = block.bays * spec_of(block.fixture).length_cm;
  const auto along = static_cast<std::int16_t>(block.start_cm + (starts_low ? 0 : length_cm));
  const auto across = static_cast<std::int16_t>(block.spine_cm);
  return {.fixture = block.fixture,
          .facing = facing,
          .x_cm = rows_run_east ? along : across,
          .z_cm = rows_run_east ? across : along,
          .bays = static_cast<std::uint8_t>(block.bays),
          .first_variant = static_cast<std::uint8_t>(rng.below(variant_count)),
          .variant_stride = static_cast<std::uint8_t>(1 + 2 * rng.below(variant_count / 2))};
}

}  // namespace

Layout::Layout(std::uint64_t seed, ChunkCoord chunk) : district_(district_of(seed, chunk)) {
  Rng rng(seed, chunk, layout_purpose);

  const auto add = [&](Fixture fixture, int spine_cm, int first_slot, int slots) {
    const FixtureSpec spec = spec_of(fixture);
    // A deep fixture in an outer row moves inward, to keep the border aisle clear.
    const int margin_cm = 270 + spec.depth_cm;
    const Block block{fixture, glm::clamp(spine_cm, margin_cm, chunk_size * 100 - margin_cm),
                      row_start_cm + first_slot * slot_cm, slots * slot_cm / spec.length_cm};
    for (const bool faces_up : {true, false}) {
      runs_.at(run_count_++) = side_of(block, faces_up, district_.rows_run_east, rng);
    }
  };

  const DistrictKind kind = district_.kind;
  const bool wide_bays = kind == DistrictKind::showroom || kind == DistrictKind::packing;
  cross_aisle_ = wide_bays ? 2 * rng.between(1, 3) : rng.between(2, 6);

  for (int spine_cm = first_spine_cm; spine_cm <= 2800; spine_cm += row_pitch_cm(kind)) {
    const Fixture fixture = pick_fixture(kind, rng);
    if (!wide_bays && kind != DistrictKind::bulk && rng.percent(35)) {
      add(fixture, spine_cm, 0, row_slots);
      continue;
    }
    add(fixture, spine_cm, 0, cross_aisle_);
    add(pick_fixture(kind, rng), spine_cm, cross_aisle_ + 1, row_slots - cross_aisle_ - 1);
  }
}

std::uint64_t Layout::digest() const {
  std::array<std::uint64_t, max_runs * 7> words{};
  std::size_t size = 0;
  for (const Run& run : runs()) {
    for (const int field :
         {static_cast<int>(run.fixture), static_cast<int>(run.facing), int{run.x_cm}, int{run.z_cm},
          int{run.bays}, int{run.first_variant}, int{run.variant_stride}}) {
      words[size++] = static_cast<std::uint64_t>(field);
    }
  }
  return hash_words({words.data(), size}, static_cast<std::uint64_t>(district_.kind));
}

}  // namespace aisle
