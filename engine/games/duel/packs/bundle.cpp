#include "engine/games/duel/packs/bundle.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>

#include "engine/core/picture_file.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/cards/picture_path.hpp"
#include "engine/games/duel/packs/portable_names.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::duel {
namespace {

constexpr std::string_view bundle_mark = "cardhall_bundle";
constexpr std::size_t length_bytes = 4;

void append_piece(std::string& bytes, std::string_view piece) {
    for (std::size_t i = 0; i < length_bytes; ++i)
        bytes.push_back(static_cast<char>(piece.size() >> (8 * i)));
    bytes.append(piece);
}

std::optional<std::string_view> take_piece(std::string_view& rest) {
    if (rest.size() < length_bytes) return std::nullopt;
    std::size_t length = 0;
    for (std::size_t i = 0; i < length_bytes; ++i)
        length |= std::size_t{static_cast<std::uint8_t>(rest[i])} << (8 * i);
    if (length > rest.size() - length_bytes) return std::nullopt;
    const std::string_view piece = rest.substr(length_bytes, length);
    rest.remove_prefix(length_bytes + length);
    return piece;
}

Result<> take_version(std::string_view& rest) {
    const std::string mark = fmt::format("{} {}\n", bundle_mark, bundle_version);
    if (rest.starts_with(mark)) {
        rest.remove_prefix(mark.size());
        return {};
    }
    int version = 0;
    if (rest.starts_with(bundle_mark) && rest.size() > bundle_mark.size())
        std::from_chars(rest.data() + bundle_mark.size() + 1, rest.data() + rest.size(), version);
    return fail(version > bundle_version ? error_of("error.bundle.newer")
                                         : error_of("error.bundle.not_one"));
}

/// The order of `json_files_in`, which settles which of two cards with one id is kept.
bool is_earlier_path(std::string_view one, std::string_view other) {
    const auto rank = [](char letter) {
        return letter == '/' ? 0 : static_cast<std::uint8_t>(letter);
    };
    return std::ranges::lexicographical_compare(one, other, {}, rank, rank);
}

bool is_json_path(const Path& path) {
    return fold_name(path.extension().string()) == "json";
}

Result<Json> parse_bundled(const BundledFile& file) {
    return decode_text_file(file.bytes).and_then(parse_json).map_error([&](const Error& error) {
        // It may quote a stranger's file. If that is long or has control characters, only a cleaned
        // copy of the text is passed on.
        const std::string text = in_english(error);
        const std::string cleaned = clean_line(text, 300);
        return at_place(file.path, cleaned == text ? error : Error(cleaned));
    });
}

/// Calls `visit` with each `image` in a file, and the path from the pack's folder that it names.
void visit_pictures(const Json& file, const std::string& path, const auto& visit) {
    for (const Json& card : cards_in(file)) {
        const Json* art = card.find("art");
        const Json* image = art == nullptr ? nullptr : art->find("image");
        if (image == nullptr || image->text.size() > 2 * max_shared_path_bytes) continue;
        std::string named = image->text;
        std::ranges::replace(named, '\\', '/');
        visit(*image, (Path(path).parent_path() / named).lexically_normal().generic_string());
    }
}

/// Counts a pack's JSON against the limits.
class PackTally {
public:
    /// Before the text is parsed.
    Result<> add_text(std::string_view text) {
        bytes_ += text.size();
        if (bytes_ > max_pack_bytes)
            return fail(error_of("error.pack.most_json", {{"most", max_pack_bytes / mebibyte}}));
        values_ += static_cast<std::size_t>(std::ranges::count_if(
            text, [](char letter) { return letter == ',' || letter == '[' || letter == '{'; }));
        if (values_ > max_json_values)
            return fail(error_of("error.pack.most_values", {{"most", max_json_values}}));
        return {};
    }

    void add_cards(const Json& file) {
        cards_ += cards_in(file).size();
        for (const WorldPart part : enum_values<WorldPart>) {
            const Json* section = file.find(section_of(part));
            has_world_ = has_world_ || (section != nullptr && !section->items.empty());
        }
    }

    [[nodiscard]] Result<std::size_t> cards() const {
        if (cards_ == 0 && !has_world_) return fail(error_of("error.bundle.no_cards"));
        if (cards_ > max_pack_cards)
            return fail(error_of("error.pack.too_many_cards", {{"most", max_pack_cards}}));
        return cards_;
    }

private:
    std::size_t bytes_ = 0;
    std::size_t values_ = 0;
    bool has_world_ = false;
    std::size_t cards_ = 0;
};

Error bundle_too_large() {
    return error_of("error.bundle.too_large", {{"most", max_pack_bytes_with_art / mebibyte}});
}

Result<> check_pack_id(std::string_view id) {
    if (is_portable_name(id)) return {};
    return fail(error_of("error.bundle.bad_id", {{"name", clean_line(id.substr(0, 240), 60)}}));
}

/// Gathers the files of a pack on disk.
class Bundler {
public:
    explicit Bundler(std::string id) : bundle_{std::move(id)} {}

