cardhall_layer(cardhall_net)
target_link_libraries(cardhall_net PUBLIC cardhall_engine
  PRIVATE lib::enet lib::sodium lib::opus lib::zstd)
if(WIN32)
  target_link_libraries(cardhall_net PRIVATE iphlpapi ws2_32)
endif()
cardhall_unit(cardhall_net all FOLDERS .)
