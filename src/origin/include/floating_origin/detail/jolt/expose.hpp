// Reaches Jolt's private members. It is not part of the interface.
//
// Jolt has no call that shifts its origin. Its SetPosition restarts the body's sleep timer and
// stretches the broadphase over both places, and a pulley's fixed points have no setter at all.
// C++ does not check access in an explicit instantiation, so one can name a private member. Each
// header names only those that it needs.

#pragma once

namespace floating_origin::jolt::detail {

template <class Tag, auto Pointer> struct Exposer {
  // NOLINTNEXTLINE(readability-redundant-declaration)
  friend constexpr auto member(Tag /*tag*/) { return Pointer; }
};

}  // namespace floating_origin::jolt::detail

/// Defines Tag, for which member(Tag()) returns the pointer to a member.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FLOATING_ORIGIN_EXPOSE(Tag, name) \
  struct Tag {                            \
    friend constexpr auto member(Tag);    \
  };                                      \
  template struct Exposer<Tag, &JPH::name> /* This member is in Jolt 5.0 to 5.5. */
// NOLINTEND(bugprone-macro-parentheses)
