cardhall_sources(cli_sources cli/*.cpp shared/*.cpp)
add_executable(cardhall-cli ${cli_sources})
target_link_libraries(cardhall-cli PRIVATE cardhall_net)
cardhall_quick_allocator(cardhall-cli)

cardhall_sources(window_sources window/*.cpp shared/*.cpp)
add_executable(cardhall WIN32 ${window_sources})
target_link_libraries(cardhall PRIVATE cardhall_ui cardhall_net)

foreach(program cardhall cardhall-cli)
  cardhall_strict(${program})
  cardhall_units_by_folder(${program})
  target_link_libraries(${program} PRIVATE lib::cli11)
  target_compile_definitions(${program} PRIVATE CARDHALL_VERSION="${PROJECT_VERSION}")
  add_dependencies(${program} cardhall_assets)
endforeach()

# Most of their code is the parser of arguments, which runs once.
cardhall_unit(cardhall-cli cli OPTIONS -Og FOLDERS cli)
cardhall_unit(cardhall window OPTIONS -Og FOLDERS window)

if(WIN32)
  include(WindowsResources)
  # This keeps XInput loaded. When SDL unloads Wine's, a thread of it is still running.
  target_link_libraries(cardhall PRIVATE xinput1_4 -Wl,--undefined=XInputEnable)
  cardhall_windows_resources(cardhall "Cardhall")
  cardhall_windows_resources(cardhall-cli "Cardhall's command line")
endif()
