// Opens each public header of the Jolt adapter, and end.hpp closes it. Neither is part of the
// interface. They have no include guard, since each header needs them anew.

// Jolt's headers use these names, which X11, Windows and Unreal define as macros.
#pragma push_macro("Convex")
#pragma push_macro("None")
#pragma push_macro("PI")
#pragma push_macro("max")
#pragma push_macro("min")
#undef Convex
#undef None
#undef PI
#undef max
#undef min

#include <Jolt/Jolt.h>

// The adapter is left out where it cannot compile, so that its errors do not bury these messages.
#ifndef FLOATING_ORIGIN_JOLT_SUPPORTED
#define FLOATING_ORIGIN_JOLT_VERSION (JPH_VERSION_MAJOR * 100 + JPH_VERSION_MINOR)
#if defined(JPH_DOUBLE_PRECISION)
#define FLOATING_ORIGIN_JOLT_SUPPORTED 0
#error "This adapter is for Jolt's float build. With double positions, nothing needs to shift."
#elif (FLOATING_ORIGIN_JOLT_VERSION < 500 || FLOATING_ORIGIN_JOLT_VERSION > 505) && \
    !defined(FLOATING_ORIGIN_JOLT_ANY_VERSION)
#define FLOATING_ORIGIN_JOLT_SUPPORTED 0
#error "This adapter works with Jolt 5.0 to 5.5. FLOATING_ORIGIN_JOLT_ANY_VERSION tries another."
#else
#define FLOATING_ORIGIN_JOLT_SUPPORTED 1
#endif
#endif
