aisle_library(lab
  SOURCES baseline.cpp bench.cpp bench_report.cpp measure.cpp plot.cpp
  PUBLIC aisle_frame
  PRIVATE aisle_exhibits deps::json)
