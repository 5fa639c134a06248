#pragma once

#include "contestant/class/handed_in.hpp"

namespace judge {

// Picks one program from a student's files, and remembers what it passed over.
class ProgramChoice {
 public:
  explicit ProgramChoice(const Languages& languages) : languages_(languages) {}

  // Of "main.c" and "main (1).c" it keeps the second, as "main.c".
  void keep_newest_versions(HandedFiles& files);
  // The source has a note for each choice. Throws UserError when there is no program, or several
  // of which none is the newest.
  Source program_among(const std::string& name, HandedFiles files, const std::string& language_id);

 private:
  void read_all(const HandedFiles& files);
  void pass_over(const HandedFiles& unwanted, HandedFiles& files);
  void pass_over_tests(HandedFiles& files);
  void pass_over_side_scripts(HandedFiles& files);
  bool has_entry(const HandedFile& file) const;
  bool is_named_by_another(const std::string& word, const HandedFile& file) const;
  HandedFiles programs_among(const HandedFiles& files) const;
  bool keep_one_program(HandedFiles& files, bool may_go_by_name);
  void note_choice(const HandedFile& chosen, const HandedFiles& all, Note::Kind kind);

  const Languages& languages_;
  std::map<std::string, std::string> texts_;  // decoded, by name
  std::vector<Note> notes_;
};

}  // namespace judge
