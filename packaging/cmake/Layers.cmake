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

# Gives a target the strict warnings that all product code is held to.
function(cardhall_strict target)
  target_link_libraries(${target} PUBLIC cardhall_options)
  if(NOT MSVC)
    # Designated initialisers leave out the fields that keep their defaults.
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
      -Wnon-virtual-dtor -Woverloaded-virtual -Wformat=2 -Wimplicit-fallthrough
      -Wno-missing-field-initializers)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${CARDHALL_WERROR})
endfunction()

# Makes a library of every source under the current folder. It fails to build if one of them
# includes a header that starts with `forbidden`, a regular expression.
function(cardhall_layer target forbidden)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
  add_library(${target} STATIC ${sources})
  cardhall_strict(${target})
  add_custom_command(TARGET ${target} PRE_LINK VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} "-DFORBIDDEN=${forbidden}"
            -P ${PROJECT_SOURCE_DIR}/packaging/cmake/CheckIncludes.cmake)
endfunction()

# With the C library's allocator, a full server spends a sixth of its time in it. The sanitizers
# bring their own.
function(cardhall_quick_allocator program)
  if(NOT CARDHALL_SANITIZE)
    find_library(MIMALLOC_LIBRARY mimalloc REQUIRED)
    target_link_libraries(${program} PRIVATE ${MIMALLOC_LIBRARY})
  endif()
endfunction()
