cardhall_layer(cardhall_engine "SDL|imgui|enet/|ui/|net/|app/")
target_link_libraries(cardhall_engine
  PUBLIC fmt::fmt tl::expected Threads::Threads
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::sodium PkgConfig::utf8proc)
