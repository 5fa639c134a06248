#include "engine/problem/formats/formats.hpp"

#include <algorithm>

#include "engine/problem/formats/icpc.hpp"
#include "engine/problem/formats/library_checker.hpp"
#include "engine/problem/formats/readers.hpp"

namespace judge {
namespace {

// The plain folder comes last, since any package may have a NAME.in.
constexpr FormatReader kReaders[] = {
    {"icpc", "problem.yaml", is_icpc_package, is_surely_icpc_package, icpc::read_package},
    {"polygon", "problem.xml", is_polygon_package, is_surely_polygon_package, read_polygon_package},
    {"library-checker", "info.toml", library_checker::is_problem, library_checker::is_problem,
     library_checker::read_problem},
    {"collection", "metadata.yaml", is_collection_problem, nullptr, read_collection_problem},
    {"foreign", "", is_of_foreign_format, nullptr, refuse_foreign_format},
    {"plain", "NAME.in", is_plain_folder, nullptr, read_plain_folder},
};

}  // namespace

const FormatReader& reader_for(const fs::path& folder) {
  return *std::find_if(std::begin(kReaders), std::end(kReaders) - 1,
                       [&](const FormatReader& reader) { return reader.matches(folder); });
}

bool is_problem_folder(const fs::path& folder) {
  return reader_for(folder).matches(folder);
}

bool has_description(const fs::path& folder) {
  return reader_for(folder).read != read_plain_folder;
}

bool is_surely_package(const fs::path& folder) {
  return std::ranges::any_of(kReaders, [&](const FormatReader& reader) {
    return reader.surely_matches != nullptr && reader.surely_matches(folder);
  });
}

Message format_signs() {
  std::vector<std::string> signs;
  for (const FormatReader& reader : kReaders) {
    if (!reader.sign.empty()) signs.emplace_back(reader.sign);
  }
  return one_of(signs);
}

}  // namespace judge
