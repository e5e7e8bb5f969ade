#include "meter/jitter_meter.hpp"

#include <algorithm>

namespace aisle {

void ProbeRun::send(std::vector<ProbeSet> sets, const Program& surface) {
  sets_ = std::move(sets);
  std::vector<ProbeBatch> batches;
  batches.reserve(sets_.size());
  for (ProbeSet& set : sets_) batches.push_back(std::move(set.batch));
  probe_.send(batches, surface);
}

template <class Visit>
void ProbeRun::read(Visit visit) const {
  const std::vector<glm::vec4> clip = probe_.read();
  std::span<const glm::vec4> rest = clip;
  for (const ProbeSet& set : sets_) {
    visit(set, rest);
    rest = rest.subspan(set.exact_px.size());
  }
}

std::vector<Reading> ProbeRun::each() const {
  std::vector<Reading> readings;
  read([&](const ProbeSet& set, std::span<const glm::vec4> clip) {
    ErrorTally tally;
    tally.add(set, clip);
    readings.push_back(tally.reading());
  });
  return readings;
}

void ProbeRun::add_all_to(ErrorTally& tally) const {
  read([&](const ProbeSet& set, std::span<const glm::vec4> clip) { tally.add(set, clip); });
}

std::vector<Reading> JitterMeter::update(std::vector<ProbeSet> sets, const Program& surface) {
  runs_[sent_++ % runs_.size()].send(std::move(sets), surface);
  const std::size_t oldest = sent_ - std::min(sent_, runs_.size());
  return runs_[oldest % runs_.size()].each();
}

}  // namespace aisle
