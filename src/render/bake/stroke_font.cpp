#include "render/bake/stroke_font.hpp"

#include <algorithm>

namespace aisle {
namespace {

/// Each point is two characters, X and then Y, and a space lifts the pen. The characters that come
/// before '0' in ASCII go below the baseline: '/' is -1 and '.' is -2.
std::string_view pen_path(char character) {
  switch (character) {
    case 'O':
    case '0': return "103041473818070110";
    case '1': return "062820 0040";
    case '2': return "0718384745010040";
    case '3': return "07183847453414 344341301001";
    case '4': return "30380242";
    case '5': return "480805354441301001";
    case '6': return "4738180701103041443505";
    case '7': return "08484710";
    case '8': return "14050718384745341403011030414334";
    case '9': return "0110304147381807041343";
    case 'A': return "002840 1333";
    case 'B': return "0400083847453404 3443413000";
    case 'C': return "4738180701103041";
    case 'D': return "00082846422000";
    case 'E': return "48080040 0434";
    case 'F': return "480800 0434";
    case 'L': return "080040";
    case 'M': return "0008336860";
    case 'N': return "00085058";
    case 'P': return "00083847443303";
    case 'T': return "0848 2820";
    case 'S': return "473818070615334241301001";
    case 'a': return "16364540 43130201103041";
    case 'b': return "0800 0516364541301001";
    case 'c': return "4536160501103041";
    case 'e': return "401001051636454303";
    case 'h': return "0800 0516364540";
    case 'i': return "0005 0809";
    case 'k': return "0800 4602 1340";
    case 'l': return "0800";
    case 'm': return "0006 0516263530 3546566560";
    case 'n': return "0006 0516364540";
    case 'o': return "103041453616050110";
    case 'p': return "060. 0516364541301001";
    case 'r': return "0006 042636";
    case 's': return "46160504133342413000";
    case 't': return "18112030 0636";
    case 'u': return "0601103041 4640";
    case micro_sign: return "060. 01103041 4640";
    case '.': return "0001";
    case ',': return "110.";
    default: return "";
  }
}

}  // namespace

std::vector<PenStroke> strokes_of(char character) {
  std::vector<PenStroke> strokes;
  for (std::string_view rest = pen_path(character); !rest.empty(); rest.remove_prefix(2)) {
    const bool lifted = rest[0] == ' ';
    if (lifted) rest.remove_prefix(1);
    if (lifted || strokes.empty()) strokes.emplace_back();
    strokes.back().emplace_back(rest[0] - '0', rest[1] - '0');
  }
  return strokes;
}

Typeset typeset(std::string_view text) {
  constexpr float gap = 2.2F;
  Typeset line;
  glm::vec2 pen{0, 0};
  for (const char character : text) {
    float width = character == ' ' ? 1 : 0;
    for (const PenStroke& stroke : strokes_of(character)) {
      for (const glm::vec2 point : stroke) width = std::max(width, point.x);
      for (std::size_t end = 1; end < stroke.size(); ++end) {
        line.segments.push_back({pen + stroke[end - 1], pen + stroke[end]});
      }
    }
    pen.x += width + gap;
  }
  line.width = pen.x - gap;
  for (auto& segment : line.segments) {
    for (glm::vec2& point : segment) point -= glm::vec2(line.width, stroke_font_height) / 2.0F;
  }
  return line;
}

}  // namespace aisle
