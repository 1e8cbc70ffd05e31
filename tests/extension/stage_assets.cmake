# Script: copies the product's assets FROM there TO here, and adds this folder's game and language.
file(REMOVE_RECURSE "${TO}")
file(COPY "${FROM}/" DESTINATION "${TO}")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/lang" DESTINATION "${TO}" PATTERN entry.json EXCLUDE)
file(READ "${FROM}/lang/languages.json" languages)
file(READ "${CMAKE_CURRENT_LIST_DIR}/lang/entry.json" entry)
string(REGEX REPLACE "\\][\r\n]*$" ",${entry}]" languages "${languages}")
file(WRITE "${TO}/lang/languages.json" "${languages}")
