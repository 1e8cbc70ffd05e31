# The steps of installing that make a file first. They write it in the folder `scratch`. They are
# macros so that what they install is added to install_manifest.txt.

macro(install_gzipped name destination)
  execute_process(COMMAND gzip -9nf "${scratch}/${name}" COMMAND_ERROR_IS_FATAL ANY)
  file(INSTALL "${scratch}/${name}.gz" DESTINATION "${CMAKE_INSTALL_PREFIX}/${destination}")
endmacro()

set(man_templates "${CMAKE_CURRENT_LIST_DIR}/../man")
macro(install_man_page program version)
  get_filename_component(page "${program}" NAME)
  set(VERSION ${version})
  execute_process(COMMAND "${program}" --help-roff OUTPUT_VARIABLE REFERENCE
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  configure_file("${man_templates}/${page}.6.in" "${scratch}/${page}.6" @ONLY)
  install_gzipped(${page}.6 share/man/man6)
endmacro()

# Installs, under `manual`, the copyright file of each of these Debian packages, and the common licences
# that it refers to. A name in packaging/libraries/sources.txt means that source. One that is missing
# stops a package, which is made to be passed on, but not an install.
set(fetched_sources "${CMAKE_CURRENT_LIST_DIR}/../../build/sources")
macro(install_licenses manual)
  set(licenses "${CMAKE_INSTALL_PREFIX}/${manual}/licenses")
  foreach(package ${ARGN})
    set(notice "${fetched_sources}/${package}/debian/copyright")
    if(NOT EXISTS "${notice}")
      set(notice /usr/share/doc/${package}/copyright)
    endif()
    if(NOT EXISTS ${notice})
      if(DEFINED ENV{CARDHALL_PACKAGING})
        message(FATAL_ERROR "${notice} is missing, and the package must hold that licence")
      endif()
      message(WARNING "${notice} is missing: add that licence before you pass this install on")
      continue()
    endif()
    file(REAL_PATH ${notice} notice)
    string(REGEX REPLACE "^fonts-|-dev$" "" work ${package})
    file(INSTALL ${notice} DESTINATION "${licenses}" RENAME ${work}.txt)
    file(READ ${notice} terms)
    string(REGEX MATCHALL "/usr/share/common-licenses/[-.A-Za-z0-9]*[A-Za-z0-9]" cited "${terms}")
    foreach(common IN LISTS cited)
      file(REAL_PATH ${common} common)
      if(EXISTS ${common})
        file(INSTALL ${common} DESTINATION "${licenses}/common-licenses")
      endif()
    endforeach()
  endforeach()
endmacro()

# A desktop looks for programs and icons only in its usual places, so the entry of a plain install has
# their whole paths. A package's has plain names, as its prefix is not known.
set(desktop_template "${CMAKE_CURRENT_LIST_DIR}/../desktop/cardhall.desktop.in")
macro(install_menu_entry)
  set(program cardhall)
  set(icon cardhall)
  if(NOT DEFINED ENV{CARDHALL_PACKAGING})
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
    string(REGEX REPLACE "([\"`$])" "\\\\\\\\\\1" program "${prefix}/bin/cardhall")
    string(REPLACE "%" "%%" program "\"${program}\"")
    if(program MATCHES "%")
      # GLib would look for a program with the doubled sign in its path.
      string(PREPEND program "env ")
    endif()
    set(icon "${prefix}/share/icons/hicolor/scalable/apps/cardhall.svg")
  endif()
  configure_file("${desktop_template}" "${scratch}/cardhall.desktop" @ONLY)
  file(INSTALL "${scratch}/cardhall.desktop" DESTINATION "${CMAKE_INSTALL_PREFIX}/share/applications")
endmacro()

macro(install_debian_changelog version maintainer)
  string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE "${scratch}/changelog" "cardhall (${version}) unstable; urgency=medium\n\n"
    "  * Build of Cardhall ${version}.\n\n -- ${maintainer}  ${now}\n")
  install_gzipped(changelog share/doc/cardhall)
endmacro()
