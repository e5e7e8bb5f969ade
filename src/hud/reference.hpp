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
  enum class Kind { paragraph, heading, bullet, code, pitfall, float_bits };

  Kind kind = Kind::paragraph;
  std::string text;
  std::vector<CodeLine> lines;  ///< Of code.
  std::string system;           ///< Of a pitfall.
};

struct Page {
  std::string title;
  std::vector<PageBlock> blocks;
};

std::span<const Page> reference_pages();

/// One line on what goes wrong when a system is left out of a shift.
std::string_view pitfall_of(std::string_view system);

}  // namespace aisle
