# Script: fails if a source under FOLDER includes a header that starts with FORBIDDEN.
file(GLOB_RECURSE sources ${FOLDER}/*.cpp ${FOLDER}/*.hpp)
foreach(source IN LISTS sources)
  file(STRINGS ${source} wrong REGEX "^#include [<\"](${FORBIDDEN})")
  if(wrong)
    message(FATAL_ERROR "${source}: this layer may not ${wrong}")
  endif()
endforeach()
