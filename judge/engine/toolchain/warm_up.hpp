#pragma once

#include "engine/toolchain/cache.hpp"
#include "engine/toolchain/toolchain.hpp"

namespace judge {

// What the compiler left of the language's `warm_up` source, such as Go's build cache with the
// standard library in it. It is made once, from no text but the table's. Each build gets a private
// copy, so that no submission writes to what another reads.
FileSet warm_up_files(Sandbox& sandbox, const Cache& cache, const LanguagePtr& language,
                      const Toolchain& toolchain);

}  // namespace judge