    Result<> add_json(const Path& file, const std::string& path) {
        Result<std::string> text = read_file(file, max_pack_bytes).and_then(decode_text_file);
        if (!text) return {};
        // Editors and version control change these by themselves.
        std::size_t kept = 0;
        for (std::size_t i = 0; i < text->size(); ++i) {
            if ((*text)[i] != '\r' || (*text)[i + 1] != '\n') (*text)[kept++] = (*text)[i];
        }
        text->resize(kept);
        if (Result<> fits = tally_.add_text(*text); !fits) return fits;

        BundledFile bundled{path, std::move(*text)};
        const Result<Json> json = parse_bundled(bundled);
        if (!json) return {};
        if (Result<> named = names_.add(path); !named) return named;
        tally_.add_cards(*json);
        JsonReading reading{*json, file.string()};
        visit_pictures(*json, path, [&](const Json& image, std::string named) {
            if (pictures_.contains(named)) return;
            if (Result<Path> whole = picture_path({reading, image}))
                pictures_.emplace(std::move(named), std::move(*whole));
        });
        return add(std::move(bundled));
    }

    Result<BundledPack> finish() && {
        const Result<std::size_t> cards = tally_.cards();
        if (!cards) return fail(cards.error());
        for (const auto& [path, file] : pictures_) {
            Result<PictureFile> picture = read_picture_file(file);
            if (!picture || is_json_path(path) || !names_.add(path)) continue;
            if (const Result<> added = add({path, std::move(picture->bytes)}); !added)
                return fail(added.error());
        }
        std::ranges::sort(bundle_.files, is_earlier_path, &BundledFile::path);
        return BundledPack{std::move(bundle_), *cards};
    }

private:
    Result<> add(BundledFile file) {
        size_ += 2 * length_bytes + file.path.size() + file.bytes.size();
        if (size_ > max_pack_bytes_with_art) return fail(bundle_too_large());
        bundle_.files.push_back(std::move(file));
        return {};
    }

    Bundle bundle_;
    std::size_t size_ = write_bundle(bundle_).size();
    PackTally tally_;
    PortableNames names_;
    std::map<std::string, Path> pictures_;
};

}  // namespace

std::string write_bundle(const Bundle& bundle) {
    std::string bytes = fmt::format("{} {}\n", bundle_mark, bundle_version);
    append_piece(bytes, bundle.id);
    std::size_t size = bytes.size();
    for (const BundledFile& file : bundle.files)
        size += 2 * length_bytes + file.path.size() + file.bytes.size();
    bytes.reserve(size);
    for (const BundledFile& file : bundle.files) {
        append_piece(bytes, file.path);
        append_piece(bytes, file.bytes);
    }
    return bytes;
}

Result<Bundle> read_bundle(std::string_view bytes) {
    if (bytes.size() > max_pack_bytes_with_art) return fail(bundle_too_large());
    if (const Result<> known = take_version(bytes); !known) return fail(known.error());
    const auto id = take_piece(bytes);
    if (!id) return fail(error_of("error.bundle.cut_short"));
    if (const Result<> named = check_pack_id(*id); !named) return fail(named.error());

    Bundle bundle{std::string(*id)};
    PortableNames names;
    while (!bytes.empty()) {
        const auto path = take_piece(bytes);
        const auto content = path ? take_piece(bytes) : std::nullopt;
        if (!content) return fail(error_of("error.bundle.cut_short"));
        if (const Result<> named = names.add(*path); !named) return fail(named.error());
        if (!bundle.files.empty() && !is_earlier_path(bundle.files.back().path, *path))
            return fail(error_of("error.bundle.out_of_order"));
        bundle.files.push_back({std::string(*path), std::string(*content)});
    }
    return bundle;
}

Result<std::size_t> check_bundle(const Bundle& bundle) {
    PackTally tally;
    std::set<std::string> named;
    for (const BundledFile& file : bundle.files) {
        if (!is_json_path(file.path)) continue;
        if (const Result<> fits = tally.add_text(file.bytes); !fits) return fail(fits.error());
        const Result<Json> json = parse_bundled(file);
        if (!json) return fail(json.error());
        tally.add_cards(*json);
        visit_pictures(*json, file.path,
                       [&](const Json&, std::string path) { named.insert(std::move(path)); });
    }
    for (const BundledFile& file : bundle.files) {
        if (is_json_path(file.path)) continue;
        if (!named.contains(file.path))
            return fail(at_place(file.path, error_of("error.bundle.unused_file")));
        if (const Result<PictureHeader> header = read_picture_header(file.bytes); !header)
            return fail(at_place(file.path, header.error()));
    }
    return tally.cards();
}

Result<BundledPack> bundle_pack(const Path& path) {
    const PackPlace place = locate_pack(path);
    if (const Result<> named = check_pack_id(place.id); !named) return fail(named.error());
    Bundler bundler(place.id);
    for (const Path& file : place.files) {
        const std::string name = file.lexically_relative(place.folder).generic_string();
        if (const Result<> added = bundler.add_json(file, name); !added) return fail(added.error());
    }
    return std::move(bundler).finish();
}

Pack unbundle(const Bundle& bundle, const Path& folder) {
    Pack pack{.id = bundle.id};
    for (const BundledFile& file : bundle.files) {
        if (!is_json_path(file.path)) continue;
        Result<Json> json = parse_bundled(file);
        if (json) pack.files.push_back({(folder / file.path).string(), std::move(*json)});
        if (!json) pack.problems.push_back(json.error());
    }
    return pack;
}

}  // namespace cardhall::duel
