# `cpack --config build/CPackConfig.cmake -B build` makes a Debian package and a tarball.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The arner authors")
set(CPACK_PACKAGE_DESCRIPTION
  "A library and a program that find people, places and organisations in Arabic text.")
set(CPACK_PACKAGE_FILE_NAME arner-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)  # Which also has the package run ldconfig
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libicu-dev, liblbfgs-dev, libtomlplusplus-dev")  # For arner::train

include(CPack)
