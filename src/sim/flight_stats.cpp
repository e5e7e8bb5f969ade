#include "sim/flight_stats.hpp"

namespace aisle {

void Journey::add_shift(ShiftRecord record) {
  record.number = ++shifts;
  ++shifts_since_seat;
  shifted_m += fo::length(fo::convert<fo::Delta>(record.shift.offset()));
  log.add(record);
}

void Journey::visit(ChunkCoord chunk) {
  if (visited.empty() || visited[0] != chunk) visited.add(chunk);
}

}  // namespace aisle
