#pragma once

#include <utility>

namespace judge {

// Calls a function when the scope ends, whichever way it does. The function must not throw.
template <class Function>
class ScopeExit {
 public:
  explicit ScopeExit(Function function) : function_(std::move(function)) {}
  ScopeExit(const ScopeExit&) = delete;
  ~ScopeExit() { function_(); }

 private:
  Function function_;
};

}  // namespace judge
