aisle_library(sim
  SOURCES camera.cpp coordinates.cpp journey.cpp landmarks.cpp placement.cpp simulation.cpp
          streamer.cpp troupe.cpp
  PUBLIC aisle_world)
