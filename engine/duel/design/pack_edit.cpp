#include "engine/duel/design/pack_edit.hpp"

#include <fmt/format.h>

#include <deque>

#include "engine/core/hash.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/core/json_splicer.hpp"
#include "engine/core/picture_file.hpp"
#include "engine/core/unicode.hpp"
#include "engine/duel/design/card_layout.hpp"

namespace cardhall::duel::design {
namespace {

/// One file of a pack while it is being changed.
struct OpenFile {
    OpenFile(Path at, std::optional<std::string> read, std::string decoded, Json parsed)
        : path(std::move(at)),
          bytes(std::move(read)),
          text(std::move(decoded)),
          json(std::move(parsed)) {}

    Path path;
    std::optional<std::string> bytes;  ///< as they were; none for a new file
    std::string text;
    Json json;
    JsonSplicer splicer{text, json};
};
using OpenFiles = std::deque<OpenFile>;

bool is_one_file(const Path& pack) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(pack, ignored);
}

Result<> open_files(const Path& pack, OpenFiles& files) {
    for (const Path& path : is_one_file(pack) ? std::vector{pack} : json_files_in(pack)) {
        const Result<std::string> bytes = read_file(path, max_pack_bytes);
        if (!bytes) return fail(bytes.error());
        Result<std::string> text = decode_text_file(*bytes);
        Result<Json> json = text.and_then(parse_json);
        if (!json)
            return fail(fmt::format("{}: {}; mend that first", path.string(), json.error().text));
        if (const Json* version = json->find("cardhall_pack");
            version != nullptr && version->number > pack_version)
            return fail(path.string() + ": this file was written for a newer Cardhall");
        files.emplace_back(path, *bytes, std::move(*text), std::move(*json));
    }
    return {};
}

const Json* holder_in(const Json& file, std::string_view key) {
    const bool is_cards = key == "cards";
    if (file.find("id") != nullptr) return nullptr;
    const Json* holder = is_cards && file.kind == Json::Kind::array ? &file : file.find(key);
    const Json::Kind kind = is_cards ? Json::Kind::array : Json::Kind::object;
    return holder != nullptr && holder->kind == kind ? holder : nullptr;
}

/// Where a new card or tribe goes: `cards.json` or `tribes.json`, or else a new file.
Result<OpenFile*> file_holding(const Path& pack, OpenFiles& files, const std::string& key) {
    const Path usual = is_one_file(pack) ? pack : pack / (key + ".json");
    for (OpenFile& file : files) {
        if (holder_in(file.json, key) != nullptr && (file.path == usual || key == "tribes"))
            return &file;
    }
    if (is_one_file(pack)) {
        return fail(fmt::format(R"({}: it has no "{}" to add to; move it into a folder of its own)",
                                pack.string(), key));
    }
    const std::string text = fmt::format("{{\n  \"cardhall_pack\": {},\n  \"{}\": {}\n}}\n",
                                         pack_version, key, key == "cards" ? "[]" : "{}");
    return &files.emplace_back(unused_path(pack, key, ".json"), std::nullopt, text,
                               *parse_json(text));
}

Result<> add_to(const Path& pack, OpenFiles& files, const std::string& key,
                const std::vector<const Json*>& added) {
    if (added.empty()) return {};
    return file_holding(pack, files, key).map([&](OpenFile* file) {
        const Json& holder = *holder_in(file->json, key);
        std::vector<std::string> texts;
        texts.reserve(added.size());
        for (const Json* one : added) {
            texts.push_back(key == "cards" ? card_text(*one, file->splicer.indent_of(holder) + 2)
                                           : label_of(*one) + on_one_line(*one));
        }
        file->splicer.append(holder, texts);
    });
}

Result<> write_all(const OpenFiles& files) {
    std::vector<const OpenFile*> written;
    for (const OpenFile& file : files) {
        const std::string text = file.splicer.finish();
        if (file.bytes && text == file.text) continue;
        Result<> saved = text.size() > max_pack_bytes
                             ? fail(fmt::format("{}: a pack holds at most {} MiB of JSON",
                                                file.path.string(), max_pack_bytes / mebibyte))
                             : replace_file(file.path, text);
        if (saved) {
            written.push_back(&file);
            continue;
        }
        for (const OpenFile* undone : written) {
            std::error_code ignored;
            if (undone->bytes) static_cast<void>(replace_file(undone->path, *undone->bytes));
            if (!undone->bytes) std::filesystem::remove(undone->path, ignored);
        }
        return saved;
    }
    return {};
}

}  // namespace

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

Result<> save_to_pack(const Path& pack, const PackEdit& edit) {
    OpenFiles files;
    if (Result<> opened = open_files(pack, files); !opened) return opened;
    std::map<std::string, const Json*> unplaced;
    for (const Json& card : edit.cards) unplaced.emplace(text_in(card, "id"), &card);
    for (OpenFile& file : files) {
        for (const Json& old : cards_in(file.json)) {
            if (const auto card = unplaced.extract(text_in(old, "id")))
                file.splicer.replace(old, card_text(*card.mapped(), file.splicer.indent_of(old)));
        }
    }
    std::vector<const Json*> cards;
    for (const Json& card : edit.cards) {
        if (unplaced.erase(text_in(card, "id")) > 0) cards.push_back(&card);
    }
    std::vector<const Json*> tribes;
    for (const Json& tribe : edit.tribes) {
        const auto has_it = [&](const OpenFile& file) {
            const Json* known = holder_in(file.json, "tribes");
            return known != nullptr && known->find(tribe.key) != nullptr;
        };
        if (std::ranges::none_of(files, has_it)) tribes.push_back(&tribe);
    }
    if (files.empty()) static_cast<void>(file_holding(pack, files, "cards"));
    return add_to(pack, files, "tribes", tribes)
        .and_then([&] { return add_to(pack, files, "cards", cards); })
        .and_then([&] { return write_all(files); });
}

Result<> remove_from_pack(const Path& pack, std::string_view id) {
    OpenFiles files;
    if (Result<> opened = open_files(pack, files); !opened) return opened;
    for (OpenFile& file : files) {
        for (const Json& card : cards_in(file.json)) {
            if (text_in(card, "id") != id) continue;
            &card == &file.json ? file.splicer.replace(card, "[]") : file.splicer.remove(card);
            return write_all(files);
        }
    }
    return {};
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
    Json added = json_object();
    set_member(added, "tribes", Json{.kind = Json::Kind::object, .items = edit.tribes});
    set_member(added, "cards", json_list(edit.cards));
    edited.files.push_back({file.string(), std::move(added)});
    const auto old = std::ranges::find(packs, edited.id, &Pack::id);
    (old != packs.end() ? *old : packs.emplace_back()) = std::move(edited);
    return packs;
}

Result<std::string> adopt_picture(const Path& picture, const Path& card_file) {
    const Result<PictureFile> read = read_picture_file(picture);
    if (!read) return fail(read.error());
    // Named by its content, so that it takes the place of no other.
    const std::string mark = to_hex(digest(read->bytes)).substr(0, 8);
    const std::string stem = slug_of(picture.stem().string(), "picture");
    const std::string name =
        fmt::format("pictures/{}.{}", stem.ends_with(mark) ? stem : stem + '_' + mark,
                    read->header.type == PictureType::png ? "png" : "jpg");
    const Result<> saved = replace_file(card_file.parent_path() / name, read->bytes);
    return saved ? Result<std::string>(name) : fail(saved.error());
}

}  // namespace cardhall::duel::design
