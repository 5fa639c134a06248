#include "web/source_zip.hpp"

#include "base/scratch_folder.hpp"
#include "base/zip.hpp"
#include "http/message.hpp"
#include "packaging/zip_writer.hpp"

namespace judge::web {

std::string zip_of(const FileSet& files) {
  PackageFiles entries;
  for (const auto& [name, content] : files) entries[name].content = content;
  const ScratchFolder scratch;
  write_zip(scratch.path() / "files.zip", entries);
  return read_file(scratch.path() / "files.zip");
}

FileSet unzipped(std::string bytes) {
  try {
    const ZipReader zip("The archive", std::move(bytes));
    FileSet files;
    std::uint64_t room = kMostSourceBytes;
    for (const ZipReader::Entry& entry : zip.entries()) {
      if (entry.is_link) throw http::Refusal(400, "The archive holds a link. Send ordinary files.");
      if (entry.size > room)
        throw http::Refusal(413, "A submission has at most 512 KiB, in at most 100 files.");
      room -= entry.size;
      files.emplace(entry.name, Blob(zip.read(entry)));
    }
    return files;
  } catch (const UserError& error) {
    throw http::Refusal(400, error.where() + " " + error.cause() + ".");
  }
}

}  // namespace judge::web
