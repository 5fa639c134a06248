#include "online/web/api/source_zip.hpp"

#include "base/error.hpp"
#include "base/http/request.hpp"
#include "base/scratch_folder.hpp"
#include "base/zip.hpp"
#include "base/zip_writer.hpp"
#include "engine/toolchain/source.hpp"
#include "online/web/actions.hpp"

namespace judge::web {

std::string zip_of(const FileSet& files) {
  ZipFiles entries;
  for (const auto& [name, content] : files) entries[name].content = content;
  const ScratchFolder scratch;
  write_zip(scratch.path() / "files.zip", entries);
  return read_file(scratch.path() / "files.zip");
}

FileSet unzipped(std::string bytes) {
  try {
    const ZipReader zip("files.zip", std::move(bytes));
    FileSet files;
    std::uint64_t room = kMaxSourceBytes;
    for (const ZipReader::Entry& entry : zip.entries()) {
      if (entry.is_link)
        throw http::Refusal(400, msg("The archive holds a link. Send ordinary files."));
      if (entry.size > room || zip.entries().size() > kMaxSubmittedFiles)
        throw http::Refusal(413, msg("A submission has at most 512 KiB, in at most 100 files."));
      room -= entry.size;
      if (!files.emplace(entry.name, Blob(zip.read(entry))).second)
        throw http::Refusal(400, msg("Two files have the same name."));
    }
    return files;
  } catch (const UserError& error) {
    throw http::Refusal(400, msg("The archive {}.", error.cause()));
  }
}

}  // namespace judge::web
