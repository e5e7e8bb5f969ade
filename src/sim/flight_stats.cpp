#include "sim/flight_stats.hpp"

namespace aisle {

void FlightStats::add_shift(ShiftRecord record) {
  record.number = ++shifts;
  ++shifts_since_reset;
  shifted_m += fo::length(fo::convert<fo::Delta>(record.shift.offset()));
  log.add(record);
}

void FlightStats::visit(ChunkCoord chunk) {
  if (visited.empty() || visited[0] != chunk) visited.add(chunk);
}

}  // namespace aisle
