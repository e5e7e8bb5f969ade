#include "app/cli/link.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "app/cli/flags.hpp"
#include "app/cli/nearest_name.hpp"
#include "app/cli/sharing.hpp"

namespace aisle {
namespace {

Link opened(const std::string& query) {
  return read_link(query, {900, 20});
}

/// What the link means, as the command line that the rows write for it.
std::string meaning_of(const std::string& query) {
  return join_arguments(arguments_for(opened(query).options), Syntax::command_line);
}

UsageError link_refusal(const std::string& query) {
  try {
    opened(query);
  } catch (const UsageError& error) {
    return error;
  }
  return UsageError("accepted");
}

TEST(Link, AQueryIsReadAsPeopleAndOtherSitesWriteIt) {
  for (const auto& [query, meaning] : std::vector<std::pair<std::string, std::string>>{
           {"?at=1500%2C+300&outlines=", "--at 1500,1.7,300 --outlines"},
           {"?at=1e+3,-1.E+3", "--at 1000,1.7,-1000"},
           {"?--fly=8&&forget=crates&Forget=sound", "--fly 8 --forget crates,sound"},
           {"?tour&utm_source=feed&fbclid=x&_gl=1", "--tour"},
           {"?threshold=2+km&speed=36km%2Fh", "--threshold 2000 --speed 10"},
           {"?frames=2", "--frames 2 --size 900x64"},
           {"?frames=2&size=99x99", "--frames 2 --size 99x99"},
           {"", ""}}) {
    EXPECT_EQ(meaning_of(query), meaning);
    EXPECT_TRUE(opened(query).notices.empty()) << query;
  }
  EXPECT_EQ(opened("?advise&reach=40km").options.subcommand, Subcommand::advise);
  EXPECT_EQ(opened("?Measure=1").options.subcommand, Subcommand::measure);
  EXPECT_TRUE(opened("?help=1").options.text.starts_with("A link takes these without their"));
  EXPECT_EQ(split_query("?at=%zz%4&a%3Db=%25"), (Arguments{{"--at", "%zz%4"}, {"--a=b", "%"}}));
}

TEST(Link, ASwitchTakesTheValuesThatLinksGiveOne) {
  for (const char* on : {"?outlines", "?outlines=1", "?Outlines=True", "?outlines=on"}) {
    EXPECT_EQ(meaning_of(on), "--outlines") << on;
  }
  for (const std::string off : {"outlines=0", "outlines=false", "outlines=No&json=0"}) {
    EXPECT_EQ(meaning_of("?outlines&" + off), "") << off;
  }
}

TEST(Link, ARefusalIsInALinksSyntaxAndOffersTheRestOfTheLink) {
  struct Case {
    std::string query;
    std::string start;
    std::string rest;
  };
  for (const Case& bad : std::vector<Case>{
           {"?at=1e20,1e20&mode=of", R"(mode "of": must be floating, off,)", "?at=1e20,1e20"},
           {"?outlines=ye", R"(outlines "ye": must be 1, true, yes or on, or else 0,)", ""},
           {"?fov=--x&open=a%26b", "fov \"--x\": must be a number, in degrees.\nExample: ?fov=70",
            "?open=a%26b"},
           {"?screenshot=a.png&tour",
            "screenshot: needs frames.\nExample: ?frames=60&screenshot=view.png", "?tour"},
           {"?advise", "advise: needs reach.\nExample: ?advise&reach=40km", ""}}) {
    const UsageError error = link_refusal(bad.query);
    EXPECT_TRUE(std::string(error.what()).starts_with(bad.start)) << error.what();
    EXPECT_EQ(error.usable_query(), bad.rest);
  }
}

TEST(Link, AnUnknownNameIsDroppedWithANotice) {
  const std::string query = "?treshold=100&fly=8&v=2&mesure";
  EXPECT_EQ(meaning_of(query), "--fly 8");
  EXPECT_EQ(
      opened(query).notices,
      (std::vector<std::string>{R"(Ignored "treshold" in the link. Did you mean "threshold=100"?)",
                                R"(Ignored "v" in the link. ?help lists all that a link can hold.)",
                                R"(Ignored "mesure" in the link. Did you mean "measure"?)"}));

  for (const std::string& odd :
       std::vector<std::string>{"--", "=5", "version=2", "{}", std::string(100'000, 'x')}) {
    EXPECT_EQ(meaning_of(odd), "");
    const Link dropped = opened(odd);
    ASSERT_EQ(dropped.notices.size(), 1U);
    EXPECT_LT(dropped.notices[0].size(), 200U);
  }
}

TEST(NearestName, OneSlipInALongFlagLeadsBackToIt) {
  std::vector<std::string_view> names;
  for (const Flag& flag : all_flags()) names.push_back(flag.name);
  for (const std::string_view name : names) {
    // One slip in a short name may be as near to another name, as "seeed" is to two.
    if (name.size() < 9) continue;
    for (std::size_t at = 2; at + 1 < name.size(); ++at) {
      std::string swapped(name);
      std::swap(swapped[at], swapped[at + 1]);
      for (const std::string& slip :
           {swapped, std::string(name).erase(at, 1), std::string(name).insert(at, 1, 'x'),
            std::string(name).replace(at, 1, 1, 'x')}) {
        EXPECT_EQ(nearest_name(slip, names), name) << slip;
      }
    }
  }
  for (const char* stranger : {"v", "_gl", "t", "source", "", "--"}) {
    EXPECT_EQ(nearest_name(stranger, names), std::nullopt) << stranger;
  }
}

}  // namespace
}  // namespace aisle
