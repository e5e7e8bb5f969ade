// A seeded server, whose every update is checked against Regions' guarantees by brute force.

#include <gtest/gtest.h>
#include <floating_origin/regions.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <random>
#include <set>
#include <tuple>

#include "origin/support.hpp"

namespace floating_origin::test {
namespace {

double widest_gap(const World& a, const World& b) {
  const Delta apart = a - b;
  return std::max({std::abs(apart.x), std::abs(apart.y), std::abs(apart.z)});
}

/// An anchor or a body, as a game holds it that knows nothing but the events.
struct Thing {
  World truth;
  double radius = 1;
  RegionId region = RegionId::none;
  EnginePoint engine;
  bool moved = true;      ///< The game has moved it since the last update.
  double rounding_m = 0;  ///< A bound on all that it has rounded by since it last moved.
};

class Game {
 public:
  explicit Game(const RegionSettings& settings) : regions(settings) {}

  /// Gives the anchors and the moved bodies to Regions in a random order, and follows the events.
  const RegionEvents& update(std::mt19937_64& random) {
    std::vector<std::function<void()>> calls;
    calls.reserve(anchors.size() + bodies.size());
    for (const auto& [id, anchor] : anchors) {
      calls.emplace_back([this, id = id] { regions.place(id, anchors.at(id).truth); });
    }
    for (const auto& [id, body] : bodies) {
      if (!body.moved) continue;
      calls.emplace_back(
          [this, id = id] { regions.place_body(id, bodies.at(id).truth, bodies.at(id).radius); });
    }
    for (const auto& [a, b] : links) {
      calls.emplace_back([this, a = a, b = b] { regions.link(b, a); });
    }
    if (random() % 2 == 0) std::shuffle(calls.begin(), calls.end(), random);
    for (const auto& call : calls) call();

    const RegionEvents& events = regions.update();
    for (const auto& [region, shift] : events.shifted) {
      for_each_thing([&, region = region, shift = shift](Thing& thing) {
        if (thing.region == region) carry(thing, shift);
      });
    }
    for (const auto& move : events.moved) {
      if (move.to != RegionId::none) follow(anchors.at(move.anchor), move);
    }
    for (const auto& move : events.bodies) follow(bodies.at(move.body), move);
    for_each_thing([this](Thing& thing) {
      if (!std::exchange(thing.moved, false) || thing.region == RegionId::none) return;
      set(thing, regions.find(thing.region).value().origin.to_engine(thing.truth));
    });
    return events;
  }

  template <class Visit>
  void for_each_thing(Visit visit) {
    for (auto* things : {&anchors, &bodies}) {
      for (auto& [id, thing] : *things) visit(thing);
    }
  }

  Regions<> regions;
  std::map<std::uint64_t, Thing> anchors, bodies;
  std::set<std::pair<BodyId, BodyId>> links;
  float furthest_unmoved_m = 0;  ///< The largest coordinate that anything which stayed put has had.

 private:
  template <class Move>
  void follow(Thing& thing, const Move& move) {
    EXPECT_EQ(std::exchange(thing.region, move.to), move.from);
    if (move.from == RegionId::none) return set(thing, move.position);
    if (move.to != RegionId::none) carry(thing, move.transfer);
  }

