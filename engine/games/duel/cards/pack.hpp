#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "engine/core/files.hpp"
#include "engine/core/json_reader.hpp"
#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel {

inline constexpr int pack_version = 1;
inline constexpr std::size_t max_pack_bytes = 32 * mebibyte;
inline constexpr std::size_t max_pack_bytes_with_art = 128 * mebibyte;
inline constexpr std::size_t max_pack_cards = 20'000;

struct PackFile {
    std::string name;  ///< for messages
    Json json;
};

/// A folder of JSON files, parsed. Its id is the folder's name, and scopes the ids of its cards.
struct Pack {
    std::string id;
    std::vector<PackFile> files;
    std::vector<Error> problems;  ///< files that could not be read
};

struct PackPlace {
    std::string id;
    Path folder;  ///< that its files are in or under
    std::vector<Path> files;
};

/// `path` is a pack's folder, or one file that stands for a pack.
[[nodiscard]] PackPlace locate_pack(const Path& path);
[[nodiscard]] Pack read_pack(const Path& path);
/// The cards that one of a pack's files lists, valid or not.
[[nodiscard]] std::span<const Json> cards_in(const Json& file);

/// What a file that is an object may hold.
[[nodiscard]] std::vector<std::string_view> pack_file_fields();

/// The packs directly under `folder`, by name.
[[nodiscard]] std::vector<Path> pack_paths_in(const Path& folder);

struct CompiledPool {
    std::shared_ptr<const Pool> pool;
    /// Each names a file, a place and a cause. A card with a problem is not in the pool.
    std::vector<Error> problems;
    std::vector<JsonFault> faults;  ///< those of them that are about a place in a file
};

/// Notes on the JSON whatever is wrong with a card's `art`, which the engine cannot know.
using ArtCheck = std::function<void(const JsonAt& card, bool is_keyword)>;

/// A bad card is set aside, with those that need it, and the rest load. `check_art` only adds to
/// the problems: a card without its picture can still be played.
[[nodiscard]] CompiledPool compile_pool(std::span<const Pack> packs,
                                        const ArtCheck& check_art = {});

/// The same cards under another edition of the rules, which gives them another hash.
[[nodiscard]] std::shared_ptr<const Pool> in_edition(const Pool& pool, RulesEdition edition);

/// Definitions as a journal keeps them: a card's by its id, and the rest as in `Pool::world`.
using Definitions = std::map<std::string, RawJson>;

/// The cards that `json` names, and all that those name in turn, less those whose
/// keys are `known`. Their keys are added to that.
[[nodiscard]] Definitions definitions_named_in(const Pool& pool, const RawJson& json,
                                               std::set<std::string>& known);
/// The sections of a pack's file that hold those of `definitions` which are no cards.
[[nodiscard]] Json world_file(const Definitions& definitions);
/// All that a pool's `source` holds.
[[nodiscard]] Result<Definitions> definitions_in(std::string_view source);
/// The pool of `definitions`, and of whatever else in `beneath` can stand beside them. The pictures
/// of a pack's cards are looked for in its folder under `packs`.
[[nodiscard]] CompiledPool compile_definitions(const Definitions& definitions,
                                               const Definitions& beneath, const Path& packs);

}  // namespace cardhall::duel
