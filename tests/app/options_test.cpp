#include "app/cli/options.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <random>
#include <sstream>
#include <vector>

#include <gtest/gtest.h>

#include "app/cli/flags.hpp"
#include "app/cli/sharing.hpp"
#include "exhibits/exhibits.hpp"
#include "hud/actions.hpp"
#include "hud/pages.hpp"
#include "hud/units.hpp"
#include "scenes/registry.hpp"

namespace aisle {
namespace {

/// Splits a line at spaces, as a shell would.
std::vector<std::string> shell_words(const std::string& line) {
  std::istringstream stream(line);
  return {std::istream_iterator<std::string>(stream), {}};
}

Options parse_line(const std::string& line) {
  return parse_options(shell_words(line));
}

std::string command_line_for(const SharedView& shared) {
  return shareable(options_for(shared));
}

std::string refusal_of(const std::vector<std::string>& words) {
  try {
    parse_options(words);
  } catch (const UsageError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Options, NoFlagsLeaveRoomForSavedPreferences) {
  const Options options = parse_line("");
  EXPECT_EQ(options.subcommand, Subcommand::fly);
  EXPECT_EQ(options.settings, Settings{});
  EXPECT_EQ(options.view, ViewSettings{});
  EXPECT_EQ(options.size, glm::ivec2(1280, 720));
  EXPECT_FALSE(options.at || options.overrides.quality || options.overrides.fov_deg ||
               options.frames || options.host);
}

TEST(Options, ScriptingFlagsArrive) {
  const Options options =
      parse_options(std::vector<std::string>{"--frames", "1e7", "--screenshot", "[a, b] {}.png",
                                             "--telemetry", "-", "--log-shifts", "--tour"});
  EXPECT_EQ(options.frames, 10'000'000U);
  EXPECT_EQ(options.screenshot, "[a, b] {}.png");
  EXPECT_EQ(options.telemetry, "-");
  EXPECT_TRUE(options.log_shifts && options.tour);
}

TEST(Options, AHostIsPrivateUnlessGivenAnAddress) {
  EXPECT_EQ(parse_line("--host 7777").host->address, "127.0.0.1");
  EXPECT_EQ(parse_line("--host 0.0.0.0:65535").host->address, "0.0.0.0");
  EXPECT_EQ(parse_line("--join localhost:1").join->address, "localhost");
  EXPECT_EQ(parse_line("--join localhost:65535").join->port, 65'535);
}

TEST(Options, SubcommandsTakeTheirFlagsOnEitherSide) {
  const Options measure = parse_line("--size 640x360 measure --json --plot e.svg --quality high");
  EXPECT_EQ(measure.subcommand, Subcommand::measure);
  EXPECT_EQ(measure.size, glm::ivec2(640, 360));
  EXPECT_EQ(measure.plot, "e.svg");
  EXPECT_EQ(measure.quality(), Quality::high);
  EXPECT_TRUE(measure.json);
  EXPECT_EQ(parse_line("bench").subcommand, Subcommand::bench);
  EXPECT_EQ(parse_line("--telemetry bench").subcommand, Subcommand::fly);
}

TEST(Options, UntidyTypingMeansTheSame) {
  const auto meaning = [](const std::string& line) {
    const Options given = parse_line(line);
    return command_line_for({{given.at.value_or(WorldPoint()), given.look},
                             given.settings,
                             given.view,
                             70,
                             given.size});
  };
  for (const auto& [untidy, clean] : std::vector<std::pair<std::string, std::string>>{
           {"--at=-5,3", "--at -5,1.7,3"},
           {"--at -5, -3 --seed 1", "--seed 1 --at -5,-3"},
           {"--at ( 1 km -.5 )", "--at 1000,-0.5"},
           {"--at [1,2,3]", "--at 1,2,3"},
           {"--look -90, -10", "--look 270,-10"},
           {"--look (450°,−5°)", "--look 90,-5"},
           {"--MODE World_Root", "--mode world-root"},
           {"--mode off --mode double", "--mode double"},
           {"--size 640X360", "--size 640x360"},
           {"--size 640×360", "--size 640x360"},
           {"--threshold 2e3m", "--threshold 2000"},
           {"--fly 12.5m/s", "--fly 12.5"},
           {"--threshold 1.1km", "--threshold 1100"},
           {"--fly 36 km/h", "--fly 10"},
           {"--size 1080p", "--size 1920x1080"},
           {"--size 4K", "--size 3840x2160"},
           {"--open advise --reach 25mi", "--open advise --reach 40233.6"},
           {"--open advise --reach 1 AU", "--open advise --reach 149597870700"},
           {"--open advise --nearest 40cm", "--open advise --nearest 0.4"},
           {"--open advise --slowest 9km/h", "--open advise --slowest 2.5"},
           {"--open advise --tick-rate 30fps", "--open advise --tick-rate 30"},
           {"--hide HUD, markers", "--hide hud,markers"},
           {"--forget sound --forget crates", "--forget crates,sound"}}) {
    EXPECT_EQ(meaning(untidy), meaning(clean)) << untidy;
    EXPECT_NE(meaning(untidy), meaning("")) << untidy;
  }
}

TEST(Options, AFigureAndItsSliderSurviveBeingWrittenAgain) {
  for (const std::string_view figure : figure_names()) {
    const Options given = parse_line("--slider 0.25 --figure " + std::string(figure));
    const Options again = read_arguments(arguments_for(given), Syntax::command_line);
    EXPECT_TRUE(again.figure == figure && again.view.slider == 0.25F) << figure;
  }
  EXPECT_EQ(parse_line("--figure advise --reach 60km").view.needs.reach_m, 60'000);
  EXPECT_EQ(parse_line("--figure distance --game-size 4k").view.needs.size.y, 2160);
  const std::string refusal = refusal_of(shell_words("--figure latice"));
  for (const std::string_view name : figure_names()) {
    EXPECT_NE(refusal.find(name), std::string::npos) << refusal;
  }
  EXPECT_NE(refusal_of(shell_words("--figure shift --tour")), "accepted");
}

TEST(Options, EveryReleasedPageNameOpensThePageThatHoldsItsSubject) {
  for (const auto& [name, page] :
       std::vector<std::pair<std::string, std::string>>{{"the-idea", "the-idea"},
                                                        {"starting-up", "each-frame"},
                                                        {"each-frame", "each-frame"},
                                                        {"placing-chunks", "chunks"},
                                                        {"hashing", "chunks"},
                                                        {"pitfalls", "pitfalls"},
                                                        {"forgetting", "pitfalls"},
                                                        {"shortcuts", "alternatives"},
                                                        {"two-failures", "alternatives"},
                                                        {"World_Root", "alternatives"},
                                                        {"cells", "chunks"},
                                                        {"float-bits", "floats"},
                                                        {"threshold", "each-frame"},
                                                        {"engines", "engines"}}) {
    EXPECT_EQ(page_names()[page_open_in(parse_line("--open " + name).view).value()], page) << name;
  }
}

TEST(Options, EveryLimitIsItselfAllowed) {
  EXPECT_NO_THROW(parse_line("--threshold 16 --size 64x64 --fly 0 --frames 1 --look 0,-89"));
  EXPECT_NO_THROW(parse_line("--threshold 100000 --size 8192x8192 --fly 1e4 --look 0,89"));
  EXPECT_NO_THROW(parse_line("--fov 40 --fov 110 --seed 0 --mode off --compare double"));
}

TEST(Options, ARefusalNamesTheFlagTheCauseAndAnExample) {
  struct Case {
    std::string flag;
    std::string cause;
    std::vector<std::string> values;
  };
  const std::vector<Case> cases{
      {"--at", "not a number", {"nan,0", "1-2", "1,\n%s{}"}},
      {"--at", "256 characters", {std::string(100'000, '1')}},
      {"--at", "above the floor", {"0,-1,0"}},
      {"--look", "pitch must be from -89 to 89", {"0,89.1", "0,-90", "0,1e300"}},
      {"--look", "must be a number", {"nan,0", "0,inf", "1e999,0", "north,0"}},
      {"--look", "two values", {"90", "1,2,3"}},
      {"--mode",
       "floating, off, world-root, double, camera-relative or floating-relative",
       {"on", "", "1"}},
      {"--compare", "floating, off", {"both"}},
      {"--policy", "ring, sphere, axis-step or forward", {"box"}},
      {"--quality", "low, medium or high", {"ultra"}},
      {"--threshold", "16 to 100000", {"15", "100001", "-300", "300.5", "4294967596", "1,000"}},
      {"--seed", "0 to 18446744073709551615", {"-1", "18446744073709551616", "1.5", "abc", ""}},
      {"--size", "64 to 8192", {"63x720", "1280x8193", "-1280x720", "640.5x480"}},
      {"--size", "a width and a height", {"1280", "1280x", "64x64x64"}},
      {"--fov", "40 to 110", {"39", "111"}},
      {"--hide", "hud, panels, markers, exhibits or drift", {"hud,floor"}},
      {"--hide", "needs a value", {"", ","}},
      {"--forget", "sound, peers or joints", {"camera"}},
      {"--fly", "0 to 10000", {"-1", "10001"}},
      {"--fly", "must be a number", {"nan", "fast", "1,5", ""}},
      {"--fly", "no comma", {"0,5", "1,500"}},
      {"--fly", "in m/s, mm/s", {"5km", "5 furlongs", "5Mm/s"}},
      {"--frames", "1 to 10000000", {"0", "-1", "10000001", "2.5", "18446744073709551617"}},
      {"--screenshot", "needs --frames", {"view.png"}},
      {"--screenshot", "only .png", {"view.JPG", "d.mp4", "d.y4m", "log.jsonl"}},
      {"--video", "needs --frames or --tour", {"clip.mp4"}},
      {"--video", ".y4m, .mp4, .webm or .gif", {"clip.avi", "clip", "-", ""}},
      {"--telemetry", "file name", {""}},
      {"--host", "1 to 65535", {"0", "65536", "-1", "localhost", "localhost:"}},
      {"--join", "IPv4", {"[::1]:7777", "udp://localhost:7777"}},
      {"--plot", "subcommand", {"errors.svg"}},
  };
  for (const Case& bad : cases) {
    for (const std::string& value : bad.values) {
      const std::string line = refusal_of({bad.flag, value});
      SCOPED_TRACE(bad.flag + " " + value.substr(0, 40) + " gave " + line);
      EXPECT_TRUE(line.starts_with(bad.flag));
      EXPECT_NE(line.find(bad.cause), std::string::npos);
      EXPECT_EQ(line.find('\n'), std::string::npos);
      EXPECT_LT(line.size(), 200U);
      EXPECT_NE(line.find("Example: "), std::string::npos);
    }
  }
  for (const Flag& flag : all_flags()) {
    const std::string start = flag.name == "--figure"                ? ""
                              : flag.belongs_to(Subcommand::fly)     ? "--frames 1 --open advise "
                              : flag.belongs_to(Subcommand::measure) ? "measure "
                                                                     : "advise --reach 1 ";
    EXPECT_NO_THROW(parse_line(start + std::string(flag.name) + " " + std::string(flag.example)));
  }
}

/// Each row reads only its own argument, so the table has no order of its own to impose. This shows
/// that no row depends on another's having been read before it.
TEST(Options, TheOrderOfTheFlagsDoesNotMatter) {
  std::mt19937 random(42);
  for (const char* line :
       {"--slider 0.25 --open shift --open floats --reach 60km --loupe --slowest 50 --fastest 90",
        "--slider 0.25 --figure shift --at 1,2 --frames 9 --screenshot a.png --ticks-per-frame 2",
        "--game-size 4k --figure distance --look 9,9 --size 99x99 --fov 50 --compare off",
        "--nearest 2 --edge --show drift,details --hide hud --video a.mp4 --frames 1 --fly 3",
        "--size 11520x2160 --fov 10 advise --reach 1au --json --floats-only"}) {
    Arguments arguments = split_command_line(shell_words(line));
    const Options first = read_arguments(arguments, Syntax::command_line);
    for (int round = 0; round < 50; ++round) {
      std::shuffle(arguments.begin(), arguments.end(), random);
      const Options shuffled = read_arguments(arguments, Syntax::command_line);
      SCOPED_TRACE(join_arguments(arguments, Syntax::command_line));
      ASSERT_EQ(shuffled.view, first.view);
      ASSERT_EQ(shuffled.settings, first.settings);
      ASSERT_EQ(arguments_for(shuffled), arguments_for(first));
    }
  }
}

TEST(Options, EveryRowReadsWhatItWritesAndARefusalChangesNothing) {
  for (const Flag& flag : all_flags()) {
    SCOPED_TRACE(flag.name);
    Options options;
    flag.access.read(options, flag.example);
    const std::string written = flag.access.write(options);
    ASSERT_NE(written, "");
    Options again;
    flag.access.read(again, written);
    EXPECT_EQ(flag.access.write(again), written);

    if (flag.value.starts_with('F')) continue;  // Nearly any text is a file's name.
    Options untouched;
    EXPECT_THROW(flag.access.read(untouched, written + ",?"), BadValue);
    EXPECT_EQ(arguments_for(untouched), Arguments{});
  }
}

TEST(Options, AGameMayHaveAScopeAndThreeMonitorsButNoTopSpeedBelowItsSlowest) {
  for (const char* flags : {"--game-fov 10 --game-size 11520x2160", "--fov 10 --size 11520x2160"}) {
    const GameNeeds needs = parse_line(std::string("advise --reach 1km ") + flags).view.needs;
    EXPECT_EQ(needs.fov_deg, 10);
    EXPECT_EQ(needs.size, glm::ivec2(11'520, 2160));
  }
  EXPECT_TRUE(
      refusal_of(shell_words("advise --reach 1km --slowest 5 --fastest 1"))
          .starts_with(R"(--fastest "1": would put the top speed, 1 m/s, below the slowest)"));
  EXPECT_EQ(parse_line("advise --reach 1km --slowest 50").view.needs.fastest_mps, 50);
  EXPECT_EQ(links_for(parse_line("advise --reach 25mi").view.needs).to_edge,
            "warehouse --edge --reach 40.2336km");
}

TEST(Options, AMisshapenCommandLineIsRefused) {
  for (const auto& [line, start] : std::vector<std::pair<std::string, std::string>>{
           {"--at", "--at: needs a value. Example: --at 1e6,1e6"},
           {"--seed --tour", "--seed: needs a value"},
           {"--tour=no", "--tour: takes no value"},
           {"--host 1 --join localhost:1", "--host: cannot be combined with --join"},
           {"--edge --at 0,0", "--edge: cannot be combined with --at"},
           {"--json", "--json: needs a subcommand. Example: warehouse measure --json"},
           {"--reach 40km", "--reach: needs a subcommand, or --open advise"},
           {"bench --plot e.svg", "--plot: not a flag of this subcommand"},
           {"measure --at 0,0", "--at: not a flag of this subcommand"},
           {"measure bench", "\"bench\": not"},
           {"--seed 1 2", "\"2\": not a flag"},
           {"--treshold 50", "\"--treshold\": not a flag"},
           {"-x", "\"-x\": not a flag"}}) {
    const std::string refusal = refusal_of(shell_words(line));
    EXPECT_TRUE(refusal.starts_with(start)) << line << " gave " << refusal;
  }
  for (const char* slip : {"--thresh", "--treshold", "--Threshhold=100", "-threshold"}) {
    EXPECT_TRUE(refusal_of({slip}).ends_with("Example: --threshold 300")) << slip;
  }
  EXPECT_TRUE(refusal_of({"mesure"}).ends_with("Example: warehouse measure"));
  EXPECT_TRUE(refusal_of({"--wireframe"}).ends_with("Example: warehouse --help"));
}

TEST(Options, HelpListsEveryFlagAndTheKeys) {
  const std::string help =
      parse_line("--help").text + parse_line("measure -h").text + parse_line("advise -h").text;
  for (const Flag& flag : all_flags()) EXPECT_NE(help.find(flag.name), std::string::npos);
  const std::size_t first = help.find("Most used:");
  const std::string leading = help.substr(first, help.find("\n\n", first) - first);
  const auto is_leading = [&](const Flag& flag) {
    return leading.find("\n  " + std::string(flag.name) + " ") != std::string::npos;
  };
  EXPECT_EQ(std::count_if(all_flags().begin(), all_flags().end(), is_leading), 10);
  EXPECT_LT(first, help.find("\n  --"));
  EXPECT_NE(help.find("Backspace"), std::string::npos);
  for (const Action& action : all_actions()) EXPECT_NE(help.find(action.help), std::string::npos);
  EXPECT_EQ(parse_line("--threshold 1 --help").subcommand, Subcommand::print);
  EXPECT_TRUE(parse_line("--version").text.starts_with("Endless Aisle 1."));
}

TEST(Options, ACopiedViewReadsBackExactlyAndNeedsNoQuoting) {
  std::mt19937_64 random(42);
  const auto below = [&](std::uint64_t limit) { return random() % limit; };
  // This includes tiny fractions, which have the most digits when printed.
  const auto real = [&](float low, float high) {
    const float fraction = std::ldexp(static_cast<float>(below(1U << 24)),
                                      -24 - static_cast<int>(below(2) * below(100)));
    return low + (high - low) * fraction;
  };
  const auto cell = [&] {
    return (static_cast<std::int64_t>(below(2 * edge_cell)) - edge_cell) >> below(63);
  };
  const auto any_size = [&] { return glm::ivec2{64 + below(8000), 64 + below(8000)}; };
  for (int round = 0; round < 300; ++round) {
    const Pose pose{{{cell(), std::abs(cell()), cell()}, {real(0, 32), real(1, 32), real(0, 32)}},
                    {real(0, 359), real(0, below(2) == 0 ? -89 : 89)}};
    Settings settings{.mode = static_cast<Mode>(below(count_of<Mode>)),
                      .policy = static_cast<PolicyShape>(below(4)),
                      .threshold_m = 16 + static_cast<int>(below(99'985)),
                      .seed = random(),
                      .base_speed_mps = real(0.05F, 700),
                      .autopilot = below(2) == 0,
                      .autopilot_mps = real(0, 10'000),
                      .exhibits = below(2) == 0};
    if (below(2) == 0) settings.compare = static_cast<Mode>(below(count_of<Mode>));
    for (const std::string_view system : system_names())
      settings.forgotten.set(system, below(4) == 0);
    for (const std::string_view name : switch_names()) settings.switches.set(name, below(2) == 0);
    ViewSettings view{.hud = below(2) == 0,
                      .panels = below(2) == 0,
                      .details = below(2) == 0,
                      .markers = below(2) == 0,
                      .outlines = below(2) == 0,
                      .trial = static_cast<Trial>(below(count_of<Trial>)),
                      .divider = real(0.02F, 0.98F)};
    if (below(2) == 0) open_page(below(page_names().size()), view);
    if (round % 4 == 0) {
      view.dock = Dock::lab;
      view.reference_page = 0;
      view.lab_page = LabPage::advise;
    }
    view.visiting = below(4) == 0;
    view.loupe = below(4) == 0;
    if (view.shows(LabPage::advise) || view.visiting || view.loupe || settings.compare) {
      view.needs = {std::pow(10.0, real(0, 20)),
                    any_size(),
                    real(40, 110),
                    real(0.01F, 100),
                    real(1e-6F, 10'000),
                    real(1, 10'000),
                    real(0.001F, 1000),
                    real(0, 1e15F),
                    below(2) == 0};
      view.needs.fastest_mps = std::max(view.needs.fastest_mps, view.needs.slowest_mps);
    }
    const float fov_deg = real(40, 110);
    const glm::ivec2 size = any_size();
    std::optional<std::string> bug;
    if (below(4) == 0) bug = system_names()[below(system_names().size())];

    const std::string line = command_line_for({pose, settings, view, fov_deg, size, bug});
    SCOPED_TRACE(line);
    ASSERT_EQ(line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789 ,.+-"),
              std::string::npos);
    const Options back = parse_line(line.substr(line.find(' ')));
    const Arguments arguments = arguments_for(back);
    ASSERT_EQ(split_query(join_arguments(arguments, Syntax::link)), arguments);
    ASSERT_EQ((Pose{back.at.value(), back.look}), pose);
    ASSERT_EQ(back.settings, settings);
    ASSERT_EQ(back.view, view);
    ASSERT_EQ(back.size, size);
    ASSERT_EQ(back.overrides.fov_deg, fov_deg);
    ASSERT_EQ(back.bug, bug);
    ASSERT_FALSE(back.overrides.quality) << "the reader's machine chooses that";
  }
}

}  // namespace
}  // namespace aisle
