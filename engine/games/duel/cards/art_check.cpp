#include "engine/games/duel/cards/art_check.hpp"

#include "engine/core/art.hpp"
#include "engine/core/picture_file.hpp"
#include "engine/games/duel/cards/picture_path.hpp"

namespace cardhall::duel {
namespace {

template <NamedEnum E>
void check_word(const JsonAt& art, std::string_view key) {
    const auto word = art.find(key);
    if (word && word->is(Json::Kind::string)) static_cast<void>(word->named<E>(key));
}

void check_picture(const JsonAt& image) {
    const Result<PictureFile> picture = picture_path(image).and_then(read_picture_file);
    if (!picture) image.complain(picture.error());
}

}  // namespace

Result<ArtCheck> load_art_check(const Path& assets) {
    const Result<Json> set = read_json_file(assets / "glyphs.json", max_pack_bytes);
    if (!set) return fail(set.error());
    std::vector<std::string> glyphs;
    if (const Json* icons = set->find("icons")) {
        for (const Json& icon : icons->items) glyphs.push_back(icon.key);
    }
    std::ranges::sort(glyphs);

    return [glyphs = std::move(glyphs)](const JsonAt& card, bool is_keyword) {
        const auto art = is_keyword ? std::nullopt : card.find("art");
        const auto glyph = is_keyword ? card.find("icon") : art ? art->find("glyph") : std::nullopt;
        const auto image = art ? art->find("image") : std::nullopt;
        if (!glyph && !image && !is_keyword)
            return card.complain(error_of("error.card.no_picture"));
        if (image) check_picture(*image);
        if (glyph && glyph->is(Json::Kind::string) &&
            !std::ranges::binary_search(glyphs, glyph->json().text)) {
            glyph->complain_unknown("glyph", glyph->json().text,
                                    std::vector<std::string_view>(glyphs.begin(), glyphs.end()));
        }
        if (!art) return;
        check_word<Backdrop>(*art, "backdrop");
        check_word<Light>(*art, "light");
        check_word<Flourish>(*art, "effect");
        check_word<Sound>(*art, "sound");
    };
}

}  // namespace cardhall::duel
