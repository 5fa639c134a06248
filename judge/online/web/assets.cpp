#include "online/web/assets.hpp"

#include <array>
#include <map>

#include "base/hash.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"
#include "engine/statement/formulas.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

constexpr const char* kCacheForADay = "public, max-age=86400";

constexpr const char* kEditorFolder = "/usr/share/javascript/codemirror";
constexpr std::array kEditorFiles = {"lib/codemirror.css",
                                     "lib/codemirror.js",
                                     "addon/mode/simple.js",
                                     "addon/edit/matchbrackets.js",
                                     "mode/clike/clike.js",
                                     "mode/python/python.js",
                                     "mode/go/go.js",
                                     "mode/rust/rust.js",
                                     "mode/javascript/javascript.js"};

struct Asset {
  Blob content;
  std::string url;
};

// Empty for a kind that a browser must not open.
std::string type_of(const fs::path& name) {
  static const std::map<std::string, std::string> types = {
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".jpg", "image/jpeg"},
      {".jpeg", "image/jpeg"},
      {".gif", "image/gif"},
      {".webp", "image/webp"},
      {".pdf", "application/pdf"},
      {".html", "text/html; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".woff2", "font/woff2"},
      {".woff", "font/woff"},
      {".ttf", "font/ttf"}};
  const auto found = types.find(to_lower(name.extension().native()));
  return found == types.end() ? "" : found->second;
}

const std::map<std::string, Asset>& own_assets() {
  static const auto assets = [] {
    std::map<std::string, Asset> found;
    for (const fs::path& file : list_folder(shared_data_folder() / "static")) {
      const Blob content(read_file(file));
      found[file.filename()] = {
          content, "/static/" + file.filename().native() + "?" + hash_of(content).substr(0, 8)};
    }
    return found;
  }();
  return assets;
}

http::Response own_asset(const RequestContext& context) {
  const auto found = own_assets().find(context.parameters[0]);
  if (found == own_assets().end()) refuse_as_unknown();
  return blob_response(found->second.content, type_of(found->first))
      .with("Cache-Control", kCacheForADay);
}

http::Response library_file(const fs::path& folder, const std::string& name) {
  if (contains(name, "/") || name.find('\0') != std::string::npos || type_of(name).empty() ||
      !is_file(folder / name))
    refuse_as_unknown();
  return blob_response(Blob::of_file(folder / name), type_of(name))
      .with("Cache-Control", kCacheForADay);
}

http::Response editor_file(const RequestContext& context) {
  for (const fs::path file : kEditorFiles) {
    if (file.filename() == context.parameters[0])
      return library_file(kEditorFolder / file.parent_path(), file.filename());
  }
  refuse_as_unknown();
}

}  // namespace

http::Response blob_response(const Blob& blob, std::string content_type) {
  http::Response response{.content_type = std::move(content_type)};
  if (blob.size() <= kMiB) {
    response.body = blob.text();
    return response;
  }
  response.stream = [reader = std::make_shared<BlobReader>(blob)]() -> std::optional<std::string> {
    const std::string_view piece = reader->next();
    return piece.empty() ? std::nullopt : std::optional(std::string(piece));
  };
  return response;
}

http::Response foreign_file_response(const Blob& blob, const fs::path& name) {
  // The pages' policy would let a script or a style from here through, as the site's own.
  const bool is_inert =
      !is_one_of(to_lower(name.extension().native()), {".js", ".css"}) && !type_of(name).empty();
  if (!is_inert) {
    return blob_response(blob, "application/octet-stream")
        .with("Content-Disposition",
              "attachment; filename*=UTF-8''" + percent_encoded(name.filename().native()));
  }
  // Browsers refuse to show a PDF in a sandbox, and give it one of their own.
  return blob_response(blob, type_of(name))
      .with("Content-Security-Policy",
            type_of(name) == "application/pdf"
                ? "script-src 'none'"
                : "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; sandbox");
}

std::string asset_url(const std::string& name) {
  const auto found = own_assets().find(name);
  return found == own_assets().end() ? "/static/" + name : found->second.url;
}

std::vector<std::string> editor_urls() {
  std::vector<std::string> urls;
  for (const fs::path file : kEditorFiles) {
    if (!is_file(kEditorFolder / file)) return {};
    urls.push_back("/codemirror/" + file.filename().native());
  }
  return urls;
}

Routes assets() {
  return {{"GET", "/static/*", Access::anyone, own_asset},
          {"GET", "/codemirror/*", Access::anyone, editor_file},
          {"GET", "/katex/*", Access::anyone,
           [](const RequestContext& context) {
             return library_file(kKatexFolder, context.parameters[0]);
           }},
          {"GET", "/katex/fonts/*", Access::anyone, [](const RequestContext& context) {
             return library_file(fs::path(kKatexFolder) / "fonts", context.parameters[0]);
           }}};
}

}  // namespace judge::web
