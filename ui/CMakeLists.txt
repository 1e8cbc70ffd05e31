cardhall_layer(cardhall_ui)
target_link_libraries(cardhall_ui
  PUBLIC cardhall_engine lib::sdl lib::imgui
  PRIVATE lib::unibreak)

# A frame's time goes on pixels, so the rest is compiled more lightly, which is far quicker.
cardhall_unit(cardhall_ui screens OPTIONS -Og FOLDERS .)
cardhall_unit(cardhall_ui pixels FOLDERS platform gfx audio gui scene games/duel/art
  games/duel/table)
cardhall_unit(cardhall_ui modes OPTIONS -Og FOLDERS games/duel/draft games/duel/run)
cardhall_unit(cardhall_ui print FOLDERS games/duel/print)
