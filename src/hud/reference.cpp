#include "hud/reference.hpp"

#include <sstream>

#include "embedded/embedded.hpp"

namespace aisle {
namespace {

CodeLine parse_code(const std::string& text, bool on_shift) {
  const std::size_t arrow = text.find(" <- ");
  if (arrow == std::string::npos) return {text, {}, on_shift};
  return {text.substr(0, text.find_last_not_of(' ', arrow) + 1), text.substr(arrow + 4), on_shift};
}

/// Reads "name: text", or a name alone.
PageBlock named_block(PageBlock::Kind kind, const std::string& line) {
  const std::size_t colon = line.find(": ");
  return {
      kind, colon == std::string::npos ? "" : line.substr(colon + 2), {}, line.substr(0, colon)};
}

void add_line(std::vector<PageBlock>& blocks, char mark, const std::string& text) {
  using Kind = PageBlock::Kind;
  switch (mark) {
    case '.': blocks.push_back({Kind::paragraph, text}); break;
    case '#': blocks.push_back({Kind::heading, text}); break;
    case '-': blocks.push_back({Kind::bullet, text}); break;
    case '%': blocks.push_back({Kind::float_bits}); break;
    case ' ': blocks.back().text += " " + text; break;
    case '@': blocks.push_back(named_block(Kind::scenes, text)); break;
    case '?': blocks.push_back(named_block(Kind::pitfall, text)); break;
    case '|':
    case '!':
      if (blocks.empty() || blocks.back().kind != Kind::code) blocks.push_back({Kind::code});
      blocks.back().lines.push_back(parse_code(text, mark == '!'));
      break;
    default: break;
  }
}

std::vector<Page> parse_pages(std::string_view source) {
  std::vector<Page> pages;
  std::istringstream lines{std::string(source)};
  for (std::string line; std::getline(lines, line);) {
    if (line.empty()) continue;
    const std::string text = line.substr(std::min<std::size_t>(2, line.size()));
    if (line[0] == '=') {
      pages.push_back({text, {}, {}});
    } else if (line[0] == '~') {
      pages.at(pages.size() - 1).topics.push_back(text);
    } else if (!pages.empty()) {
      add_line(pages.back().blocks, line[0], text);
    }
  }
  return pages;
}

}  // namespace

std::span<const Page> reference_pages() {
  static const std::vector<Page> pages = parse_pages(embedded_asset("reference.txt"));
  return pages;
}

std::string_view pitfall_of(std::string_view bug) {
  for (const Page& page : reference_pages()) {
    for (const PageBlock& block : page.blocks) {
      if (block.kind == PageBlock::Kind::pitfall && block.name == bug) return block.text;
    }
  }
  return {};
}

}  // namespace aisle
