#pragma once

#include <cstddef>
#include <functional>

namespace judge {

// The cores that this process may use, heeding its affinity and a container's CPU quota.
std::size_t available_cores();

// Calls work(item, lane) for each item below `count`, starting them in order, on up to `lanes`
// threads. A lane is one thread's number, for state that is not to be shared. After an exception
// no further item starts, and the exception of the lowest item is thrown, whatever the timing.
void parallel_for(std::size_t count, std::size_t lanes,
                  const std::function<void(std::size_t item, std::size_t lane)>& work);

}  // namespace judge
