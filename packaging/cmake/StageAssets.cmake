# Gathers the project's assets and the installed fonts and glyphs in assets/ beside the programs.
set(staged ${PROJECT_BINARY_DIR}/assets)
set(npm ${PROJECT_SOURCE_DIR}/packaging/node_modules)
set(stage_commands)
set(stage_inputs)

# Stages the installed file called `file` as assets/`name`.
macro(stage_installed name file)
  string(MAKE_C_IDENTIFIER "CARDHALL_${name}" found)
  find_file(${found} ${file} REQUIRED NO_DEFAULT_PATH PATHS
    ${npm}/@fontsource/cinzel/files ${npm}/@iconify-json/game-icons
    /usr/share/fonts/opentype/linux-libertine /usr/share/fonts/opentype/inter
    /usr/share/fonts/truetype/wqy ${CARDHALL_FONT_DIRS})
  list(APPEND stage_commands COMMAND ${CMAKE_COMMAND} -E copy ${${found}} ${staged}/${name})
  list(APPEND stage_inputs ${${found}})
endmacro()

set(CARDHALL_FONT_DIRS "" CACHE STRING "More folders in which to look for the fonts")
stage_installed(fonts/title.woff cinzel-latin-700-normal.woff)
stage_installed(fonts/rules.otf LinLibertine_R.otf)
stage_installed(fonts/rules-bold.otf LinLibertine_RB.otf)
stage_installed(fonts/menu.otf Inter-Regular.otf)
stage_installed(fonts/menu-bold.otf Inter-Bold.otf)
stage_installed(fonts/chinese.ttc wqy-microhei.ttc)
stage_installed(glyphs.json icons.json)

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
