#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <thread>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "app/state/user_state.hpp"
#include "platform/desktop/file_storage.hpp"
#include "sim/coordinates.hpp"

namespace aisle {
namespace {

namespace fs = std::filesystem;
using Places = std::vector<Place>;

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

std::string with_version(const std::string& fields) {
  return R"({"version": 1, )" + fields + "}";
}

struct NoticeBoard {
  Notices notices;
};

/// One running copy of the program.
struct Copy : NoticeBoard, UserState {
  explicit Copy(const fs::path& path) : UserState(std::make_unique<FileStorage>(path), notices) {}

  SavedState state() const { return {preferences(), {places().begin(), places().end()}}; }
  void press_f5(const char* position) { quick_save(place_at("", position).pose, {}); }

  void store(const SavedState& wanted) {
    set_preferences(wanted.preferences);
    for (const Place& place : wanted.places) {
      place.name == quick_save_name ? quick_save(place.pose, place.seed) : save_place(place);
    }
    save_preferences();
  }

  /// Returns the notices since the last call.
  std::string take_notices() {
    std::string all;
    for (const std::string& line : notices.lines()) all += line + '\n';
    notices = {};
    return all;
  }

  testing::AssertionResult said(const std::string& words) {
    const std::string all = take_notices();
    return testing::AssertionResult(all.find(words) != std::string::npos) << all;
  }
};

class SavedStateTest : public testing::Test {
 protected:
  void SetUp() override { fs::create_directories(folder); }
  void TearDown() override { fs::remove_all(folder); }

  void write(const std::string& text) const { std::ofstream(path, std::ios::binary) << text; }
  SavedState stored() const { return decode_state(text_of(path)).state; }
  nlohmann::json stored_json() const { return nlohmann::json::parse(text_of(path)); }
  auto file_count() const { return std::distance(fs::directory_iterator(folder), {}); }

  void make_read_only() const { fs::permissions(path, fs::perms::owner_read); }
  void make_writable() const { fs::permissions(path, fs::perms::owner_all); }

  const fs::path folder =
      fs::temp_directory_path() / ("aisle-state-" + std::to_string(std::random_device{}()));
  const fs::path path = folder / "state.json";
  const Place a = place_at("a", "1,1");
  const Place b = place_at("b", "2,2");
  const Place c = place_at("c", "3,3");
};

TEST_F(SavedStateTest, AReleasedFileLoadsAndIsWrittenBackUnchangedWithNoCopy) {
  write(text_of(version_1_file));
  Copy copy(path);
  EXPECT_EQ(copy.take_notices(), "");
  EXPECT_EQ(copy.state(), version_1_state());
  copy.save_place(a);
  copy.delete_place("a");
  EXPECT_EQ(text_of(path), text_of(version_1_file));
  EXPECT_EQ(file_count(), 1);
}

TEST_F(SavedStateTest, TheFirstSaveMakesTheFolderAndOneFile) {
  Copy copy(folder / "new" / "state.json");
  copy.save_preferences();
  copy.save_leftovers();
  EXPECT_TRUE(fs::is_empty(folder));
  copy.store(version_1_state());
  EXPECT_EQ(text_of(folder / "new" / "state.json"), text_of(version_1_file));
  EXPECT_EQ(std::distance(fs::directory_iterator(folder / "new"), {}), 1);
}

TEST_F(SavedStateTest, AFileEditedByHandLoads) {
  write(
      "\xEF\xBB\xBF{\r\n\t// mine\r\n\t\"version\": 1.0, \"preferences\": {\"fov_deg\": \"90\", "
      "\"quality\": \"High\", \"muted\": null},\r\n\"places\": [{\"name\": \"a\", \"position\": "
      "\"1e20, 2 km\"}, {\"name\": \"b\", \"position\": \"(1 2 3.5)\", \"yaw_deg\": -90, "
      "\"seed\": 7}]}");
  Place seeded = place_at("b", "1,2,3.5", {-90, 0});
  seeded.seed = 7;
  Copy copy(path);
  EXPECT_EQ(copy.take_notices(), "");
  EXPECT_EQ(copy.state(), (SavedState{{.fov_deg = 90, .quality = Quality::high},
                                      {place_at("a", "1e20,2000"), seeded}}));
}

TEST_F(SavedStateTest, APlaceKeepsItsSeedExactly) {
  Copy copy(path);
  copy.save_place({"a", a.pose, UINT64_MAX});
  copy.quick_save(b.pose, 7);
  EXPECT_EQ(stored_json().at("places").at(0).at("seed"), "18446744073709551615");
  EXPECT_EQ(stored().places, (Places{{"a", a.pose, UINT64_MAX}, {quick_save_name, b.pose, 7}}));
  copy.quick_save(b.pose, std::nullopt);
  EXPECT_EQ(stored().places.at(1).seed, std::nullopt);
}

TEST_F(SavedStateTest, AFileThatDoesNotLoadSaysWhyAndIsNeverOverwritten) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"{\n\"version\": 1,\n\"places\": [", "line 3 is not valid JSON"},
           {with_version("\"note\": \"caf\xE9\""), "UTF-8"},
           {"[]", "one JSON object"},
           {R"({"places": []})", "no \"version\""},
           {R"({"version": 2, "places": 7})", "newer version"},
           {with_version(R"("a": 1)") + std::string(1'000'000, ' '), "over 1 MB"},
           {with_version("\"a\": " + std::string(20'000, '[') + std::string(20'000, ']')),
            "nested"},
           {with_version(R"("a": 1e999)"), "too large"}}) {
    write(text);
    Copy copy(path);
    EXPECT_TRUE(copy.said(cause)) << cause;
    EXPECT_EQ(copy.state(), SavedState{});
    copy.store(version_1_state());
    EXPECT_TRUE(copy.said("was not saved"));
    EXPECT_EQ(copy.state(), version_1_state());
    EXPECT_TRUE(text_of(path) == text) << cause;
  }
}

