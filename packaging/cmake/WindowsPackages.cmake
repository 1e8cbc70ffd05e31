# What `cmake --install` lays out for Windows: the folder that packaging/build-windows packs.
install(TARGETS cardhall cardhall-cli csv RUNTIME DESTINATION . ARCHIVE COMPONENT none EXCLUDE_FROM_ALL)
install(DIRECTORY ${PROJECT_BINARY_DIR}/assets DESTINATION .)
include(InstallManual)
install_manual(manual)

file(STRINGS packaging/libraries/sources.txt compiled_in REGEX "^[^#]")
list(REMOVE_ITEM compiled_in googletest)
install_step("install_licenses(manual ${compiled_in} mingw-w64-common gcc-mingw-w64-base nsis)")
