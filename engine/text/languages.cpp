#include "engine/text/languages.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <ranges>

#include "engine/core/fields.hpp"
#include "engine/core/files.hpp"
#include "engine/core/system.hpp"

namespace cardhall {
namespace {

Result<std::vector<ListedLanguage>> read_language_list(const Path& file) {
    const Result<Json> json = read_json_file(file, mebibyte);
    if (!json) return fail(json.error());
    JsonReading reading{*json, file.string(), true};
    std::vector<ListedLanguage> list;
    read_value(JsonAt(reading), list, NoNames{});
    if (list.empty() || list.front().language != Language::english)
        JsonAt(reading).complain("the first language must be \"en\"");
    if (!reading.problems.empty()) return fail(reading.problems.front());
    return list;
}

Result<Catalogue::Patterns> read_patterns(const Path& folder) {
    Catalogue::Patterns patterns;
    for (const Path& file : json_files_in(folder)) {
        const Result<Json> json = read_json_file(file, mebibyte);
        if (!json) return fail(json.error());
        JsonReading reading{.root = *json, .file = file.string()};
        for (const JsonAt& entry : JsonAt(reading).members()) {
            if (!patterns.emplace(entry.json().key, entry.text()).second)
                entry.complain(error_of("error.key_twice"));
        }
        if (!reading.problems.empty()) return fail(reading.problems.front());
    }
    if (patterns.empty())
        return fail(at_place(folder.string(), "no translations here; are the assets missing?"));
    return patterns;
}

struct LoadedCatalogue {
    std::once_flag once;
    Catalogue catalogue;
    std::optional<Error> failure;
};

class InstalledLanguages {
public:
    InstalledLanguages() {
        Result<std::vector<ListedLanguage>> read = read_language_list(folder_ / "languages.json");
        if (!read) failure_ = read.error();
        list_ = std::move(read).value_or(std::vector<ListedLanguage>(1));
        loaded_.resize(list_.size());
    }

    [[nodiscard]] std::span<const ListedLanguage> list() const { return list_; }

    [[nodiscard]] std::size_t place_of(Language language) const {
        const auto found = std::ranges::find(list_, language, &ListedLanguage::language);
        return found == list_.end() ? 0 : static_cast<std::size_t>(found - list_.begin());
    }

    const LoadedCatalogue& load(std::size_t place) const {
        std::call_once(loaded_[place].once, [&] { read(place); });
        return loaded_[place];
    }

private:
    void read(std::size_t place) const {
        const ListedLanguage& listed = list_[place];
        LoadedCatalogue& loaded = loaded_[place];
        Result<Catalogue::Patterns> patterns = read_patterns(folder_ / listed.language.tag());
        loaded.failure = place == 0 ? failure_ : load(0).failure;
        if (!patterns) loaded.failure = patterns.error();
        loaded.catalogue = {listed.language, std::move(patterns).value_or(Catalogue::Patterns()),
                            listed.plurals};
        if (place > 0) loaded.catalogue.fill_gaps_from(load(0).catalogue);
    }

    Path folder_ = assets_folder() / "lang";
    std::vector<ListedLanguage> list_;
    std::optional<Error> failure_;
    mutable std::deque<LoadedCatalogue> loaded_;
};

const InstalledLanguages& installed_languages() {
    static const InstalledLanguages installed;
    return installed;
}

const LoadedCatalogue& loaded_catalogue(Language language) {
    return installed_languages().load(installed_languages().place_of(language));
}

}  // namespace

Result<> check_language(Language language) {
    const std::optional<Error>& failure = loaded_catalogue(language).failure;
    return failure ? fail(*failure) : Result<>();
}

std::span<const ListedLanguage> languages() {
    return installed_languages().list();
}

std::vector<std::string_view> language_tags() {
    std::vector<std::string_view> tags;
    tags.reserve(languages().size());
    for (const ListedLanguage& one : languages()) tags.push_back(one.language.tag());
    return tags;
}

const ListedLanguage& listing_of(Language language) {
    return languages()[installed_languages().place_of(language)];
}

const Catalogue& catalogue_of(Language language) {
    return loaded_catalogue(language).catalogue;
}

Language language_for(std::string_view locales) {
    for (const auto part : std::views::split(locales, ':')) {
        const std::string_view locale(part.begin(), part.end());
        const std::string_view code = locale.substr(0, locale.find_first_of("_-.@"));
        const auto found = std::ranges::find(languages(), code, &ListedLanguage::code);
        if (found != languages().end()) return found->language;
    }
    return Language::english;
}

std::string in_english(const Error& error) {
    return catalogue_of(Language::english).say(error);
}

Message because(std::string key, const Error& cause) {
    return {std::move(key), {{"cause", in_english(cause)}}, cause};
}

}  // namespace cardhall
