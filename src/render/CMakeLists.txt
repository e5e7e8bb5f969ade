aisle_library(render
  SOURCES canvas.cpp facades.cpp faces.cpp floor_shadows.cpp gl.cpp glyphs.cpp horizon.cpp jitter_meter.cpp
          lens.cpp markers.cpp materials.cpp mesher.cpp prefabs.cpp probes.cpp quad_stream.cpp
          renderer.cpp scanner.cpp scene.cpp soft_shapes.cpp survey.cpp target.cpp textures.cpp
  PUBLIC aisle_sim deps::glad
  PRIVATE aisle_embedded deps::fmt)
