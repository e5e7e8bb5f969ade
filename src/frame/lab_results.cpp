#include "frame/lab_results.hpp"

namespace aisle {

void LabResults::update(const ViewSettings& view, const Settings& settings, const Lens& lens,
                        const Program& surface) {
  if (!view.lab) return;
  if (view.lab_page == LabPage::modes) {
    sweep.set_options({.lens = lens,
                       .policy = settings.policy,
                       .threshold_m = settings.threshold_m,
                       .forget_chunks = settings.forgotten.has(chunks_system)});
    if (!sweep.done()) sweep.measure_next_distance(surface);
  } else if (view.lab_page == LabPage::simulation) {
    trials.set_settings(settings);
    if (!trials.done()) trials.measure_next_distance();
  } else if (view.lab_page == LabPage::advise && (!advice || advice->needs != view.needs)) {
    advice = advise(view.needs, surface);
  }
}

}  // namespace aisle
