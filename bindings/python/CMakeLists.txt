# Run by pip, through pyproject.toml at the root.
cmake_minimum_required(VERSION 3.25)
project(arner_python LANGUAGES CXX)

option(ARNER_USE_INSTALLED "Carry a copy of an installed libarner, in place of building one" OFF)
if(ARNER_USE_INSTALLED)
  find_package(arner REQUIRED)
else()
  set(ARNER_BUILD_TOOLS OFF CACHE BOOL "")
  add_subdirectory(../.. arner EXCLUDE_FROM_ALL)
endif()

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_native NOMINSIZE NB_SUPPRESS_WARNINGS native/module.cpp)
target_compile_features(_native PRIVATE cxx_std_20)
target_link_libraries(_native PRIVATE arner::arner)
set_target_properties(_native PROPERTIES INSTALL_RPATH $ORIGIN CXX_SCAN_FOR_MODULES OFF)

install(TARGETS _native DESTINATION arner COMPONENT python)
# A wheel cannot hold links, so the library goes in once, under the name that the loader asks for.
install(FILES $<TARGET_FILE:arner::arner> RENAME $<TARGET_SONAME_FILE_NAME:arner::arner>
  DESTINATION arner COMPONENT python)
