// How the library reads and writes your own vector types, in convert and in Shift::apply.
//
// These work as they are: types with members x, y, z or X, Y, Z; types with accessors x(), GetX()
// or getX(); and arrays of three floats or doubles. For any other type, specialise VectorTraits.

#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <tuple>
#include <type_traits>
#include <utility>

#include "spaces.hpp"

namespace floating_origin {

/// Specialise this for a vector type that the library does not know, with two static functions:
///
///   static std::array<float, 3> get(const Mine& v);
///   static void set(Mine& v, float x, float y, float z);
///
/// Either may use doubles. To make a new vector, convert calls set on Mine{}.
template <class Vector, class Enable = void> struct VectorTraits {};

namespace detail {

/// A tag that orders overloads: of those that compile, the one with the highest Rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
/// A tag for the number of components, which is 3, or 2 in plane.hpp.
template <std::size_t N> struct Count {};

/// A component that can be written is held by reference, and any other is held by value.
template <class T> using Held = std::conditional_t<std::is_assignable_v<T, T>, T, std::decay_t<T>>;
template <class... T> constexpr auto hold(T&&... component) {
  return std::tuple<Held<T>...>(component...);
}

// Each use of this macro defines components(v), which returns a tuple, for one way of spelling
// them. The subtraction is there to reject a method named x when a data member is wanted, because
// MinGW's Microsoft extensions accept `v.x` without the call.
// clang-format off
#define FLOATING_ORIGIN_SPELLING(rank, first, second, third)                                       \
  template <class V> constexpr auto components(V& v, Count<3>, Rank<rank>)                              \
      -> decltype(void(v.first - v.second), hold(v.first, v.second, v.third))                      \
      { return hold(v.first, v.second, v.third); }                                                 \
  template <class V> constexpr auto components(V& v, Count<2>, Rank<rank>)                              \
      -> decltype(void(v.first - v.second), hold(v.first, v.second))                               \
      { return hold(v.first, v.second); }
FLOATING_ORIGIN_SPELLING(5, x, y, z)
FLOATING_ORIGIN_SPELLING(4, X, Y, Z)
FLOATING_ORIGIN_SPELLING(3, x(), y(), z())
FLOATING_ORIGIN_SPELLING(2, GetX(), GetY(), GetZ())
FLOATING_ORIGIN_SPELLING(1, getX(), getY(), getZ())
#undef FLOATING_ORIGIN_SPELLING
// clang-format on

// A specialisation of VectorTraits outranks every spelling, and plain arrays come last.
template <class V>
using TraitsResult = decltype(VectorTraits<std::remove_const_t<V>>::get(std::declval<V&>()));
template <class V, std::size_t N,
          class = std::enable_if_t<std::tuple_size<TraitsResult<V>>::value == N>>
constexpr auto components(V& v, Count<N>, Rank<6>) {
  return VectorTraits<std::remove_const_t<V>>::get(v);
}
template <class V, std::size_t N, class T = std::decay_t<decltype(std::declval<V&>()[0])>,
          class = std::enable_if_t<std::is_floating_point_v<T> &&
                                   is_any_of<std::remove_const_t<V>, T[N], std::array<T, N>>>>
constexpr auto components(V& v, Count<N>, Rank<0>) {
  if constexpr (N == 3) return hold(v[0], v[1], v[2]);
  if constexpr (N == 2) return hold(v[0], v[1]);
}

template <class V, class N>
using Component =
    std::tuple_element_t<0, decltype(detail::components(std::declval<V&>(), N(), Rank<6>()))>;
template <class V> using Begin = decltype(std::begin(std::declval<V&>()));
template <class Void, template <class...> class Expression, class... T>
inline constexpr bool compiles = false;
template <template <class...> class Expression, class... T>
inline constexpr bool compiles<std::void_t<Expression<T...>>, Expression, T...> = true;

/// Tells a temporary container, which owns its points, from a temporary view of someone else's.
/// A const container hands out const points, while a const view still hands out writable ones.
/// Forming Range* fails for a reference, which is never a temporary.
template <class Range, class = void> inline constexpr bool is_temporary_copy = false;
template <class Range>
inline constexpr bool is_temporary_copy<Range, std::void_t<Range*, Begin<const Range>>> =
    std::is_const_v<std::remove_reference_t<decltype(*std::declval<Begin<const Range>>())>>;

template <class V, std::size_t N> constexpr bool require_vector() {
  constexpr bool known = compiles<void, Component, V, Count<N>>;
  static_assert(known, "unknown vector: specialise floating_origin::VectorTraits with get and set");
  return known;
}

// store writes a vector whose components are not references: through its traits, through its
// setters, or by constructing it again.
template <class V, class... T, class = TraitsResult<V>> void store(Rank<3>, V& v, T... component) {
  VectorTraits<V>::set(v, component...);
}
template <class V, class T> auto store(Rank<2>, V& v, T x, T y, T z) -> decltype(void(v.SetZ(z))) {
  v.SetX(x), v.SetY(y), v.SetZ(z);
}
template <class V, class T> auto store(Rank<1>, V& v, T x, T y, T z) -> decltype(void(v.setZ(z))) {
  v.setX(x), v.setY(y), v.setZ(z);
}
template <class V, class... T> void store(Rank<0>, V& v, T... component) {
  constexpr std::size_t size = (sizeof(T) + ...);
  constexpr bool padded = 3 * sizeof(V) == 4 * size && std::alignment_of_v<V> == sizeof(V);
  constexpr bool simd = padded && std::is_trivially_copyable_v<V>;
  static_assert(sizeof(V) <= size || simd, "this would erase other members: write VectorTraits");
  if constexpr (sizeof(V) <= size) v = V{component...};
  if constexpr (simd) {  // The fourth lane is left as it is.
    const V rebuilt{component...};
    std::memcpy(static_cast<void*>(&v), &rebuilt, size);
  }
}

/// Calls visit on a vector of N components, or on each one in a range. Of this library's own types
/// only those in Own are accepted, so that a position shift cannot be applied to a velocity.
template <std::size_t N, class... Own, class Target, class Visit>
void for_each_vector(Target&& target, const Visit& visit) {
  using V = std::remove_reference_t<Target>;
  constexpr bool is_range = !compiles<void, Component, V, Count<N>> && compiles<void, Begin, V>;
  static_assert(std::is_lvalue_reference_v<Target> || (is_range && !is_temporary_copy<V>),
                "this shifts a temporary copy: pass a reference or a span");
  static_assert(!is_triple<V> || is_any_of<V, Own...>, "this type does not take this shift");
  if constexpr (is_range) {
    for (auto&& it : target) {
      detail::for_each_vector<N, Own...>(std::forward<decltype(it)>(it), visit);
    }
  } else if constexpr (require_vector<V, N>()) {
    visit(target);
  }
}

/// Subtracts `by` from a vector, or from each vector in a range.
template <class Own, std::size_t N, class Target, class By> void subtract(Target&& target, By by) {
  detail::for_each_vector<N, Own>(std::forward<Target>(target), [by](auto& v) {
    auto now = detail::components(v, Count<N>(), Rank<6>());
    const auto take = [](auto& a, auto b) { a = static_cast<std::decay_t<decltype(a)>>(a - b); };
    take(std::get<0>(now), by.x);
    take(std::get<1>(now), by.y);
    if constexpr (N == 3) take(std::get<2>(now), by.z);
    if constexpr (!std::is_reference_v<std::tuple_element_t<0, decltype(now)>>) {
      std::apply([&v](auto... component) { detail::store(Rank<3>(), v, component...); }, now);
    }
  });
}

template <class To, class... T> constexpr To make(T... component) {
  using Number = std::decay_t<Component<To, Count<sizeof...(T)>>>;
  static_assert(std::is_floating_point_v<Number>, "convert makes floating-point vectors only");
  if constexpr (compiles<void, TraitsResult, To>) {
    To to{};
    VectorTraits<To>::set(to, cast<Number>(component)...);
    return to;
  } else {
    return To{cast<Number>(component)...};
  }
}

}  // namespace detail

/// Copies three components from one vector type to another, casting each. Either may be yours.
template <class To, class From> constexpr To convert(const From& from) {
  static_assert(!(detail::is_any_of<To, EnginePoint, LocalPoint> && !std::is_same_v<To, From> &&
                  detail::is_any_of<From, EnginePoint, LocalPoint, Cell>),
                "convert does not change spaces: go through a WorldPoint and the Origin");
  if constexpr (detail::require_vector<const From, 3>() && detail::require_vector<To, 3>()) {
    const auto [x, y, z] = detail::components(from, detail::Count<3>(), detail::Rank<6>());
    return detail::make<To>(x, y, z);
  } else {
    // This never runs. It keeps the compiler from adding a second error to require_vector's.
    return convert<To>(from);
  }
}

}  // namespace floating_origin
