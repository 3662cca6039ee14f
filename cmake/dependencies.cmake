find_package(ICU REQUIRED COMPONENTS uc)
find_package(Threads REQUIRED)
find_path(XSIMD_INCLUDE_DIR xsimd/xsimd.hpp REQUIRED)  # Debian's CMake package wants xtl too.
find_path(FLATBUFFERS_INCLUDE_DIR flatbuffers/flatbuffers.h REQUIRED)
find_program(FLATC flatc REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

if(ARNER_BUILD_TOOLS)
  find_package(CLI11 REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(LBFGS REQUIRED IMPORTED_TARGET liblbfgs)
  pkg_check_modules(TOML REQUIRED IMPORTED_TARGET tomlplusplus)
  # RapidJSON writes several times faster, but its released parser fails on newer compilers.
  find_path(NLOHMANN_JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
  find_path(RAPIDJSON_INCLUDE_DIR rapidjson/writer.h REQUIRED)
endif()
