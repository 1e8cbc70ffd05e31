cmake_minimum_required(VERSION 3.25)
project(Cardhall VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(CARDHALL_TESTS "Build the tests" ON)
option(CARDHALL_WERROR "Treat compiler warnings as errors" OFF)
option(CARDHALL_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
set(CARDHALL_IMGUI_DIR "" CACHE PATH "A Dear ImGui source folder to use instead of the system's")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/packaging/cmake)
include(Dependencies)
include(Layers)
include(StageAssets)

add_subdirectory(engine)
add_subdirectory(net)
add_subdirectory(ui)
add_subdirectory(app)

if(CARDHALL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
