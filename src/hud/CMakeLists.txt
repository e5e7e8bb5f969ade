aisle_library(hud
  SOURCES chart.cpp controls_bar.cpp counter_panel.cpp float_bits.cpp format.cpp hud.cpp
          imgui_compat.cpp lab_panel.cpp labels.cpp live_values.cpp messages.cpp meter_panel.cpp
          minimap_panel.cpp overlay.cpp painter.cpp panel.cpp places_section.cpp reference.cpp
          ring_panel.cpp telemetry_panel.cpp theme.cpp widgets.cpp wipe_divider.cpp
  PUBLIC aisle_render deps::fmt
  PRIVATE aisle_embedded deps::imgui)
