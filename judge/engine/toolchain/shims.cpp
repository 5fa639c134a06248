#include "engine/toolchain/shims.hpp"

#include <algorithm>
#include <cstring>

#include "base/text.hpp"

namespace judge {
namespace {

using Words = std::vector<std::string>;

std::string text_of(const fs::path& file) {
  return is_file(file) ? try_read_file(file).value_or("") : "";
}

// "PYENV_VERSION" for ".pyenv".
std::string version_variable(std::string_view manager) {
  std::string name;
  for (const char c : to_lower(manager)) {
    if (c != '.') name += is_letter(c) ? static_cast<char>(c - 'a' + 'A') : c == '-' ? '_' : c;
  }
  return name + "_VERSION";
}

// A version may be given in part: "3.11" is the latest 3.11.x, and "stable" is stable-x86_64-....
fs::path installed(const fs::path& folder, const std::string& version, char separator) {
  if (is_folder(folder / version)) return folder / version;
  fs::path latest;
  for (const fs::path& entry : list_folder(folder)) {
    if (!entry.filename().native().starts_with(version + separator)) continue;
    if (::strverscmp(entry.c_str(), latest.c_str()) > 0) latest = entry;
  }
  return latest;
}

fs::path first_tool(const fs::path& folder, const Words& versions, const fs::path& name,
                    char separator = '.') {
  for (const std::string& version : versions) {
    if (version == "system") break;
    const fs::path home = installed(folder, version, separator);
    if (home.empty()) continue;
    for (const char* bin : {"bin", "go/bin", "kotlinc/bin"}) {
      if (is_file(home / bin / name)) return home / bin / name;
    }
  }
  return {};
}

// pyenv, and its likes for other languages: jenv, nodenv, goenv.
fs::path behind_pyenv(const fs::path& root, const fs::path& name, const std::string& script) {
  const std::string manager = fs::path(between(script, "exec \"", "\"")).filename();
  const std::string chosen = environment(version_variable(manager).c_str());
  const Words versions =
      split_words(chosen.empty() ? text_of(root / "version") : replace_all(chosen, ":", " "));
  return first_tool(root / "versions", versions, name);
}

fs::path behind_asdf(const fs::path& root, const fs::path& name, const std::string& script) {
  const std::string plugin(between(script, "# asdf-plugin: ", " "));
  Words versions = split_words(environment(("ASDF_" + version_variable(plugin)).c_str()));
  for (const std::string& line : split_lines(text_of(environment("HOME") + "/.tool-versions"))) {
    const Words words = split_words(line);
    if (versions.empty() && !words.empty() && words.front() == plugin) {
      versions.assign(words.begin() + 1, words.end());
    }
  }
  const fs::path tool = first_tool(root / "installs" / plugin, versions, name);
  return tool.empty() ? tool : tool_behind(tool);  // asdf installs Rust through rustup
}

fs::path behind_rustup(const fs::path& proxy) {
  const fs::path cargo_home = proxy.parent_path().parent_path();
  for (const fs::path& home :
       {fs::path(environment("RUSTUP_HOME")), cargo_home, cargo_home.parent_path() / ".rustup",
        cargo_home.parent_path() / "rustup", fs::path(environment("HOME")) / ".rustup"}) {
    if (!home.is_absolute() || !is_file(home / "settings.toml")) continue;
    std::string chosen = environment("RUSTUP_TOOLCHAIN");
    if (chosen.empty()) {
      chosen = between(text_of(home / "settings.toml"), "default_toolchain = \"", "\"");
    }
    return first_tool(home / "toolchains", split_words(chosen), proxy.filename(), '-');
  }
  return {};
}

}  // namespace

fs::path tool_behind(const fs::path& program) {
  const fs::path name = program.filename();
  const fs::path root = program.parent_path().parent_path();
  const std::string target = resolved(program).filename();
  // These need a cache, a network or a daemon.
  if (is_one_of(target, {"ccache", "sccache", "distcc", "icecc", "mise", "volta-shim"})) return {};
  if (target == "snap") {
    const fs::path tool = root / name / "current/bin" / name;
    return is_file(tool) ? tool : fs::path();
  }
  std::error_code absent;
  if (fs::equivalent(program, program.parent_path() / "rustup", absent) || target == "rustup") {
    return behind_rustup(program);
  }
  if (program.parent_path().filename() == "shims") {
    const std::string script = text_of(program);
    return contains(script, "# asdf-plugin: ") ? behind_asdf(root, name, script)
                                               : behind_pyenv(root, name, script);
  }
  // A virtual environment's Python stands for the one that it was made from.
  if (name.native().starts_with("py") && is_file(root / "pyvenv.cfg")) {
    const fs::path base = fs::path(between(text_of(root / "pyvenv.cfg"), "home = ", "\n")) / name;
    return base.is_absolute() && is_file(base) ? base : resolved(program);
  }
  return program;
}

}  // namespace judge
