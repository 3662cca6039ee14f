# Gives arner::arner, and with the component `train` also arner::train.
include(${CMAKE_CURRENT_LIST_DIR}/arner-targets.cmake)

if("train" IN_LIST arner_FIND_COMPONENTS)
  include(CMakeFindDependencyMacro)
  find_dependency(ICU COMPONENTS uc)
  find_dependency(Threads)
  find_dependency(PkgConfig)
  pkg_check_modules(LBFGS REQUIRED QUIET IMPORTED_TARGET liblbfgs)
  pkg_check_modules(TOML REQUIRED QUIET IMPORTED_TARGET tomlplusplus)
  include(${CMAKE_CURRENT_LIST_DIR}/arner-train-targets.cmake)
endif()
