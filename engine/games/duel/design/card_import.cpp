#include "engine/games/duel/design/card_import.hpp"

#include "engine/core/json_edit.hpp"
#include "engine/core/json_writer.hpp"
#include "engine/core/picture_file.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/cards/art_check.hpp"
#include "engine/games/duel/cards/picture_path.hpp"
#include "engine/games/duel/design/card_sheet.hpp"
#include "engine/games/duel/design/pack_files.hpp"

namespace cardhall::duel::design {
namespace {

std::string cards_as_text(std::span<const StoredCard> cards) {
    std::string text;
    for (const StoredCard& card : cards) text += to_raw(card.json).text;
    return text;
}

/// Passes at once while the pack's cards are still those that the import was checked with.
EditCheck recheck_of(const Path& pack, std::span<const StoredCard> checked, const Path& assets,
                     const Path& data) {
    return [=, before = cards_as_text(checked)](const PackEdit& edit) -> Result<> {
        if (cards_as_text(stored_cards(read_pack(pack))) == before) return {};
        const std::vector<JsonFault> faults =
            faults_among(edit, pack, pack / "cards.json", read_installed_packs(assets, data));
        if (faults.empty()) return {};
        return fail(at_place(pack.string(), error_of("error.import.saved_meanwhile",
                                                     {{"cause", faults.front().cause}})));
    };
}

class Importer {
public:
    Importer(const ImportSource& source, const Library& library)
        : source_(source), library_(library) {}

    Import plan(const Path& assets, const Path& data) && {
        const Result<Path> pack = user_pack_path(
            library_, data,
            source_.pack.empty() ? pack_id_for(source_.file.stem().string()) : source_.pack);
        if (!pack) return {.problems = {pack.error()}};
        import_.pack = *pack;
        if (std::error_code ignored; std::filesystem::exists(*pack, ignored))
            stored_ = stored_cards(read_pack(*pack));
        read();
        if (!import_.edit.cards.empty()) check(*pack, assets, data);
        import_.recheck = recheck_of(*pack, stored_, assets, data);
        for (StoredCard& card : stored_) import_.edit.seen.push_back(std::move(card.json));
        for (auto& [line, problem] : by_line_) import_.problems.push_back(std::move(problem));
        return std::move(import_);
    }

private:
    void check(const Path& pack, const Path& assets, const Path& data) {
        std::map<std::string, const StoredCard*> stored_by_id;
        for (const StoredCard& card : stored_)
            stored_by_id.emplace(text_in(card.json, "id"), &card);
        for (const Json& card : import_.edit.cards) {
            const auto found = stored_by_id.find(text_in(card, "id"));
            const StoredCard* old = found != stored_by_id.end() ? found->second : nullptr;
            find_picture(card, old != nullptr ? old->file : pack / "cards.json");
            if (old == nullptr) continue;
            ++import_.replaced;
            if (to_raw(old->json) == to_raw(card) && !import_.pictures.contains(found->first))
                ++import_.unchanged;
        }
        for (const JsonFault& fault :
             faults_of_edit(import_.edit, pack, source_.file, assets, data)) {
            if (fault.file != source_.file.string()) {
                import_.problems.push_back(at_place(fault.file, on_line(fault.line, fault.cause)));
            } else if (!rows_at_fault_.contains(fault.line)) {
                complain(fault.line, at_place(fault.key, fault.cause));
            }
        }
    }

    void complain(const Error& cause) {
        by_line_.emplace(0, at_place(source_.file.string(), cause));
    }
    void complain(std::uint32_t line, const Error& cause) {
        const Error placed = is_json_ ? on_line(line, cause) : on_row(line, cause);
        by_line_.emplace(line, at_place(source_.file.string(), placed));
    }

    void read() {
        const Result<std::string> bytes = read_file(source_.file, max_pack_bytes);
        if (!bytes) return import_.problems.push_back(bytes.error());
        if (bytes->starts_with("PK\x03\x04") || bytes->starts_with("\xD0\xCF\x11\xE0"))
            return complain(error_of("error.import.workbook"));
        const Result<DecodedText> file = decode_text(*bytes, source_.encoding);
        if (!file) return complain(file.error());
        import_.encoding = file->encoding;
        if (!file->encoding.is_sure) return complain(describe(file->encoding));
        const std::string& text = file->text;
        const std::size_t first = std::min(text.find_first_not_of(" \t\r\n"), text.size());
        const std::string extension = fold_name(source_.file.extension().string());
        is_json_ = extension == "json" ||
                   (extension != "csv" && (text[first] == '{' || text[first] == '['));
        is_json_ ? read_json(text) : read_sheet(*file);
    }

    void read_sheet(const DecodedText& file) {
        CardSheet sheet =
            read_card_sheet(file, stored_, *library_.pool, import_.pack.stem().string());
        for (const auto& [row, cause] : sheet.problems) {
            row > 0 ? complain(row, cause) : complain(cause);
            // A cell that could not be read would be reported again, as missing.
            if (row > 0) rows_at_fault_.insert(row);
        }
        import_.edit = std::move(sheet.edit);
        import_.remarks = std::move(sheet.remarks);
        import_.losses = std::move(sheet.losses);
    }

