// One position through a text field, a save file and the network.

#include <floating_origin/text.hpp>
#include <floating_origin/wire.hpp>

#include <cstdio>

namespace fo = floating_origin;

int main() {
  const char* text = "(1e17 km, 1.7, 100000000000000000000.001)";
  const auto typed = fo::parse_point(text);
  if (!typed) {
    std::printf("not a position: %s\n", fo::explain_refusal(text).c_str());
    return 1;
  }
  const fo::WorldPoint<> place = typed.point;
  std::puts(fo::to_text(place).c_str());  // 100000000000000000000,1.7,100000000000000000000.001

  const fo::ExactBytes saved = fo::encode_exact(place);
  const auto loaded = fo::decode_exact(saved.data(), saved.size());

  const fo::WorldPoint<> reference = place;  // Agreed once, when the other side joins.
  const auto packet = fo::encode_compact(place, reference.cell());
  if (!packet) return 1;  // Out of reach: send the exact form instead.
  const auto received = fo::decode_compact(packet->data(), packet->size(), reference);

  return loaded == place && received && distance(*received, place) < 0.0005 ? 0 : 1;
}
