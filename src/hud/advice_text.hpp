#pragma once

// The advice in words, as the lab, `warehouse advise` and the copied report all give it.

#include <string>
#include <string_view>
#include <vector>

#include "meter/advice.hpp"

namespace aisle {

/// One sentence that names the simplest technique that is enough.
std::string verdict_for(const Advice& advice);

struct NextStep {
  std::string text;
  std::string_view guide;  ///< The page that says how, as a path in the project.
};

std::vector<NextStep> next_steps_for(const Advice& advice);

/// What the advice takes for granted.
std::vector<std::string> assumptions_of(const Advice& advice);

/// The rows of the table. An engine without doubles gets none for them, and a moving origin has one
/// if the verdict names it.
std::vector<ModeAdvice> rows_to_show(const Advice& advice);

std::string title_of(const ModeAdvice& row);

/// Gives "40 px" or "collapsed".
std::string format_error(const ModeAdvice& row);

/// The ways from the advice into the demo, which are links or command lines, and into the manual.
struct AdviceLinks {
  std::string to_advice;
  std::string to_edge;
  std::string project;      ///< The URL of the folder that holds docs/, with its last slash.
  bool built_site = false;  ///< Whether the pages there are HTML, rather than Markdown.

  std::string to_guide(const NextStep& step) const;
};

/// The whole advice, to send to someone.
std::string to_markdown(const Advice& advice, const AdviceLinks& links);

}  // namespace aisle
