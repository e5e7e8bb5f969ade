// floating_origin: float precision at any distance from zero.
// C++17, standard library only, no exceptions and no RTTI. MIT licence, the Endless Aisle authors.
//
// Keep the camera near zero. When it strays, subtract one vector from it and from everything else,
// and add that vector to an origin that is held in integers. Nothing relative changes.
//
//   Origin<> origin(start);                        // start is a WorldPoint<>
//   EnginePoint camera = origin.to_engine(start);
//   // Each frame, after all movement and between physics steps:
//   if (const auto shift = Policy().shift_for(camera)) {
//     origin.advance(*shift);
//     shift->apply(camera);                        // a point or a range, of your own type too
//     shifted.fire(*shift);                        // a ShiftEvent tells everyone else
//   }
//
// Below: the spaces; Shift, Origin and Policy; the event; WorldPoint; arithmetic; your own vectors.
// A unit is whatever yours is, and any axis may be up. No number causes undefined behaviour.
// Beside this header, all optional: audit, cells, moving_origin, plane, regions, text and wire.

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#define FLOATING_ORIGIN_VERSION 10100  // major * 10000 + minor * 100 + patch

namespace floating_origin {

// ---- The spaces, each a type of its own so that mixing them does not compile -------------------

enum class Axis { x, y, z };

// clang-format off
struct EnginePoint { float x = 0, y = 0, z = 0; };  ///< From the Origin: follows every Shift.
struct LocalPoint { float x = 0, y = 0, z = 0; };   ///< From a cell's lowest corner: never shifts.
struct Offset { float x = 0, y = 0, z = 0; };       ///< A short displacement, in any space.
struct Delta { double x = 0, y = 0, z = 0; };       ///< A long one, as between world points.
struct Cell { std::int64_t x = 0, y = 0, z = 0; };  ///< One cube of the world's grid.
// clang-format on

/// An absolute position, for saves, the network and identity: a Cell and a LocalPoint.
template <int CellSize = 32> class WorldPoint;

/// Copies three components, casting each. Either type may be yours: see VectorTraits.
template <class To, class From> constexpr To convert(const From& from);

namespace detail {

template <class T> constexpr auto& on_axis(T& v, Axis axis) {
  return axis == Axis::x ? v.x : axis == Axis::y ? v.y : v.z;
}

inline bool is_finite(float value);
inline bool is_nan(double value);
inline float whole(float value);
template <class Own, std::size_t N, class Target, class By> void subtract(Target&& target, By by);
template <class Range, class = void> inline constexpr bool is_temporary_copy = false;

}  // namespace detail

// ---- Shift, Origin and Policy: the technique ---------------------------------------------------

/// One move of the origin. It is a whole number of units on each axis, so the origin and every
/// point on whole units stay exact through any number of shifts.
class Shift {
 public:
  constexpr Shift() = default;
  /// Rounds to whole units. A component that is NaN or infinite becomes zero.
  explicit Shift(Offset by)
      : offset_{detail::whole(by.x), detail::whole(by.y), detail::whole(by.z)} {}

  /// What is added to the origin and subtracted from every engine point.
  constexpr Offset offset() const { return offset_; }

  /// Shifts an EnginePoint, a vector of your own that is in engine space, or a range of either.
  template <class Target, std::enable_if_t<!detail::is_temporary_copy<Target>, int> = 0>
  void apply(Target&& target) const {
    detail::subtract<EnginePoint, 3>(std::forward<Target>(target), offset_);
  }
  template <class Copy, std::enable_if_t<detail::is_temporary_copy<Copy>, int> = 0>
  [[deprecated("this shifts a temporary copy, and not your points")]] void apply(Copy&& c) const {
    apply(std::begin(c), std::end(c));
  }
  template <class Iterator> void apply(Iterator first, Iterator last) const {
    for (const Shift copy = *this; first != last; ++first) copy.apply(*first);
  }

