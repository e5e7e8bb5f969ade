#include "app/state/saved_state.hpp"

#include <fstream>
#include <random>
#include <sstream>
#include <thread>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "platform/desktop/file_storage.hpp"
#include "sim/coordinates.hpp"

namespace aisle {
namespace {

namespace fs = std::filesystem;

const fs::path version_1_file = AISLE_FIXTURES "/state.json";

Place place_at(const std::string& name, const char* position, Look look = {}) {
  return {name, {parse_position(position).position.value(), look}};
}

SavedState version_1_state() {
  return {{0.1F, 85, 1.25F, true, true, Quality::medium},
          {place_at("Quick save", "-99999999999999999999.999,100000000000000000000.001",
                    {270.1F, -12.5F}),
           place_at("Über den Regalen, 倉庫", "12.5,40,-7.25", {0, -89})}};
}

std::string text_of(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

StateFile state_at(const fs::path& path) {
  return StateFile(std::make_unique<FileStorage>(path));
}

/// Sets the preferences and adds the places. Returns the failure.
std::optional<std::string> store(StateFile& file, const SavedState& state) {
  file.set_preferences(state.preferences);
  for (const Place& place : state.places) file.change_place({place.name, place.pose});
  return file.save().failure;
}

std::optional<std::string> store(const fs::path& path, const SavedState& state) {
  StateFile file = state_at(path);
  return store(file, state);
}

class StateFileTest : public testing::Test {
 protected:
  void SetUp() override { fs::create_directories(folder); }
  void TearDown() override { fs::remove_all(folder); }
  void write(const std::string& text) const { std::ofstream(path, std::ios::binary) << text; }

  const fs::path folder =
      fs::temp_directory_path() / ("aisle-state-" + std::to_string(std::random_device{}()));
  const fs::path path = folder / "state.json";
};

TEST_F(StateFileTest, AVersion1FileLoads) {
  const StateFile file = state_at(version_1_file);
  EXPECT_EQ(file.problem(), std::nullopt);
  EXPECT_EQ(file.state(), version_1_state());
}

TEST_F(StateFileTest, TheFirstSaveMakesTheFolderAndOneFile) {
  StateFile file = state_at(folder / "new" / "state.json");
  EXPECT_EQ(file.problem(), std::nullopt);
  EXPECT_TRUE(fs::is_empty(folder));
  EXPECT_EQ(store(file, version_1_state()), std::nullopt);
  EXPECT_EQ(text_of(folder / "new" / "state.json"), text_of(version_1_file));
  EXPECT_EQ(std::distance(fs::directory_iterator(folder / "new"), {}), 1);
}

TEST_F(StateFileTest, AFileEditedByHandLoads) {
  write(
      "\xEF\xBB\xBF{\r\n\t// mine\r\n\t\"version\": 1.0, \"preferences\": {\"fov_deg\": \"90\", "
      "\"quality\": \"High\", \"muted\": null},\r\n\"places\": [{\"name\": \"a\", \"position\": "
      "\"1e20, 2 km\"}, {\"name\": \"b\", \"position\": \"(1 2 3.5)\", \"yaw_deg\": -90}]}");
  const StateFile file = state_at(path);
  EXPECT_EQ(file.problem(), std::nullopt);
  EXPECT_EQ(file.state(),
            (SavedState{{.fov_deg = 90, .quality = Quality::high},
                        {place_at("a", "1e20,2000"), place_at("b", "1,2,3.5", {-90, 0})}}));
}

TEST_F(StateFileTest, AFileThatDoesNotLoadSaysWhyAndIsNeverOverwritten) {
  const auto with = [](const std::string& fields) { return R"({"version": 1, )" + fields + "}"; };
  const std::string twins = with(R"("places": [{"name": "a", "position": "0,0"},
                                                {"name": "a", "position": "1,1"}])");
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "line 1 is not valid JSON"},
           {"{\n\"version\": 1,\n\"places\": [", "line 3 is not valid JSON"},
           {with("\"note\": \"caf\xE9\""), "UTF-8"},
           {with("\"a\": 1") + std::string(1, '\0') + "more", "not valid JSON"},
           {"[]", "one JSON object"},
           {"{}", "no \"version\""},
           {R"({"version": 2, "places": 7})", "newer version"},
           {with(R"("a": 1)") + std::string(1'000'000, ' '), "over 1 MB"},
           {with(R"("a": )" + std::string(20'000, '[') + std::string(20'000, ']')), "nested"},
           {with(R"("a": 1e999)"), "too large"},
           {with(R"("preferences": 7)"), "must be an object"},
           {with(R"("preferences": {"fov_deg": 500})"), "\"fov_deg\": must be from 40 to 110"},
           {with(R"("preferences": {"muted": "perhaps"})"), "false or true"},
           {with(R"("places": {})"), "must be a list"},
           {with(R"("places": [7])"), "place 1: needs a \"name\""},
           {with(R"("places": [{"name": "a"}])"), "needs a \"position\""},
           {with(R"("places": [{"name": "a", "position": "2e20,0"}])"), "past the edge"},
           {with(R"("places": [{"name": "a", "position": [100000000000000000001, 0]}])"), "quotes"},
           {twins, "place 2: has the name of an earlier"}}) {
    write(text);
    StateFile file = state_at(path);
    const std::string problem = file.problem().value_or("loaded");
    EXPECT_NE(problem.find(cause), std::string::npos) << cause << " but " << problem;
    EXPECT_EQ(file.state(), SavedState{});
    EXPECT_TRUE(store(file, version_1_state()));
    EXPECT_EQ(file.state(), version_1_state());
    EXPECT_TRUE(text_of(path) == text) << cause;
  }
}

