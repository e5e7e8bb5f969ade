#pragma once

#include <cstddef>

/// Calls of operator new so far, in a program that links allocation_counter.cpp.
extern std::size_t allocations;
