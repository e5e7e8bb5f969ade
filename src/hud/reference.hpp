#pragma once

// The pages of the H overlay, read from assets/reference.txt, which describes its own format.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace aisle {

struct CodeLine {
  std::string code;
  std::string value;      ///< Shown beside it; may name live values.
  bool on_shift = false;  ///< Lights up when a shift fires.
};

struct PageBlock {
  enum class Kind { paragraph, heading, bullet, code, pitfall, scenes, float_bits };

  Kind kind = Kind::paragraph;
  std::string text;
  std::vector<CodeLine> lines;  ///< Of code.
  std::string name;             ///< Of a pitfall's bug, or of a figure that is drawn in the page.
};

struct Page {
  std::string title;
  std::vector<PageBlock> blocks;
  std::vector<std::string> topics;  ///< More names by which --open finds it.
};

std::span<const Page> reference_pages();

/// One line on what goes wrong when a system is left out of a shift, or a mistake is made.
std::string_view pitfall_of(std::string_view bug);

}  // namespace aisle
