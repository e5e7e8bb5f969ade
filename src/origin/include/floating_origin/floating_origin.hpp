// floating_origin: float precision at any distance from zero.
// C++17, standard library only, no exceptions and no RTTI. MIT licence, the Endless Aisle authors.
//
// Keep the camera near zero. When it strays, subtract one vector from it and from everything else,
// and add that vector to an origin that is held in integers. Nothing relative changes.
//
//   Origin<> origin(start);                        // start is a WorldPoint<>
//   EnginePoint camera = origin.to_engine(start);
//   const Policy policy;
//
//   // Each frame, after all movement and between physics steps:
//   if (const auto shift = policy.shift_for(camera)) {
//     origin.advance(*shift);
//     shift->apply(camera);
//     shift->apply(particles);                     // a range of points, of your own type too
//     shifted.fire(*shift);                        // a ShiftEvent tells everyone else
//   }
//
// Points of different spaces are different types, so mixing them does not compile:
//
//   WorldPoint   absolute: an int64 cell and a float offset per axis   saves, the wire, identity
//   EnginePoint  three floats, relative to the Origin                  rendering, physics, sound
//   LocalPoint   three floats, relative to the corner of a cell        meshes, generated content
//
// There are three ways to compute:
//
//   Code you do not control    origin.to_world(simulate(origin.to_engine(p)))
//   A run of small moves       LocalPoint l = p.offset(); l += a; l += b; p = {p.cell(), l};
//   Across many cells          b - a, p + delta, distance(a, b), lerp(a, b, t)
//
// A unit is whatever yours is, and any axis may be up. convert<To>(from) crosses to and from your
// own vector type. No number causes undefined behaviour: a WorldPoint stops at the edge of its
// range, and a NaN moves it nowhere. Do not compile with fast-math, which assumes NaN away.
//
// Optional headers: text.hpp (exact decimals), wire.hpp (bytes), audit.hpp (finds what you forgot).

#pragma once

#include <algorithm>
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

