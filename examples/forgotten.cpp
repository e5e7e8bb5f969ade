// A game that shifts its crates and forgets its sparks, and the audit that catches it.

#include <floating_origin/audit.hpp>

#include <cstdio>
#include <string>
#include <vector>

namespace fo = floating_origin;

int main() {
  fo::Origin<> origin;
  fo::EnginePoint camera;
  std::vector<fo::EnginePoint> crates{{1, 0, 2}};
  std::vector<fo::EnginePoint> sparks{{4, 3, 2}};
  std::string caught;

  fo::Audit<> audit;
  audit.watch("crates", [&](std::vector<fo::EnginePoint>& out) { out = crates; });
  audit.watch("sparks", [&](std::vector<fo::EnginePoint>& out) { out = sparks; });

  if (const auto shift = fo::StressPolicy().shift_for(camera)) {
    audit.before(origin);
    origin.advance(*shift);
    shift->apply(camera);
    shift->apply(crates);
    for (const fo::Finding& finding : audit.after(origin)) {
      caught = finding.name;
      std::printf("%s jumped %.1f m\n", caught.c_str(), finding.distance);
    }
  }

  return caught == "sparks" ? 0 : 1;
}
