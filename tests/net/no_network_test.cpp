#include <stdexcept>

#include <gtest/gtest.h>

#include "net/session.hpp"

namespace aisle {

TEST(MinimalBuild, RefusesToHostOrJoin) {
  EXPECT_THROW(host_session({}, 42, {}), std::runtime_error);
  EXPECT_THROW(join_session({}), std::runtime_error);
}

}  // namespace aisle
