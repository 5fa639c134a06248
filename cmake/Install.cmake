# What `cmake --install` installs. judge finds its parts relative to its own path (see
# base/installation.hpp), so the folders are fixed rather than those of GNUInstallDirs.

set(readable OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
set(searchable ${readable} OWNER_EXECUTE GROUP_EXECUTE WORLD_EXECUTE)

# CMake would make these with the installer's umask, which may close them to other users, whatever
# CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS says. A folder that exists keeps its mode.
install(CODE [[
  set(folders bin libexec/judge share/judge/locale share/doc/judge share/man/man1
              share/bash-completion/completions share/zsh/site-functions
              lib/systemd/system lib/sysusers.d)
  list(TRANSFORM folders PREPEND "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/")
  execute_process(COMMAND sh -c "umask 022 && mkdir -p -- \"$@\"" sh ${folders}
                  COMMAND_ERROR_IS_FATAL ANY)
]])

# judge_data(PATH [EXCLUDE regex]): makes a file or folder of the checkout appear in share/judge, as
# a link in the build folder and as a copy when installed.
function(judge_data path)
  cmake_parse_arguments(ARG "" "EXCLUDE" "" ${ARGN})
  set(source ${PROJECT_SOURCE_DIR}/${path})
  cmake_path(GET source FILENAME name)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/judge)
  file(CREATE_LINK ${source} ${PROJECT_BINARY_DIR}/share/judge/${name} SYMBOLIC)

  if(NOT IS_DIRECTORY ${source})
    install(FILES ${source} DESTINATION share/judge)
    return()
  endif()
  if(ARG_EXCLUDE)
    set(exclusion REGEX ${ARG_EXCLUDE} EXCLUDE)
  endif()
  install(CODE "judge_clear_old_data([[${source}]] [[${name}]])")
  install(DIRECTORY ${source} DESTINATION share/judge MESSAGE_NEVER
          FILE_PERMISSIONS ${readable} DIRECTORY_PERMISSIONS ${searchable} ${exclusion})
endfunction()

install(SCRIPT ${PROJECT_SOURCE_DIR}/packaging/clear_old_data.cmake)

judge_data(problems)
judge_data(testdata)
judge_data(templates)
judge_data(reference EXCLUDE "/reference/[^/]+\\.(cpp|hpp|txt)$")
judge_data(generators EXCLUDE "/generators/(CMakeLists\\.txt|(kit/)?[^/]+_test\\.cpp)$")
judge_data(judge/engine/toolchain/languages.yaml)
judge_data(judge/engine/derive/stand_ins)
judge_data(judge/engine/suite/record_draws.py)
judge_data(judge/engine/sandbox/apparmor.in)
judge_data(judge/online/web/static)
judge_data(judge/setter/booklet/print)

install(DIRECTORY ${PROJECT_BINARY_DIR}/share/judge/locale/ DESTINATION share/judge/locale
        FILE_PERMISSIONS ${readable} DIRECTORY_PERMISSIONS ${searchable})

install(TARGETS judge DESTINATION bin)
install(TARGETS judge-sandbox judge-derive judge-ctd DESTINATION libexec/judge)
if(JUDGE_SERVER)
  install(TARGETS judge-server DESTINATION libexec/judge)
endif()

install(FILES packaging/systemd/judge-server.service packaging/systemd/judge-worker.service
        DESTINATION lib/systemd/system)
install(FILES packaging/systemd/judge.conf DESTINATION lib/sysusers.d)

# Written when judge is linked; see judge/CMakeLists.txt.
set(manuals ${PROJECT_BINARY_DIR}/manuals)
install(FILES ${manuals}/judge.1 DESTINATION share/man/man1)
install(FILES ${manuals}/judge.bash DESTINATION share/bash-completion/completions RENAME judge)
install(FILES ${manuals}/judge.zsh DESTINATION share/zsh/site-functions RENAME _judge)

install(FILES README.md LICENSE DESTINATION share/doc/judge)
install(DIRECTORY docs DESTINATION share/doc/judge MESSAGE_NEVER
        FILE_PERMISSIONS ${readable} DIRECTORY_PERMISSIONS ${searchable})
