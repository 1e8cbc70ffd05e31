# Gathers the project's assets and the installed fonts and glyphs in assets/ beside the programs.
set(staged ${PROJECT_BINARY_DIR}/assets)
set(npm ${PROJECT_SOURCE_DIR}/packaging/node_modules)
set(stage_commands)
set(stage_inputs)

macro(stage name file)
  list(APPEND stage_commands COMMAND ${CMAKE_COMMAND} -E copy ${file} ${staged}/${name})
  list(APPEND stage_inputs ${file})
endmacro()

# Wherever this system keeps it.
macro(stage_font name font)
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/packaging/find-font ${font} ${CARDHALL_FONT_DIRS}
    OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  stage(fonts/${name} ${found})
endmacro()

set(CARDHALL_FONT_DIRS "" CACHE STRING "More folders in which to look for the fonts")
stage(fonts/title.woff ${npm}/@fontsource/cinzel/files/cinzel-latin-700-normal.woff)
stage_font(rules.otf LinLibertine_R)
stage_font(rules-bold.otf LinLibertine_RB)
stage_font(menu.otf Inter-Regular)
stage_font(menu-bold.otf Inter-Bold)
stage_font(chinese.ttc wqy-microhei)
stage(glyphs.json ${npm}/@iconify-json/game-icons/icons.json)

set(icon ${PROJECT_SOURCE_DIR}/packaging/desktop/cardhall-128.png)
file(GLOB_RECURSE own_assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/assets.stamp
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${staged}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/assets ${staged}
  COMMAND ${CMAKE_COMMAND} -E copy ${icon} ${staged}/icon.png
  ${stage_commands}
  COMMAND ${CMAKE_COMMAND} -E touch ${PROJECT_BINARY_DIR}/assets.stamp
  DEPENDS ${own_assets} ${icon} ${stage_inputs}
  COMMENT "Staging assets" VERBATIM)
add_custom_target(cardhall_assets ALL DEPENDS ${PROJECT_BINARY_DIR}/assets.stamp)
