// What a SandboxProcess and its helper process say to each other:
//
//   Setup, files...  ->  Ready
//   Run, files...    ->  files..., Result     (repeated; Cancel may be sent at any time)
//
// The helper answers anything with Failure and exits when it cannot go on. When the socket closes
// it ends the run, cleans up and exits, so nothing outlives even a judge that was killed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/sandbox/isolation.hpp"
#include "engine/sandbox/part.hpp"
#include "engine/sandbox/policy.hpp"
#include "result/limits.hpp"

namespace judge::protocol {

// A file is a `file_name` frame, then a `file_content` frame.
enum class Kind : std::uint64_t {
  closed,
  setup,
  ready,
  run,
  cancel,
  result,
  failure,
  file_name,
  file_content,
};

struct SharedFile {
  std::string name;
  std::string path;

  void fields(auto& visit) { visit(name, path); }
};

struct Setup {
  Isolation level{};
  Policy policy{};
  std::vector<std::string> mounts;
  std::vector<std::string> hidden;
  std::vector<SharedFile> shared_files;
  std::string temporary_folder;  // the user's choice, if any
  std::uint64_t file_count = 0;

  void fields(auto& visit) {
    visit(level, policy, mounts, hidden, shared_files, temporary_folder, file_count);
  }
};

struct Ready {
  std::string files_folder;
  std::string work_folder;

  void fields(auto& visit) { visit(files_folder, work_folder); }
};

// Comes with the program's three standard streams and, in a dialogue, a socket to the other
// party's supervisor.
struct Run {
  std::vector<std::string> arguments;  // none for a trial, which does everything but the exec
  std::vector<std::string> environment;
  Limits limits;  // with no field left to its zero default, and `files` counted in the scratch size
  std::vector<std::string> collect;
  std::uint64_t file_count = 0;
  Part part{};

  std::size_t descriptor_count() const { return part == Part::alone ? 3 : 4; }
  void fields(auto& visit) { visit(arguments, environment, limits, collect, file_count, part); }
};

// The disk that holds a working folder, as the run left it.
struct Disk {
  std::uint64_t used_bytes = 0;           // by the run
  std::uint64_t free_bytes = UINT64_MAX;  // unbounded where the folder is not on a disk
};

struct Result {
  Usage usage;
  Disk disk;
  Duration last_exchange{};  // for an interactor; see RunResult
};

struct Failure {
  std::string id;    // of a Message; empty for a failed system call, which stays English
  std::string text;  // the Message's value; without an id, the whole sentence

  void fields(auto& visit) { visit(id, text); }
};

}  // namespace judge::protocol
