#include "sim/flight_stats.hpp"

namespace aisle {

void FlightStats::add_shift(ShiftRecord record) {
  record.number = ++shifts;
  ++shifts_since_reset;
  shifted_m += fo::length(fo::convert<fo::Delta>(record.shift.offset()));
  log.add(record);
}

double FlightStats::left_behind(std::string_view system) const {
  for (const MissedShift& miss : missed) {
    if (miss.system == system) return miss.distance_m;
  }
  return 0;
}

void FlightStats::add_miss(std::string_view system, double distance_m) {
  std::erase_if(missed, [&](const MissedShift& miss) { return miss.system == system; });
  missed.push_back({std::string(system), distance_m});
}

void FlightStats::visit(ChunkCoord chunk) {
  if (visited.empty() || visited[0] != chunk) visited.add(chunk);
}

}  // namespace aisle
