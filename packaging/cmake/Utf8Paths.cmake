# On Windows, GCC 12.2's library reads a std::string as Latin-1 when it makes a path of it, though it
# writes UTF-8 the other way. Later versions read UTF-8. Where the fault is, the build uses a copy of
# that header with the later conversion in its place.
function(cardhall_utf8_paths target)
  foreach(folder IN LISTS CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
    if(EXISTS ${folder}/bits/fs_path.h)
      file(READ ${folder}/bits/fs_path.h header)
    endif()
  endforeach()
  string(REPLACE "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
    "struct _UCvt : std::codecvt_utf8_utf16<wchar_t>" mended "${header}")
  if(NOT mended STREQUAL header)
    set(copy ${PROJECT_BINARY_DIR}/mended/bits/fs_path.h)
    file(WRITE ${copy}.new "${mended}")
    file(COPY_FILE ${copy}.new ${copy} ONLY_IF_DIFFERENT)
    target_include_directories(${target} SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/mended)
  endif()
endfunction()
