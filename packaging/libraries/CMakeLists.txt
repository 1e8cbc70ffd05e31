# Builds the libraries from the sources that `fetch` unpacks.
#
# Cardhall's build for Windows adds this folder, and links them all. Configured on its own, on Linux,
# it builds only SDL and its companions, for the .tar.gz: Debian's SDL needs some fifty libraries at
# once, while this one looks for a desktop's when it starts.
cmake_minimum_required(VERSION 3.25)
project(CardhallLibraries LANGUAGES C CXX)

cmake_path(SET sources NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build/sources)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(BUILD_SHARED_LIBS OFF)
add_compile_options(-w)

# A library that is only a list of files, given as patterns within its package.
function(plain_library name package kind)
  cmake_parse_arguments(PARSE_ARGV 3 its "" "" "FILES;INCLUDE;DEFINE;LINK")
  list(TRANSFORM its_FILES PREPEND ${sources}/${package}/)
  list(TRANSFORM its_INCLUDE PREPEND ${sources}/${package}/)
  file(GLOB files ${its_FILES})
  add_library(${name} ${kind} ${files})
  target_include_directories(${name} SYSTEM PUBLIC ${its_INCLUDE})
  target_compile_definitions(${name} PRIVATE ${its_DEFINE})
  target_link_libraries(${name} PRIVATE ${its_LINK})
endfunction()

include(Sdl.cmake)
if(WIN32)
  include(Others.cmake)
endif()
