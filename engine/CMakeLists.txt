cardhall_layer(cardhall_engine "SDL|imgui|enet/|ui/|net/|app/")
target_link_libraries(cardhall_engine
  PUBLIC fmt::fmt tl::expected Threads::Threads
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::sodium PkgConfig::utf8proc ${CSV_LIBRARY}
    ICU::i18n ICU::uc)

# Search spends its time in Duel's rules. They are compiled as one file, so that they can be inlined
# into each other. Their loops are too short to gain from vectors.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_UNITY_BUILD_BATCH_SIZE EQUAL 0)
  file(GLOB rules_sources CONFIGURE_DEPENDS duel/rules/*.cpp duel/effects/*.cpp duel/duel.cpp)
  set_source_files_properties(${rules_sources} PROPERTIES HEADER_FILE_ONLY ON)
  list(TRANSFORM rules_sources REPLACE "(.+)" "#include \"\\1\"\n")
  string(JOIN "" includes ${rules_sources})
  set(rules ${CMAKE_CURRENT_BINARY_DIR}/duel_rules.cpp)
  file(CONFIGURE OUTPUT ${rules} CONTENT "${includes}")
  target_sources(cardhall_engine PRIVATE ${rules})
  set_source_files_properties(${rules} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(${rules} PROPERTIES COMPILE_OPTIONS
      "-O3;-fno-tree-vectorize;--param=inline-unit-growth=300;--param=max-inline-insns-auto=60")
  endif()
endif()
