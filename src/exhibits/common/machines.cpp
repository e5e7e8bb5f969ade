#include "exhibits/common/machines.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "sim/landmarks.hpp"

namespace aisle {
namespace {

constexpr std::uint64_t emptiness_stream = 27;
constexpr std::uint64_t machines_stream = 28;
constexpr int empty_aisle_percent = 25;

/// The chance in percent that an aisle which is not empty has each machine. The rows are in the
/// order of DistrictKind, and the columns in that of Machine.
constexpr std::array<std::array<int, machine_count>, district_kind_count> machine_chances{{
    // conveyor, gate, grinder, stacks, lamp, robots
    {25, 35, 0, 70, 30, 100},  // Pallets move between the high-bay racks.
    {80, 0, 0, 0, 30, 100},    // Picked goods leave the shelves on belts.
    {0, 0, 75, 0, 70, 40},     // Long goods are cut to length.
    {0, 40, 0, 100, 0, 70},    // Bulk goods stay on their pallets.
    {0, 0, 0, 0, 0, 0},        // The showroom is for customers.
    {100, 60, 0, 80, 50, 60},  // Parcels are packed and counted out.
}};

int chance_of(Machine machine, const LayoutSource& layouts, ChunkCoord chunk) {
  const DistrictKind kind = district_of(layouts.seed, layouts.source_of(chunk)).kind;
  return machine_chances[static_cast<std::size_t>(kind)][static_cast<std::size_t>(machine)];
}

/// Returns whether the aisle along this chunk's west border has a machine, where that is arranged
/// for a first view and not left to the seed.
std::optional<bool> arranged(Machine machine, const LayoutSource& layouts, ChunkCoord chunk) {
  const ChunkCoord source = layouts.source_of(chunk);
  // The second of these is 1,000 km out, where the benchmark flies.
  if (source == ChunkCoord{0, -1} || source == ChunkCoord{31'250, 31'249}) return true;

  // The gate stands well back, to leave the middle of the view open.
  const ChunkCoord start = chunk_under(default_start().position);
  if (is_ahead_of_start(layouts, chunk)) return machine != Machine::gate;
  if (source == ChunkCoord{start.x, start.z - 2}) return machine == Machine::gate;
  // The robots of the other chunks round the start would drive straight past the camera.
  const bool touches_start = (source.x == start.x || source.x == start.x - 1) &&
                             (source.z == start.z || source.z == start.z - 1);
  if (touches_start && machine == Machine::robots) return false;
  return std::nullopt;
}

}  // namespace

bool is_ahead_of_start(const LayoutSource& layouts, ChunkCoord chunk) {
  const ChunkCoord start = chunk_under(default_start().position);
  return layouts.source_of(chunk) == ChunkCoord{start.x, start.z - 1};
}

bool aisle_is_empty(const LayoutSource& layouts, ChunkCoord chunk) {
  return !arranged(Machine::gate, layouts, chunk).has_value() &&
         layouts.rng(chunk, emptiness_stream).percent(empty_aisle_percent);
}

MachineSet machines_in(const LayoutSource& layouts, ChunkCoord chunk) {
  MachineSet machines;
  Rng rng = layouts.rng(chunk, machines_stream);
  for (std::size_t index = 0; index < machine_count; ++index) {
    const auto machine = static_cast<Machine>(index);
    const ChunkCoord aisle{chunk.x + (machine == Machine::conveyor ? 1 : 0), chunk.z};
    // A gate spans its aisle, so it must belong in the districts on both sides.
    const bool fits =
        machine != Machine::gate || chance_of(machine, layouts, {chunk.x - 1, chunk.z}) > 0;
    const bool chosen = rng.percent(chance_of(machine, layouts, chunk));
    machines.set(machine, arranged(machine, layouts, aisle)
                              .value_or(chosen && fits && !aisle_is_empty(layouts, aisle)));
  }
  if (machines.has(Machine::gate)) machines.set(Machine::stacks, true);
  return machines;
}

ChunkCoord nearest_chunk_with(Machine machine, const LayoutSource& layouts, ChunkCoord from) {
  // It searches ever larger squares. About one chunk in twelve has even the rarest machine.
  for (int reach = 0;; ++reach) {
    for (int z = -reach; z <= reach; ++z) {
      for (int x = -reach; x <= reach; x += std::abs(z) == reach ? 1 : 2 * reach) {
        const ChunkCoord chunk{from.x + x, from.z + z};
        // The camera stands a little outside the chunk, and must stay inside the world.
        if (std::max(std::abs(chunk.x), std::abs(chunk.z)) > edge_cell - 2) continue;
        if (machines_in(layouts, chunk).has(machine)) return chunk;
      }
    }
  }
}

BugDemo staged_in(ChunkCoord stage, ChunkCoord chunk, BugDemo demo) {
  const glm::vec3 corner = to_glm(in_chunk(stage) - in_chunk(chunk));
  demo.subject += corner;
  demo.eye += corner;
  return demo;
}

}  // namespace aisle
