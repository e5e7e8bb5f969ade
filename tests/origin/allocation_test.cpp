#include <gtest/gtest.h>
#include <floating_origin/audit.hpp>

#include <cstdlib>
#include <new>

namespace {
std::size_t allocations = 0;
}

// None is inlined, or g++ sees malloc and free paired with new and delete, and warns.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(std::max<std::size_t>(size, 1));
}

[[gnu::noinline]] void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace floating_origin {
namespace {

TEST(Allocation, AnAuditedShiftAllocatesNothingOnceWarm) {
  Origin<> origin;
  ShiftEvent event;
  Audit<> audit;
  std::vector<EnginePoint> points(100);
  Subscription subscription = event.subscribe([&](const Shift& shift) { shift.apply(points); });
  audit.watch("a name too long for a small string", [&](auto& out) { out = points; });
  const auto findings_of_a_shift = [&] {
    const Shift shift({300, 0, 0});
    audit.before(origin);
    origin.advance(shift);
    event.fire(shift);
    return audit.after(origin).size();
  };

  const std::size_t cold = allocations;
  EXPECT_EQ(findings_of_a_shift(), 0U);
  const std::size_t warm = allocations;
  EXPECT_GT(warm, cold) << "the counter must see the audit's first samples";
  EXPECT_EQ(findings_of_a_shift(), 0U);
  subscription = {};
  EXPECT_EQ(findings_of_a_shift(), 1U);
  EXPECT_EQ(allocations, warm);
}

}  // namespace
}  // namespace floating_origin
