// Makes GoogleTest's comparisons report only their line and their text. Its own print both values,
// and optimising that code takes most of the time of a build at -O2.

#pragma once

#include <gtest/gtest.h>

namespace brief {

/// Ignores what a test streams into a failure.
struct Note {
  template <class T>
  Note operator<<(const T& /*ignored*/) const {
    return {};
  }
};

/// Lets an ASSERT return from a void function after its notes.
struct Stop {
  void operator&(Note /*note*/) const {}
};

[[gnu::noinline, gnu::cold]] inline Note fail(const char* file, int line,
                                              const char* claim) noexcept {
  ADD_FAILURE_AT(file, line) << "This is false: " << claim;
  return {};
}

}  // namespace brief

// clang-format off
#define BRIEF_CHECK(stop, ...) \
  switch (0) default: if (__VA_ARGS__) {} else stop brief::fail(__FILE__, __LINE__, #__VA_ARGS__)
#define BRIEF_EXPECT(...) BRIEF_CHECK(, __VA_ARGS__)
#define BRIEF_ASSERT(...) BRIEF_CHECK(return brief::Stop() &, __VA_ARGS__)

#undef EXPECT_EQ
#undef EXPECT_NE
#undef EXPECT_LT
#undef EXPECT_LE
#undef EXPECT_GT
#undef EXPECT_TRUE
#undef EXPECT_FALSE
#undef ASSERT_EQ
#undef ASSERT_NE
#undef ASSERT_LT
#undef ASSERT_LE
#undef ASSERT_GT
#undef ASSERT_TRUE
#undef ASSERT_FALSE
#define EXPECT_EQ(a, b) BRIEF_EXPECT((a) == (b))
#define EXPECT_NE(a, b) BRIEF_EXPECT((a) != (b))
#define EXPECT_LT(a, b) BRIEF_EXPECT((a) < (b))
#define EXPECT_LE(a, b) BRIEF_EXPECT((a) <= (b))
#define EXPECT_GT(a, b) BRIEF_EXPECT((a) > (b))
#define EXPECT_TRUE(claim) BRIEF_EXPECT(claim)
#define EXPECT_FALSE(claim) BRIEF_EXPECT(!(claim))
#define ASSERT_EQ(a, b) BRIEF_ASSERT((a) == (b))
#define ASSERT_NE(a, b) BRIEF_ASSERT((a) != (b))
#define ASSERT_LT(a, b) BRIEF_ASSERT((a) < (b))
#define ASSERT_LE(a, b) BRIEF_ASSERT((a) <= (b))
#define ASSERT_GT(a, b) BRIEF_ASSERT((a) > (b))
#define ASSERT_TRUE(claim) BRIEF_ASSERT(claim)
#define ASSERT_FALSE(claim) BRIEF_ASSERT(!(claim))
// clang-format on
