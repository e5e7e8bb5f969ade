# Runs reproducible.cpp with this machine's own instructions, with and without fused multiply-adds.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/scratch.cmake)

set(compile ${COMPILER} -std=c++17 -O2 -march=native -I${SOURCE_DIR}/src/origin/include
    ${CMAKE_CURRENT_LIST_DIR}/reproducible.cpp -o program)
run(${compile} -ffp-contract=fast -DFUSED)
run(${work}/program)
run(${compile} -ffp-contract=off)
run(${work}/program)
file(REMOVE_RECURSE ${work})
