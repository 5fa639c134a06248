#pragma once

#include <functional>
#include <string>

namespace judge {

// Calls `work` now, and again each time that `state` has changed and settled, until Ctrl-C.
// Polling also sees a save by renaming, and works where the file system sends no events.
[[noreturn]] void repeat_on_change(const std::function<std::string()>& state,
                                   const std::function<void()>& work);

}  // namespace judge
