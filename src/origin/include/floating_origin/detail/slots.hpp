// Helpers for things that live in the numbered slots of an array. It is not part of the interface.

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace floating_origin::detail {

using Index = std::uint32_t;
inline constexpr Index no_index = ~Index{0};

/// Asks the CPU to start loading an object, for passes over more data than its cache holds.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
  __asm__ volatile("");  // g++ deletes the calls of a function that does nothing but prefetch.
#endif
}

/// Returns a slot from the free list, or else the index of a new one at the end.
inline Index take_slot(std::vector<Index>& free, std::size_t size) {
  if (free.empty()) return static_cast<Index>(size);
  const Index slot = free.back();
  free.pop_back();
  return slot;
}

/// Puts an item at the head of a doubly linked list. Items have the members `previous` and `next`.
template <class Item> void push_front(std::vector<Item>& items, Index& first, Index item) {
  items[item].previous = no_index;
  items[item].next = first;
  if (first != no_index) items[first].previous = item;
  first = item;
}

template <class Item> void take_out(std::vector<Item>& items, Index& first, Index item) {
  const Index previous = items[item].previous, next = items[item].next;
  (previous == no_index ? first : items[previous].next) = next;
  if (next != no_index) items[next].previous = previous;
}

}  // namespace floating_origin::detail
