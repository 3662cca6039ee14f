find_package(GTest REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(SQLite3 3.39 REQUIRED)
include(GoogleTest)

# What the suite and the fuzzer share.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp fuzz/*_target.cpp)
list(FILTER support_sources EXCLUDE REGEX "allocations.cpp$")
add_library(arner_test_support STATIC ${support_sources})
target_include_directories(arner_test_support PUBLIC .)
target_compile_definitions(arner_test_support PUBLIC
  ARNER_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ARNER_FTS5="$<TARGET_FILE:arner_fts5>")
# Tests run for less time than they build.
target_compile_options(arner_test_support PUBLIC $<$<CONFIG:Release>:-O0>)
target_link_libraries(arner_test_support
  PUBLIC arner_train arner_internals ICU::i18n SQLite::SQLite3 GTest::gmock)
add_dependencies(arner_test_support arner_fts5)

if(CMAKE_CXX_FLAGS_DEBUG MATCHES "fuzzer-no-link")  # As scripts/sanitizers-common.sh builds
  add_executable(arner_fuzz fuzz/main.cpp)
  target_link_options(arner_fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(arner_fuzz PRIVATE arner_test_support)
  target_compile_options(arner_cli PRIVATE
    -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/sanitizer-ignorelist.txt)
else()
  add_library(arner_fuzz OBJECT fuzz/main.cpp)  # Still compiled and linted
  target_link_libraries(arner_fuzz PRIVATE arner_test_support)
endif()

file(GLOB test_sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(arner_tests ${test_sources} support/allocations.cpp)
target_compile_definitions(arner_tests PRIVATE ARNER_PROGRAM="$<TARGET_FILE:arner_cli>")
target_compile_options(arner_tests PRIVATE -O0)
target_link_libraries(arner_tests PRIVATE arner_test_support GTest::gmock_main)
target_link_options(arner_tests PRIVATE LINKER:--wrap=write,--wrap=fsync,--wrap=rename)
add_dependencies(arner_tests arner_cli)
gtest_discover_tests(arner_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 600)

# The example at the top of the header, built as strict C99.
set(header ${PROJECT_SOURCE_DIR}/include/arner/arner.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} example)
string(REGEX MATCH "\n \\*     #include.*\n \\*     }" example "${example}")
string(REGEX REPLACE "\n \\*" "\n" example "${example}")
file(CONFIGURE OUTPUT header_example.c CONTENT "${example}\n" @ONLY)
add_executable(header_example ${CMAKE_CURRENT_BINARY_DIR}/header_example.c)
target_compile_options(header_example PRIVATE -std=c99 -pedantic-errors)
target_link_libraries(header_example PRIVATE arner)
add_test(NAME project.header_example COMMAND header_example)
set_tests_properties(project.header_example PROPERTIES
  PASS_REGULAR_EXPRESSION "^PER نجيب محفوظ\nLOC باريس\nLOC القاهرة\n$")

set(checks ${CMAKE_CURRENT_SOURCE_DIR}/project)
add_test(NAME project.exports COMMAND ${checks}/exports.sh $<TARGET_FILE:arner> ${header})
add_test(NAME project.kernel_symbols COMMAND ${checks}/kernel_symbols.sh ${kernel_objects})
add_test(NAME project.layers COMMAND ${checks}/layers.sh ${PROJECT_SOURCE_DIR}/src)
add_test(NAME project.limits COMMAND ${checks}/limits.sh $<TARGET_FILE:arner_cli>)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # Without xsave the system cannot keep AVX's registers, though the CPU has them.
  foreach(cpu_and_target Nehalem:sse2 Haswell:avx2 Haswell,-xsave:sse2)
    string(REPLACE ":" ";" pair ${cpu_and_target})
    list(POP_FRONT pair cpu target)
    add_test(NAME project.same_results_on_${cpu}
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/portability/same_results.sh $<TARGET_FILE:print_transcripts>
        ${target} qemu-x86_64 -cpu ${cpu} $<TARGET_FILE:print_transcripts>)
  endforeach()
endif()