TEST_F(SavedStateTest, AnEmptyFileHoldsNothingToProtect) {
  for (const char* text : {"", " \r\n", "\xEF\xBB\xBF"}) {
    write(text);
    Copy copy(path);
    copy.save_place(a);
    EXPECT_EQ(copy.take_notices(), "Saved as \"a\".\n");
    EXPECT_EQ(stored().places, Places{a});
    EXPECT_EQ(file_count(), 1);
  }
}

TEST_F(SavedStateTest, ABadPreferenceIsNamedAndKeptAndTheRestIsUsed) {
  write(with_version(R"("preferences": {"fov_deg": 120, "quality": "best", "muted": true},
                        "places": [{"name": "a", "position": "1,1"}])"));
  Copy copy(path);
  EXPECT_TRUE(copy.said(
      R"("fov_deg": must be from 40 to 110; "quality": must be auto, low, medium or high)"));
  EXPECT_EQ(copy.state(), (SavedState{{.muted = true}, {a}}));
  copy.store({{.hud_scale = 2, .muted = true}, {b}});
  EXPECT_EQ(stored(), (SavedState{{.hud_scale = 2, .muted = true}, {a, b}}));
  EXPECT_EQ(stored_json().at("preferences").at("fov_deg"), 120);
  EXPECT_EQ(stored_json().at("preferences").at("quality"), "best");
}

TEST_F(SavedStateTest, ABadPlaceIsNamedAndKeptAndTheRestIsUsed) {
  for (const auto& [entry, cause] : std::vector<std::pair<std::string, std::string>>{
           {"7", R"(place 2: needs a "name")"},
           {R"({"name": "c"})", R"(place "c": needs a "position")"},
           {R"({"name": "c", "position": "1,0,1"})", "above the floor"},
           {R"({"name": "c", "position": "2e20,0"})", "past the edge"},
           {R"({"name": "c", "position": [1e20, 0]})", "in quotes"},
           {R"({"name": "c", "position": "3,3", "seed": "-1"})", R"("seed": must be a whole)"},
           {R"({"name": "c", "position": "3,3", "seed": 1e19})", R"("seed" in quotes)"},
           {R"({"name": "a", "position": "3,3"})", "the name of an earlier place"}}) {
    write(with_version(R"("places": [{"name": "a", "position": "1,1"}, )" + entry +
                       R"(, {"name": "b", "position": "2,2"}])"));
    Copy copy(path);
    EXPECT_TRUE(copy.said(cause)) << cause;
    EXPECT_EQ(copy.state().places, (Places{a, b}));
    copy.save_place(c);
    EXPECT_EQ(stored().places, (Places{a, b, c}));
    EXPECT_EQ(stored_json().at("places").at(1), nlohmann::json::parse(entry));
  }
}

TEST_F(SavedStateTest, APlaceWithABadAngleCanStillBeVisited) {
  write(with_version(R"("places": [{"name": "a", "position": "1,1", "yaw_deg": 450}])"));
  Copy copy(path);
  EXPECT_TRUE(copy.said(R"(place "a": "yaw_deg": must be from -360 to 360)"));
  copy.save_place(b);
  EXPECT_EQ(stored().places, (Places{a, b}));
  EXPECT_EQ(stored_json().at("places").at(0).at("yaw_deg"), 450);
}

TEST_F(SavedStateTest, ABadValueThatAChangeReplacesIsKeptBesideTheFile) {
  const std::string text =
      "{\n  \"places\": \"soon\",\n  \"preferences\": 7,\n  \"version\": 1\n}\n";
  write(text);
  Copy copy(path);
  EXPECT_TRUE(copy.said(R"("preferences": must be an object; "places": must be a list)"));
  copy.save_place(a);
  EXPECT_EQ(text_of(folder / "state.old-1.json"), text);
  EXPECT_EQ(stored_json().at("preferences"), 7);
  copy.store({{.muted = true}});
  EXPECT_EQ(stored(), (SavedState{{.muted = true}, {a}}));
}

TEST_F(SavedStateTest, AFileThatTheProgramDidNotWriteIsKeptBesideItAndSaidOnce) {
  int number = 0;
  for (const std::string& text :
       {with_version("// mine\n\"a\": 1"), with_version(R"("a": 123456789012345678901234567890)"),
        with_version(R"("a": "x", "a": "y")"), with_version("\"a\": 1") + '\0' + "more"}) {
    write(text);
    Copy copy(path);
    copy.save_place(a);
    const std::string kept = "state.old-" + std::to_string(++number) + ".json";
    EXPECT_TRUE(copy.said(kept));
    EXPECT_EQ(text_of(folder / kept), text);
    copy.save_place(b);
    EXPECT_EQ(file_count(), number + 1);
  }
}

TEST_F(SavedStateTest, UnknownFieldsSurviveASave) {
  write(with_version(R"("mine": [1], "preferences": {"theme": "dark"},
                        "places": [{"name": "Quick save", "position": "0,0", "note": "kept"}])"));
  Copy(path).store({{.muted = true}, {place_at("Quick save", "5,5")}});
  const nlohmann::json saved = stored_json();
  EXPECT_EQ(saved.at("mine").dump(), "[1]");
  EXPECT_EQ(saved.at("preferences").value("theme", ""), "dark");
  EXPECT_EQ(saved.at("places").at(0).value("note", ""), "kept");
  EXPECT_EQ(saved.at("places").at(0).value("position", ""), "5,1.7,5");
}

TEST_F(SavedStateTest, ANameInUseGetsANumber) {
  Copy copy(path);
  Copy(path).save_place(a);  // The first copy has not seen this one.
  copy.save_place({" a ", b.pose});
  EXPECT_TRUE(copy.said(R"(Saved as "a 2", since "a" is in use.)"));
  for (const char* name : {"a", "", " ", quick_save_name}) copy.save_place({name, c.pose});
  EXPECT_EQ(stored().places, (Places{a,
                                     {"a 2", b.pose},
                                     {"a 3", c.pose},
                                     {"Place 1", c.pose},
                                     {"Place 2", c.pose},
                                     {"Quick save 2", c.pose}}));
}

TEST_F(SavedStateTest, ALongNameIsKeptWholeOrRefused) {
  const std::string stem(max_place_name_bytes - 1, 'x');
  Copy copy(path);
  for (const char* ending : {"1", "2", "33"}) copy.save_place({stem + ending, a.pose});
  EXPECT_TRUE(copy.said("Not saved: that name is 201 bytes long, and the limit is 200."));
  EXPECT_EQ(stored().places, (Places{{stem + "1", a.pose}, {stem + "2", a.pose}}));
}

TEST_F(SavedStateTest, F9GoesToTheNewestQuickSaveOfAnyCopy) {
  Copy first(path);
  first.press_f5("1,1");
  Copy(path).press_f5("2,2");
  EXPECT_EQ(*first.newest_place(quick_save_name), place_at(quick_save_name, "2,2"));
}

TEST_F(SavedStateTest, AQuickSaveCanBeUndoneButNotOverAnotherCopysNewerOne) {
  Copy copy(path);
  copy.press_f5("1,1");
  EXPECT_FALSE(copy.can_undo_quick_save());
  copy.press_f5("2,2");
  EXPECT_TRUE(copy.said(quick_save_replaced_notice));
  copy.press_f5("2,2");
  copy.undo_quick_save();
  EXPECT_EQ(stored().places, Places{place_at(quick_save_name, "1,1")});
  EXPECT_FALSE(copy.can_undo_quick_save());

  copy.press_f5("3,3");
  Copy(path).press_f5("4,4");
  copy.undo_quick_save();
  EXPECT_EQ(stored().places,
            (Places{place_at(quick_save_name, "4,4"), place_at("Quick save 2", "1,1")}));
}

TEST_F(SavedStateTest, UndoPutsADeletedPlaceBackWholeWhereItStood) {
  write(with_version(R"("places": [{"name": "a", "position": "1,1", "note": "kept"},
                                   {"name": "b", "position": "2,2"}])"));
  Copy copy(path);
  EXPECT_EQ(copy.last_deleted(), nullptr);
  copy.delete_place(copy.places().front().name);
  copy.delete_place("a");  // A second click finds nothing to delete, and leaves the undo on offer.
  EXPECT_EQ(stored().places, Places{b});
  ASSERT_NE(copy.last_deleted(), nullptr);
  EXPECT_EQ(*copy.last_deleted(), a);

  copy.undo_delete();
  copy.undo_delete();
  EXPECT_EQ(copy.last_deleted(), nullptr);
  EXPECT_EQ(stored().places, (Places{a, b}));
  EXPECT_EQ(stored_json().at("places").at(0).value("note", ""), "kept");
}

TEST_F(SavedStateTest, UndoReplacesNothingThatHasTakenTheName) {
  Copy copy(path);
  copy.save_place(a);
  copy.delete_place("a");
  Copy(path).save_place({"a", b.pose});
  copy.undo_delete();
  EXPECT_EQ(stored().places, (Places{{"a 2", a.pose}, {"a", b.pose}}));
}

TEST_F(SavedStateTest, TwoRunningCopiesKeepEachOthersChanges) {
  Copy(path).save_place(c);
  Copy one(path);
  Copy other(path);
  one.delete_place("c");
  one.store({{.fov_deg = 90}, {a}});
  other.store({{.muted = true}, {b}});
  one.save_leftovers();
  EXPECT_EQ(stored(), (SavedState{{.fov_deg = 90, .muted = true}, {a, b}}));
  EXPECT_EQ(other.preferences(), Preferences{.muted = true});
}

TEST_F(SavedStateTest, CopiesThatSaveAtOnceUnderTheSameNamesLoseNothing) {
  constexpr std::size_t copies = 4;
  constexpr std::size_t each = 15;
  std::vector<std::thread> threads;
  threads.reserve(copies);
  for (std::size_t index = 0; index < copies; ++index) {
    threads.emplace_back([&, index] {
      Copy copy(path);
      for (std::size_t number = 0; number < each; ++number) {
        copy.save_place({std::to_string(number), a.pose, index});
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(stored().places.size(), copies * each);
}

TEST_F(SavedStateTest, ChangesThatFailedAreMadeAtExit) {
  Copy(path).store({{}, {a, place_at(quick_save_name, "4,4")}});
  Copy copy(path);
  Copy(path).press_f5("5,5");  // This is older than the changes that follow, so they replace it.
  make_read_only();
  copy.delete_place("a");
  copy.store({{.fov_deg = 90}, {place_at(quick_save_name, "6,6"), b}});
  EXPECT_TRUE(copy.said("read-only"));
  copy.save_preferences();
  EXPECT_EQ(copy.take_notices(), "");

  make_writable();
  Copy(path).store({{.muted = true}, {c}});
  copy.save_leftovers();
  EXPECT_EQ(stored(),
            (SavedState{{.fov_deg = 90, .muted = true}, {place_at(quick_save_name, "6,6"), c, b}}));
}

TEST_F(SavedStateTest, ARetryNeverReplacesANewerChange) {
  Copy(path).store({{}, {a, place_at(quick_save_name, "4,4")}});
  Copy older(path);
  make_read_only();
  older.delete_place("a");
  older.store({{.fov_deg = 90}, {place_at(quick_save_name, "5,5"), b}});

  make_writable();
  Copy newer(path);
  newer.delete_place("a");
  const SavedState newest{{.fov_deg = 100},
                          {place_at(quick_save_name, "6,6"), {"a", c.pose}, {"b", c.pose}}};
  newer.store(newest);

  older.save_leftovers();
  EXPECT_TRUE(older.said(R"(Another "b" was saved meanwhile, so this one is now "b 2".)"));
  SavedState expected = newest;
  expected.places.push_back(place_at("Quick save 2", "5,5"));
  expected.places.push_back({"b 2", b.pose});
  EXPECT_EQ(stored(), expected);
}

TEST_F(SavedStateTest, OfTwoChangesToAPreferenceTheLaterWinsWhicheverIsSavedFirst) {
  Copy one(path);
  Copy other(path);
  one.set_preferences({.fov_deg = 90});
  other.store({{.fov_deg = 100}});
  one.save_preferences();
  EXPECT_EQ(stored().preferences.fov_deg, 100);
  one.store({{.fov_deg = 95}});
  EXPECT_EQ(stored().preferences.fov_deg, 95);
}

TEST_F(SavedStateTest, AFileDamagedWhileRunningIsLeftAloneUntilItIsMended) {
  Copy copy(path);
  write("{");
  copy.store(version_1_state());
  EXPECT_EQ(text_of(path), "{");
  write(R"({"version": 1})");
  copy.save_leftovers();
  EXPECT_EQ(stored(), version_1_state());
}

TEST_F(SavedStateTest, SavingTheSameQuickSaveAgainUndoesWhatHappenedToItOnDisk) {
  const Places here{place_at(quick_save_name, "1,1")};
  Copy copy(path);
  copy.press_f5("1,1");
  Copy(path).press_f5("2,2");
  copy.press_f5("1,1");
  EXPECT_EQ(stored().places, here);

  fs::remove(path);
  copy.press_f5("1,1");
  EXPECT_EQ(stored().places, here);
}

TEST_F(SavedStateTest, WithNowhereToSaveItSaysSoAndKeepsThePlaceForTheRun) {
  Notices notices;
  UserState state(nullptr, notices);
  state.save_place(a);
  ASSERT_EQ(notices.lines().size(), 1U);
  EXPECT_TRUE(notices.lines()[0].starts_with("There is nowhere to save"));
  EXPECT_NE(state.find_place("a"), nullptr);
}

TEST_F(SavedStateTest, ALinkAndThePermissionsSurviveASave) {
  fs::create_symlink("dotfiles.json", path);
  Copy copy(path);
  copy.save_place(a);
  const fs::perms only_mine = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path, only_mine);
  copy.save_place(b);
  EXPECT_TRUE(fs::is_symlink(path));
  EXPECT_EQ(fs::status(path).permissions(), only_mine);
  EXPECT_EQ(Copy(folder / "dotfiles.json").state().places, (Places{a, b}));
}

TEST_F(SavedStateTest, NothingIsWrittenThatWouldBeTooLargeToLoad) {
  const std::string text = with_version(R"("note": ")" + std::string(999'900, 'x') + '"');
  write(text);
  Copy copy(path);
  copy.save_place(a);
  EXPECT_TRUE(copy.said("it would be over 1 MB"));
  EXPECT_TRUE(text_of(path) == text);
}

TEST_F(SavedStateTest, AnUnusablePathIsAReasonAndNotACrash) {
  EXPECT_TRUE(Copy(folder).said("not an ordinary file"));
  fs::create_symlink("loop", folder / "loop");
  write("");
  for (const fs::path& unusable : {folder / "loop", path / "below-a-file.json"}) {
    Copy copy(unusable);
    copy.save_place(a);
    EXPECT_TRUE(copy.said("was not saved")) << unusable;
  }
}

}  // namespace
}  // namespace aisle
