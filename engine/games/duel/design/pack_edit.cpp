#include "engine/games/duel/design/pack_edit.hpp"

#include <fmt/format.h>

#include "engine/core/hash.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/core/picture_file.hpp"
#include "engine/games/duel/design/open_pack.hpp"

namespace cardhall::duel::design {
namespace {

JsonMerge card_merge(std::span<const Conflict> answers) {
    return {{{"name", MergeRule::by_language},
             {"text", MergeRule::by_language},
             {"keywords", MergeRule::as_set},
             {"abilities", MergeRule::by_position},
             {"play_if", MergeRule::whole},
             {"extra_cost", MergeRule::whole},
             {"optional_cost", MergeRule::whole},
             {"reminder", MergeRule::by_language},
             {"rules", MergeRule::as_set}},
            answers};
}

Saved<PackEdit> merged_edit(const OpenPack& open, const Path& pack, const PackEdit& edit,
                            const SaveTerms& terms, const EditCheck& check) {
    std::map<std::string, const Json*> seen;
    for (const Json& card : edit.seen) seen.try_emplace(text_in(card, "id"), &card);
    JsonMerge merge = card_merge(terms.answers);
    PackEdit merged;
    for (WorldEdit one : edit.world) {
        const std::string id = one.json.key;
        if (one.seen) {
            std::optional<Json> both =
                merge.merge(id, &*one.seen, one.json, open.find(one.part, id));
            if (!both) continue;
            one.json = std::move(*both);
            one.json.key = id;
        }
        merged.world.push_back(std::move(one));
    }
    std::vector<const Json*> changed_by_both;
    for (const Json& mine : edit.cards) {
        const std::string id = text_in(mine, "id");
        std::optional<Json> card = merge.merge(id, seen[id], mine, open.find(id));
        if (!card) continue;
        if (!is_same_json(&*card, &mine) && !is_same_json(&*card, open.find(id)))
            changed_by_both.push_back(&mine);
        merged.cards.push_back(std::move(*card));
    }
    if (const Result<> valid = merge.conflicts().empty() && check ? check(merged) : Result<>();
        !valid) {
        if (changed_by_both.empty() || !check(edit)) return fail(valid.error());
        for (const Json* mine : changed_by_both)
            merge.add_conflict(text_in(*mine, "id"), *mine, *open.find(text_in(*mine, "id")));
    }
    if (merge.conflicts().empty()) return merged;
    return tl::unexpected(SaveFailure::of_conflicts(pack, merge.conflicts()));
}

}  // namespace

Json world_file(std::span<const WorldEdit> world) {
    Json file = json_object();
    for (const WorldEdit& one : world) {
        const std::string section = section_of(one.part);
        if (file.find(section) == nullptr) set_member(file, section, json_object());
        set_member(*find_member(file, section), one.json.key, one.json);
    }
    return file;
}

std::vector<WorldEdit> stored_world(const Pack& pack) {
    std::vector<WorldEdit> world;
    for (const PackFile& file : pack.files) {
        for (const WorldPart part : enum_values<WorldPart>) {
            const Json* section =
                file.json.find("id") != nullptr ? nullptr : file.json.find(section_of(part));
            if (section == nullptr || section->kind != Json::Kind::object) continue;
            for (const Json& entry : section->items) {
                if (entry.kind == Json::Kind::object)
                    world.push_back({part, entry, /*replaces=*/true, entry});
            }
        }
    }
    return world;
}

std::vector<StoredCard> stored_cards(const Pack& pack) {
    std::vector<StoredCard> cards;
    for (const PackFile& file : pack.files) {
        for (const Json& card : cards_in(file.json)) {
            if (!text_in(card, "id").empty()) cards.push_back({file.name, card});
        }
    }
    return cards;
}

Path file_for_card(const Path& pack, std::string_view id) {
    if (is_one_file(pack)) return pack;
    for (const PackFile& file : read_pack(pack).files) {
        for (const Json& card : cards_in(file.json)) {
            if (text_in(card, "id") == id) return file.name;
        }
    }
    return pack / "cards.json";
}

Saved<std::vector<Json>> save_to_pack(const Path& pack, const PackEdit& edit,
                                      const SaveTerms& terms, const EditCheck& check) {
    std::vector<Json> stored;
    const auto plan = [&](OpenPack& open, FileChange&) {
        return merged_edit(open, pack, edit, terms, check).map([&](PackEdit merged) {
            for (const WorldEdit& one : merged.world) {
                if (one.replaces || open.find(one.part, one.json.key) == nullptr)
                    open.put(one.part, one.json);
            }
            for (const Json& card : merged.cards) {
                open.find(text_in(card, "id")) != nullptr ? open.replace(card) : open.add(card);
            }
            stored = std::move(merged.cards);
        });
    };
    return OpenPack::change(pack, terms, plan).map([&] { return std::move(stored); });
}

Saved<> tidy_pack(const Path& pack) {
    return OpenPack::change(pack, {}, [](OpenPack& open, FileChange&) {
        for (const std::string& id : open.ids()) open.replace(*open.find(id));
        return Saved<>();
    });
}

Json with_changes(const Json& mine, const Json& base, const Json& theirs) {
    return *card_merge({}).merge("", &base, mine, &theirs);
}

std::vector<Pack> with_edit(std::vector<Pack> packs, const Path& path, const PackEdit& edit,
                            const Path& file) {
    std::error_code ignored;
    Pack edited =
        std::filesystem::exists(path, ignored) ? read_pack(path) : Pack{path.filename().string()};
    std::set<std::string> ids;
    for (const Json& card : edit.cards) ids.insert(text_in(card, "id"));
    const auto is_replaced = [&](const Json& card) { return ids.contains(text_in(card, "id")); };
    std::erase_if(edited.files, [&](const PackFile& one) { return is_replaced(one.json); });
    for (PackFile& one : edited.files) {
        Json* list =
            one.json.kind == Json::Kind::array ? &one.json : find_member(one.json, "cards");
        if (list != nullptr) std::erase_if(list->items, is_replaced);
    }
    std::vector<WorldEdit> world = edit.world;
    std::erase_if(world, [&](const WorldEdit& one) {
        return std::ranges::count_if(edited.files, [&](PackFile& stored) {
                   Json* section = stored.json.find("id") != nullptr
                                       ? nullptr
                                       : find_member(stored.json, section_of(one.part));
                   if (section != nullptr && one.replaces) erase_member(*section, one.json.key);
                   return section != nullptr && section->find(one.json.key) != nullptr;
               }) > 0;
    });
    Json added = world_file(world);
    set_member(added, "cards", json_list(edit.cards));
    edited.files.push_back({file.string(), std::move(added)});
    const auto old = std::ranges::find(packs, edited.id, &Pack::id);
    (old != packs.end() ? *old : packs.emplace_back()) = std::move(edited);
    return packs;
}

Saved<std::string> adopt_picture(const Path& picture, const Path& card_file,
                                 const SaveTerms& terms) {
    const Result<PictureFile> read = read_picture_file(picture);
    if (!read) return fail(read.error());
    // Named by its content, so that one copy serves every card.
    const std::string mark = to_hex(digest(read->bytes)).substr(0, 8);
    const std::string stem = slug_of(picture.stem().string(), "picture");
    const Path wanted = card_file.parent_path() / "pictures" /
                        fmt::format("{}.{}", stem.ends_with(mark) ? stem : stem + '_' + mark,
                                    read->header.type == PictureType::png ? "png" : "jpg");
    Path copy;
    const auto plan = [&](FileChange& change) {
        // The copy that is there may have been painted over.
        const bool is_there = change.read(wanted, read->bytes.size()).value_or("") == read->bytes;
        copy = is_there ? wanted : change.add(wanted, read->bytes);
        return Saved<>();
    };
    return change_files({wanted}, terms, plan).map([&] {
        return "pictures/" + copy.filename().string();
    });
}

}  // namespace cardhall::duel::design
