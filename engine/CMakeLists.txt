cardhall_layer(cardhall_engine)
target_link_libraries(cardhall_engine
  PUBLIC lib::fmt lib::expected Threads::Threads
  PRIVATE lib::json lib::sodium lib::utf8proc lib::csv lib::icu)
if(WIN32)
  target_link_libraries(cardhall_engine PRIVATE ole32 oleaut32 shell32 uuid)
endif()

# The core set's factions are compiled in too, for the packs that were stored before they were data.
set(factions ${PROJECT_SOURCE_DIR}/assets/packs/core/factions.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${factions})
file(READ ${factions} faction_source)
file(CONFIGURE OUTPUT first_factions.cpp @ONLY CONTENT [[
namespace cardhall::duel {
const char* first_factions_json() { return R"json(@faction_source@)json"; }
}
]])
target_sources(cardhall_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/first_factions.cpp)

set(duel games/duel)
cardhall_unit(cardhall_engine play FOLDERS .)
# Search spends its time in Duel's rules, which are inlined into each other. Their loops are too
# short to gain from vectors.
set(for_search -O3 -fno-tree-vectorize --param=inline-unit-growth=300 --param=max-inline-insns-auto=60)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # The C library copies a state in half the time of the instruction that GCC would use.
  list(APPEND for_search -mstringop-strategy=libcall)
endif()
cardhall_unit(cardhall_engine duel_rules
  FOLDERS ${duel}/state ${duel}/rules ${duel}/nodes ${duel}/view ${duel}/bench OPTIONS ${for_search})
cardhall_unit(cardhall_engine duel_bots FOLDERS ${duel}/bot ${duel}/coach)
cardhall_unit(cardhall_engine duel_rating FOLDERS ${duel}/rating)
cardhall_unit(cardhall_engine duel_modes FOLDERS ${duel}/draft ${duel}/run OPTIONS -O1)
# No move waits on these, and -Og compiles in little more than half the time.
cardhall_unit(cardhall_engine tools OPTIONS -Og
  FOLDERS inspect scenario replays record review ${duel}/cards ${duel}/packs ${duel}/decks ${duel}/library
    ${duel}/store ${duel}/text ${duel}/design ${duel}/inspect ${duel}/scenario ${duel}/lessons
  FILES ${duel}/view/hidden_reads.cpp ${duel}/view/doubt_tracer.cpp ${duel}/view/preview.cpp
    ${duel}/view/tracker.cpp games/*/match_trace.cpp games/*/scenario.cpp games/*/narration.cpp
    games/standard/card_script.cpp module/scenario_files.cpp core/json_merge.cpp core/json_splicer.cpp
    core/json_layout.cpp core/file_change.cpp room/tournament*.cpp)
