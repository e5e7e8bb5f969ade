// An event whose listeners are called in a fixed order. ShiftEvent is one of these.

#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace floating_origin {

/// Keeps a listener subscribed until it is destroyed or assigned to. It may outlive the event.
class Subscription {
 public:
  Subscription() = default;
  Subscription(Subscription&&) noexcept = default;
  Subscription& operator=(Subscription&&) noexcept = default;

 private:
  template <class Message> friend class OrderedEvent;
  std::shared_ptr<void> slot_;
};

/// Calls its listeners in the order in which they subscribed. A subscription that ends while the
/// event is firing is not called again, and one that begins then first hears the next message.
/// The event is not thread-safe.
template <class Message> class OrderedEvent {
 public:
  using Listener = std::function<void(const Message&)>;

  OrderedEvent() = default;
  OrderedEvent(OrderedEvent&&) noexcept = default;
  OrderedEvent& operator=(OrderedEvent&&) noexcept = default;

  /// Adds a listener that shifts what its system stores. It must not convert or spawn, because a
  /// later listener may shift the result a second time: use subscribe_after for that.
  [[nodiscard]] Subscription subscribe(Listener listener) {
    return add(plain, std::move(listener));
  }

  /// Adds a listener that is called once every plain listener has heard the message. By then all
  /// positions agree with the origin, so it may convert points and spawn objects.
  [[nodiscard]] Subscription subscribe_after(Listener listener) {
    return add(after, std::move(listener));
  }

  /// Calls the listeners, and never allocates. If a listener fires the event again, every listener
  /// hears the earlier message before the new one, and the second phase waits for both.
  void fire(const Message& message) const {
    if (!state_) return;
    const auto& lists = state_->lists;
    Delivery delivery{state_, message, state_->latest, {lists[plain].size(), lists[after].size()}};
    state_->latest = &delivery;
    delivery.finish(plain);
    delivery.finish(after);
  }

 private:
  enum Phase : std::size_t { plain, after };

  /// A subscription owns the slot, and a running call shares only the listener inside it. So the
  /// slot expires at once, while a listener that ends its own subscription can still finish.
  using Slot = std::shared_ptr<Listener>;
  struct Delivery;
  struct State {
    std::vector<std::weak_ptr<Slot>> lists[2];  ///< One list for each phase.
    Delivery* latest = nullptr;
  };

  /// One call of fire, and how far it has come through the listeners of each phase.
  struct Delivery {
    std::shared_ptr<State> state;  // It is shared because a listener may destroy the event.
    Message message;
    Delivery* earlier;
    std::size_t end[2], next[2] = {};

    ~Delivery() { state->latest = earlier; }
    void finish(Phase phase) {
      if (earlier) earlier->finish(phase);
      while (next[phase] < end[phase]) {
        const std::weak_ptr<Slot>& slot = state->lists[phase][next[phase]++];
        if (const Slot listener = slot.expired() ? nullptr : *slot.lock()) (*listener)(message);
      }
    }
  };

  Subscription add(Phase phase, Listener listener) {
    Subscription subscription;
    if (!listener) return subscription;
    if (!state_) state_ = std::make_shared<State>();
    auto& list = state_->lists[phase];
    if (!state_->latest && list.size() == list.capacity()) {
      const auto ended = [](const auto& slot) { return slot.expired(); };
      list.erase(std::remove_if(list.begin(), list.end(), ended), list.end());
      list.reserve(2 * list.size());
    }
    const auto slot = std::make_shared<Slot>(std::make_shared<Listener>(std::move(listener)));
    list.push_back(slot);
    subscription.slot_ = slot;
    return subscription;
  }

  std::shared_ptr<State> state_;
};

}  // namespace floating_origin
