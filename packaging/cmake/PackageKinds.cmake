# cpack reads this once for each kind of package. Each gets a plain install and one more component.
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_folder)
if(CPACK_GENERATOR STREQUAL "DEB")
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${build_folder}" Cardhall debian /)
else()
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${build_folder}" Cardhall libraries /)
endif()