TEST_F(StateFileTest, AFileDamagedWhileRunningIsLeftAloneUntilItIsMended) {
  StateFile file = state_at(path);
  write("{");
  EXPECT_TRUE(store(file, version_1_state()));
  EXPECT_EQ(text_of(path), "{");
  write(R"({"version": 1})");
  EXPECT_EQ(file.save().failure, std::nullopt);
  EXPECT_EQ(state_at(path).state(), version_1_state());
}

TEST_F(StateFileTest, UnknownFieldsSurviveASave) {
  write(R"({"version": 1, "mine": [1], "preferences": {"theme": "dark"},
            "places": [{"name": "a", "position": "0,0", "note": "kept"}]})");
  ASSERT_EQ(store(path, {{.muted = true}, {place_at("a", "5,5")}}), std::nullopt);
  const auto saved = nlohmann::json::parse(text_of(path));
  EXPECT_EQ(saved.at("mine").dump(), "[1]");
  EXPECT_EQ(saved.at("preferences").value("theme", ""), "dark");
  EXPECT_EQ(saved.at("places").at(0).value("note", ""), "kept");
  EXPECT_EQ(saved.at("places").at(0).value("position", ""), "5,1.7,5");
}

TEST_F(StateFileTest, TwoRunningCopiesKeepEachOthersChanges) {
  const Place a = place_at("a", "1,1");
  const Place b = place_at("b", "2,2");
  const Place old = place_at("old", "3,3");
  ASSERT_EQ(store(path, {{}, {old}}), std::nullopt);
  StateFile one = state_at(path);
  StateFile other = state_at(path);
  one.change_place({"old", std::nullopt});
  ASSERT_EQ(store(one, {{.fov_deg = 90}, {a}}), std::nullopt);
  ASSERT_EQ(store(other, {{.muted = true}, {b}}), std::nullopt);
  ASSERT_EQ(one.save().failure, std::nullopt);
  EXPECT_EQ(state_at(path).state(), (SavedState{{.fov_deg = 90, .muted = true}, {a, b}}));
}

TEST_F(StateFileTest, ASaveThatFailedIsMadeAgainWithoutAnyNewChange) {
  ASSERT_EQ(store(path, {}), std::nullopt);
  StateFile file = state_at(path);
  fs::permissions(path, fs::perms::owner_read);
  const SavedState here{{}, {place_at("Quick save", "1,1")}};
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_NE(store(file, here).value_or("").find("read-only"), std::string::npos);
  }
  fs::permissions(path, fs::perms::owner_all);
  EXPECT_EQ(store(file, here), std::nullopt);
  EXPECT_EQ(state_at(path).state(), here);
}

