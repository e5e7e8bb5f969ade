#pragma once

#include <memory>
#include <vector>

#include "sim/exhibit.hpp"

namespace aisle {

using Exhibits = std::vector<std::unique_ptr<Exhibit>>;

/// The exhibits, each listening for the shift event unless it is being forgotten.
class ExhibitSet {
 public:
  /// `forgotten` is read at each shift, and must outlive the set.
  ExhibitSet(Exhibits exhibits, fo::ShiftEvent& shifted, const NameSet& forgotten);

  /// Steps every exhibit, or puts them all away while they should not be `running`.
  void step(const TickContext& context, bool running);

  void reset();
  void draw(float alpha, DrawList& list) const;

  /// Null where this build has no such exhibit.
  Exhibit* find(std::string_view name) const;

  auto begin() const { return exhibits_.begin(); }
  auto end() const { return exhibits_.end(); }

 private:
  Exhibits exhibits_;
  std::vector<fo::Subscription> subscriptions_;
  bool running_ = false;
};

}  // namespace aisle
