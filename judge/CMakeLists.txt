# Each module lists those that it uses. docs/architecture.md has the picture.
# What needs a shared library stands alone, so that a program without it does not load that.
judge_module(base
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE Boost::headers Boost::filesystem nlohmann_json::nlohmann_json PkgConfig::sodium
          PkgConfig::utf8proc PkgConfig::zip yaml-cpp::yaml-cpp
  EXCEPT http ALONE hash.cpp json_parser.cpp process.cpp url.cpp yaml.cpp yaml_parser.cpp zip.cpp
                    zip_writer.cpp)
judge_module(base/http USES base PRIVATE Boost::headers)
judge_module(result USES base)

judge_module(engine/sandbox USES base result EXCEPT helper)
add_subdirectory(engine/sandbox/helper)
judge_module(engine/toolchain USES base result engine/sandbox)
judge_module(engine/problem USES base result engine/toolchain PRIVATE pugixml::pugixml
                            ALONE formats/library_checker_info.cpp)
target_include_directories(judge_engine_problem SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
add_subdirectory(engine/ctd)
judge_module(engine/statement USES base result engine/problem PRIVATE PkgConfig::md4c_html)
judge_module(engine/diagnosis USES base result engine/toolchain)
# In a larger text, GCC inlines less of the comparison's inner loops.
judge_module(engine/grading USES base result engine/sandbox engine/toolchain engine/problem
                                 engine/diagnosis ALONE checker.cpp same_tokens.cpp)
judge_module(engine/suite USES base result engine/toolchain engine/problem engine/grading)
judge_module(engine/derive USES base result engine/problem engine/diagnosis engine/grading
                                engine/suite EXCEPT runtime)
add_subdirectory(engine/derive/runtime)
judge_module(engine/judging USES base result engine/problem engine/diagnosis engine/grading
                                 engine/suite engine/derive)
judge_module(engine/stress USES base result engine/grading engine/suite engine/derive
                                engine/judging)
judge_module(engine/similarity USES base result engine/toolchain)

set(engine engine/sandbox engine/toolchain engine/problem engine/diagnosis engine/grading
           engine/similarity engine/statement engine/suite engine/derive engine/judging)

judge_module(contestant USES base result ${engine} engine/stress base/http)
judge_module(setter USES base result ${engine} engine/stress PRIVATE PkgConfig::md4c)

judge_module(cli USES base result ${engine} PRIVATE CLI11::CLI11
                 EXCEPT commands server ALONE parser.cpp)
judge_module(cli/commands USES base result ${engine} engine/stress contestant setter cli)
target_compile_definitions(judge_cli PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")

add_executable(judge cli/commands/main.cpp)
target_link_libraries(judge PRIVATE judge_cli_commands)
target_precompile_headers(judge REUSE_FROM product_headers)
add_dependencies(judge judge-sandbox judge-derive judge-ctd)

# A new language needs only its file in result/po.
file(GLOB po_files CONFIGURE_DEPENDS result/po/*.po)
set(locale_dir ${PROJECT_BINARY_DIR}/share/judge/locale)
file(MAKE_DIRECTORY ${locale_dir})
foreach(po IN LISTS po_files)
  cmake_path(GET po STEM language)
  add_custom_command(OUTPUT ${locale_dir}/${language}.mo DEPENDS ${po} VERBATIM
                     COMMAND ${MSGFMT} --check --no-hash -o ${locale_dir}/${language}.mo ${po})
  list(APPEND catalogues ${locale_dir}/${language}.mo)
endforeach()
add_custom_target(translations DEPENDS ${catalogues})
add_dependencies(judge_result translations)
set_property(SOURCE result/translator_test.cpp PROPERTY COMPILE_DEFINITIONS MSGFMT="${MSGFMT}")

# judge writes its own man page and completions, from its table of commands.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manuals)
foreach(name judge.1 judge.bash judge.zsh)
  set(template ${CMAKE_CURRENT_SOURCE_DIR}/cli/templates/${name})
  set(manual ${PROJECT_BINARY_DIR}/manuals/${name})
  set_property(TARGET judge APPEND PROPERTY LINK_DEPENDS ${template})
  add_custom_command(TARGET judge POST_BUILD COMMAND judge internal-fill ${template} ${manual}
                     BYPRODUCTS ${manual} VERBATIM)
endforeach()

# The online judge is a program of its own, so that judge is quick to build and to start.
if(JUDGE_SERVER)
  judge_module(online/http USES base base/http PRIVATE PkgConfig::curl)
  judge_module(online/contest USES base result engine/problem
                              PRIVATE PkgConfig::icu PkgConfig::sodium)
  judge_module(online/store USES base result online/contest PRIVATE PkgConfig::sqlite)
  judge_module(online/queue USES base result ${engine} online/http online/contest online/store
                            PRIVATE PkgConfig::nats)
  judge_module(online/worker USES base result ${engine} engine/stress online/http online/queue)
  judge_module(online/web USES base base/http result ${engine} online/http online/contest
                               online/store online/queue)
  judge_module(online/serve USES base base/http result ${engine} online/contest online/store
                                 online/queue online/worker online/web)
  judge_module(online/client USES base result engine/toolchain online/http online/queue)
  set(online online/http online/contest online/store online/queue online/worker online/web
             online/serve online/client)
  judge_module(cli/server USES base result ${engine} ${online} cli)
  target_compile_definitions(judge_online_web PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")

  add_executable(judge-server cli/server/main.cpp)
  target_link_libraries(judge-server PRIVATE judge_cli_server)
  target_precompile_headers(judge-server REUSE_FROM product_headers)
  set_target_properties(judge-server PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/judge)
  add_dependencies(judge judge-server)
  judge_forbid_use(judge-server "^judge_(contestant|setter|cli_commands)")
endif()
