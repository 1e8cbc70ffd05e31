cardhall_layer(cardhall_net)
target_link_libraries(cardhall_net PUBLIC cardhall_engine
  PRIVATE PkgConfig::enet PkgConfig::sodium PkgConfig::opus PkgConfig::zstd)
cardhall_unit(cardhall_net all FOLDERS .)
