# cpack reads this once for each kind of package. Each gets a plain install and one more component.
set(ENV{CARDHALL_PACKAGING} 1)  # cpack's variables do not reach InstallSteps.cmake
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_folder)
if(CPACK_GENERATOR STREQUAL "DEB")
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${build_folder}" Cardhall debian /)
else()
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${build_folder}" Cardhall libraries /)
endif()
