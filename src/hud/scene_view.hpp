#pragma once

// All that the HUD knows of scenes. They are written in src/scenes, and it names none of them.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hud/commands.hpp"
#include "sim/shift_trace.hpp"

namespace aisle {

struct Action;
struct HudData;
struct HudLayout;

/// A notice, or the reason why the picture is wrong or the camera is stuck.
struct Message {
  std::string text;
  Colour colour;
  const Action* remedy = nullptr;  ///< It gets a button.
};

/// One thing that missed a shift.
struct BugMark {
  std::string_view noun;
  WorldPoint belongs;
  WorldPoint is;
};

/// What a scene has on the screen.
enum class Screen : std::uint8_t {
  flight,                 ///< The warehouse and the usual panels.
  figure_over_warehouse,  ///< The warehouse, and only what the scene lays out.
  figure,                 ///< Only what the scene lays out.
};

class SceneView {
 public:
  virtual ~SceneView() = default;

  virtual Screen screen() const { return Screen::flight; }
  bool is_figure() const { return screen() != Screen::flight; }

  /// A figure puts its panel in the free part of the screen.
  virtual void lay_out(HudLayout& /*layout*/) const {}

  /// What a figure shows where its control now stands, in one line for a screen reader.
  virtual std::string describe(const HudData& /*data*/) const { return {}; }

  /// A flight may say what it is about, above the usual messages.
  virtual std::optional<Message> message() const { return std::nullopt; }

  /// The bug that is being shown, as --bug names it, and what it has left out of place.
  virtual std::string_view bug() const { return {}; }
  virtual std::optional<BugMark> bug_mark() const { return std::nullopt; }

  /// The shift whose pictures the scene needs in HudData::pictures.
  virtual const ShiftTrace* inspected_shift() const { return nullptr; }
};

inline const SceneView plain_flight{};

/// How the reference offers a scene.
struct SceneListing {
  std::string_view name;    ///< As EnterScene and --figure take it.
  std::string_view page;    ///< The title of the page that has its button, if it has one.
  std::string_view button;  ///< The button's label.
  std::string_view text;    ///< It stands beside the button, and may name live values.

  /// A figure that fits in a page can be drawn there instead.
  void (*put_in_page)(const HudData& data, Commands& commands) = nullptr;
};

}  // namespace aisle