  void set(Thing& thing, EnginePoint at) {
    thing.engine = at;
    thing.rounding_m = 0;
    count_rounding(thing);
  }
  template <class By>
  void carry(Thing& thing, const By& by) {
    by.apply(thing.engine);
    count_rounding(thing);
  }
  void count_rounding(Thing& thing) {
    const auto [x, y, z] = thing.engine;
    const float size = std::max({std::abs(x), std::abs(y), std::abs(z)});
    thing.rounding_m += size * 0x1p-24;  // This is half a float step, or more.
    if (!thing.moved) furthest_unmoved_m = std::max(furthest_unmoved_m, size);
  }
};

/// Some things wander, come and go in three towns, and parties of anchors teleport between them.
/// Bodies are stacked, linked and resized.
void play(Game& game, std::mt19937_64 random, double town_m) {
  const auto any = [&](double size) {
    const auto part = [&] { return size * (static_cast<double>(random() % 2001) / 1000 - 1); };
    return Delta{part(), part() / 4, part()};
  };
  const World towns[] = {World(), World::from_doubles(5e6, 0, 0), World({far_cell, 0, -far_cell})};
  const auto put = [](Thing& thing, const World& place) {
    thing.truth = place;
    thing.moved = true;
  };
  game.for_each_thing([&](Thing& thing) {
    if (random() % 3 == 0) put(thing, thing.truth + any(random() % 2 == 0 ? 3 : town_m / 15));
  });
  if (const auto leader = game.anchors.find(random() % 40); leader != game.anchors.end()) {
    const World from = leader->second.truth;
    const World to = towns[random() % 3] + any(town_m);
    for (auto& [id, anchor] : game.anchors) {
      const bool follows = distance(anchor.truth, from) < town_m / 4 && random() % 3 != 0;
      if (follows) put(anchor, to + any(20));
    }
  }
  const AnchorId leaver = random() % 40;
  game.anchors.erase(leaver);
  game.regions.remove(leaver);
  put(game.anchors[(leaver + 1 + random() % 39) % 40], towns[random() % 3] + any(town_m));
  const auto forget_links = [&game](BodyId id) {
    std::erase_if(game.links, [id](auto link) { return link.first == id || link.second == id; });
  };
  for (int i = 0; i < 8; ++i) {
    const BodyId gone = random() % 900, id = random() % 300;
    const auto other = game.bodies.find(random() % 300);
    const bool joins = other != game.bodies.end() && random() % 2 == 0;
    const bool is_linked = joins && random() % 4 == 0;
    const World place =
        joins ? other->second.truth + any(is_linked ? town_m / 2 : other->second.radius + 3)
              : towns[random() % 3] + any(town_m);
    for (const auto& [a, b] : game.links) {
      if (a == id || b == id) game.regions.unlink(a, b);
    }
    forget_links(id);
    if (is_linked) game.links.emplace(id, other->first);
    put(game.bodies[id], place);
    game.bodies[id].radius =
        std::array{0.0, 1.0, 1.0, 1.0, 1.0, 2.5, 7.0, town_m / 8}[random() % 8];
    game.bodies.erase(gone);
    game.regions.remove_body(gone);
    forget_links(gone);
  }
}

/// The moves of the bodies and then of the anchors, and the regions that became oversized.
auto summary_of(const RegionEvents& events) {
  std::vector<std::tuple<BodyId, RegionId, RegionId>> bodies, anchors;
  bodies.reserve(events.bodies.size());
  anchors.reserve(events.moved.size());
  for (const auto& move : events.bodies) bodies.emplace_back(move.body, move.from, move.to);
  for (const auto& move : events.moved) anchors.emplace_back(move.anchor, move.from, move.to);
  return std::tuple(bodies, anchors, events.oversized);
}

/// Groups the bodies that are linked, or whose cubes are no more than `gap` apart.
detail::DisjointSets groups_within(const Game& game, double gap) {
  detail::DisjointSets groups;
  groups.reset(300);
  const auto unite = [&](BodyId a, BodyId b) {
    groups.unite(static_cast<detail::Index>(a), static_cast<detail::Index>(b));
  };
  for (const auto& [a, b] : game.links) unite(a, b);
  const std::vector<std::pair<BodyId, Thing>> all(game.bodies.begin(), game.bodies.end());
  for (auto a = all.begin(); a != all.end(); ++a) {
    for (auto b = all.begin(); b != a; ++b) {
      const double reach = a->second.radius + b->second.radius + gap;
      if (widest_gap(a->second.truth, b->second.truth) <= reach) unite(a->first, b->first);
    }
  }
  return groups;
}

/// Checks one assembly against every anchor, with the bounds that docs/servers.md states.
void expect_in_right_region(const Game& game, const std::vector<BodyId>& assembly, bool was_awake,
                            const RegionSettings& settings) {
  const double reach = std::ceil(settings.interaction_distance / 32) * 32;
  const double keep = reach + settings.hysteresis, slack = 32 + 8 + settings.contact_margin / 2;
  const RegionId region = game.bodies.at(assembly[0]).region;
  double nearest = 1e30, nearest_of_its_own = 1e30, extent = 0;
  for (const BodyId id : assembly) {
    const Thing& body = game.bodies.at(id);
    ASSERT_EQ(body.region, region) << "an assembly is whole";
    extent = std::max(extent, widest_gap(body.truth, game.bodies.at(assembly[0]).truth));
    for (const auto& [anchor_id, anchor] : game.anchors) {
      const double gap = widest_gap(anchor.truth, body.truth) - body.radius;
      ASSERT_TRUE(gap > reach || anchor.region == region) << "an anchor reaches it";
      nearest = std::min(nearest, gap);
      if (anchor.region == region) nearest_of_its_own = std::min(nearest_of_its_own, gap);
    }
  }
  if (region == RegionId::none) {
    ASSERT_TRUE(!was_awake || nearest > keep) << "parked too soon";
    return;
  }
  ASSERT_LT(nearest_of_its_own, (was_awake ? keep : reach) + slack)
      << "awake too far from its anchors";
  ASSERT_TRUE(extent < 4 * 32 || game.regions.find(region)->radius >= extent / 2)
      << "it is measured";
}

/// Checks every assembly, and counts those that have several bodies.
void expect_right_assemblies(const Game& game, const std::map<BodyId, Thing>& before,
                             const RegionSettings& settings, int& several) {
  detail::DisjointSets must = groups_within(game, settings.contact_margin);
  detail::DisjointSets may = groups_within(game, settings.contact_margin + 16);
  std::map<detail::Index, BodyId> leaders;
  std::set<BodyId> seen;
  for (const auto& [leader, body] : game.bodies) {
    if (seen.contains(leader)) continue;
    const std::vector<BodyId> assembly = game.regions.assembly_of(leader);
    ASSERT_EQ(assembly.at(0), leader);
    bool was_awake = false;
    for (const BodyId id : assembly) {
      const auto index = static_cast<detail::Index>(id);
      ASSERT_TRUE(seen.insert(id).second);
      ASSERT_EQ(leaders.emplace(must.root(index), leader).first->second, leader) << "cut apart";
      ASSERT_EQ(may.root(index), may.root(static_cast<detail::Index>(leader)))
          << "joined from afar";
      was_awake |= before.at(id).region != RegionId::none;
    }
    several += assembly.size() > 1 ? 1 : 0;
    ASSERT_NO_FATAL_FAILURE(expect_in_right_region(game, assembly, was_awake, settings));
  }
}

void expect_region_at(const Game& game, const World& point, const RegionSettings& settings) {
  const double limit = std::ceil(settings.interaction_distance / 32) * 32 + 32;
  const RegionId found = game.regions.region_at(point);
  bool must_find = false, may_find = false;
  for (const auto& [id, anchor] : game.anchors) {
    const double gap = widest_gap(anchor.truth, point);
    must_find |= gap <= settings.interaction_distance;
    may_find |= gap < limit && anchor.region == found;
  }
  ASSERT_TRUE(found == RegionId::none ? !must_find : may_find);
}

TEST(RegionBodiesProperty, ASeededServerAgreesWithBruteForce) {
  std::map<std::pair<bool, bool>, int> kinds_of_move;
  int assemblies = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    const RegionSettings settings{std::array{20.0, 64.0, 100.0}[seed % 3],
                                  seed % 2 == 0 ? 0 : 64.0,
                                  {Policy::Shape::sphere},
                                  4096,
                                  seed < 8 ? 1 : 5.0};
    const double town_m = settings.interaction_distance * static_cast<double>(5 + 2 * (seed % 4));
    std::mt19937_64 random(seed);
    Game game(settings);
    Game shuffled(settings);
    for (int tick = 0; tick < 150; ++tick) {
      const std::mt19937_64 moves(random());
      play(game, moves, town_m);
      play(shuffled, moves, town_m);
      const auto before = game.bodies;
      const auto summary = summary_of(game.update(random));
      ASSERT_EQ(summary_of(shuffled.update(random)), summary);
      const auto& events = std::get<0>(summary);
      ASSERT_TRUE(std::is_sorted(events.begin(), events.end()));
      for (const auto& [id, from, to] : events) {
        ++kinds_of_move[{from == RegionId::none, to == RegionId::none}];
      }

      for (const auto& [id, anchor] : game.anchors) {
        ASSERT_EQ(game.regions.region_of(id), anchor.region);
      }
      for (const auto& [id, body] : game.bodies) {
        ASSERT_EQ(game.regions.region_of_body(id), body.region);
        ASSERT_EQ(game.regions.position_of_body(id), body.truth);
        ASSERT_NO_FATAL_FAILURE(expect_region_at(game, body.truth, settings));
      }
      ASSERT_NO_FATAL_FAILURE(expect_right_assemblies(game, before, settings, assemblies));
      game.for_each_thing([&](const Thing& thing) {
        if (thing.region == RegionId::none) return;
        const Origin<> origin = game.regions.find(thing.region).value().origin;
        const Delta error = convert<Delta>(thing.engine) - (thing.truth - origin.position());
        EXPECT_LE(std::max({std::abs(error.x), std::abs(error.y), std::abs(error.z)}),
                  thing.rounding_m);
      });
      // No town is this wide, and the nearest two are 5,000 km apart.
      ASSERT_LT(game.furthest_unmoved_m, settings.max_radius);
    }
  }
  EXPECT_GT(assemblies, 1000);
  EXPECT_GT((kinds_of_move[{true, false}]), 1000) << "wakes";
  EXPECT_GT((kinds_of_move[{false, true}]), 1000) << "parks";
  EXPECT_GT((kinds_of_move[{false, false}]), 1000) << "moves between regions";
}

}  // namespace
}  // namespace floating_origin::test
