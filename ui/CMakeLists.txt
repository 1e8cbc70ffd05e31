cardhall_layer(cardhall_ui "enet/|net/|app/")
target_link_libraries(cardhall_ui
  PUBLIC cardhall_engine PkgConfig::sdl imgui
  PRIVATE PkgConfig::unibreak)