    void read_json(const std::string& text) {
        const Result<Json> json = parse_json(text);
        if (!json) return complain(json.error());
        if (const Json* version = json->find("cardhall_pack");
            version != nullptr && version->number > pack_version)
            return complain(error_of("error.pack.newer_file"));
        const std::span<const Json> cards = cards_in(*json);
        if (cards.empty()) return complain(error_of("error.import.no_card"));
        import_.edit.cards.assign(cards.begin(), cards.end());
        if (json->kind != Json::Kind::object || json->find("id") != nullptr) return;
        JsonReading reading{*json, source_.file.string(), true};
        const JsonAt file(reading);
        file.allow_only(pack_file_fields());
        if (const auto version = file.find("cardhall_pack"))
            static_cast<void>(version->integer(1, pack_version));
        for (const WorldPart part : enum_values<WorldPart>) {
            const auto section = file.find(section_of(part));
            for (const JsonAt& entry : section ? section->members() : std::vector<JsonAt>())
                import_.edit.world.push_back(
                    {part, entry.json(), /*replaces=*/part != WorldPart::tribe});
        }
        std::ranges::move(reading.problems, std::back_inserter(import_.problems));
    }

    /// It is in the pack already, or else beside the imported file.
    void find_picture(const Json& card, const Path& card_file) {
        const Json* art = card.find("art");
        const Json* image = art != nullptr ? art->find("image") : nullptr;
        if (image == nullptr) return;
        const auto beside = [&](const Path& file) {
            JsonReading reading{*image, file.string()};
            return picture_path(JsonAt(reading));
        };
        const Result<Path> brought = beside(source_.file);
        const Result<PictureFile> picture = brought.and_then(read_picture_file);
        const Result<PictureFile> kept = beside(card_file).and_then(read_picture_file);
        if (kept && (!picture || picture->bytes == kept->bytes)) return;
        if (!picture) return complain(image->line, at_place("image", picture.error()));
        import_.pictures[text_in(card, "id")] = *brought;
    }

    const ImportSource& source_;
    const Library& library_;
    std::vector<StoredCard> stored_;
    std::set<std::uint32_t> rows_at_fault_;
    std::multimap<std::uint32_t, Error> by_line_;
    bool is_json_ = false;
    Import import_;
};

}  // namespace

std::vector<JsonFault> faults_among(const PackEdit& edit, const Path& pack, const Path& file,
                                    std::vector<Pack> packs, const ArtCheck& check_art) {
    // A name of its own, in case the file that is imported is one of the pack's.
    const std::string mark = file.string() + "#edit";
    std::multimap<std::pair<std::string, std::uint32_t>, Error> old;
    for (const JsonFault& fault : compile_pool(with_edit(packs, pack, {}, mark)).faults)
        old.emplace(std::pair(fault.file, fault.line), fault.cause);
    const auto check_own_art = [&](const JsonAt& card, bool is_keyword) {
        const auto art = card.find("art");
        if (check_art && card.reading().file == mark &&
            (is_keyword || (art && !art->find("image"))))
            check_art(card, is_keyword);
    };
    std::vector<JsonFault> faults =
        compile_pool(with_edit(std::move(packs), pack, edit, mark), check_own_art).faults;
    std::erase_if(faults, [&](const JsonFault& fault) {
        const auto [first, end] = old.equal_range({fault.file, fault.line});
        return std::any_of(first, end, [&](const auto& one) { return one.second == fault.cause; });
    });
    for (JsonFault& fault : faults) {
        if (fault.file == mark) fault.file = file.string();
    }
    std::ranges::stable_sort(faults, {}, &JsonFault::line);
    return faults;
}

std::vector<JsonFault> faults_of_edit(const PackEdit& edit, const Path& pack, const Path& file,
                                      const Path& assets, const Path& data) {
    return faults_among(edit, pack, file, read_installed_packs(assets, data),
                        load_art_check(assets).value_or(ArtCheck()));
}

Import plan_import(const ImportSource& source, const Library& library, const Path& assets,
                   const Path& data) {
    return Importer(source, library).plan(assets, data);
}

Saved<> carry_out(Import import, const SaveTerms& terms) {
    if (!import.problems.empty()) return fail(import.problems.front());
    std::map<std::string, Path> card_files;
    if (!import.pictures.empty()) {
        for (const StoredCard& card : stored_cards(read_pack(import.pack)))
            card_files.emplace(text_in(card.json, "id"), card.file);
    }
    const Path usual = file_for_card(import.pack, "");
    for (Json& card : import.edit.cards) {
        const std::string id = text_in(card, "id");
        if (!import.pictures.contains(id)) continue;
        const Saved<std::string> name = adopt_picture(
            import.pictures[id], card_files.try_emplace(id, usual).first->second, terms);
        if (!name) return tl::unexpected(name.error());
        set_member(*find_member(card, "art"), "image", json_text(*name));
    }
    return save_to_pack(import.pack, import.edit, terms, import.recheck).map([](const auto&) {});
}

}  // namespace cardhall::duel::design
