#include "engine/games/duel/design/deleted_cards.hpp"

#include "engine/core/json_edit.hpp"
#include "engine/core/system.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/design/card_import.hpp"
#include "engine/games/duel/design/new_card.hpp"
#include "engine/games/duel/design/open_pack.hpp"
#include "engine/games/duel/design/pack_files.hpp"

namespace cardhall::duel::design {
namespace {

Path deleted_cards_folder(const Path& data) {
    return data / "deleted" / "cards";
}

/// For a card that was in `folder` of its pack, and goes to the top of it. Returns whether its
/// `image` had to change.
bool prefix_image_path(const Path& folder, Json& card) {
    Json* art = find_member(card, "art");
    if (folder == "." || art == nullptr || text_in(*art, "image").empty()) return false;
    const Path image = (folder / text_in(*art, "image")).lexically_normal();
    set_member(*art, "image", json_text(image.generic_string()));
    return true;
}

}  // namespace

Saved<> delete_card(const LoadedPack& pack, const std::string& id, const Path& data,
                    const SaveTerms& terms) {
    return OpenPack::change(pack.path, terms, [&](OpenPack& open, FileChange& change) {
        if (open.find(id) == nullptr) return Saved<>();
        Path kept = deleted_cards_folder(data) / pack.id;
        if (!is_one_file(pack.path))
            kept /= open.file_of(id).lexically_relative(pack.path).parent_path();
        change.add(kept / (slug_of(id, "card") + ".json"), std::string(open.text_of(id)) + '\n');
        open.remove(id);
        return Saved<>();
    });
}

bool has_deleted_cards(const Path& data) {
    return !json_files_in(deleted_cards_folder(data)).empty();
}

std::vector<DeletedCard> deleted_cards(const Path& data) {
    std::multimap<std::filesystem::file_time_type, DeletedCard, std::greater<>> by_time;
    const Path folder = deleted_cards_folder(data);
    for (const Path& file : json_files_in(folder)) {
        // One that cannot be read is listed too, so that restoring it can say why.
        Translated name =
            translated_in(read_json_file(file, max_pack_bytes).value_or(Json()), "name");
        if (name.empty()) name = Translated(file.stem().string());
        by_time.emplace(last_written(file),
                        DeletedCard{file, file.lexically_relative(folder).begin()->string(), name});
    }
    std::vector<DeletedCard> cards;
    cards.reserve(by_time.size());
    for (auto& [time, card] : by_time) cards.push_back(std::move(card));
    return cards;
}

Saved<> restore_card(const DeletedCard& deleted, const Library& library, const Path& assets,
                     const Path& data, const SaveTerms& terms) {
    const Result<Path> pack = user_pack_path(library, data, deleted.pack);
    if (!pack) return fail(pack.error());
    const Path folder =
        deleted.file.parent_path().lexically_relative(deleted_cards_folder(data) / deleted.pack);
    return OpenPack::change(*pack, terms, [&](OpenPack& open, FileChange& change) -> Saved<> {
        const Result<std::optional<std::string>> bytes = change.read(deleted.file, max_pack_bytes);
        if (!bytes) return fail(bytes.error());
        if (!*bytes) return {};  // another window has brought it back
        const Result<std::string> text = decode_text_file(**bytes);
        Result<Json> card = text.and_then(parse_json);
        const std::string id = card ? text_in(*card, "id") : "";
        if (id.empty()) {
            return fail(at_place(deleted.file.string(),
                                 card ? error_of("error.import.no_card") : card.error()));
        }
        std::string as_written(JsonSplicer(*text, *card).text_of(*card));
        if (prefix_image_path(folder, *card)) as_written.clear();
        change.remove(deleted.file);
        if (is_same_json(open.find(id), &*card)) return {};
        if (open.find(id) != nullptr) {
            const std::vector<std::string> taken = open.ids();
            Graph graph(*card);
            change_id(graph, free_id(Translated(id), {taken.begin(), taken.end()}));
            card = graph.json();
            as_written.clear();
        }
        const std::vector<JsonFault> faults = faults_among(
            {{*card}}, *pack, file_for_card(*pack, ""), read_installed_packs(assets, data));
        if (!faults.empty()) return fail(faults.front().cause);
        open.add(std::move(*card), std::move(as_written));
        return {};
    });
}

std::vector<Translated> decks_using(const Library& library, std::string_view id) {
    std::vector<Translated> names;
    CardId card{};
    if (!library.pool->find(id, card)) return names;
    for (const DeckFile& file : library.saved) {
        if (file.deck.hero == card || std::ranges::count(file.deck.cards, card) > 0)
            names.push_back(file.name);
    }
    return names;
}

}  // namespace cardhall::duel::design
