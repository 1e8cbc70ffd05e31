# Calls one of the macros in InstallSteps.cmake while installing. Further arguments are install()'s.
function(install_step call)
  install(CODE "include([[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/InstallSteps.cmake]])
    set(scratch [[${PROJECT_BINARY_DIR}/installing]])
    ${call}" ${ARGN})
endfunction()

# The manual, and the licences of the fonts. The glyphs come with no licence file; docs/credits.md has
# their terms and their artists.
function(install_manual folder)
  install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION ${folder})
  install(DIRECTORY docs DESTINATION ${folder} REGEX "/(retake|__pycache__|\\.[^/]*)$" EXCLUDE)
  install(FILES packaging/node_modules/@fontsource/cinzel/LICENSE
    DESTINATION ${folder}/licenses RENAME cinzel.txt)
  install_step("install_licenses(${folder} fonts-inter fonts-linuxlibertine fonts-wqy-microhei)")
endfunction()
