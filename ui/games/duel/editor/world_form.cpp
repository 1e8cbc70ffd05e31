#include "ui/games/duel/editor/world_form.hpp"

#include <fmt/format.h>

#include "engine/core/art.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/games/duel/text/names.hpp"
#include "ui/games/duel/art/faces.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::editor {
namespace {

Rect captioned_row(Rect& area, float height = 38) {
    cut_top(area, 26);
    return cut_top(area, height, 8);
}

template <NamedEnum E>
std::vector<Defined> words_of(const Catalogue& catalogue, std::string_view field) {
    std::vector<Defined> words;
    words.reserve(enum_count<E>);
    for (const std::string_view word : enum_names<E>)
        words.push_back({std::string(word), word_label(catalogue, field, word)});
    return words;
}

void toggle_in(Json& object, const std::string& key, const std::string& word) {
    Json list = toggled(object.find(key), word);
    list.items.empty() ? erase_member(object, key) : set_member(object, key, std::move(list));
}

}  // namespace

void WorldForm::draw_name(Widgets& widgets, Rect& area) {
    const Catalogue& catalogue = app_.drawing.catalogue;
    const Translated before = translated_in(json_, "name");
    Translated name = before;
    Rect row = captioned_row(area);
    const float width = (row.width - 16) / 2;
    for (const Language language : languages_to_write(catalogue.language())) {
        const Rect rect = cut_left(row, width, 16);
        write_line(app_,
                   app_.say("form.name.in", {{"language", language_name(catalogue, language)}}),
                   caption_box(rect), {13, inks::soft});
        std::string text = name.only_in(language);
        widgets.field(fmt::format("world.name.{}", language.tag()), rect, text, 40,
                      language == catalogue.language() && std::exchange(wants_name_, false));
        name.set(language, std::move(text));
    }
    if (name != before)
        name.empty() ? erase_member(json_, "name") : set_member(json_, "name", json_of(name));
}

void WorldForm::draw_colour(Widgets& widgets, Rect& area) {
    constexpr std::array<std::uint32_t, 24> swatches{
        0xb02c3c, 0xc0501c, 0xb07c10, 0x8c8c1c, 0x4c8c24, 0x148060, 0x148c9c, 0x5c8cb8,
        0x3c48b8, 0x7c3cb4, 0xb03c94, 0x787c88, 0x5c1420, 0x6c3414, 0x64481c, 0x4c5018,
        0x204818, 0x0c4438, 0x0c4858, 0x2c4460, 0x1c2068, 0x3c1c64, 0x601c50, 0x24262c};
    Rect row = captioned_row(area, 84);
    widgets.caption("world.colour", row);
    std::string colour = text_in(json_, "colour");
    widgets.field("world.colour", with_height(cut_right(row, 130, 16), 38), colour, 7, false,
                  {"#88aacc"});
    const GridLayout grid{row, 12, 38, {8, 8}};
    for (std::size_t i = 0; i < swatches.size(); ++i) {
        const std::string written = fmt::format("#{:06x}", swatches.at(i));
        const Widgets::Touch touch = widgets.area(fmt::format("world.swatch.{}", i), grid.cell(i));
        if (touch.is_clicked) colour = written;
        app_.drawing.canvas.fill(grid.cell(i), 6, rgb(swatches.at(i)));
        if (colour == written || touch.is_hovered)
            app_.drawing.canvas.stroke(grid.cell(i).inset(-3), 8, colour == written ? 3 : 1.5F,
                                       inks::heading);
    }
    if (colour != text_in(json_, "colour")) set_member(json_, "colour", json_text(colour));
}

void WorldForm::draw_number(Widgets& widgets, const std::string& key, Rect rect, int usual,
                            int least, int most) {
    const Json* value = json_.find(key);
    const int before = value != nullptr
                           ? static_cast<int>(std::clamp<std::int64_t>(value->number, least, most))
                           : usual;
    widgets.caption("world." + key, rect);
    const int after = widgets.number("world." + key, rect, before, least, most);
    if (after != before)
        after == usual ? erase_member(json_, key) : set_member(json_, key, json_number(after));
}

void WorldForm::draw_list(Widgets& widgets, const std::string& key, Rect rect,
                          const std::vector<Defined>& choices, bool takes_several) {
    const Json* value = json_.find(key);
    std::string listed;
    for (const Defined& one : choices) {
        if (has_word(value, one.written)) add_to_list(app_.drawing.catalogue, listed, one.label);
    }
    widgets.caption("world." + key, rect);
    if (!widgets.drop_down("world." + key, rect,
                           listed.empty() ? app_.say("world." + key + ".usual") : listed,
                           !listed.empty()))
        return;
    PickList pick_list{app_.say("world." + key), {}, rect};
    for (const Defined& one : choices) {
        const auto pick = [&json = json_, key, word = one.written, takes_several] {
            takes_several ? toggle_in(json, key, word) : set_member(json, key, json_text(word));
        };
        pick_list.choices.push_back(
            {one.written, one.label, pick, "", has_word(value, one.written), takes_several});
    }
    dialogs_.open(picker(app_, std::move(pick_list)));
}

void WorldForm::draw_faction(Widgets& widgets, Rect& area) {
    draw_colour(widgets, area);
    Rect row = captioned_row(area);
    draw_list(widgets, "light", cut_left(row, (row.width - 16) / 2, 16),
              words_of<Light>(app_.drawing.catalogue, "light"));
    draw_list(widgets, "effect", row, words_of<Flourish>(app_.drawing.catalogue, "effect"), false);
}

void WorldForm::draw_format(Widgets& widgets, Rect& area, const std::string& own_pack) {
    const Catalogue& catalogue = app_.drawing.catalogue;
    const duel::Library& library = *own_cards(app_).library;
    const duel::Pool& pool = *library.pool;
    const duel::GameFormat usual;
    constexpr int most_cards = duel::max_deck;
    Rect row = captioned_row(area);
    const auto fifth = [&, width = (row.width - 64) / 5] { return cut_left(row, width, 16); };
    draw_number(widgets, "deck_size", fifth(), static_cast<int>(usual.deck_size), 10, most_cards);
    draw_number(widgets, "copies", fifth(), usual.copies, 1, most_cards);
    draw_number(widgets, "legendary_copies", fifth(), usual.legendary_copies, 0, most_cards);
    draw_number(widgets, "health", fifth(), 30, 1, duel::max_number);
    draw_number(widgets, "hand", fifth(), static_cast<int>(usual.hand), 1,
                int{duel::max_opening_hand} - 1);

    std::vector<Defined> packs;
    for (const duel::LoadedPack& pack : library.packs) {
        if (pack.standing != duel::PackStanding::off) packs.push_back({pack.id, pack.id});
    }
    if (library.find_pack(own_pack) == nullptr) packs.push_back({own_pack, own_pack});
    std::vector<Defined> factions;
    for (const duel::Faction faction : pool.faction_ids()) {
        if (faction != duel::Faction::neutral)
            factions.push_back({pool[faction].id, faction_name(pool, catalogue, faction)});
    }
    std::vector<Defined> cards;
    for (const duel::Definition& card : pool.cards) {
        if (card.collectible || card.type == duel::CardType::hero)
            cards.push_back({card.id, card.name(catalogue.language())});
    }
    row = captioned_row(area);
    draw_list(widgets, "packs", cut_left(row, (row.width - 16) / 2, 16), packs);
    draw_list(widgets, "factions", row, factions);
    draw_list(widgets, "banned", captioned_row(area), cards);
}

}  // namespace cardhall::ui::editor
