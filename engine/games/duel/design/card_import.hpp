#pragma once

#include "engine/core/encoding.hpp"
#include "engine/games/duel/design/pack_edit.hpp"
#include "engine/games/duel/library/library.hpp"

namespace cardhall::duel::design {

/// What an import would do. Nothing may be written while it has problems.
struct Import {
    Path pack;
    PackEdit edit;
    EditCheck recheck;                     ///< for a pack that has changed since
    std::size_t replaced = 0;              ///< how many of its cards the pack has already
    std::size_t unchanged = 0;             ///< how many of those it has just so
    std::map<std::string, Path> pictures;  ///< by card id, those to be copied into the pack
    std::vector<Error> problems;
    std::vector<Error> remarks;
    std::vector<Error> losses;  ///< cells that were saved as question marks, and passed over
    TextEncoding encoding;      ///< if it is not sure, that is the one problem
};

struct ImportSource {
    Path file;             ///< CSV, or JSON as a pack's file has it
    std::string pack;      ///< its id; by default, from the file's name
    std::string encoding;  ///< by default, it is detected
};

/// Reads the cards, and compiles them among the installed ones. It writes nothing.
[[nodiscard]] Import plan_import(const ImportSource& source, const Library& library,
                                 const Path& assets, const Path& data);

/// Onto the pack as it is by then.
[[nodiscard]] Saved<> carry_out(Import import, const SaveTerms& terms = {});

/// What is wrong with the edited cards, and with those that the edit would break, each by the line
/// that it has in `edit`. Pictures are looked for beside `file`.
[[nodiscard]] std::vector<JsonFault> faults_of_edit(const PackEdit& edit, const Path& pack,
                                                    const Path& file, const Path& assets,
                                                    const Path& data);
/// The same among those packs. Without `check_art`, only what keeps a card from being played.
[[nodiscard]] std::vector<JsonFault> faults_among(const PackEdit& edit, const Path& pack,
                                                  const Path& file, std::vector<Pack> packs,
                                                  const ArtCheck& check_art = {});

}  // namespace cardhall::duel::design
