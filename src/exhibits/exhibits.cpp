#include "exhibits/exhibits.hpp"

#include <algorithm>
#include <array>

#include "exhibits/sparks/sparks.hpp"
#include "exhibits/targets/targets.hpp"
#include "exhibits/trails/trails.hpp"

#if AISLE_WITH_BULLET
#include "exhibits/joints/joints.hpp"
#endif
#if AISLE_WITH_RECAST
#include "exhibits/robots/robots.hpp"
#endif
#if AISLE_WITH_OPENAL
#include "exhibits/sound/sound.hpp"
#endif
#if !AISLE_MINIMAL
#include "exhibits/peers/peers.hpp"
#endif

namespace aisle {

class Speaker;

namespace {

Exhibits make_exhibits([[maybe_unused]] const std::shared_ptr<Speaker>& speaker) {
  Exhibits made;
  // The order matters: each exhibit sees the events of those that are added before it.
#if AISLE_WITH_RECAST
  made.push_back(std::make_unique<Robots>());
#endif
#if AISLE_WITH_BULLET
  auto crates = std::make_unique<Crates>();
  auto joints = std::make_unique<Joints>(*crates);
  made.push_back(std::move(crates));
  made.push_back(std::move(joints));
#endif
  made.push_back(std::make_unique<Trails>());
  made.push_back(std::make_unique<Sparks>());
  made.push_back(std::make_unique<Targets>());
#if AISLE_WITH_OPENAL
  made.push_back(std::make_unique<Sound>(speaker));
#endif
#if !AISLE_MINIMAL
  made.push_back(make_peers());
#endif
  return made;
}

}  // namespace

ExhibitSource audible_exhibits([[maybe_unused]] std::vector<std::string>& notices) {
#if AISLE_WITH_OPENAL
  if (const std::shared_ptr<Speaker> speaker = Speaker::open_default()) {
    return {[speaker] { return make_exhibits(speaker); }, [speaker] { speaker->play({}); }};
  }
  notices.emplace_back("No sound device: running silently.");
#endif
  return {make_silent_exhibits};
}

Exhibits make_silent_exhibits() {
  return make_exhibits(nullptr);
}

std::span<const std::string_view> exhibit_names() {
  static const std::vector<std::string_view> names = [] {
    std::vector<std::string_view> built;
    for (const auto& exhibit : make_silent_exhibits()) built.push_back(exhibit->name());
    return built;
  }();
  return names;
}

std::span<const std::string_view> system_names() {
  static const std::vector<std::string_view> names = [] {
    // Every build accepts these names, even without the exhibit, so one command line works
    // everywhere.
    std::vector<std::string_view> all{chunks_system, "crates", "sparks", "trails", "robots",
                                      "targets",     "sound",  "peers",  "joints"};
    for (const std::string_view name : exhibit_names()) {
      if (std::count(all.begin(), all.end(), name) == 0) all.push_back(name);
    }
    return all;
  }();
  return names;
}

std::span<const std::string_view> switch_names() {
  // As with the systems, every build takes all of them.
  static constexpr std::array<std::string_view, 2> names{"navmesh", "engine-positions"};
  return names;
}

}  // namespace aisle
