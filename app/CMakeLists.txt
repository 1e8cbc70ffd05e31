file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(cardhall-cli ${cli_sources})
target_link_libraries(cardhall-cli PRIVATE cardhall_net)
cardhall_quick_allocator(cardhall-cli)

add_executable(cardhall window/main.cpp)
target_link_libraries(cardhall PRIVATE cardhall_ui cardhall_net)

foreach(program cardhall cardhall-cli)
  cardhall_strict(${program})
  target_link_libraries(${program} PRIVATE CLI11::CLI11)
  target_compile_definitions(${program} PRIVATE CARDHALL_VERSION="${PROJECT_VERSION}")
  add_dependencies(${program} cardhall_assets)
endforeach()
