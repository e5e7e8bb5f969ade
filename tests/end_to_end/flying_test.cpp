// The keyboard and the mouse.

#include "end_to_end/flight.hpp"
#include "end_to_end/widget_finder.hpp"
#include "sim/clock.hpp"
#include "sim/landmarks.hpp"

namespace aisle::test {
namespace {

using Flying = XServer;

/// However long a frame takes, it flies a whole number of ticks.
void expect_speed(Flight& flight, double speed_mps) {
  for (int moves = 0; moves < 8; ++moves) {
    const double before_m = flight.now().at("odometer_m");
    wait_until("a move", [&] { return flight.next().at("odometer_m") != before_m; });
    const double ticks = (flight.now().at("odometer_m").get<double>() - before_m) / speed_mps * 60;
    EXPECT_NEAR(ticks, std::max(std::round(ticks), 1.0), 0.01) << "at " << speed_mps << " m/s";
  }
}

/// Where a collapsed right side of the wipe begins, as a share of the width.
double start_of_blank(const Image& image) {
  const int y = image.size.y / 4;
  int x = image.size.x - 1;
  while (x > 0 && image.at(x - 1, y) == image.at(x, y)) --x;
  return static_cast<double>(x) / image.size.x;
}

TEST_F(Flying, EachMovementKeyFliesItsWay) {
  Flight flight(*this, "--at 1e20,40,1e20");
  const std::vector<std::pair<std::string, glm::dvec3>> keys{
      {"w", {0, 0, -1}},    {"s", {0, 0, 1}},          {"a", {-1, 0, 0}}, {"d", {1, 0, 0}},
      {"space", {0, 1, 0}}, {"Control_L", {0, -1, 0}}, {"e", {0, 1, 0}},  {"q", {0, -1, 0}}};
  for (const auto& [key, way] : keys) {
    const WorldPoint before = world_of(flight.now());
    const auto moved = fo::convert<glm::dvec3>(world_of(flight.press(key)) - before);
    EXPECT_NEAR(glm::dot(glm::normalize(moved), way), 1, 1e-6) << key;
  }
}

TEST_F(Flying, ShiftBoostsAndTheWheelSetsTheSpeed) {
  Flight flight(*this, "--threshold 50");
  flight.xdo("keydown w");
  expect_speed(flight, 8);
  flight.xdo("keydown Shift_L");
  expect_speed(flight, 8 * 14);
  flight.until([](const Json& line) { return line.at("shifts") > 0; });
  flight.xdo("keyup Shift_L click 4");
  expect_speed(flight, 10);
  const Json stopped = flight.xdo("keyup w");
  EXPECT_EQ(flight.settle().at("world"), stopped.at("world"));

  flight.press("p");
  expect_speed(flight, 40);
  const Json parked = flight.press("p");
  EXPECT_EQ(flight.settle().at("world"), parked.at("world"));
}

TEST_F(Flying, TheMouseTurnsOnlyWhileCapturedAndRecapturingDoesNotJump) {
  Flight flight(*this);
  flight.xdo("mousemove_relative 30 10");
  flight.xdo("click 1");
  EXPECT_TRUE(flight.saved_pose().look == Look{});

  flight.xdo("mousemove_relative 40 20");
  const Look turned = flight.saved_pose().look;
  EXPECT_GT(turned.yaw_deg, 0);
  EXPECT_NEAR(turned.pitch_deg, -turned.yaw_deg / 2, 1e-3);

  flight.press("Escape");
  flight.click_at({20, 150});
  EXPECT_TRUE(flight.saved_pose().look == turned);
  flight.xdo("mousemove_relative 40 20");
  EXPECT_NEAR(flight.saved_pose().look.yaw_deg, 2 * turned.yaw_deg, 1e-3);
}

TEST_F(Flying, RMCAndHSwitchInPlace) {
  Flight flight(*this, "--at 1000000.37,1000000.29");
  const Json start = flight.now();
  const auto expect_picture = [&](const char* key, const char* mode, bool sharp) {
    const Json& line = flight.press(key);
    EXPECT_EQ(line.at("mode"), mode) << key;
    EXPECT_EQ(line.at("error_px").get<double>() < 0.05, sharp) << key << " to " << mode;
    EXPECT_EQ(line.at("world"), start.at("world")) << key;
    EXPECT_EQ(line.at("shifts"), 0) << key;
  };
  expect_picture("r", "off", false);
  EXPECT_GT(flight.now().at("engine")[0], 1e6);
  expect_picture("r", "floating", true);
  expect_picture("m", "off", false);
  expect_picture("m", "world-root", false);
  expect_picture("m", "double", true);
  EXPECT_EQ(flight.press("m").at("mode"), "camera-relative");
  expect_picture("m", "floating-relative", true);
  expect_picture("m", "floating", true);
  expect_picture("c", "floating", false);
  expect_picture("c", "floating", true);

  EXPECT_EQ(flight.press("h").at("overlay"), true);
  EXPECT_GT(flight.press("w").at("odometer_m"), 0);
  EXPECT_EQ(flight.press("h").at("overlay"), false);
}

TEST_F(Flying, TheDigitsTeleportAndTheTourComesBack) {
  Flight flight(*this);
  for (int digit = 0; digit <= 9; ++digit) {
    const Json& line = flight.press(std::to_string(digit));
    EXPECT_TRUE(world_of(line) == clear_aisle_at(teleport_distances_m[digit]).position) << digit;
    EXPECT_EQ(line.at("chunks_missing"), 0);
    EXPECT_EQ(line.at("shifts"), 0);
    EXPECT_EQ(line.at("odometer_m"), 0);
  }

  const Json before = flight.press("m");
  EXPECT_NE(flight.press("t").at("world"), before.at("world"));
  flight.press("Right");
  const Json in_figure = flight.press("space");
  EXPECT_EQ(flight.press("m").at("mode"), in_figure.at("mode"));
  flight.press("t");
  for (const char* field : {"world", "mode", "odometer_m", "shifts"}) {
    EXPECT_EQ(flight.now().at(field), before.at(field)) << field;
  }
}

TEST_F(Flying, XHoldsTheFlightAtAShiftWhereNoKeyOrMouseChangesIt) {
  Flight flight(*this, "--threshold 16 --fly 40 --hide exhibits", {480, 360});
  flight.xdo("click 1");
  flight.press("x");
  const Json held = flight.until([](const Json& line) { return line.at("draw_calls") == 0; });
  flight.xdo("key r key 5 key w mousemove_relative 30 0");
  EXPECT_EQ(flight.now().at("tick"), held.at("tick"));
  EXPECT_EQ(flight.now().at("state_hash"), held.at("state_hash"));
  EXPECT_GT(flight.press("Escape").at("tick"), held.at("tick"));
}

TEST_F(Flying, TheIdleViewSwaysAndThePoseDoesNot) {
  Flight flight(*this, "--hide hud,markers,exhibits");
  const Json before = flight.now();
  const Image picture = flight.snapshot();
  flight.until(
      [&](const Json& line) { return line.at("tick") > before.at("tick").get<int>() + 30; });
  EXPECT_FALSE(flight.snapshot().pixels == picture.pixels);
  for (const char* field : {"world", "engine", "odometer_m"}) {
    EXPECT_EQ(flight.now().at(field), before.at(field)) << field;
  }
}

TEST_F(Flying, BackspaceLeavesNoOldCounterOrChunk) {
  Flight flight(*this, "--threshold 16 --forget chunks --hide markers,exhibits,drift");
  Json fresh = flight.now();
  const Image picture = flight.snapshot();
  flight.xdo("keydown Shift_L keydown w");
  flight.until([](const Json& line) { return line.at("shifts") > 2; });
  EXPECT_NE(flight.xdo("keyup w keyup Shift_L").at("left_behind"), fresh.at("left_behind"));

  Json restarted = flight.press("BackSpace");
  for (Json* line : {&fresh, &restarted}) {
    for (const char* field : {"frame", "frame_ms", "tick", "state_hash", "near_error_px"})
      line->erase(field);
  }
  EXPECT_EQ(restarted, fresh);
  EXPECT_TRUE(flight.snapshot().pixels == picture.pixels);
}

TEST_F(Flying, TheWipesDividerCanBeDragged) {
  Flight flight(*this, "--at 1e20,1e20 --hide markers", full_hud_size);
  flight.press("c F1");
  EXPECT_NEAR(start_of_blank(flight.snapshot()), 0.5, 0.005);
  flight.press("F1");
  flight.point_at({480, 300});
  flight.xdo("mousedown 1");
  flight.point_at({672, 310});
  flight.xdo("mouseup 1 key F1");
  EXPECT_NEAR(start_of_blank(flight.snapshot()), 0.7, 0.005);
  EXPECT_TRUE(flight.saved_pose().look == Look{});
}

TEST_F(Flying, TypingInAFieldNeitherFliesNorSwitches) {
  const glm::ivec2 go_to = find_in_lab(LabPage::places, "Go to");
  Flight flight(*this, "--open places", full_hud_size);
  const Json before = flight.now();
  flight.click_at(go_to);
  flight.xdo("type wasdr7");
  flight.press("--repeat 6 BackSpace");
  // The HUD takes a repeated key once in two frames.
  for (int frame = 0; frame < 12; ++frame) flight.next();
  flight.xdo("type 50km,100000000000000000000.001");
  for (const char* field : {"world", "mode", "odometer_m"}) {
    EXPECT_EQ(flight.now().at(field), before.at(field)) << field;
  }

  flight.press("Return");
  flight.until([&](const Json& line) { return line.at("world") != before.at("world"); });
  EXPECT_EQ(flight.now().at("world"), Json::array({"50000", "1.7", "100000000000000000000.001"}));
  EXPECT_GT(flight.press("w").at("odometer_m"), 0);
}

TEST_F(Flying, TabInAFieldGoesToTheNextField) {
  const glm::ivec2 go_to = find_in_lab(LabPage::places, "Go to");
  Flight flight(*this, "--open places", full_hud_size);
  flight.click_at(go_to);
  flight.press("Tab");
  flight.xdo("type dock");
  flight.press("Return");
  wait_until("the save", [&] { return std::filesystem::exists(state_file()); });
  EXPECT_EQ(Json::parse(read_file(state_file())).at("places").at(0).at("name"), "dock");
}

TEST_F(Flying, CtrlClickTypesIntoASliderAndDoesNotFly) {
  const glm::ivec2 slider = find_in_lab(LabPage::shifting, "Threshold");
  Flight flight(*this, "--at 0,50,0 --open shifting", full_hud_size);
  flight.xdo("keydown Control_L");
  flight.click_at(slider);
  flight.xdo("keyup Control_L type 0.016km");
  EXPECT_EQ(flight.press("Return").at("world"), Json::array({"0", "50", "0"}));

  flight.xdo("keydown w");
  const Json shifted = flight.until([](const Json& line) { return line.at("shifts") > 0; });
  EXPECT_LT(shifted.at("odometer_m"), 100) << "the threshold was not typed in";
}

TEST_F(Flying, ACapturedCursorPressesNothing) {
  const glm::ivec2 off = find_in_lab(LabPage::modes, "Plain floats");
  Flight flight(*this, "", full_hud_size);
  flight.press("Tab");
  const glm::ivec2 scene{600, 270};
  flight.click_at(scene);
  const glm::ivec2 to_button = off - scene;
  flight.xdo("mousemove_relative -- " + std::to_string(to_button.x) + " " +
             std::to_string(to_button.y));
  EXPECT_EQ(flight.xdo("click 1").at("mode"), "floating");

  EXPECT_EQ(flight.press("Escape").at("mode"), "floating");
  EXPECT_EQ(flight.click_at(off).at("mode"), "off");
}

}  // namespace
}  // namespace aisle::test
