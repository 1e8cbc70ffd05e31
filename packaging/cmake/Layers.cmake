# A unit of a unity build can take 2.7 GB, so a machine with many cores runs only as many as it can hold.
cmake_host_system_information(RESULT memory QUERY TOTAL_PHYSICAL_MEMORY)
math(EXPR units_at_once "1 + ${memory} / 2500")
set_property(GLOBAL PROPERTY JOB_POOLS compiling=${units_at_once})
set(CMAKE_JOB_POOL_COMPILE compiling)

add_library(cardhall_options INTERFACE)
target_include_directories(cardhall_options INTERFACE ${PROJECT_SOURCE_DIR})
if(CARDHALL_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(cardhall_options INTERFACE ${sanitizers} -D_GLIBCXX_ASSERTIONS)
  target_link_options(cardhall_options INTERFACE ${sanitizers})
endif()
if(CARDHALL_FUZZ)
  target_compile_options(cardhall_options INTERFACE -fsanitize=fuzzer-no-link)
endif()

if(WIN32)
  include(Utf8Paths)
  cardhall_utf8_paths(cardhall_options)
  target_compile_definitions(cardhall_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
  # A unit has more sections than a plain object file can hold. The stack is as large as Linux's.
  target_compile_options(cardhall_options INTERFACE -Wa,-mbig-obj)
  # GCC cannot align the stack for AVX there.
  target_compile_options(cardhall_options INTERFACE -Wa,-muse-unaligned-vector-move)
  target_link_options(cardhall_options INTERFACE LINKER:--stack,8388608)
endif()

# The sources that match the patterns, at any depth. One whose name ends in _linux or _windows is
# only for that system. Those for Windows join no unit, where its headers' macros would spread.
function(cardhall_sources result)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(for_windows ${sources})
  list(FILTER for_windows INCLUDE REGEX "_windows\\.cpp$")
  set_source_files_properties(${for_windows} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_linux\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# They allow missing initialisers, as designated ones leave out the fields that keep their defaults.
file(READ ${PROJECT_SOURCE_DIR}/packaging/warnings.txt strict_warnings)
separate_arguments(strict_warnings UNIX_COMMAND "${strict_warnings}")

# Gives a target the strict warnings that all product code is held to.
function(cardhall_strict target)
  target_link_libraries(${target} PUBLIC cardhall_options)
  target_compile_options(${target} PRIVATE ${strict_warnings})
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${CARDHALL_WERROR})
endfunction()

# Fails the build if an include runs the wrong way.
file(GLOB_RECURSE layered CONFIGURE_DEPENDS engine/* net/* ui/* app/*)
add_custom_command(OUTPUT includes.stamp VERBATIM
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
          -P ${CMAKE_CURRENT_LIST_DIR}/CheckIncludes.cmake
  COMMAND ${CMAKE_COMMAND} -E touch includes.stamp
  DEPENDS ${layered} ${PROJECT_SOURCE_DIR}/folders.txt ${CMAKE_CURRENT_LIST_DIR}/CheckIncludes.cmake
  COMMENT "Checking the order of includes")
add_custom_target(cardhall_includes ALL DEPENDS includes.stamp)

# Makes a library of every source under the current folder. In a unity build, each folder is one
# unit, until `cardhall_unit` joins it to others.
function(cardhall_layer target)
  cardhall_sources(sources *.cpp)
  add_library(${target} STATIC ${sources})
  cardhall_strict(${target})
  add_dependencies(${target} cardhall_includes)
  cardhall_units_by_folder(${target})
endfunction()

function(cardhall_units_by_folder target)
  if(CMAKE_UNITY_BUILD_BATCH_SIZE EQUAL 0)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} unit)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()

# In a unity build, compiles the sources under FOLDERS and those that match FILES as one
# unit, so that their headers are read, and their templates compiled, only once. An optimised build with
# GCC is given OPTIONS too. A later call takes sources from an earlier one.
function(cardhall_unit target name)
  if(NOT CMAKE_UNITY_BUILD OR CMAKE_UNITY_BUILD_BATCH_SIZE EQUAL 0)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 2 unit "" "" "FOLDERS;FILES;OPTIONS")
  list(TRANSFORM unit_FOLDERS APPEND /*.cpp)
  cardhall_sources(sources ${unit_FOLDERS})
  if(unit_FILES)
    file(GLOB files ${unit_FILES})
    list(APPEND sources ${files})
  endif()
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
  if(NOT "-Og" IN_LIST unit_OPTIONS)
    # The linker keeps the first copy of an inline function, which should be a fast one.
    get_target_property(others ${target} SOURCES)
    list(REMOVE_ITEM others ${sources})
    set_property(TARGET ${target} PROPERTY SOURCES ${sources} ${others})
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
    # GCC's own garbage collection would take a twentieth of the time.
    list(APPEND unit_OPTIONS --param=ggc-min-heapsize=1000000)
    set_source_files_properties(
      ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${name}_cxx.cxx
      PROPERTIES COMPILE_OPTIONS "${unit_OPTIONS}")
  endif()
endfunction()

# With glibc's allocator, a full server spends a sixth of its time in it. The sanitizers
# bring their own.
function(cardhall_quick_allocator program)
  if(NOT CARDHALL_SANITIZE AND NOT WIN32)
    find_library(MIMALLOC_LIBRARY mimalloc REQUIRED)
    target_link_libraries(${program} PRIVATE ${MIMALLOC_LIBRARY})
  endif()
endfunction()