 private:
  Offset offset_;
};

/// Where engine zero is in the world, always on whole units. The only bridge between the spaces.
template <int CellSize = 32> class Origin {
 public:
  constexpr Origin() = default;
  /// Seats the origin on the whole units nearest to a point, on all three axes.
  explicit Origin(const WorldPoint<CellSize>& nearby) {
    const LocalPoint at = nearby.offset();
    seat({nearby.cell(), {std::round(at.x), std::round(at.y), std::round(at.z)}});
  }

  constexpr WorldPoint<CellSize> position() const { return position_; }

  /// Subtracts in integers and doubles, and narrows last. Any distance is allowed.
  EnginePoint to_engine(const WorldPoint<CellSize>& point) const {
    return convert<EnginePoint>(point - position_);
  }
  /// Sums in double, splits off the cell and narrows once. Any distance is allowed.
  WorldPoint<CellSize> to_world(EnginePoint point) const {
    return position_ + convert<Delta>(point);
  }

  /// Exact, except that the origin stops at the last whole unit of the world.
  void advance(Shift shift) { seat(position_ + shift.offset()); }

 private:
  // Only a point that was stopped at the upper edge has a fraction to drop.
  void seat(const WorldPoint<CellSize>& point) {
    const LocalPoint at = point.offset();
    position_ = {point.cell(), {std::floor(at.x), std::floor(at.y), std::floor(at.z)}};
  }

  WorldPoint<CellSize> position_;
};

/// When to shift, and by how much. Every shape brings the camera back near zero in one shift,
/// however far it went, so hovering on a boundary cannot shift back and forth.
struct Policy {
  enum class Shape {
    ring,       ///< Past the threshold, ignoring `up`: shifts to the camera on the other two axes.
    sphere,     ///< Past the threshold in 3D: shifts to the camera.
    axis_step,  ///< At the threshold on any axis: shifts by multiples of it, rounded down to units.
    forward,    ///< At the threshold along `ahead`: shifts to the camera on that axis.
  };

  Shape shape = Shape::ring;
  float threshold = 300;
  Axis up = Axis::y;
  Axis ahead = Axis::z;
  /// An axis that the shape ignores still shifts at this size, so that none grows without bound.
  float ignored_axis_limit = 4096;

  /// The shift that is due, if any. It is never zero; a camera that is not finite gets none.
  std::optional<Shift> shift_for(EnginePoint camera) const {
    const auto at = convert<Offset>(camera);
    if (!detail::is_finite(at.x) || !detail::is_finite(at.y) || !detail::is_finite(at.z)) return {};
    const Offset by = shape == Shape::ring        ? ring(at)
                      : shape == Shape::sphere    ? sphere(at)
                      : shape == Shape::axis_step ? axis_step(at)
                                                  : forward(at);
    if (std::abs(by.x) < 0.5f && std::abs(by.y) < 0.5f && std::abs(by.z) < 0.5f) return {};
    return Shift(by);
  }

  /// The distance left to the shape's boundary, negative beyond it. Ignored axes do not count.
  float margin(EnginePoint camera) const {
    return static_cast<float>(threshold - extent(convert<Offset>(camera)));
  }

 private:
  Offset ring(Offset at) const {
    Offset by = is_past(at) ? at : Offset{};
    detail::on_axis(by, up) = ignored(detail::on_axis(at, up));
    return by;
  }
  Offset sphere(Offset at) const { return is_past(at) ? at : Offset{}; }
  Offset axis_step(Offset at) const {
    return reaches(extent(at), threshold) ? Offset{step(at.x), step(at.y), step(at.z)} : Offset{};
  }
  Offset forward(Offset at) const {
    Offset by{ignored(at.x), ignored(at.y), ignored(at.z)};
    detail::on_axis(by, ahead) = reaches(extent(at), threshold) ? detail::on_axis(at, ahead) : 0;
    return by;
  }

  /// How far out the camera is, by the shape's own measure.
  double extent(Offset at) const {
    Delta out{std::abs(at.x), std::abs(at.y), std::abs(at.z)};
    if (shape == Shape::forward) return detail::on_axis(out, ahead);
    if (shape == Shape::axis_step) return (std::max)({out.x, out.y, out.z});
    if (shape == Shape::ring) detail::on_axis(out, up) = 0;
    return std::sqrt(out.x * out.x + out.y * out.y + out.z * out.z);
  }

  static bool reaches(double size, float limit) { return !detail::is_nan(limit) && size >= limit; }
  bool is_past(Offset at) const { return !detail::is_nan(threshold) && extent(at) > threshold; }
  float ignored(float at) const { return reaches(std::abs(at), ignored_axis_limit) ? at : 0; }
  float step(float at) const { return at - std::fmod(at, (std::max)(1.f, std::floor(threshold))); }
};

// ---- Telling everyone else ---------------------------------------------------------------------

/// Keeps a listener subscribed until it is destroyed or assigned to. It may outlive the event.
class Subscription {
 public:
  Subscription() = default;
  Subscription(Subscription&&) noexcept = default;
  Subscription& operator=(Subscription&&) noexcept = default;

