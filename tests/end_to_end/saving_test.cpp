// What outlasts a run: saved places, screenshots and copied views.

#include <csignal>

#include "end_to_end/flight.hpp"
#include "end_to_end/widget_finder.hpp"
#include "render/pixels.hpp"

#if AISLE_WITH_ENET
#include "net/loopback.hpp"
#endif

namespace aisle::test {
namespace {

using Keeping = XServer;

TEST_F(Keeping, F9ReturnsExactlyToAnEarlierRunsF5) {
  Json saved;
  {
    Flight first(*this, "--at -99999999999999999999.999,3,1e20 --look 123.4,-5.6");
    first.press("w");
    saved = first.press("F5");
  }
  Flight second(*this);
  EXPECT_NE(second.now().at("world"), saved.at("world"));
  EXPECT_EQ(second.press("F9").at("world"), saved.at("world"));
  EXPECT_TRUE(second.saved_pose().look == (Look{123.4F, -5.6F}));
  EXPECT_TRUE(std::filesystem::is_empty(work()));
}

TEST_F(Keeping, APlaceLeadsBackToItsOwnWarehouse) {
  const Json saved = Flight(*this, "--seed 7").press("F5");
  Flight second(*this);
  EXPECT_NE(second.now().at("chunk_hash"), saved.at("chunk_hash"));
  EXPECT_EQ(second.press("F9").at("chunk_hash"), saved.at("chunk_hash"));
}

#if AISLE_WITH_ENET
TEST_F(Keeping, F9GoesToAnotherCopysNewerSaveAndItsSeedWhileHostingNobody) {
  const Json saved = Flight(*this, "--seed 7 --at 5km,5km").press("F5");
  const std::string from_other_copy = read_file(state_file());
  Flight host(*this, "--host " + std::to_string(free_endpoint().port));
  host.press("F5");
  std::ofstream(state_file()) << from_other_copy;
  EXPECT_EQ(host.press("F9").at("world"), saved.at("world"));
  EXPECT_EQ(host.now().at("chunk_hash"), saved.at("chunk_hash"));
}
#endif

TEST_F(Keeping, ADamagedStateFileIsNamedAndNeverOverwritten) {
  const std::string damaged = R"({"version": 1, "places": [{"name": "Home", "posi)";
  std::filesystem::create_directory(state_file().parent_path());
  std::ofstream(state_file()) << damaged;

  Flight flight(*this);
  flight.press("F5");
  flight.process().signal(SIGINT);
  EXPECT_EQ(flight.process().exit_code(), 0);
  EXPECT_NE(flight.process().err().find(state_file().string()), std::string::npos);
  EXPECT_EQ(read_file(state_file()), damaged);
}

TEST_F(Keeping, F5WritesAgainAfterAFailureThoughNothingHasMoved) {
  Flight flight(*this);
  const Pose first = flight.saved_pose();
  std::filesystem::permissions(state_file(), std::filesystem::perms::owner_read);
  flight.press("3");
  EXPECT_TRUE(flight.saved_pose() == first);
  EXPECT_NE(flight.process().err().find("read-only"), std::string::npos);
  std::filesystem::permissions(state_file(), std::filesystem::perms::owner_all);
  EXPECT_TRUE(flight.saved_pose().position == world_of(flight.now()));
}

TEST_F(Keeping, APastedNameInAnyScriptIsStoredWhole) {
  const glm::ivec2 field = find_in_lab(LabPage::places, "This place");
  const std::string name = "倉庫 Über 📦";
  std::ofstream(work() / "name") << name;
  const Child clipboard("xclip -quiet -selection clipboard name", work());
  Flight flight(*this, "--open places", full_hud_size);
  flight.click_at(field);
  flight.press("ctrl+v Return");
  wait_until("the save", [&] { return std::filesystem::exists(state_file()); });
  EXPECT_EQ(Json::parse(read_file(state_file())).at("places").at(0).at("name"), name);
}

TEST_F(Keeping, F12NeverReplacesAnEarlierScreenshot) {
  std::ofstream(work() / "endless-aisle-1.png") << "precious";
  Flight(*this).press("F12");
  EXPECT_EQ(read_file(work() / "endless-aisle-1.png"), "precious");
  EXPECT_TRUE(read_png(work() / "endless-aisle-2.png").size == glm::ivec2(320, 180));
}

TEST_F(Keeping, CopyThisViewGivesACommandThatReproducesIt) {
  const std::vector<glm::ivec2> clicks = find_in_turn({"More", "Copy view"});
  std::string command;
  Image seen;
  Json line;
  {
    Flight flight(*this, "--at 1e20,-1e20 --seed 9 --fov 85 --hide hud,markers,exhibits,drift",
                  full_hud_size);
    flight.xdo("click 1");
    flight.xdo("mousemove_relative 77 31 key w");
    flight.press("Escape F1");
    for (const glm::ivec2 click : clicks) flight.click_at(click);
    command = output_of("xclip -selection clipboard -out");
    line = flight.press("F1");
    seen = flight.snapshot();
  }
  const std::string name = "warehouse ";
  ASSERT_TRUE(command.starts_with(name)) << command;
  // The HUD was shown when it was copied, and hidden for the picture.
  const std::string flags = command.substr(name.size()) + " --hide hud";
  const Json again = script(flags + " --frames 1 --screenshot again.png")[0];
  EXPECT_EQ(again.at("world"), line.at("world"));
  // The second run has a different origin, so the pictures may differ as much as across a shift.
  EXPECT_LE(changed_share(seen, read_png(work() / "again.png")), seamless_share) << command;
}

}  // namespace
}  // namespace aisle::test
