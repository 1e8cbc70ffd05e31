// A card's own fields, as a form.
#include <fmt/format.h>

#include "engine/core/json_edit.hpp"
#include "engine/games/duel/design/new_card.hpp"
#include "engine/text/languages.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/games/duel/editor/editor_context.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::editor {
namespace {

class CardForm {
public:
    CardForm(EditorContext& context, Widgets& widgets)
        : context_(context), app_(context.app), draft_(context.draft), widgets_(widgets) {}

    void draw(Rect area) {
        const auto row = [&] {
            cut_top(area, 24);
            return cut_top(area, 38, 6);
        };
        draw_translated("name", row(), 60);
        if (draft_.graph().is_keyword()) {
            draw_translated("reminder", row(), 300);
            Rect line = row();
            draw_flag("number", cut_left(line, 236, 16));
            draw_drop_down("rules", line, line.width);
            return draw_pack(left_strip(row(), 488));
        }
        draw_type(row());
        Rect line = row();
        draw_drop_down("faction", line);
        draw_drop_down("tribe", line);
        draw_words("rarity", line);
        line = row();
        for (const auto* name : {"cost", "attack", "health", "durability"}) draw_number(name, line);
        for (const auto* name : {"form", "power"}) draw_drop_down(name, line);
        if (has("keywords")) draw_keywords(row());
        line = row();
        if (has("token")) draw_role(cut_left(line, 520, 16));
        draw_pack(line);
        draw_translated("text", row(), 600);
        line = row();
        draw_plural(cut_left(line, (line.width - 16) / 2, 16));
        draw_drop_down("rules", line, line.width);
    }

private:
    [[nodiscard]] const design::Field& field(std::string_view name) const {
        return *draft_.card().shape->field(name);
    }
    [[nodiscard]] bool has(std::string_view name) const {
        return applies(draft_.graph(), draft_.card(), field(name));
    }
    [[nodiscard]] static std::string id_of(std::string_view name) {
        return fmt::format("form.{}", name);
    }

    void caption(std::string_view name, Rect rect, const std::string& label = "") {
        const bool is_at_fault =
            std::ranges::count(draft_.proof().faults,
                               design::Port{draft_.card().id, std::string(name)},
                               &design::CardFault::port) > 0;
        write_line(
            app_,
            label.empty() ? field_label(context_.catalogue(), *draft_.card().shape, name) : label,
            caption_box(rect), {13, is_at_fault ? inks::alarm : inks::soft});
        if (is_at_fault) app_.drawing.canvas.stroke(rect.inset(-3), 8, 2, inks::alarm);
    }

    void draw_translated(const std::string& name, Rect row, std::size_t most) {
        // A card that has no name yet is shown with a stand-in, which nobody should have to delete.
        const Translated blank = name == "name" ? stand_in_name() : Translated{};
        const Translated stored = translated_in(draft_.graph().json(), name);
        const Translated before = stored == blank ? Translated{} : stored;
        Translated after = before;
        const float width = (row.width - 16) / 2;
        for (const Language language : languages_to_write(context_.catalogue().language())) {
            const Rect rect = cut_left(row, width, 16);
            const std::string id = fmt::format("form.{}.{}", name, language.tag());
            caption(name, rect,
                    app_.say("form." + name + ".in",
                             {{"language", language_name(context_.catalogue(), language)}}));
            const bool takes_keyboard = name == "name" &&
                                        language == context_.catalogue().language() &&
                                        std::exchange(context_.wants_name, false);
            std::string text = after.only_in(language);
            widgets_.field(id, rect, text, most, takes_keyboard, {app_.say(id_of(name) + ".hint")});
            after.set(language, std::move(text));
        }
        if (after == before) return;
        if (after.empty()) after = blank;
        draft_.set(name, after.empty() ? std::nullopt : std::optional(json_of(after)), name);
    }

    void draw_plural(Rect rect) {
        std::string plural = draft_.card().word("plural");
        caption("plural", rect);
        widgets_.field("form.plural", rect, plural, 60, false, {app_.say("form.plural.hint")});
        if (plural != draft_.card().word("plural"))
            draft_.set("plural", plural.empty() ? std::nullopt : std::optional(json_text(plural)),
                       "plural");
    }

    void draw_type(Rect rect) {
        const duel::CardType before = draft_.graph().type();
        duel::CardType type = before;
        caption("type", rect);
        widgets_.pick_among("type", rect, type);
        if (type == before) return;
        const bool has_plain_glyph = draft_.art("glyph") == design::plain_glyph(before);
        draft_.edit([&](design::Graph& graph) {
            design::change_type(graph, *own_cards(app_).library->pool, type);
            if (!has_plain_glyph) return;
            Json art = *graph.card().value("art");
            set_member(art, "glyph", json_text(design::plain_glyph(type)));
            graph.set({graph.card().id, "art"}, std::move(art));
        });
    }

    void draw_words(std::string_view name, Rect rect) {
        if (!has(name)) return;
        const std::vector<std::string_view>& words = field(name).words;
        std::vector<std::string> labels;
        std::size_t before = 0;
        for (const std::string_view word : words) {
            if (word == draft_.card().word(name)) before = labels.size();
            labels.push_back(word_label(context_.catalogue(), name, word));
        }
        caption(name, rect);
        const std::size_t after = widgets_.options(id_of(name), rect, labels, before);
        if (after != before) draft_.set(name, json_text(words[after]));
    }

