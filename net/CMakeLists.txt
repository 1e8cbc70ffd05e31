cardhall_layer(cardhall_net "SDL|imgui|ui/|app/")
target_link_libraries(cardhall_net PUBLIC cardhall_engine
  PRIVATE PkgConfig::enet PkgConfig::sodium PkgConfig::opus PkgConfig::zstd)
