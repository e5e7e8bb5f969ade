# Builds the TESTS with COMPILER and fast-math, as one file, and runs them.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/scratch.cmake)

string(REGEX REPLACE "([^,]+),?" "#include \"origin/\\1\"\n" includes "${TESTS}")
file(WRITE ${work}/tests.cpp "#include \"origin/outside/brief_assertions.hpp\"
${includes}
TEST(BriefAssertions, DISABLED_FailWhenFalse) { EXPECT_EQ(1, 2); }
")
run(${COMPILER} -std=c++20 -O2 -ffast-math -I${SOURCE_DIR}/src/origin/include -I${SOURCE_DIR}/tests
    tests.cpp -lgtest_main -lgtest -pthread -o tests)
run(${work}/tests --gtest_brief=1)
execute_process(COMMAND ${work}/tests --gtest_also_run_disabled_tests --gtest_filter=Brief*
                RESULT_VARIABLE status OUTPUT_QUIET)
if(NOT status EQUAL 1)
  message(FATAL_ERROR "A false assertion must fail its test")
endif()
file(REMOVE_RECURSE ${work})