namespace floating_origin {

static_assert(std::numeric_limits<float>::is_iec559 && std::numeric_limits<double>::is_iec559,
              "floating_origin needs IEEE 754 arithmetic");

// ---- Displacements and float points ------------------------------------------------------------

enum class Axis { x, y, z };

/// A short displacement. It is the same in every space, and never shifts.
struct Offset {
  float x = 0, y = 0, z = 0;
};

/// A long displacement, such as the one between two world points.
struct Delta {
  double x = 0, y = 0, z = 0;
};

/// A position relative to the current Origin. Every stored one must follow every Shift.
struct EnginePoint {
  float x = 0, y = 0, z = 0;
};

/// A position relative to the lowest corner of a cell. It never shifts.
struct LocalPoint {
  float x = 0, y = 0, z = 0;
};

/// The coordinates of one cube of the world's grid.
struct Cell {
  std::int64_t x = 0, y = 0, z = 0;
};

/// World points have cells within ±max_cell, so that the difference of any two fits an int64.
inline constexpr std::int64_t max_cell = (std::int64_t{1} << 62) - 1;

namespace detail {

template <class T, class... Options>
inline constexpr bool is_any_of = (std::is_same_v<T, Options> || ...);

template <class T>
using IfPoint = std::enable_if_t<is_any_of<T, EnginePoint, LocalPoint>, int>;
template <class T>
using IfDisplacement = std::enable_if_t<is_any_of<T, Offset, Delta>, int>;
template <class T>
using IfTriple = std::enable_if_t<is_any_of<T, Offset, Delta, EnginePoint, LocalPoint, Cell>, int>;

template <class T>
constexpr auto& on_axis(T& v, Axis axis) {
  return axis == Axis::x ? v.x : axis == Axis::y ? v.y : v.z;
}

inline constexpr Axis axes[] = {Axis::x, Axis::y, Axis::z};

/// g++ 12's vectoriser wrongly deletes a narrowing to float that is followed at once by a widening,
/// and the rounding with it. Adding zero between the two keeps them apart.
template <class To, class From>
constexpr To cast(From value) {
  if constexpr (sizeof(To) > sizeof(From)) value += 0;
  return static_cast<To>(value);
}

}  // namespace detail

template <class T, detail::IfTriple<T> = 0>
constexpr bool operator==(const T& a, const T& b) {
  return a.x == b.x && a.y == b.y && a.z == b.z;
}
template <class T, detail::IfTriple<T> = 0>
constexpr bool operator!=(const T& a, const T& b) {
  return !(a == b);
}

template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator+(D a, D b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator-(D a, D b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator-(D a) {
  return {-a.x, -a.y, -a.z};
}
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator*(D a, decltype(D::x) scale) {
  return {a.x * scale, a.y * scale, a.z * scale};
}
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator*(decltype(D::x) scale, D a) {
  return a * scale;
}

template <class P, detail::IfPoint<P> = 0>
constexpr Offset operator-(P a, P b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
template <class P, detail::IfPoint<P> = 0>
constexpr P operator+(P point, Offset by) {
  return {point.x + by.x, point.y + by.y, point.z + by.z};
}
template <class P, detail::IfPoint<P> = 0>
constexpr P operator-(P point, Offset by) {
  return {point.x - by.x, point.y - by.y, point.z - by.z};
}

/// Whatever a displacement can be added to, it can be added to in place.
template <class T, class D, detail::IfDisplacement<D> = 0>
constexpr auto operator+=(T& value, D by) -> decltype(value = value + by) {
  return value = value + by;
}
template <class T, class D, detail::IfDisplacement<D> = 0>
constexpr auto operator-=(T& value, D by) -> decltype(value = value - by) {
  return value = value - by;
}

inline double length(Delta d) {
  return std::sqrt(d.x * d.x + d.y * d.y + d.z * d.z);
}
/// Squares in double, since a float's square overflows from 2e19 on.
inline float length(Offset d) {
  using detail::cast;
  return cast<float>(length(Delta{cast<double>(d.x), cast<double>(d.y), cast<double>(d.z)}));
}

template <class P, detail::IfPoint<P> = 0>
float distance(P a, P b) {
  return length(b - a);
}

/// Exactly a at t = 0 and exactly b at t = 1; extrapolates beyond them.
template <class P, detail::IfPoint<P> = 0>
constexpr P lerp(P a, P b, float t) {
  return t < 0.5f ? a + (b - a) * t : b - (b - a) * (1 - t);
}

// ---- Your own vector type ----------------------------------------------------------------------

namespace detail {

template <class V>
constexpr auto parts(V& v) -> decltype(std::tie(v.x, v.y, v.z)) {
  return std::tie(v.x, v.y, v.z);
}
template <class V>
constexpr auto parts(V& v) -> decltype(std::tie(v.X, v.Y, v.Z)) {
  return std::tie(v.X, v.Y, v.Z);
}
template <class V>
constexpr auto parts(V& v) -> decltype(std::make_tuple(v.x(), v.y(), v.z())) {
  return std::make_tuple(v.x(), v.y(), v.z());
}

/// A reference to V's number type where V has members, the bare type where it has accessors.
template <class V>
using Part = std::tuple_element_t<0, decltype(detail::parts(std::declval<V&>()))>;

template <class V, class = void>
inline constexpr bool is_vector = false;
template <class V>
inline constexpr bool is_vector<V, std::void_t<Part<V>>> = true;

}  // namespace detail

/// Copies three components, casting each. Either type may be yours, with members x, y, z or
/// X, Y, Z, or accessors x(), y(), z(); To must be constructible as To{x, y, z}.
template <class To, class From>
constexpr To convert(const From& from) {
  static_assert(
      !(detail::is_any_of<To, EnginePoint, LocalPoint> &&
        detail::is_any_of<From, EnginePoint, LocalPoint, Cell> && !std::is_same_v<To, From>),
      "convert does not change spaces: go through a WorldPoint and the Origin");
  using Number = std::decay_t<detail::Part<To>>;
  static_assert(std::is_floating_point_v<Number>, "convert makes floating-point vectors only");
  const auto [x, y, z] = detail::parts(from);
  return To{detail::cast<Number>(x), detail::cast<Number>(y), detail::cast<Number>(z)};
}

// ---- World space -------------------------------------------------------------------------------

namespace detail {

/// One axis of a world point.
struct Coordinate {
  std::int64_t cell = 0;
  float offset = 0;
};

/// Moves a normalised coordinate by any double, and normalises it again.
template <int CellSize>
Coordinate moved(Coordinate from, double by) {
  constexpr auto size = static_cast<float>(CellSize);
  constexpr Coordinate lowest{-max_cell, 0};
  constexpr Coordinate highest{max_cell, size * (1 - 0x1p-24f)};
  if (std::isnan(by)) return from;
  if (std::abs(by) >= 0x1p63 * size) return by < 0 ? lowest : highest;

  // Whole cells come off first, which is exact, so that the sum only ever sees small numbers.
  auto cells = static_cast<std::int64_t>(by / size);
  double sum = from.offset + (by - static_cast<double>(cells) * size);
  if (sum < 0) {
    sum += size;
    --cells;
  } else if (sum >= size) {
    sum -= size;
    ++cells;
  }
  auto offset = static_cast<float>(sum);
  if (offset == size) {  // Just below a border, narrowing rounds up to the border itself.
    offset = 0;
    ++cells;
  }
  if (cells > max_cell - from.cell) return highest;
  if (cells < -max_cell - from.cell) return lowest;
  return {from.cell + cells, offset};
}

}  // namespace detail

/// An absolute position: per axis, a cell within ±max_cell and an offset in [0, CellSize).
/// Its steps are at most CellSize / 2^24 everywhere. Any result beyond the range stops at the
/// edge, infinities included, and a NaN component counts as zero.
template <int CellSize = 32>
class WorldPoint {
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

  static WorldPoint from_doubles(double x, double y, double z) {
    return WorldPoint() + Delta{x, y, z};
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
  friend WorldPoint operator-(const WorldPoint& point, Delta by) { return point + -by; }
  friend WorldPoint operator+(const WorldPoint& point, Offset by) {
    return point + convert<Delta>(by);
  }
  friend WorldPoint operator-(const WorldPoint& point, Offset by) { return point + -by; }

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
    const detail::Coordinate result = detail::moved<CellSize>({cell, offset}, by);
    cell = result.cell;
    offset = result.offset;
  }

  static double span(std::int64_t cells, double to, double from) {
    return static_cast<double>(cells) * CellSize + (to - from);
  }

  Cell cell_;
  LocalPoint offset_;
};

namespace detail {

template <int CellSize>
Coordinate coordinate_of(const WorldPoint<CellSize>& point, Axis axis) {
  const Cell cell = point.cell();
  const LocalPoint offset = point.offset();
  return {on_axis(cell, axis), on_axis(offset, axis)};
}

}  // namespace detail

template <int CellSize>
double distance(const WorldPoint<CellSize>& a, const WorldPoint<CellSize>& b) {
  return length(b - a);
}

/// Exactly a at t = 0 and exactly b at t = 1, however far apart they are; extrapolates beyond.
template <int CellSize>
WorldPoint<CellSize> lerp(const WorldPoint<CellSize>& a, const WorldPoint<CellSize>& b, double t) {
  return t > 0.5 ? b - (b - a) * (1 - t) : a + (b - a) * t;
}

/// The locality test, on cells alone. False: the points are more than `reach` units apart.
/// True: they are less than `reach` plus two cells apart on every axis.
template <int CellSize>
constexpr bool may_be_within(const WorldPoint<CellSize>& a, const WorldPoint<CellSize>& b,
                             std::int64_t reach) {
  if (reach < 0) return false;
  const std::int64_t cells = reach / CellSize + (reach % CellSize != 0 ? 1 : 0);
  const auto close = [cells](std::int64_t apart) { return -cells <= apart && apart <= cells; };
  return close(a.cell().x - b.cell().x) && close(a.cell().y - b.cell().y) &&
         close(a.cell().z - b.cell().z);
}

// ---- Shifting ----------------------------------------------------------------------------------

/// One move of the origin. It is a whole number of units on each axis, so the origin and every
/// point on whole units stay exact through any number of shifts.
class Shift {
 public:
  constexpr Shift() = default;

  /// Rounds to whole units. A component that is NaN or infinite becomes zero.
  explicit Shift(Offset by) : offset_{whole(by.x), whole(by.y), whole(by.z)} {}

  /// What is added to the origin and subtracted from every engine point.
  constexpr Offset offset() const { return offset_; }

  /// Shifts an EnginePoint, a vector of your own that is in engine space, or a range of either.
  template <class Target>
  void apply(Target&& target) const {
    using Type = std::remove_reference_t<Target>;
    if constexpr (detail::is_vector<Type>) {
      static_assert(std::is_lvalue_reference_v<Target>, "shifting a temporary has no effect");
      apply_to_point(target);
    } else {
      apply(std::begin(target), std::end(target));
    }
  }

  template <class Iterator>
  void apply(Iterator first, Iterator last) const {
    const Shift copy = *this;  // A local cannot alias the points, so the loop can be vectorised.
    for (; first != last; ++first) copy.apply(*first);
  }

 private:
  // Adding zero turns -0 into 0.
  static float whole(float value) { return std::isfinite(value) ? std::round(value) + 0.0f : 0; }

  template <class Point>
  void apply_to_point(Point& point) const {
    static_assert(!detail::is_any_of<Point, LocalPoint, Offset, Delta, Cell>,
                  "only positions in engine space shift");
    auto [x, y, z] = detail::parts(point);
    x -= offset_.x;
    y -= offset_.y;
    z -= offset_.z;
    if constexpr (!std::is_reference_v<detail::Part<Point>>) point = Point{x, y, z};
  }

  Offset offset_;
};

/// Where engine zero is in the world, always on whole units. The only bridge between the spaces.
template <int CellSize = 32>
class Origin {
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
    if (!std::isfinite(length(convert<Delta>(camera)))) return std::nullopt;
    const Offset at = camera - EnginePoint{};
    const Shift shift(shape == Shape::ring        ? ring(at)
                      : shape == Shape::sphere    ? sphere(at)
                      : shape == Shape::axis_step ? axis_step(at)
                                                  : forward(at));
    if (shift.offset() == Offset{}) return std::nullopt;
    return shift;
  }

  /// The distance left to the shape's boundary, negative beyond it. Ignored axes do not count.
  float margin(EnginePoint camera) const {
    return static_cast<float>(threshold - extent(camera - EnginePoint{}));
  }

 private:
  Offset ring(Offset at) const {
    Offset by = extent(at) > threshold ? at : Offset{};
    detail::on_axis(by, up) = ignored(detail::on_axis(at, up));
    return by;
  }

  Offset sphere(Offset at) const { return extent(at) > threshold ? at : Offset{}; }

  Offset axis_step(Offset at) const {
    const Offset steps{whole_steps(at.x), whole_steps(at.y), whole_steps(at.z)};
    return extent(at) >= threshold ? steps : Offset{};
  }

  Offset forward(Offset at) const {
    Offset by{ignored(at.x), ignored(at.y), ignored(at.z)};
    detail::on_axis(by, ahead) = extent(at) >= threshold ? detail::on_axis(at, ahead) : 0;
    return by;
  }

  /// How far out the camera is, by the shape's own measure.
  double extent(Offset at) const {
    Delta out{std::abs(at.x), std::abs(at.y), std::abs(at.z)};
    if (shape == Shape::forward) return detail::on_axis(out, ahead);
    if (shape == Shape::axis_step) return std::max({out.x, out.y, out.z});
    if (shape == Shape::ring) detail::on_axis(out, up) = 0;
    return length(out);
  }

  float ignored(float at) const { return std::abs(at) >= ignored_axis_limit ? at : 0; }

  float whole_steps(float at) const {
    return at - std::fmod(at, std::max(1.0f, std::floor(threshold)));
  }
};

// ---- Telling everyone else ---------------------------------------------------------------------

namespace detail {

using Listener = std::function<void(const Shift&)>;
/// A subscription owns the slot, and a running call shares only the listener inside it. So the
/// slot expires at once, while a listener that ends its own subscription can still finish.
using Slot = std::shared_ptr<Listener>;

}  // namespace detail

/// Keeps a listener subscribed until it is destroyed or assigned to. It may outlive the event.
class Subscription {
 public:
  Subscription() = default;
  Subscription(Subscription&&) noexcept = default;
  Subscription& operator=(Subscription&&) noexcept = default;

 private:
  friend class ShiftEvent;
  std::shared_ptr<detail::Slot> slot_;
};

/// Calls its listeners in the order in which they subscribed. During the event, a subscription
/// that ends is not called again, and a new one first hears the next shift. Use from one thread.
class ShiftEvent {
 public:
  ShiftEvent() = default;
  ShiftEvent(ShiftEvent&&) noexcept = default;
  ShiftEvent& operator=(ShiftEvent&&) noexcept = default;

  [[nodiscard]] Subscription subscribe(std::function<void(const Shift&)> listener) {
    Subscription subscription;
    if (!listener) return subscription;
    subscription.slot_ =
        std::make_shared<detail::Slot>(std::make_shared<detail::Listener>(std::move(listener)));
    // A list that is being fired is left alone. A full one is copied without its ended slots.
    if (slots_.use_count() != 1 || slots_->size() == slots_->capacity()) slots_ = live_slots();
    slots_->push_back(subscription.slot_);
    return subscription;
  }

  /// Never allocates.
  void fire(const Shift& shift) const {
    const std::shared_ptr<const Slots> slots = slots_;
    if (!slots) return;
    for (const auto& slot : *slots) {
      if (slot.expired()) continue;
      const detail::Slot listener = *slot.lock();
      (*listener)(shift);
    }
  }

 private:
  using Slots = std::vector<std::weak_ptr<detail::Slot>>;

  std::shared_ptr<Slots> live_slots() const {
    auto live = std::make_shared<Slots>();
    if (!slots_) return live;
    std::copy_if(slots_->begin(), slots_->end(), std::back_inserter(*live),
                 [](const auto& slot) { return !slot.expired(); });
    live->reserve(2 * live->size());
    return live;
  }

  std::shared_ptr<Slots> slots_;
};

// ---- Hashing -----------------------------------------------------------------------------------

namespace detail {

/// Folds a word into a hash so that every bit of it reaches the low bits, which tables use.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t word) {
  hash ^= word;
  for (int round = 0; round < 2; ++round) hash = (hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 32);
}

constexpr std::uint64_t hash_of(Cell cell) {
  std::uint64_t hash = 1;
  for (const auto part : {cell.x, cell.y, cell.z}) {
    hash = mix(hash, static_cast<std::uint64_t>(part));
  }
  return hash;
}

inline std::uint32_t bits_of(float value) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return bits;
}

}  // namespace detail
}  // namespace floating_origin

/// For hash tables. The values may change between versions: do not store them or seed from them.
template <>
struct std::hash<floating_origin::Cell> {
  std::size_t operator()(const floating_origin::Cell& cell) const noexcept {
    return static_cast<std::size_t>(floating_origin::detail::hash_of(cell));
  }
};

template <int CellSize>
struct std::hash<floating_origin::WorldPoint<CellSize>> {
  std::size_t operator()(const floating_origin::WorldPoint<CellSize>& point) const noexcept {
    namespace detail = floating_origin::detail;
    std::uint64_t result = detail::hash_of(point.cell());
    for (const float part : {point.offset().x, point.offset().y, point.offset().z}) {
      result = detail::mix(result, detail::bits_of(part));
    }
    return static_cast<std::size_t>(result);
  }
};
