include(${PROJECT_SOURCE_DIR}/cmake/kernels.cmake)

# The sources of the folders named, which are layers: each uses only those before it.
function(arner_layers variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "simd/kernels.cpp$")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(
  OUTPUT ${generated}/model/schema_generated.h
  COMMAND ${FLATC} --cpp -o ${generated}/model ${CMAKE_CURRENT_SOURCE_DIR}/model/schema.fbs
  DEPENDS model/schema.fbs
  VERBATIM)

# What code inside the project needs in order to include the layers' headers.
add_library(arner_internals INTERFACE)
target_include_directories(arner_internals INTERFACE . ${PROJECT_SOURCE_DIR}/include)
target_include_directories(arner_internals SYSTEM INTERFACE
  ${generated} ${FLATBUFFERS_INCLUDE_DIR} ${XSIMD_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
target_link_libraries(arner_internals INTERFACE ICU::uc)

# The engine, which both libraries hold.
arner_layers(core_sources base simd text model features tagger)
add_library(arner_core OBJECT ${core_sources} ${generated}/model/schema_generated.h)
target_link_libraries(arner_core PUBLIC arner_internals)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  arner_add_kernels(sse2 sse2)
  arner_add_kernels(avx2 avx2 -mavx2)
  arner_add_kernels(avx512 avx512bw -mavx512f -mavx512cd -mavx512dq -mavx512bw)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  arner_add_kernels(neon neon64)
else()
  message(FATAL_ERROR "arner needs x86-64 or AArch64, not ${CMAKE_SYSTEM_PROCESSOR}")
endif()
set(kernel_objects ${kernel_objects} PARENT_SCOPE)

arner_layers(capi_sources capi)
set(default_model ${PROJECT_SOURCE_DIR}/models/ar-default.arner)
set(export_list ${PROJECT_SOURCE_DIR}/cmake/arner.map)
add_library(arner SHARED ${capi_sources} ${kernel_objects} capi/default_model.S)
add_library(arner::arner ALIAS arner)
set_source_files_properties(capi/default_model.S PROPERTIES
  COMPILE_DEFINITIONS ARNER_DEFAULT_MODEL="${default_model}" OBJECT_DEPENDS ${default_model})
target_compile_definitions(arner PRIVATE ARNER_VERSION="${PROJECT_VERSION}")
target_include_directories(arner PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(arner PRIVATE arner_core)
target_link_options(arner PRIVATE LINKER:--version-script=${export_list})
set_target_properties(arner PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} LINK_DEPENDS ${export_list})

if(NOT ARNER_BUILD_TOOLS)
  return()
endif()

arner_layers(train_sources corpus train train/learners train/selection projection)
add_library(arner_train STATIC ${train_sources} $<TARGET_OBJECTS:arner_core> ${kernel_objects})
add_library(arner::train ALIAS arner_train)
target_include_directories(arner_train SYSTEM PRIVATE ${NLOHMANN_JSON_INCLUDE_DIR})
target_compile_features(arner_train PUBLIC cxx_std_20)
target_link_libraries(arner_train
  PUBLIC arner
  PRIVATE $<BUILD_INTERFACE:arner_internals> ICU::uc Threads::Threads PkgConfig::LBFGS PkgConfig::TOML)
target_compile_options(arner_train PRIVATE $<$<CONFIG:Release>:-O2>)  # As fast, and builds sooner
set_target_properties(arner_train PROPERTIES EXPORT_NAME train)

arner_layers(cli_sources cli)
add_executable(arner_cli ${cli_sources})
target_include_directories(arner_cli SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(arner_cli PRIVATE arner_train arner_internals CLI11::CLI11)
target_compile_options(arner_cli PRIVATE $<$<CONFIG:Release>:-O2>)
set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_OPTIONS -O0)  # It only reads arguments.
set_target_properties(arner_cli PROPERTIES OUTPUT_NAME arner)
