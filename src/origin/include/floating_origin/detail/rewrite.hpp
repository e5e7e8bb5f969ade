// Changes your own vectors and quaternions in place. It is not part of the interface.

#pragma once

#include <tuple>
#include <type_traits>
#include <utility>

#include "../frames/quaternion.hpp"
#include "../vector_traits.hpp"

namespace floating_origin::detail {

/// Overwrites the x, y and z of a vector of any type that the library can read.
template <class V> void assign(V& target, Delta value) {
  using Number = std::decay_t<Component<V, Count<3>>>;
  const auto x = cast<Number>(value.x), y = cast<Number>(value.y), z = cast<Number>(value.z);
  if constexpr (std::is_reference_v<Component<V, Count<3>>>) {
    detail::components(target, Count<3>(), Rank<6>()) = std::tie(x, y, z);
  } else {
    detail::store(Rank<3>(), target, x, y, z);
  }
}

/// Replaces a vector, or each vector in a range, with change(vector).
template <class Own, class Target, class Change> void rewrite(Target&& target, Change change) {
  detail::for_each_vector<3, Own, Delta>(std::forward<Target>(target), [&change](auto& v) {
    detail::assign(v, change(convert<Delta>(v)));
  });
}

// These find a quaternion's fourth component, in the spellings that vector_traits.hpp knows.
// clang-format off
template <class Q> auto w_of(Q& q, Rank<4>) -> decltype(void(q.w - q.w), (q.w)) { return q.w; }
template <class Q> auto w_of(Q& q, Rank<3>) -> decltype(void(q.W - q.W), (q.W)) { return q.W; }
template <class Q> auto w_of(Q& q, Rank<2>) -> decltype(q.w()) { return q.w(); }
template <class Q> auto w_of(Q& q, Rank<1>) -> decltype(q.GetW()) { return q.GetW(); }
template <class Q> auto w_of(Q& q, Rank<0>) -> decltype(q.getW()) { return q.getW(); }
// clang-format on

template <class Q> Quaternion read_quaternion(const Q& q) {
  const auto [x, y, z] = convert<Delta>(q);
  return {x, y, z, cast<double>(detail::w_of(q, Rank<4>()))};
}

/// Libraries disagree on whether a constructor takes w first or last, so this asks the result.
template <class Q> void write_quaternion(Q& q, const Quaternion& value) {
  using W = decltype(detail::w_of(q, Rank<4>()));
  using Number = std::decay_t<W>;
  const auto w = cast<Number>(value.w);
  if constexpr (std::is_assignable_v<W, Number>) {
    detail::assign(q, {value.x, value.y, value.z});
    detail::w_of(q, Rank<4>()) = w;
  } else {
    const auto x = cast<Number>(value.x), y = cast<Number>(value.y), z = cast<Number>(value.z);
    const Q probe(Number{0}, Number{0}, Number{0}, Number{1});
    q = detail::w_of(probe, Rank<4>()) == 1 ? Q(x, y, z, w) : Q(w, x, y, z);
  }
}

}  // namespace floating_origin::detail
