#include "engine/games/duel/design/open_pack.hpp"

#include <fmt/format.h>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/core/json_merge.hpp"
#include "engine/core/system.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/cards/pack.hpp"
#include "engine/games/duel/design/card_layout.hpp"

namespace cardhall::duel::design {
namespace {

const Json* holder_in(const Json& file, std::string_view key) {
    const bool is_cards = key == "cards";
    if (file.find("id") != nullptr) return nullptr;
    const Json* holder = is_cards && file.kind == Json::Kind::array ? &file : file.find(key);
    const Json::Kind kind = is_cards ? Json::Kind::array : Json::Kind::object;
    return holder != nullptr && holder->kind == kind ? holder : nullptr;
}

}  // namespace

bool is_one_file(const Path& pack) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(pack, ignored);
}

Saved<> OpenPack::change(const Path& pack, const SaveTerms& terms, const Plan& plan) {
    // A file that is a link may belong to a pack of another data folder too.
    std::vector<Path> places{pack};
    for (const Path& file : json_files_in(pack)) {
        if (std::error_code ignored; std::filesystem::is_symlink(file, ignored))
            places.insert(places.end(), {file, through_links(file).parent_path()});
    }
    return change_files(places, terms, [&](FileChange& change) -> Saved<> {
        OpenPack open(pack);
        if (const Result<> read = open.read(change); !read) return fail(read.error());
        if (Saved<> planned = plan(open, change); !planned) return planned;
        if (const Result<> written = open.write(change); !written) return fail(written.error());
        return {};
    });
}

Result<> OpenPack::read(FileChange& change) {
    for (const Path& path : is_one_file(path_) ? std::vector{path_} : json_files_in(path_)) {
        const Result<std::optional<std::string>> bytes = change.read(path, max_pack_bytes);
        if (!bytes) return fail(bytes.error());
        if (!*bytes) continue;  // a link to a file that is yet to be made
        Result<std::string> text = decode_text_file(**bytes);
        Result<Json> json = text.and_then(parse_json);
        if (!json)
            return fail(at_place(path.string(),
                                 error_of("error.pack.mend_first", {{"cause", json.error()}})));
        if (const Json* version = json->find("cardhall_pack");
            version != nullptr && version->number > pack_version)
            return fail(at_place(path.string(), error_of("error.pack.newer_file")));
        OpenFile& file = files_.emplace_back(path, std::move(*text), std::move(*json));
        for (const Json& card : cards_in(file.json))
            locations_.try_emplace(text_in(card, "id"), CardLocation{&file, &card});
    }
    locations_.erase("");
    return {};
}

std::vector<std::string> OpenPack::ids() const {
    std::vector<std::string> all;
    all.reserve(locations_.size());
    for (const auto& [id, location] : locations_) all.push_back(id);
    return all;
}

const Json* OpenPack::find(const std::string& id) const {
    const auto location = locations_.find(id);
    return location != locations_.end() ? location->second.card : nullptr;
}

const Path& OpenPack::file_of(const std::string& id) const {
    return locations_.at(id).file->path;
}

std::string_view OpenPack::text_of(const std::string& id) const {
    const auto [file, card] = locations_.at(id);
    return file->splicer.text_of(*card);
}

void OpenPack::replace(const Json& card) {
    const auto [file, old] = locations_.at(text_in(card, "id"));
    file->splicer.replace(*old, card_text(card, file->splicer.indent_of(*old)));
}

void OpenPack::remove(const std::string& id) {
    const auto [file, card] = locations_.at(id);
    card == &file->json ? file->splicer.replace(*card, "[]") : file->splicer.remove(*card);
}

void OpenPack::add(Json card, std::string text) {
    new_cards_.push_back({std::move(card), std::move(text)});
}

const Json* OpenPack::find(WorldPart part, const std::string& id) const {
    for (const OpenFile& file : files_) {
        const Json* section = holder_in(file.json, section_of(part));
        if (section != nullptr && section->find(id) != nullptr) return section->find(id);
    }
    return nullptr;
}

void OpenPack::put(WorldPart part, const Json& entry) {
    const auto text = [&](std::size_t indent) {
        return part == WorldPart::keyword ? card_text(entry, indent) : on_one_line(entry);
    };
    for (OpenFile& file : files_) {
        const Json* section = holder_in(file.json, section_of(part));
        if (const Json* old = section != nullptr ? section->find(entry.key) : nullptr)
            return is_same_json(old, &entry)
                       ? void()
                       : file.splicer.replace(*old, text(file.splicer.indent_of(*old)));
    }
    constexpr std::size_t usual_indent = 4;
    new_world_[part].push_back({entry, label_of(entry) + text(usual_indent)});
}

/// Where something new goes: `cards.json`, a file that has its like, or else a new file.
Result<OpenPack::OpenFile*> OpenPack::file_holding(const std::string& key) {
    const Path usual = is_one_file(path_) ? path_ : path_ / (key + ".json");
    for (OpenFile& file : files_) {
        if (holder_in(file.json, key) != nullptr && (file.path == usual || key != "cards"))
            return &file;
    }
    if (is_one_file(path_)) {
        return fail(at_place(path_.string(), error_of("error.pack.one_file", {{"field", key}})));
    }
    const std::string text = fmt::format("{{\n  \"cardhall_pack\": {},\n  \"{}\": {}\n}}\n",
                                         pack_version, key, key == "cards" ? "[]" : "{}");
    std::error_code ignored;
    OpenFile& file =
        files_.emplace_back(std::filesystem::exists(usual, ignored) ? unused_name(usual) : usual,
                            text, *parse_json(text));
    file.is_new = true;
    return &file;
}

Result<> OpenPack::append(const std::string& key, const std::vector<Added>& added) {
    if (added.empty()) return {};
    return file_holding(key).map([&](OpenFile* file) {
        const Json& holder = *holder_in(file->json, key);
        const std::size_t indent = file->splicer.indent_of(holder) + 2;
        std::vector<std::string> texts;
        texts.reserve(added.size());
        for (const Added& one : added)
            texts.push_back(one.text.empty() ? card_text(one.json, indent) : one.text);
        file->splicer.append(holder, texts);
    });
}

Result<> OpenPack::write(FileChange& change) {
    for (const auto& [part, added] : new_world_) {
        if (Result<> appended = append(section_of(part), added); !appended) return appended;
    }
    if (Result<> appended = append("cards", new_cards_); !appended) return appended;
    std::vector<const OpenFile*> ordered;
    ordered.reserve(files_.size());
    for (const OpenFile& file : files_) ordered.push_back(&file);
    // A reader, or a crash, must not find a card without its tribe, faction or keyword.
    std::ranges::stable_partition(ordered, [](const OpenFile* file) {
        return std::ranges::any_of(enum_values<WorldPart>, [&](WorldPart part) {
            return holder_in(file->json, section_of(part)) != nullptr;
        });
    });
    for (const OpenFile* file : ordered) {
        std::string text = file->splicer.finish();
        if (!file->is_new && text == file->text) continue;
        if (text.size() > max_pack_bytes) {
            return fail(
                at_place(file->path.string(),
                         error_of("error.pack.most_json", {{"most", max_pack_bytes / mebibyte}})));
        }
        change.write(file->path, std::move(text));
    }
    return {};
}

}  // namespace cardhall::duel::design
