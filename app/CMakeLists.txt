file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(cardhall-cli ${cli_sources})
target_link_libraries(cardhall-cli PRIVATE cardhall_net)
cardhall_quick_allocator(cardhall-cli)

add_executable(cardhall ${CMAKE_CURRENT_SOURCE_DIR}/window/main.cpp)
target_link_libraries(cardhall PRIVATE cardhall_ui cardhall_net)

foreach(program cardhall cardhall-cli)
  cardhall_strict(${program})
  cardhall_units_by_folder(${program})
  target_link_libraries(${program} PRIVATE CLI11::CLI11)
  target_compile_definitions(${program} PRIVATE CARDHALL_VERSION="${PROJECT_VERSION}")
  add_dependencies(${program} cardhall_assets)
endforeach()

# Most of their code is the parser of arguments, which runs once.
cardhall_unit(cardhall-cli cli OPTIONS -Og FOLDERS cli)
cardhall_unit(cardhall window OPTIONS -Og FOLDERS window)