TEST_F(StateFileTest, SavingTheSamePlaceAgainUndoesWhatHappenedToItOnDisk) {
  const SavedState here{{}, {place_at("Quick save", "1,1")}};
  StateFile file = state_at(path);
  ASSERT_EQ(store(file, here), std::nullopt);
  ASSERT_EQ(store(path, {{}, {place_at("Quick save", "2,2")}}), std::nullopt);
  EXPECT_EQ(store(file, here), std::nullopt);
  EXPECT_EQ(state_at(path).state(), here);

  fs::remove(path);
  EXPECT_EQ(store(file, here), std::nullopt);
  EXPECT_EQ(state_at(path).state(), here);

  write("{");
  EXPECT_TRUE(store(file, here));
}

TEST_F(StateFileTest, CopiesThatSaveAtOnceLoseNothing) {
  constexpr std::size_t copies = 4;
  constexpr std::size_t each = 15;
  std::vector<std::thread> threads;
  for (std::size_t copy = 0; copy < copies; ++copy) {
    threads.emplace_back([&, copy] {
      StateFile file = state_at(path);
      for (std::size_t number = copy * each; number < (copy + 1) * each; ++number) {
        EXPECT_EQ(store(file, {{}, {place_at(std::to_string(number), "1,1")}}), std::nullopt);
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(state_at(path).state().places.size(), copies * each);
}

TEST_F(StateFileTest, WhatASaveWouldDropIsKeptBesideItAndSaidOnce) {
  int number = 0;
  for (const std::string fields :
       {"// mine\n\"a\": 1", R"("a": 1 /* "mine */)", R"("a": 123456789012345678901234567890)",
        R"("a": [0.12345678901234567890123])", R"("a": 1e-999)", R"("a": "x", "a": "y")"}) {
    const std::string text = R"({"version": 1, )" + fields + "}";
    write(text);
    StateFile file = state_at(path);
    const std::string kept = "state.old-" + std::to_string(++number) + ".json";
    EXPECT_NE(file.save().remark.value_or("").find(kept), std::string::npos) << fields;
    EXPECT_EQ(text_of(folder / kept), text);
    EXPECT_EQ(file.save().remark, std::nullopt) << fields;
  }
}

TEST_F(StateFileTest, LayoutAloneIsNoReasonToKeepTheOldFile) {
  write(R"({"version":1.0, "a": [1e3, -0.50, 18446744073709551615, 0], "b": "\"//: 1\u0031\\"})");
  const SaveResult result = state_at(path).save();
  EXPECT_EQ(result.failure, std::nullopt);
  EXPECT_EQ(result.remark, std::nullopt);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(StateFileTest, WithNowhereToSaveItSaysSoAndKeepsThePlaceForTheRun) {
  StateFile file(nullptr);
  EXPECT_TRUE(store(file, version_1_state()));
  EXPECT_EQ(file.state(), version_1_state());
}

TEST_F(StateFileTest, ALinkAndThePermissionsSurviveASave) {
  fs::create_symlink("dotfiles.json", path);
  StateFile file = state_at(path);
  ASSERT_EQ(store(file, {}), std::nullopt);
  const fs::perms only_mine = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path, only_mine);
  ASSERT_EQ(store(file, version_1_state()), std::nullopt);
  EXPECT_TRUE(fs::is_symlink(path));
  EXPECT_EQ(fs::status(path).permissions(), only_mine);
  EXPECT_EQ(state_at(folder / "dotfiles.json").state(), version_1_state());
}

TEST_F(StateFileTest, NothingIsWrittenThatWouldNotLoad) {
  StateFile file = state_at(path);
  ASSERT_EQ(store(file, version_1_state()), std::nullopt);
  EXPECT_TRUE(store(path, {{}, {place_at(std::string(1'000'000, 'a'), "0,0")}}));
  EXPECT_TRUE(store(path, {{.fov_deg = 0}}));
  EXPECT_EQ(state_at(path).state(), version_1_state());
}

TEST_F(StateFileTest, AnUnusablePathIsAReasonAndNotACrash) {
  EXPECT_TRUE(state_at(folder).problem());
  fs::create_symlink("loop", folder / "loop");
  EXPECT_TRUE(store(folder / "loop", {}));
  write("");
  EXPECT_TRUE(store(path / "below-a-file.json", {}));
}

}  // namespace
}  // namespace aisle
