cmake_minimum_required(VERSION 3.25)
project(arner VERSION 0.1.0 DESCRIPTION "Finds names in Arabic text" LANGUAGES C CXX ASM)

option(ARNER_BUILD_TOOLS "Build the trainers and the arner program" ON)
option(ARNER_BUILD_TESTS "Build the tests and the benchmarks" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# Fused multiply-adds round differently, and results must be the same on every CPU. The compiler
# must not make them, and xsimd must not know that AArch64 has them.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off
  -U__ARM_FEATURE_FMA)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # False alarms inside std::string
endif()

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
add_subdirectory(src)
include(cmake/install.cmake)

if(PROJECT_IS_TOP_LEVEL)
  # The ABI check reads the C API's types from the debug information of its few files.
  target_compile_options(arner PRIVATE -g)
  include(cmake/packaging.cmake)
endif()

if(ARNER_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(tests/portability)
elseif(PROJECT_IS_TOP_LEVEL AND EXISTS ${PROJECT_SOURCE_DIR}/tests)
  add_subdirectory(tests/portability EXCLUDE_FROM_ALL)
endif()

find_package(SQLite3 3.39)
if(SQLite3_FOUND)
  add_subdirectory(bindings/sqlite)
else()
  message(WARNING "Without SQLite 3.39's headers (libsqlite3-dev), libarner_fts5.so is not built")
endif()
