# SDL and its companions, with only the formats that Cardhall uses.
if(WIN32)
  set(sdl_kind STATIC)
  set(sdl SDL2-static)
  set(SDL_SHARED OFF CACHE BOOL "")
  set(SDL_STATIC ON CACHE BOOL "")
else()
  set(sdl_kind SHARED)
  set(sdl SDL2)
  set(SDL_SHARED ON CACHE BOOL "")
  set(SDL_STATIC OFF CACHE BOOL "")
  set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
  set(CMAKE_INSTALL_RPATH "$ORIGIN")
  add_link_options(-s LINKER:--exclude-libs,ALL)
endif()
foreach(unused SDL_TEST SDL_VULKAN SDL_SNDIO SDL_NAS SDL_JACK SDL_LIBSAMPLERATE SDL_RPATH)
  set(${unused} OFF CACHE BOOL "")
endforeach()
set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
add_subdirectory(${sources}/libsdl2 sdl SYSTEM)

foreach(unused ZLIB BZIP2 PNG HARFBUZZ BROTLI)
  set(FT_DISABLE_${unused} ON)
endforeach()
set(SKIP_INSTALL_ALL ON)
add_subdirectory(${sources}/freetype freetype SYSTEM)

# Without it, the fonts are not kerned.
plain_library(harfbuzz harfbuzz STATIC FILES src/harfbuzz.cc INCLUDE src
  DEFINE HAVE_FREETYPE HB_MINI HB_NO_VAR HB_NO_COLOR HB_NO_PAINT HB_NO_DRAW HB_NO_MATH LINK freetype)
target_compile_options(harfbuzz PRIVATE -O1 -fno-exceptions -fno-rtti)

plain_library(sdl_ttf libsdl2-ttf ${sdl_kind} FILES SDL_ttf.c INCLUDE .
  DEFINE TTF_USE_HARFBUZZ=1 LINK ${sdl} harfbuzz freetype)
plain_library(sdl_image libsdl2-image ${sdl_kind} FILES src/IMG*.c INCLUDE include
  DEFINE USE_STBIMAGE LOAD_JPG LOAD_PNG LOAD_SVG SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=1 LINK ${sdl})
plain_library(sdl_mixer libsdl2-mixer ${sdl_kind} FILES src/*.c src/codecs/*.c
  INCLUDE include src src/codecs LINK ${sdl})

if(NOT WIN32)
  # They take the names of the system's, which the programs were linked with.
  foreach(part image mixer ttf)
    set_target_properties(sdl_${part} PROPERTIES OUTPUT_NAME SDL2_${part}-2.0 SOVERSION 0)
    target_link_libraries(sdl_${part} PRIVATE m)
  endforeach()
endif()
