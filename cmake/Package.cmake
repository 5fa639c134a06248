# The Debian package: `cpack` in the build folder.

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
# The format requires an address, and .invalid is reserved for those that do not exist.
set(CPACK_PACKAGE_CONTACT "The judge authors <maintainers@judge.invalid>"
    CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "grader for programming contests, with its own sandbox")
set(CPACK_PACKAGE_DESCRIPTION
"judge compiles a solution, runs it on a problem's tests in a sandbox, and
gives the verdict with the reason. For problem setters it generates test
suites and checks that they are fit to use. It also serves an online judge,
for practice or for a contest.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(debian ${PROJECT_SOURCE_DIR}/packaging/debian)
set(CPACK_PRE_BUILD_SCRIPTS ${debian}/follow_policy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The tools that toolchain/languages.yaml runs for C and C++.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, gcc, binutils, libc6-dev")
# The pages show formulas as their TeX without these.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libjs-katex, fonts-katex, libjs-codemirror")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, nats-server")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${debian}/postinst ${debian}/postrm ${debian}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

include(CPack)
