# The extension calls the SQLite that loads it, so it links none.
file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(arner_fts5 MODULE ${sources})
target_include_directories(arner_fts5 SYSTEM PRIVATE ${SQLite3_INCLUDE_DIRS})
target_link_libraries(arner_fts5 PRIVATE arner)
# SQLite unloads an extension that fails halfway, though what it has registered stays.
target_link_options(arner_fts5 PRIVATE LINKER:-z,nodelete
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(arner_fts5 PROPERTIES INSTALL_RPATH $ORIGIN)
install(TARGETS arner_fts5 LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})

if(ARNER_BUILD_TOOLS)
  add_executable(arner_answer examples/answer.cpp)
  target_compile_definitions(arner_answer PRIVATE ARNER_FTS5="$<TARGET_FILE:arner_fts5>")
  target_link_libraries(arner_answer PRIVATE arner SQLite::SQLite3)
  add_dependencies(arner_answer arner_fts5)
endif()

if(ARNER_BUILD_TESTS)
  target_sources(arner_tests PRIVATE tests/extension_test.cpp)
  target_compile_definitions(arner_tests PRIVATE ARNER_ANSWER="$<TARGET_FILE:arner_answer>")
  add_dependencies(arner_tests arner_answer)
endif()
