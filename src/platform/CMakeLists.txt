# Each implements the headers of this folder, as the target aisle_platform.
if(EMSCRIPTEN)
  add_subdirectory(browser)
else()
  add_subdirectory(desktop)
endif()
