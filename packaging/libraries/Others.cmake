# The rest of the libraries, for Windows, under the names that Dependencies.cmake gives them on Linux.
add_library(all_of_sdl INTERFACE)
target_link_libraries(all_of_sdl INTERFACE sdl_image sdl_mixer sdl_ttf SDL2-static)
target_compile_definitions(all_of_sdl INTERFACE SDL_MAIN_HANDLED)
add_library(lib::sdl ALIAS all_of_sdl)

function(headers_only name folder)
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE ${sources}/${folder})
endfunction()
headers_only(cli11 cli11/include)
headers_only(expected tl-expected/include)
headers_only(json nlohmann-json3/include)

plain_library(enet enet STATIC FILES *.c INCLUDE include LINK ws2_32 winmm)
plain_library(fmt fmtlib STATIC FILES src/format.cc INCLUDE include)
plain_library(unibreak libunibreak STATIC INCLUDE src
  FILES src/linebreak*.c src/unibreak*.c src/eastasianwidthdef.c src/emojidef.c)
plain_library(utf8proc utf8proc STATIC FILES utf8proc.c INCLUDE .)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
plain_library(zstd libzstd STATIC INCLUDE lib DEFINE ZSTD_DISABLE_ASM
  FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c)
# Its licence asks that it can be replaced.
plain_library(csv libcsv SHARED FILES libcsv.c INCLUDE .)

# Of its two libraries, the second gives only the detector of encodings.
plain_library(icu icu STATIC INCLUDE source/common source/i18n
  FILES source/common/*.cpp source/i18n/csdetect.cpp source/i18n/csmatch.cpp source/i18n/csr*.cpp
    source/i18n/inputext.cpp source/i18n/ucln_in.cpp source/i18n/ucsdet.cpp
  DEFINE U_COMMON_IMPLEMENTATION U_I18N_IMPLEMENTATION)
target_compile_definitions(icu PUBLIC U_STATIC_IMPLEMENTATION)
target_compile_options(icu PRIVATE -O1)

set(OPUS_INSTALL_PKG_CONFIG_MODULE OFF)
set(OPUS_INSTALL_CMAKE_CONFIG_MODULE OFF)
add_subdirectory(${sources}/opus opus EXCLUDE_FROM_ALL SYSTEM)

include(ExternalProject)
set(sodium_home ${CMAKE_CURRENT_BINARY_DIR}/sodium)
ExternalProject_Add(sodium_build SOURCE_DIR ${sources}/libsodium INSTALL_DIR ${sodium_home}
  CONFIGURE_COMMAND autoreconf --install <SOURCE_DIR>
  COMMAND <SOURCE_DIR>/configure --host=x86_64-w64-mingw32 --prefix=<INSTALL_DIR> --disable-shared
    --disable-dependency-tracking CC=${CMAKE_C_COMPILER} CFLAGS=-O2
  BUILD_COMMAND make -C src INSTALL_COMMAND make -C src install
  BUILD_BYPRODUCTS ${sodium_home}/lib/libsodium.a
  LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON)
add_library(sodium INTERFACE)
add_dependencies(sodium sodium_build)
target_include_directories(sodium SYSTEM INTERFACE ${sodium_home}/include)
target_compile_definitions(sodium INTERFACE SODIUM_STATIC)
target_link_libraries(sodium INTERFACE ${sodium_home}/lib/libsodium.a ssp)

foreach(name cli11 csv enet expected fmt icu json opus sodium unibreak utf8proc zstd)
  add_library(lib::${name} ALIAS ${name})
endforeach()

if(CARDHALL_TESTS)
  set(INSTALL_GTEST OFF)
  add_subdirectory(${sources}/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
endif()
