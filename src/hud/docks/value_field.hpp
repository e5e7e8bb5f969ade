#pragma once

// The lab's fields and sliders. They know no units or limits of their own: all that is typed or
// dragged is read by a Value, as its flag is.

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "hud/commands.hpp"
#include "hud/values.hpp"

namespace aisle {

/// A field's text. It is longer than any limit on it, so that too much is refused and not cut.
using TextBuffer = std::array<char, 4096>;

/// A Value of one owner, as a widget needs it.
struct BoundValue {
  std::string label;
  std::string written;
  std::string shown;
  /// Gives what would be shown once the text is read. Throws BadValue.
  std::function<std::string(std::string_view text)> preview;
};

template <class Owner>
BoundValue bind_value(const Value<Owner>& value, const Owner& owner) {
  return {std::string(value.label), value.write(owner), value.show(owner),
          [&value, &owner](std::string_view text) {
            Owner changed = owner;
            value.read(changed, text);
            if constexpr (std::is_same_v<Owner, GameNeeds>) check_together(changed);
            return value.show(changed);
          }};
}

/// Sets the value from a text that a widget has returned.
template <class Owner>
Change<Owner> change_to(const Value<Owner>& value, std::string text) {
  return {[&value, text = std::move(text)](Owner& owner) { value.read(owner, text); }};
}

/// When what is typed or dragged takes effect.
enum class Applies : std::uint8_t { at_once, when_done };

class ValueField {
 public:
  /// Typing applies when it is done, since "12" on the way to "12,345" must not take effect. Only a
  /// value that can be put back without a trace may apply at once.
  explicit ValueField(Applies typing = Applies::when_done) : applies_(typing) {}

  /// Puts the field alone, at the width of the next item. Returns a text that the value takes.
  std::optional<std::string> put(const BoundValue& value, std::string_view control_name);

  /// Says why the text was refused, if it was.
  void put_refusal() const;

  bool typing() const { return typing_; }
  bool refused() const { return !refusal_.empty(); }

 private:
  std::optional<std::string> take_text(const BoundValue& value);

  Applies applies_;
  TextBuffer text_{};
  bool typing_ = false;
  std::string written_before_;  ///< The value as it was when the typing began.
  std::string shown_before_;
  std::string refusal_;
};

/// A row with a label, a slider and a field. A Ctrl-click on the slider types into the field.
class ValueSlider {
 public:
  explicit ValueSlider(Applies dragging = Applies::at_once) : applies_(dragging) {}

  /// `range` is the slider's, and may be less than the value's. A wide one is logarithmic.
  std::optional<std::string> put(BoundValue value, Limits<float> range);

 private:
  std::optional<std::string> put_track(BoundValue& value, Limits<float> range);

  Applies applies_;
  ValueField field_;
  std::optional<std::string> dragged_;
};

}  // namespace aisle
