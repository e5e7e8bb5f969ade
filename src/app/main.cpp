#include <iostream>

#include "app/demo.hpp"
#include "platform/system.hpp"
#include "tools/bench.hpp"
#include "tools/measure.hpp"

namespace aisle {
namespace {

template <class Result>
void print_result(const Options& options, const Result& result) {
  Output("-").write(options.json ? to_json(result) : to_table(result));
}

void measure(const Options& options) {
  const Window window({.size = options.size, .visible = false});
  std::optional<Output> plot;
  if (options.plot) plot.emplace(*options.plot);
  const Measurement measurement = measure_precision({options.size}, std::cerr);
  print_result(options, measurement);
  if (plot) plot->write(to_svg(measurement));
}

void bench(const Options& options) {
  const Window window({.size = options.size});
  const Quality quality = options.quality.value_or(suitable_quality());
  print_result(options, run_bench(window, quality, {current_rss_mb, peak_rss_mb, stop_requested},
                                  std::cerr));
}

void act_on(const Options& options) {
  switch (options.action) {
    case Action::print: return Output("-").write(options.text);
    case Action::measure: return measure(options);
    case Action::bench: return bench(options);
    case Action::fly: return Demo(options).run();
  }
}

}  // namespace
}  // namespace aisle

int main(int argc, char** argv) {
  try {
    aisle::catch_stop_signals();
    aisle::act_on(aisle::parse_options(argc, argv));
    return 0;
  } catch (const aisle::UsageError& error) {
    std::cerr << "warehouse: " << error.what() << '\n';
    return 2;
  } catch (const std::exception& error) {
    std::cerr << "warehouse: " << error.what() << '\n';
    return 1;
  }
}
