#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>

namespace judge {

// Values that each have a lock of their own, so that slow work on one holds up no other.
template <class Key, class Value>
class LockedMap {
 public:
  // Returns use(value), during which the value is locked. A new key has an empty value.
  auto with(const Key& key, const auto& use) {
    std::unique_lock lookup(mutex_);
    const std::shared_ptr<Slot> slot =
        slots_.try_emplace(key, std::make_shared<Slot>()).first->second;
    lookup.unlock();
    const std::lock_guard lock(slot->mutex);
    return use(slot->value);
  }

  // Drops each value for which is_unwanted(key, value), unless it is in use. Returns the keys left.
  std::set<Key> erase_if(const auto& is_unwanted) {
    const std::lock_guard lookup(mutex_);
    std::erase_if(slots_, [&](const auto& entry) {
      if (entry.second.use_count() > 1) return false;
      const std::lock_guard lock(entry.second->mutex);
      return is_unwanted(entry.first, entry.second->value);
    });
    std::set<Key> keys;
    for (const auto& [key, slot] : slots_) keys.insert(key);
    return keys;
  }

 private:
  struct Slot {
    std::mutex mutex;
    Value value;
  };

  std::mutex mutex_;
  std::map<Key, std::shared_ptr<Slot>> slots_;
};

}  // namespace judge
