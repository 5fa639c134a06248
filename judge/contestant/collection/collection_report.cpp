#include "contestant/collection/collection_report.hpp"

#include "base/unicode.hpp"
#include "result/common.hpp"

namespace judge {

std::string format_collections(const std::vector<Collection>& collections, const Style& style) {
  if (collections.empty()) {
    return style.say("There is no collection. Add one with: judge collection add {}",
                     kPublicCollection) +
           '\n';
  }
  std::vector<std::vector<std::string>> rows = {
      {style.say("Name"), style.say("Problems"), style.say("From")}};
  for (const Collection& one : collections) {
    rows.push_back({printable_line(one.name),
                    is_folder(one.folder) ? std::to_string(one.problems().size())
                                          : style.say("no such folder"),
                    printable_line(one.origin.empty() ? one.folder.native() : one.origin, 4096)});
  }
  return format_table(rows, "lrl", style);
}

Json collections_json(const std::vector<Collection>& collections) {
  Json::Array list;
  list.reserve(collections.size());
  for (const Collection& one : collections) {
    list.push_back(Json::object({{"name", one.name},
                                 {"folder", one.folder.native()},
                                 {"origin", text_or_null(one.origin)},
                                 {"problems", one.problems().size()}}));
  }
  return Json::object({{"collections", list}});
}

}  // namespace judge
