# Builds the TESTS with COMPILER and fast-math, as one file, and runs them.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/scratch.cmake)

string(REGEX REPLACE "([^,]+),?" "#include \"origin/\\1\"\n" includes "${TESTS}")
file(WRITE ${work}/tests.cpp "${includes}")
run(${COMPILER} -std=c++20 -O2 -ffast-math -I${SOURCE_DIR}/src/origin/include -I${SOURCE_DIR}/tests
    tests.cpp -lgtest_main -lgtest -pthread -o tests)
run(${work}/tests --gtest_brief=1)
file(REMOVE_RECURSE ${work})