 private:
  template <class Message> friend class OrderedEvent;
  std::shared_ptr<void> slot_;
};

/// Calls its listeners in the order in which they subscribed. During the event, a subscription
/// that ends is not called again, and a new one first hears the next message. Use from one thread.
template <class Message> class OrderedEvent {
 public:
  OrderedEvent() = default;
  OrderedEvent(OrderedEvent&&) noexcept = default;
  OrderedEvent& operator=(OrderedEvent&&) noexcept = default;

  [[nodiscard]] Subscription subscribe(std::function<void(const Message&)> listener) {
    Subscription subscription;
    if (!listener) return subscription;
    if (!state_) state_ = std::make_shared<State>();
    if (auto& slots = state_->slots; !state_->latest && slots.size() == slots.capacity()) {
      const auto ended = [](const auto& slot) { return slot.expired(); };
      slots.erase(std::remove_if(slots.begin(), slots.end(), ended), slots.end());
      slots.reserve(2 * slots.size());
    }
    const auto slot = std::make_shared<Slot>(std::make_shared<Listener>(std::move(listener)));
    state_->slots.push_back(slot);
    subscription.slot_ = slot;
    return subscription;
  }

  /// Never allocates. Called from a listener, it first finishes delivering the earlier messages.
  void fire(const Message& message) const {
    if (!state_) return;
    Delivery delivery{state_, message, state_->latest, state_->slots.size()};
    state_->latest = &delivery;
    delivery.finish();
  }

 private:
  using Listener = std::function<void(const Message&)>;
  /// A subscription owns the slot, and a running call shares only the listener inside it. So the
  /// slot expires at once, while a listener that ends its own subscription can still finish.
  using Slot = std::shared_ptr<Listener>;
  struct Delivery;
  struct State {
    std::vector<std::weak_ptr<Slot>> slots;
    Delivery* latest = nullptr;
  };
  struct Delivery {
    std::shared_ptr<State> state;  // A listener may destroy the event.
    Message message;
    Delivery* earlier;
    std::size_t end, next = 0;

    ~Delivery() { state->latest = earlier; }
    void finish() {
      if (earlier) earlier->finish();
      while (next < end) {
        const std::weak_ptr<Slot>& slot = state->slots[next++];
        if (const Slot listener = slot.expired() ? nullptr : *slot.lock()) (*listener)(message);
      }
    }
  };

  std::shared_ptr<State> state_;
};

class ShiftEvent : public OrderedEvent<Shift> {};

// ---- Arithmetic of displacements and float points ----------------------------------------------

namespace detail {

template <class T, class... Options>
inline constexpr bool is_any_of = (std::is_same_v<T, Options> || ...);
template <class T>
inline constexpr bool is_triple = is_any_of<T, Offset, Delta, EnginePoint, LocalPoint, Cell>;
template <class T> using IfTriple = std::enable_if_t<is_triple<T>, int>;
template <class T> using IfPoint = std::enable_if_t<is_any_of<T, EnginePoint, LocalPoint>, int>;
template <class T> using IfDisplacement = std::enable_if_t<is_any_of<T, Offset, Delta>, int>;

static_assert(std::numeric_limits<float>::is_iec559 && std::numeric_limits<double>::is_iec559);

// Fast-math reorders sums and assumes NaN away. It cannot see through a volatile, or read bits.
template <class T> T opaque(T value) {
  const volatile T copy = value;
  return copy;
}
template <class Bits = std::uint32_t, class T> Bits bits_of(T value) {
  Bits bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return bits;
}
inline bool is_finite(float value) { return bits_of(opaque(value)) << 1 < 0xffU << 24; }
inline bool is_nan(double v) { return bits_of<std::uint64_t>(opaque(v)) << 1 > 0x7ffULL << 53; }
inline float whole(float value) { return is_finite(value) ? std::round(value) + opaque(0.0f) : 0; }

/// Folds words into a hash so that every bit of them reaches the low bits, which tables use.
template <class Word> constexpr std::uint64_t mix(std::uint64_t hash, Word a, Word b, Word c) {
  for (const Word word : {a, b, c}) {
    hash ^= static_cast<std::uint64_t>(word);
    for (int round = 0; round < 2; ++round) hash = (hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  return hash;
}

}  // namespace detail

// clang-format off
template <class T, detail::IfTriple<T> = 0>
constexpr bool operator==(const T& a, const T& b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
template <class T, detail::IfTriple<T> = 0>
constexpr bool operator!=(const T& a, const T& b) { return !(a == b); }

template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator+(D a, D b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator-(D a, D b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator-(D a) { return {-a.x, -a.y, -a.z}; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator*(D a, decltype(D::x) by) { return {a.x * by, a.y * by, a.z * by}; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator*(decltype(D::x) by, D a) { return a * by; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator/(D a, decltype(D::x) by) { return {a.x / by, a.y / by, a.z / by}; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D& operator*=(D& a, decltype(D::x) by) { return a = a * by; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D& operator/=(D& a, decltype(D::x) by) { return a = a / by; }

template <class P, detail::IfPoint<P> = 0>
constexpr Offset operator-(P a, P b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
template <class P, detail::IfPoint<P> = 0>
constexpr P operator+(P p, Offset by) { return {p.x + by.x, p.y + by.y, p.z + by.z}; }
template <class P, detail::IfPoint<P> = 0>
constexpr P operator-(P p, Offset by) { return {p.x - by.x, p.y - by.y, p.z - by.z}; }

/// Whatever a displacement can be added to, it can be added to in place.
template <class T, class D, detail::IfDisplacement<D> = 0>
constexpr auto operator+=(T& a, D by) -> decltype(a = a + by) { return a = a + by; }
template <class T, class D, detail::IfDisplacement<D> = 0>
constexpr auto operator-=(T& a, D by) -> decltype(a = a - by) { return a = a - by; }

inline double length(Delta d) { return std::sqrt(d.x * d.x + d.y * d.y + d.z * d.z); }
/// Squares in double, since a float's square overflows from 2e19 on.
inline float length(Offset d) { return static_cast<float>(length(convert<Delta>(d))); }
template <class P, detail::IfPoint<P> = 0> float distance(P a, P b) { return length(b - a); }
/// Exactly a at t = 0 and exactly b at t = 1; extrapolates beyond them.
template <class P, detail::IfPoint<P> = 0>
constexpr P lerp(P a, P b, float t) { return t < 0.5f ? a + (b - a) * t : b - (b - a) * (1 - t); }
// clang-format on

// ---- World space -------------------------------------------------------------------------------

/// World points have cells within ±max_cell, so that the difference of any two fits an int64.
inline constexpr std::int64_t max_cell = (std::int64_t{1} << 62) - 1;

/// Per axis, a cell within ±max_cell and an offset in [0, CellSize), so its steps are at most
/// CellSize / 2^24. A result beyond the range stops at the edge, and a NaN counts as zero.
template <int CellSize> class WorldPoint {
  static_assert(CellSize >= 1 && CellSize <= (1 << 24) && (CellSize & (CellSize - 1)) == 0,
                "the cell size must be a power of two from 1 to 2^24");

 public:
  static constexpr int cell_size = CellSize;

  constexpr WorldPoint() = default;
  /// The offset may be negative or span many cells. A cell beyond ±max_cell counts as ±max_cell.
  WorldPoint(Cell cell, LocalPoint offset = {})
      : cell_{std::clamp(cell.x, -max_cell, max_cell), std::clamp(cell.y, -max_cell, max_cell),
              std::clamp(cell.z, -max_cell, max_cell)} {
    *this = *this + convert<Delta>(offset);
  }
  template <class Int, std::enable_if_t<std::is_same_v<Int, int>, int> = 0>
  [[deprecated("these count cells: write Cell{...} or from_doubles")]] WorldPoint(const Int (&n)[3])
      : cell_{n[0], n[1], n[2]} {}

  static WorldPoint from_doubles(double x, double y, double z) {
    return WorldPoint() + Delta{x, y, z};
  }
  template <class Vector> static WorldPoint from_doubles(const Vector& position) {
    static_assert(!detail::is_any_of<Vector, EnginePoint, LocalPoint, Cell>, "not in world space");
    return WorldPoint() + convert<Delta>(position);
  }
  /// The displacement from world zero. Far out, doubles are much coarser than the point itself.
  Delta to_doubles() const { return *this - WorldPoint(); }

  constexpr Cell cell() const { return cell_; }
  constexpr LocalPoint offset() const { return offset_; }

  friend WorldPoint operator+(WorldPoint point, Delta by) {
    move_axis(point.cell_.x, point.offset_.x, by.x);
    move_axis(point.cell_.y, point.offset_.y, by.y);
    move_axis(point.cell_.z, point.offset_.z, by.z);
    return point;
  }
  friend WorldPoint operator-(const WorldPoint& p, Delta by) { return p + -by; }
  friend WorldPoint operator+(const WorldPoint& p, Offset by) { return p + convert<Delta>(by); }
  friend WorldPoint operator-(const WorldPoint& p, Offset by) { return p + -by; }

  /// Cells are subtracted as integers, so the result does not depend on the distance from zero.
  friend Delta operator-(const WorldPoint& a, const WorldPoint& b) {
    return {span(a.cell_.x - b.cell_.x, a.offset_.x, b.offset_.x),
            span(a.cell_.y - b.cell_.y, a.offset_.y, b.offset_.y),
            span(a.cell_.z - b.cell_.z, a.offset_.z, b.offset_.z)};
  }

  friend bool operator==(const WorldPoint& a, const WorldPoint& b) {
    return a.cell_ == b.cell_ && a.offset_ == b.offset_;
  }
  friend bool operator!=(const WorldPoint& a, const WorldPoint& b) { return !(a == b); }

 private:
  static void move_axis(std::int64_t& cell, float& offset, double by) {
    using detail::opaque;
    constexpr auto size = static_cast<float>(CellSize);
    const auto stop_at_edge = [&] {
      cell = by < 0 ? -max_cell : max_cell;
      offset = by < 0 ? 0 : size * (1 - 0x1p-24f);
    };
    if (detail::is_nan(by)) return;
    if (std::abs(opaque(by)) >= 0x1p63 * size) return stop_at_edge();

    // Whole cells come off first, which is exact, so that the sum only ever sees small numbers.
    auto cells = static_cast<std::int64_t>(by / size);
    const double sum = opaque(offset + opaque(opaque(by) - static_cast<double>(cells) * size));
    const int carry = sum < 0 ? -1 : sum >= size ? 1 : 0;
    offset = std::abs(opaque(static_cast<float>(sum - carry * double{size})));
    cells += offset == size ? carry + 1 : carry;  // Narrowing can round up to the border itself.
    if (offset == size) offset = 0;
    if (cells > max_cell - cell || cells < -max_cell - cell) return stop_at_edge();
    cell += cells;
  }

  static double span(std::int64_t cells, double to, double from) {
    return static_cast<double>(cells) * CellSize + (to - from);
  }

  Cell cell_;
  LocalPoint offset_;
};

template <int CellSize>
double distance(const WorldPoint<CellSize>& a, const WorldPoint<CellSize>& b) {
  return length(b - a);
}

/// Exactly a at t = 0 and exactly b at t = 1, however far apart they are; extrapolates beyond.
template <int CellSize>
WorldPoint<CellSize> lerp(const WorldPoint<CellSize>& a, const WorldPoint<CellSize>& b, double t) {
  if (detail::is_nan(t)) return a;
  return t > 0.5 ? b - (b - a) * (1 - t) : a + (b - a) * t;
}

/// The locality test, on cells alone. False: the points are more than `reach` units apart.
/// True: they are less than `reach` plus two cells apart on every axis.
template <int CellSize>
constexpr bool may_be_within(const WorldPoint<CellSize>& a, const WorldPoint<CellSize>& b,
                             std::int64_t reach) {
  const std::int64_t cells = reach / CellSize + (reach % CellSize != 0 ? 1 : 0);
  const auto close = [cells](std::int64_t apart) { return -cells <= apart && apart <= cells; };
  return reach >= 0 && close(a.cell().x - b.cell().x) && close(a.cell().y - b.cell().y) &&
         close(a.cell().z - b.cell().z);
}

// ---- Your own vector type ----------------------------------------------------------------------

/// convert and apply know arrays, and the spellings in the table below. For any other type,
/// specialise this with two static functions. To make a Mine, convert calls set on Mine{}.
///   std::array<float, 3> get(const Mine& v);       void set(Mine& v, float x, float y, float z);
template <class Vector, class Enable = void> struct VectorTraits {};

namespace detail {

/// Of the overloads that compile, the one of the highest Rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <std::size_t N> struct Count {};

/// A part that can be written is held by reference, and any other by value.
template <class T> using Held = std::conditional_t<std::is_assignable_v<T, T>, T, std::decay_t<T>>;
template <class... T> constexpr auto hold(T&&... part) { return std::tuple<Held<T>...>(part...); }
// The subtraction rules out a method, which MinGW's Microsoft extensions accept without its call.
// clang-format off
#define FLOATING_ORIGIN_SPELLING(rank, first, second, third)                                       \
  template <class V> constexpr auto parts(V& v, Count<3>, Rank<rank>)                              \
      -> decltype(void(v.first - v.second), hold(v.first, v.second, v.third))                      \
      { return hold(v.first, v.second, v.third); }                                                 \
  template <class V> constexpr auto parts(V& v, Count<2>, Rank<rank>)                              \
      -> decltype(void(v.first - v.second), hold(v.first, v.second))                               \
      { return hold(v.first, v.second); }
FLOATING_ORIGIN_SPELLING(5, x, y, z)
FLOATING_ORIGIN_SPELLING(4, X, Y, Z)
FLOATING_ORIGIN_SPELLING(3, x(), y(), z())
FLOATING_ORIGIN_SPELLING(2, GetX(), GetY(), GetZ())
FLOATING_ORIGIN_SPELLING(1, getX(), getY(), getZ())
#undef FLOATING_ORIGIN_SPELLING
// clang-format on

template <class V>
using Custom = decltype(VectorTraits<std::remove_const_t<V>>::get(std::declval<V&>()));
template <class V, std::size_t N, class = std::enable_if_t<std::tuple_size<Custom<V>>::value == N>>
constexpr auto parts(V& v, Count<N>, Rank<6>) {
  return VectorTraits<std::remove_const_t<V>>::get(v);
}
template <class V, std::size_t N, class T = std::decay_t<decltype(std::declval<V&>()[0])>,
          class = std::enable_if_t<std::is_floating_point_v<T> &&
                                   is_any_of<std::remove_const_t<V>, T[N], std::array<T, N>>>>
constexpr auto parts(V& v, Count<N>, Rank<0>) {
  if constexpr (N == 3) return hold(v[0], v[1], v[2]);
  if constexpr (N == 2) return hold(v[0], v[1]);
}

template <class V, class N>
using Part = std::tuple_element_t<0, decltype(detail::parts(std::declval<V&>(), N(), Rank<6>()))>;
template <class V> using Begin = decltype(std::begin(std::declval<V&>()));
template <class Void, template <class...> class Expression, class... T>
inline constexpr bool compiles = false;
template <template <class...> class Expression, class... T>
inline constexpr bool compiles<std::void_t<Expression<T...>>, Expression, T...> = true;

/// Range* rules out references. A const container hands out const points, and a view does not.
template <class Range>
inline constexpr bool is_temporary_copy<Range, std::void_t<Range*, Begin<const Range>>> =
    std::is_const_v<std::remove_reference_t<decltype(*std::declval<Begin<const Range>>())>>;

template <class V, std::size_t N> constexpr bool require_vector() {
  constexpr bool known = compiles<void, Part, V, Count<N>>;
  static_assert(known, "unknown vector: specialise floating_origin::VectorTraits with get and set");
  return known;
}

template <class V, class... T, class = Custom<V>> void store(Rank<3>, V& v, T... part) {
  VectorTraits<V>::set(v, part...);
}
template <class V, class T> auto store(Rank<2>, V& v, T x, T y, T z) -> decltype(void(v.SetZ(z))) {
  v.SetX(x), v.SetY(y), v.SetZ(z);
}
template <class V, class T> auto store(Rank<1>, V& v, T x, T y, T z) -> decltype(void(v.setZ(z))) {
  v.setX(x), v.setY(y), v.setZ(z);
}
template <class V, class... T> void store(Rank<0>, V& v, T... part) {
  constexpr std::size_t size = (sizeof(T) + ...);
  constexpr bool padded = 3 * sizeof(V) == 4 * size && std::alignment_of_v<V> == sizeof(V);
  constexpr bool simd = padded && std::is_trivially_copyable_v<V>;
  static_assert(sizeof(V) <= size || simd, "this would erase other members: write VectorTraits");
  if constexpr (sizeof(V) <= size) v = V{part...};
  if constexpr (simd) {  // The fourth lane is left as it is.
    const V rebuilt{part...};
    std::memcpy(static_cast<void*>(&v), &rebuilt, size);
  }
}

/// Own is the one type of this library that may be the target.
template <class Own, std::size_t N, class Target, class By> void subtract(Target&& target, By by) {
  using V = std::remove_reference_t<Target>;
  constexpr bool is_range = !compiles<void, Part, V, Count<N>> && compiles<void, Begin, V>;
  static_assert(std::is_lvalue_reference_v<Target> || (is_range && !is_temporary_copy<V>),
                "shifting a temporary has no effect");
  static_assert(!is_triple<V> || std::is_same_v<V, Own>, "this type does not take this shift");
  if constexpr (is_range) {
    for (auto&& it : target) detail::subtract<Own, N>(std::forward<decltype(it)>(it), by);
  } else if constexpr (require_vector<V, N>()) {
    auto now = detail::parts(target, Count<N>(), Rank<6>());
    const auto take = [](auto& a, auto b) { a = static_cast<std::decay_t<decltype(a)>>(a - b); };
    take(std::get<0>(now), by.x);
    take(std::get<1>(now), by.y);
    if constexpr (N == 3) take(std::get<2>(now), by.z);
    if constexpr (!std::is_reference_v<Part<V, Count<N>>>) {
      std::apply([&](auto... part) { detail::store(Rank<3>(), target, part...); }, now);
    }
  }
}

/// g++ 12's vectoriser wrongly deletes a narrowing to float that is followed at once by a widening.
/// Adding zero between the two keeps the rounding. Fast-math drops that sum, but not a volatile.
template <class To, class From> constexpr To cast(From value) {
  if constexpr (sizeof(To) > sizeof(From)) value += 0;
#if defined(__FAST_MATH__) && __GNUC__ == 12
  if (sizeof(To) > sizeof(From) && !__builtin_is_constant_evaluated()) value = opaque(value);
#endif
  return static_cast<To>(value);
}

template <class To, class... T> constexpr To make(T... part) {
  using Number = std::decay_t<Part<To, Count<sizeof...(T)>>>;
  static_assert(std::is_floating_point_v<Number>, "convert makes floating-point vectors only");
  if constexpr (compiles<void, Custom, To>) {
    To to{};
    VectorTraits<To>::set(to, cast<Number>(part)...);
    return to;
  } else {
    return To{cast<Number>(part)...};
  }
}

}  // namespace detail

template <class To, class From> constexpr To convert(const From& from) {
  static_assert(!(detail::is_any_of<To, EnginePoint, LocalPoint> && !std::is_same_v<To, From> &&
                  detail::is_any_of<From, EnginePoint, LocalPoint, Cell>),
                "convert does not change spaces: go through a WorldPoint and the Origin");
  if constexpr (detail::require_vector<const From, 3>() && detail::require_vector<To, 3>()) {
    const auto [x, y, z] = detail::parts(from, detail::Count<3>(), detail::Rank<6>());
    return detail::make<To>(x, y, z);
  } else {
    return convert<To>(from);  // Never runs. It saves a second error after require_vector's.
  }
}

}  // namespace floating_origin

/// For hash tables only, since the values may change. To seed from a cell, use cells.hpp.
template <> struct std::hash<floating_origin::Cell> {
  std::size_t operator()(const floating_origin::Cell& cell) const noexcept {
    return static_cast<std::size_t>(floating_origin::detail::mix(1, cell.x, cell.y, cell.z));
  }
};

template <int CellSize> struct std::hash<floating_origin::WorldPoint<CellSize>> {
  std::size_t operator()(const floating_origin::WorldPoint<CellSize>& point) const noexcept {
    using floating_origin::detail::bits_of, floating_origin::detail::mix;
    const auto [x, y, z] = point.offset();
    const std::uint64_t cell = std::hash<floating_origin::Cell>()(point.cell());
    return static_cast<std::size_t>(mix(cell, bits_of(x), bits_of(y), bits_of(z)));
  }
};
