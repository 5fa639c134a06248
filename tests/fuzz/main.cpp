// The libFuzzer program. JUDGE_FUZZ names the target; without it, the names are listed.

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "base/files.hpp"
#include "tests/fuzz/targets.hpp"

namespace {

const judge::fuzz::Target* chosen = nullptr;

}  // namespace

// The last argument is the corpus folder, which gets the target's example.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  for (const judge::fuzz::Target& target : judge::fuzz::targets()) {
    if (target.name == judge::environment("JUDGE_FUZZ")) chosen = &target;
  }
  if (chosen == nullptr) {
    for (const judge::fuzz::Target& target : judge::fuzz::targets())
      std::puts(std::string(target.name).c_str());
    std::exit(0);
  }
  if (const judge::fs::path corpus = (*argv)[*argc - 1]; judge::is_folder(corpus)) {
    judge::write_file(corpus / "example", chosen->example);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  judge::fuzz::run(*chosen, {reinterpret_cast<const char*>(bytes), size});
  return 0;
}
