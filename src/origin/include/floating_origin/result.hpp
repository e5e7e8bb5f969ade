// How every call of the library refuses: it changes nothing, and returns the reason in a Result.
//
//   const auto place = decode_exact(bytes);
//   if (!place) return log(describe(place.error()));
//   spawn_at(*place);

#pragma once

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <utility>

namespace floating_origin {

enum class Error {
  none,
  bad_number,
  out_of_range,
  // These come from text.
  too_long,
  not_a_number,
  unknown_unit,
  thousands_separators,
  missing_value,
  unmatched_bracket,
  wrong_count,
  ambiguous,
  decimal_comma,
  // These come from bytes.
  bad_bytes,
  wrong_cell_size,
  out_of_reach,
  // These come from an engine's adapter.
  unfit_world,
  held_by_scenery,
  // These come from frames.
  no_such_frame,
  cycle,
  not_empty,
  fixed_frame,
  // This comes from regions.
  unknown_id,
};

/// Gives the reason in a few lower-case words, to follow a colon in a message.
constexpr const char* describe(Error error) {
  switch (error) {
    case Error::none: return "no error";
    case Error::bad_number: return "a number is NaN, infinite or outside its limits";
    case Error::out_of_range: return "past the edge of the world";
    case Error::too_long: return "longer than 256 characters";
    case Error::not_a_number: return "not a number";
    case Error::unknown_unit: return "unknown unit (use m or km)";
    case Error::thousands_separators: return "could be one number with thousands separators";
    case Error::missing_value: return "a value is missing beside a separator";
    case Error::unmatched_bracket: return "the brackets do not match";
    case Error::wrong_count: return "needs two or three values";
    case Error::ambiguous: return "can be read in more than one way";
    case Error::decimal_comma: return "a comma could be a decimal comma (use a decimal point)";
    case Error::bad_bytes: return "the bytes are damaged, or are in another form";
    case Error::wrong_cell_size: return "the bytes were written with another cell size";
    case Error::out_of_reach: return "too far from the reference for the compact form";
    case Error::unfit_world: return "the physics world is full, or cannot take that kind of body";
    case Error::held_by_scenery: return "it is joined to a static body that was not named";
    case Error::no_such_frame: return "the frame was removed, or never existed";
    case Error::cycle: return "a frame cannot be put inside itself or its own descendant";
    case Error::unknown_id: return "no anchor or body has that id";
    case Error::not_empty: return "the frame still holds another frame or an origin";
    case Error::fixed_frame: return "the root cannot change, and only its origin moves an engine";
  }
  return "unknown error";
}

namespace detail {

/// Returns only if there is no error. Any value that stood in for a refused one would be wrong.
inline void stop_on(Error error) {
  if (error == Error::none) return;
  std::fprintf(stderr, "floating_origin: %s\n", describe(error));
  std::abort();
}

}  // namespace detail

/// A std::optional that also says why it is empty. Reading the value of a refusal prints the reason
/// and aborts. A temporary gives its value as a copy, which never dangles.
template <class T = void> class Result : public std::optional<T> {
 public:
  Result(T value = {}) : std::optional<T>(std::move(value)) {}
  /// Takes any reason but Error::none.
  Result(Error error) : error_(error) {}

  Error error() const { return error_; }

  const T* operator->() const { return detail::stop_on(error_), std::optional<T>::operator->(); }
  T* operator->() { return detail::stop_on(error_), std::optional<T>::operator->(); }
  const T& operator*() const& { return *operator->(); }
  T& operator*() & { return *operator->(); }
  T operator*() && { return std::move(*operator->()); }
  const T& value() const& { return **this; }
  T value() && { return std::move(**this); }

 private:
  Error error_ = Error::none;
};

// Without these, the standard library would compare a Result as if it were a value.
// clang-format off
template <class T>
bool operator==(const Result<T>& a, const std::optional<T>& b) { return a ? b == *a : !b; }
template <class T>
bool operator==(const std::optional<T>& a, const Result<T>& b) { return b ? a == *b : !a; }
template <class T>
bool operator==(const Result<T>& a, const Result<T>& b) { return a ? b == *a : !b; }
template <class T>
bool operator!=(const Result<T>& a, const std::optional<T>& b) { return !(a == b); }
template <class T>
bool operator!=(const std::optional<T>& a, const Result<T>& b) { return !(a == b); }
template <class T>
bool operator!=(const Result<T>& a, const Result<T>& b) { return !(a == b); }
// clang-format on

/// The result of a call that has no value to give.
template <> class Result<void> {
 public:
  constexpr Result(Error error = Error::none) : error_(error) {}

  constexpr explicit operator bool() const { return error_ == Error::none; }
  constexpr Error error() const { return error_; }
  /// Aborts with the reason if the call was refused.
  void value() const { detail::stop_on(error_); }

 private:
  Error error_;
};

// Text and frames also know the two types by these names.
using TextError = Error;
using FrameError = Error;
template <class T = void> using FrameResult = Result<T>;

}  // namespace floating_origin
