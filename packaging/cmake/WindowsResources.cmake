set(windows ${PROJECT_SOURCE_DIR}/packaging/windows CACHE INTERNAL "")
set(windows_icon ${PROJECT_BINARY_DIR}/cardhall.ico CACHE INTERNAL "")

find_program(ICOTOOL icotool REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
set(drawing ${PROJECT_SOURCE_DIR}/packaging/desktop/cardhall.svg)
if(${drawing} IS_NEWER_THAN ${windows_icon})
  foreach(size 16 24 32 48 64 256)
    execute_process(COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o icon-${size}.png ${drawing}
      WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  execute_process(COMMAND ${ICOTOOL} --create -o ${windows_icon} icon-16.png icon-24.png icon-32.png
    icon-48.png icon-64.png --raw icon-256.png
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
endif()

# Gives a program its icon, its version and its manifest. The firewall calls it by `description`.
function(cardhall_windows_resources program description)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  configure_file(${windows}/program.rc.in ${script} @ONLY)
  set_source_files_properties(${script} PROPERTIES
    OBJECT_DEPENDS "${windows_icon};${windows}/program.manifest")
  target_sources(${program} PRIVATE ${script})
endfunction()
