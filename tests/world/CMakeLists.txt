aisle_test(world SOURCES catalogue_test.cpp layout_test.cpp LIBRARIES aisle_world rapidcheck)
