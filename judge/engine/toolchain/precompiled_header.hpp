#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/toolchain/cache.hpp"
#include "engine/toolchain/directives.hpp"
#include "engine/toolchain/source.hpp"
#include "engine/toolchain/toolchain.hpp"

namespace judge {

// A block of standard includes, compiled ahead. The compiler reads it before the source, whose own
// includes then find their work done. It holds exactly the headers that the source starts with, in
// their order, so it declares nothing that the source would not have had. The last may be a
// problem's testlib.h.
class PrecompiledHeader {
 public:
  // The name under which the compiler knows it, without ".gch".
  static constexpr const char* kName = "judge-precompiled.h";

  // None when the source starts with no standard include, or when its meaning could change.
  static std::optional<PrecompiledHeader> for_source(const Source& source,
                                                     const Toolchain& toolchain);

  PrecompiledHeader(LanguagePtr language, Toolchain toolchain, std::vector<Include> includes,
                    FileSet own_files = {});

  const std::string& key() const { return key_; }
  // Those of a testlib program or a sanitized one, which build_in_background() cannot pass on.
  bool has_own_flags() const;
  // Whether the programs of many problems start with this very block.
  bool is_widely_shared() const;

  struct Compiled {
    fs::path file;
    std::vector<std::string> dependencies;  // which a compiler that uses the file does not list
  };
  // None when it is not in the cache, or when a header has changed since.
  std::optional<Compiled> find(const Cache& cache) const;

  // Compiles it into the cache, unless it is there or is known not to compile.
  void build(Sandbox& sandbox, const Cache& cache) const;
  // Leaves that to a detached process, unless one is at work already.
  void build_in_background(Sandbox& sandbox, const Cache& cache) const;

  // The log as it would read had the compiler met the includes in `main_file`.
  std::string without_traces(std::string_view log, const std::string& main_file) const;

 private:
  bool is_wanted(const Cache& cache) const;

  LanguagePtr language_;
  Toolchain toolchain_;
  std::vector<Include> includes_;
  FileSet own_files_;
  std::string text_;
  std::string key_;
};

}  // namespace judge
