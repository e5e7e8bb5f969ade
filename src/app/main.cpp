#include <iostream>

#include "app/cli/link.hpp"
#include "app/cli/sharing.hpp"
#include "app/demo.hpp"
#include "app/recorder.hpp"
#include "meter/advisor.hpp"
#include "platform/system.hpp"
#include "tools/advise.hpp"
#include "tools/bench.hpp"
#include "tools/measure.hpp"

namespace aisle {
namespace {

void print(const std::string& text) {
  open_stream("-")->write(text);
}

template <class Result>
void print_result(const Options& options, const Result& result) {
  print(options.json ? to_json(result) : to_table(result));
}

void measure(const Options& options) {
  require_separate_outputs(options);
  const std::unique_ptr<Output> plot = options.plot ? open_whole_file(*options.plot) : nullptr;
  const auto report = [&](const auto& result) {
    print_result(options, result);
    if (!plot) return;
    plot->write(to_svg(result));
    plot->finish();
  };
  if (options.simulation) return report(measure_simulation(options.settings));

  const Window window({.size = {64, 64}, .visible = false});
  report(measure_precision(
      {.lens = {options.size, options.overrides.fov_deg.value_or(Preferences{}.fov_deg)},
       .policy = options.settings.policy,
       .threshold_m = options.settings.threshold_m,
       .nearest_m = options.nearest_m.value_or(default_nearest_probe_m),
       .forget_chunks = options.settings.forgotten.has(chunks_system)}));
}

void print_advice(const Options& options) {
  const Advice advice = advise(options.view.needs);
  print(options.json ? to_json(advice) : to_table(advice, links_for(advice.needs)));
}

void bench(const Options& options) {
  const Window window({.size = options.size, .exact_size = true});
  const Quality quality = options.quality().value_or(suitable_quality());
  print_result(options, run_bench(window, quality, {current_rss_mb, peak_rss_mb}, std::cerr));
}

std::unique_ptr<Application> run_command(const Options& options) {
  switch (options.subcommand) {
    case Subcommand::fly: return std::make_unique<Demo>(options);
    case Subcommand::print: print(options.text); break;
    case Subcommand::measure: measure(options); break;
    case Subcommand::advise: print_advice(options); break;
    case Subcommand::bench: bench(options); break;
  }
  return nullptr;
}

std::unique_ptr<Application> launch(std::span<const std::string> words) {
  const std::optional<WebPage> page = web_page();
  if (!page) return run_command(parse_options(words));
  const Link link = read_link(page->query, page->size);
  std::unique_ptr<Application> demo = run_command(link.options);
  for (const std::string& notice : link.notices) {
    demo ? demo->notify(notice) : print("\n" + notice + "\n");
  }
  return demo;
}

}  // namespace
}  // namespace aisle

int main(int argc, char** argv) {
  return aisle::run_application(argc, argv, aisle::launch);
}