    void draw_number(std::string_view name, Rect& line) {
        if (!has(name)) return;
        const Rect rect = cut_left(line, 140, 16);
        const Json* value = draft_.card().value(name);
        const design::Field& limits = field(name);
        const int before = static_cast<int>(std::clamp<std::int64_t>(
            value != nullptr ? value->number : 0, limits.least, limits.most));
        caption(name, rect);
        const int after = widgets_.number(id_of(name), rect, before, limits.least, limits.most);
        if (after != before) draft_.set(name, json_number(after), std::string(name));
    }

    void draw_flag(const std::string& name, Rect rect) {
        const Json* value = draft_.card().value(name);
        const bool before = value != nullptr && value->number != 0;
        bool is_on = before;
        caption(name, rect);
        widgets_.toggle(id_of(name), rect, is_on);
        if (is_on != before)
            draft_.set(name, is_on ? std::optional(json_flag(true)) : std::nullopt);
    }

    void draw_drop_down(const std::string& name, Rect& line, float width = 236) {
        if (!has(name)) return;
        const Rect rect = cut_left(line, width, 16);
        const Json* value = draft_.card().value(name);
        caption(name, rect);
        if (widgets_.drop_down(id_of(name), rect,
                               value != nullptr
                                   ? value_label(app_, draft_, &field(name), *value)
                                   : app_.say(name == "faction" ? "faction.neutral" : "form.none"),
                               value != nullptr))
            choose_value(context_, {draft_.card().id, name}, rect);
    }

    /// Those that packs define.
    void draw_own_keywords(Rect rect) {
        std::string own;
        for (const Defined& one : defined_for(field("keywords"), draft_, context_.catalogue())) {
            if (has_word(draft_.card().value("keywords"), one.written))
                add_to_list(context_.catalogue(), own, one.label);
        }
        if (widgets_.drop_down("form.keywords", rect,
                               own.empty() ? app_.say("form.more_keywords") : own, !own.empty()))
            choose_value(context_, {draft_.card().id, "keywords"}, rect);
    }

    void draw_keywords(Rect row) {
        caption("keywords", row);
        draw_own_keywords(cut_right(row, 190, 6));
        const float width = (row.width + 6) / enum_count<duel::Keyword> - 6;
        for (const duel::Keyword keyword : enum_values<duel::Keyword>) {
            const std::string id = fmt::format("form.keyword.{}", name_of(keyword));
            if (widgets_.chip(id, cut_left(row, width, 6),
                              context_.catalogue().name("keyword", keyword),
                              has_word(draft_.card().value("keywords"), name_of(keyword))))
                draft_.edit([&](design::Graph& graph) {
                    toggle_word(graph, {graph.card().id, "keywords"}, name_of(keyword));
                });
            if (app_.widget_state.is_hovered(id))
                context_.help = context_.catalogue().name("explain", keyword);
        }
    }

    void draw_role(Rect rect) {
        const auto flag = [&](std::string_view name, bool otherwise) {
            const Json* value = draft_.card().value(name);
            return value != nullptr ? value->number != 0 : otherwise;
        };
        const Role before = flag("token", false)        ? Role::token
                            : flag("collectible", true) ? Role::plain
                                                        : Role::second_form;
        Role role = before;
        caption("token", rect, app_.say("form.role"));
        widgets_.pick_among("form.role", rect, role);
        for (const Role one : enum_values<Role>) {
            if (app_.widget_state.is_hovered(fmt::format("form.role.{}", index_of(one))))
                context_.help = context_.catalogue().name("form.role.help", one);
        }
        if (role != before) draft_.edit([&](design::Graph& graph) { give_role(graph, role); });
    }

    void draw_pack(Rect rect) {
        caption("pack", rect, app_.say("collection.pack"));
        if (draft_.is_stored())
            return write_line(app_, draft_.pack() + '/' + draft_.card().word("id"), rect.inset(2),
                              {15, inks::faint});
        const auto move = [&context = context_](const std::string& pack) {
            if (const Result<> moved = context.draft.move_to_pack(pack); !moved)
                context.dialogs.show_error("editing.not_done", moved.error());
        };
        if (widgets_.drop_down("form.pack", rect, draft_.pack()))
            context_.dialogs.open(picker(app_, pack_choices(app_, draft_.pack(), rect, move)));
    }

    EditorContext& context_;
    AppContext& app_;
    CardDraft& draft_;
    Widgets& widgets_;
};

}  // namespace

std::vector<Language> languages_to_write(Language own) {
    const Language first = languages().front().language;
    if (own != first) return {first, own};
    if (languages().size() == 1) return {own};
    return {own, languages()[1].language};
}

std::string language_name(const Catalogue& catalogue, Language language) {
    const std::string key = "language." + language.to_text();
    return catalogue.has(key) ? catalogue.say(key) : listing_of(language).name;
}

void draw_card_form(EditorContext& context, Widgets& widgets, Rect area) {
    CardForm(context, widgets).draw(area);
}

}  // namespace cardhall::ui::editor
