#include "online/queue/snapshots.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <optional>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/scope_exit.hpp"
#include "base/text.hpp"
#include "engine/problem/formats/library_checker.hpp"
#include "engine/problem/formats/readers.hpp"
#include "online/contest/secrets.hpp"
#include "online/http/form.hpp"

namespace judge {
namespace {

constexpr int kMaxFolderDepth = 32;
constexpr std::string_view kHeading = "judge snapshot 1";

bool is_hash(std::string_view text) {
  return text.size() == 64 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

// After the heading and the id, each line reads "HASH KIND PATH". The path is percent-encoded.
struct Manifest {
  struct Entry {
    std::string hash;  // "-" for a folder
    char kind = 'f';   // a file, an executable (x) or a folder (d)
  };
  std::string id;
  std::map<std::string, Entry> entries;

  std::string text() const {
    std::string lines = fmt::format("{}\n{}\n", kHeading, percent_encoded(id));
    for (const auto& [path, entry] : entries) {
      lines += fmt::format("{} {} {}\n", entry.hash, entry.kind, percent_encoded(path));
    }
    return lines;
  }

  std::set<std::string> blobs() const {
    std::set<std::string> hashes;
    for (const auto& [path, entry] : entries) {
      if (entry.kind != 'd') hashes.insert(entry.hash);
    }
    return hashes;
  }

  // None for a file that is missing or damaged.
  static std::optional<Manifest> try_read(const fs::path& file) {
    try {
      return is_file(file) ? std::optional(read(file)) : std::nullopt;
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  static Manifest read(const fs::path& file) {
    const std::vector<std::string> lines = split_lines(read_file(file));
    const auto require = [&](bool is_valid) {
      if (!is_valid)
        throw SystemError(file, msg("is not a problem's manifest"),
                          msg("delete it, and start again"));
    };
    const auto path_in = [&](std::string_view encoded) {
      const fs::path path = percent_decoded(encoded);
      require(path.has_filename() && path.is_relative() &&
              std::count(path.begin(), path.end(), "..") == 0);
      return path.native();
    };
    require(lines.size() >= 2 && lines[0] == kHeading);
    Manifest manifest{path_in(lines[1])};
    for (std::size_t i = 2; i < lines.size(); ++i) {
      const std::vector<std::string> words = split_words(lines[i]);
      require(words.size() == 3);
      manifest.entries[path_in(words[2])] = {words[0], words[1].front()};
    }
    return manifest;
  }
};

bool is_part(const fs::path& path, const ProblemLocation& location) {
  const std::vector<fs::path> parts = location.folders();
  const bool is_inner = path != location.description && is_within(path, location.description);
  return !is_inner && std::ranges::count(parts, path) > 0;
}

// By their paths in a self-contained package. Links are followed, as far as they stay inside.
void collect(const fs::path& path, const std::string& name, const ProblemLocation& location,
             std::map<std::string, fs::path>& found) {
  if (fs::is_symlink(path) && !is_part(path, location) && !stays_inside(path, location)) return;
  if (found.size() > 2 * kMaxPackageFiles || std::ranges::count(name, '/') > kMaxFolderDepth) {
    throw UserError(display_path(path), msg("lies too deep, or among too many files"),
                    msg("remove any loop of links"));
  }
  if (!name.empty() && (is_file(path) || is_folder(path))) found[name] = path;
  for (const fs::path& entry : list_folder(path)) {
    collect(entry, name / entry.filename(), location, found);
  }
}

std::map<std::string, fs::path> parts_of(const ProblemLocation& location) {
  std::map<std::string, fs::path> found;
  collect(location.description, "", location, found);
  if (const fs::path limit = location.description / ".timelimit"; is_file(limit)) {
    collect(limit, limit.filename(), location, found);
  }
  if (const fs::path testlib = collection_testlib(location.description); !testlib.empty()) {
    found.emplace(testlib.filename(), testlib);
  }
  if (library_checker::is_problem(location.description)) {
    // judge makes these anew.
    std::erase_if(found, [](const auto& entry) {
      return is_within(entry.first, "in") || is_within(entry.first, "out");
    });
    for (const fs::path& header :
         list_folder(library_checker::common_folder(location.description))) {
      if (is_file(header)) found.emplace("common" / header.filename(), header);
    }
  }
  for (const auto& [name, folder] :
       {std::pair("data", location.tests), std::pair("submissions", location.solutions),
        std::pair("generators", location.generators)}) {
    if (is_within(folder, location.description)) continue;
    std::erase_if(found,
                  [&, &part = name](const auto& entry) { return is_within(entry.first, part); });
    collect(folder, name, location, found);
  }
  if (!is_within(location.generators, location.description) && !found.contains("generators/kit")) {
    for (const fs::path& header : list_folder(location.generators.parent_path() / "kit")) {
      if (is_file(header)) found["generators/kit" / header.filename()] = header;
    }
  }
  return found;
}

// The blobs have been checked, so a link to one needs no reading.
bool is_whole(const fs::path& package, const Manifest& manifest, const fs::path& blobs) {
  return is_folder(package) && std::ranges::all_of(manifest.entries, [&](const auto& one) {
           const auto& [path, entry] = one;
           const fs::path file = package / path;
           if (entry.kind == 'd') return is_folder(file);
           return is_file(file) && (fs::equivalent(file, blobs / entry.hash) ||
                                    hash_of(Blob::of_file(file)) == entry.hash);
         });
}

void lay_out(const fs::path& package, const Manifest& manifest, const fs::path& blobs) {
  fs::create_directories(package);
  for (const auto& [path, entry] : manifest.entries) {
    const fs::path target = package / path;
    fs::create_directories(entry.kind == 'd' ? target : target.parent_path());
    if (entry.kind == 'd') continue;
    if (entry.kind == 'f' && ::link((blobs / entry.hash).c_str(), target.c_str()) == 0) continue;
    fs::copy_file(blobs / entry.hash, target);
    if (entry.kind == 'x') fs::permissions(target, fs::perms::owner_exec, fs::perm_options::add);
  }
}

// What cannot be removed now goes with the next trim.
void discard(const fs::path& path) {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

}  // namespace

Snapshots::Snapshots(const fs::path& folder)
    : folder_(resolved(folder)), blobs_(folder_ / "blobs"), trees_(folder_ / "trees") {
  lock_folder(LOCK_SH);
}

// Makes the folder, which may have been deleted. None when another's lock is in the way.
UniqueFd Snapshots::lock_folder(int operation) const {
  fs::create_directories(folder_);
  fs::permissions(folder_, fs::perms::owner_all);
  fs::create_directory(blobs_);
  fs::create_directory(trees_);
  UniqueFd fd(::open(folder_.c_str(), O_RDONLY | O_CLOEXEC));
  if (!fd) throw_errno(msg("cannot open"), folder_.native());
  if (::flock(fd.get(), operation) != 0) fd.reset();
  return fd;
}

fs::path Snapshots::find_blob(const std::string& hash) const {
  return is_hash(hash) && is_file(blobs_ / hash) ? blobs_ / hash : fs::path();
}

std::string Snapshots::add_blob(const std::function<void(const Sink&)>& produce) {
  const fs::path arrival = blobs_ / ("new-" + random_token());
  AtomicFile file(arrival);
  Hasher hasher;
  produce([&](std::string_view bytes) {
    hasher.append(bytes);
    write_all(file.fd(), bytes, blobs_.native());
  });
  file.commit();
  std::string hash = hasher.finish();
  fs::rename(arrival, blobs_ / hash);
  return hash;
}

std::string Snapshots::add_file(const Blob& content) {
  std::string hash = hash_of(content);
  if (const fs::path known = find_blob(hash);
      !known.empty() && fs::file_size(known) == content.size())
    return hash;
  return add_blob([&](const Sink& sink) {
    BlobReader reader(content);
    for (std::string_view piece = reader.next(); !piece.empty(); piece = reader.next()) sink(piece);
  });
}

std::string Snapshots::take(const ProblemLocation& location) {
  const UniqueFd lock = lock_folder(LOCK_SH);
  Manifest manifest{location.id};
  for (const auto& [name, path] : parts_of(location)) {
    const char kind = is_folder(path) ? 'd' : ::access(path.c_str(), X_OK) == 0 ? 'x' : 'f';
    manifest.entries[name] = {kind == 'd' ? "-" : add_file(Blob::of_file(path)), kind};
  }
  // Away from its collection, only this file tells what it is.
  if (!manifest.entries.contains("metadata.yaml") && is_collection_problem(location.description)) {
    manifest.entries["metadata.yaml"] = {add_file(Blob(std::string("{}\n")))};
  }
  return add_file(Blob(manifest.text()));
}

// A power cut can leave a blob with its name and without its bytes.
fs::path Snapshots::require_blob(const std::string& hash, const Fetch& fetch) {
  fs::path blob = find_blob(hash);
  if (!blob.empty() && hash_of(Blob::of_file(blob)) == hash) return blob;
  if (!blob.empty()) fs::remove(blob);
  if (is_hash(hash) && fetch && add_blob([&](const Sink& sink) { fetch(hash, sink); }) == hash)
    return blobs_ / hash;
  throw SystemError(blobs_ / hash, msg("a problem's file is missing or damaged"));
}

ProblemLocation Snapshots::open(const std::string& hash, const Fetch& fetch) {
  const UniqueFd lock = lock_folder(LOCK_SH);
  const Manifest manifest = Manifest::read(require_blob(hash, fetch));
  for (const std::string& blob : manifest.blobs()) require_blob(blob, fetch);
  const fs::path tree = trees_ / hash;
  const fs::path package = tree / manifest.id;
  if (!is_whole(package, manifest, blobs_)) {
    const fs::path draft = trees_ / ("new-" + random_token());
    const ScopeExit remove_draft([&] { discard(draft); });
    lay_out(draft / manifest.id, manifest, blobs_);
    // Another process may have been quicker.
    if (!is_whole(package, manifest, blobs_)) discard(tree);
    if (::rename(draft.c_str(), tree.c_str()) != 0 && !is_whole(package, manifest, blobs_))
      throw SystemError(tree, msg("a problem's file is missing or damaged"));
  }
  display_as(package, manifest.id);
  return ProblemLocation::of_package(package);
}

std::string Snapshots::stamp(const std::string& hash) const {
  const std::optional<Manifest> manifest = Manifest::try_read(find_blob(hash));
  if (!manifest) return {};
  Hasher stamps;
  const auto add = [&](const fs::path& path) {
    const std::string its = file_stamp(path);
    stamps.add(its);
    return !its.empty();
  };
  const fs::path package = trees_ / hash / manifest->id;
  for (const auto& [path, entry] : manifest->entries) {
    if (!add(package / path) || (entry.kind != 'd' && !add(blobs_ / entry.hash))) return {};
  }
  return add(package) ? stamps.finish() : "";
}

bool Snapshots::remove_all_but(const std::set<std::string>& hashes) {
  const UniqueFd lock = lock_folder(LOCK_EX | LOCK_NB);
  if (!lock) return false;
  std::set<std::string> kept = hashes;
  for (const std::string& hash : hashes) {
    if (const auto manifest = Manifest::try_read(find_blob(hash))) kept.merge(manifest->blobs());
  }
  for (const fs::path& folder : {trees_, blobs_}) {
    for (const fs::path& entry : list_folder(folder)) {
      if (!kept.contains(entry.filename())) discard(entry);
    }
  }
  return true;
}

}  // namespace judge
