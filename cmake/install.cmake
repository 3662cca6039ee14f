# Every installed file finds the others by relative paths, so the tree can be moved.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/arner)

install(TARGETS arner EXPORT arner-targets)
install(EXPORT arner-targets NAMESPACE arner:: DESTINATION ${package_dir})
install(FILES include/arner/arner.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/arner)
install(DIRECTORY models/ DESTINATION ${CMAKE_INSTALL_DATADIR}/arner FILES_MATCHING
  PATTERN *.arner PATTERN *.md PATTERN prepare EXCLUDE PATTERN teacher EXCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(ARNER_BUILD_TOOLS)
  file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  set_target_properties(arner_cli PROPERTIES INSTALL_RPATH $ORIGIN/${bin_to_lib})
  install(TARGETS arner_cli)
  install(FILES docs/arner.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(TARGETS arner_train EXPORT arner-train-targets)
  install(EXPORT arner-train-targets NAMESPACE arner:: DESTINATION ${package_dir})
  install(FILES include/arner/train.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/arner)
endif()

write_basic_package_version_file(arner-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/arner-config.cmake ${PROJECT_BINARY_DIR}/arner-config-version.cmake
  DESTINATION ${package_dir})

file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(arner.pc.in arner.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/arner.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
