// A card's own fields, as a form.
#include <fmt/format.h>

#include "engine/core/json_edit.hpp"
#include "engine/duel/design/new_card.hpp"
#include "ui/screens/workshop/bench.hpp"

namespace cardhall::ui::workshop {
namespace {

class CardForm {
public:
    CardForm(Bench& bench, Sheet& sheet)
        : bench_(bench), hall_(bench.hall), draft_(bench.draft), sheet_(sheet) {}

    void draw(Rect area) {
        const auto row = [&] {
            cut_top(area, 24);
            return cut_top(area, 38, 6);
        };
        draw_translated("name", row(), 60);
        draw_type(row());
        Rect line = row();
        draw_words("faction", cut_left(line, 520, 16));
        draw_words("rarity", line);
        line = row();
        for (const auto* name : {"cost", "attack", "health", "durability"}) draw_number(name, line);
        for (const auto* name : {"tribe", "form", "power"}) draw_drop_down(name, line);
        if (has("keywords")) draw_keywords(row());
        line = row();
        if (has("token")) draw_role(cut_left(line, 520, 16));
        draw_pack(line);
        draw_translated("text", row(), 600);
        line = row();
        draw_plural(cut_left(line, (line.width - 16) / 2, 16));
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
            std::ranges::count(draft_.proof().flaws,
                               design::Port{draft_.card().id, std::string(name)},
                               &design::Flaw::port) > 0;
        write_line(
            hall_,
            label.empty() ? field_label(bench_.catalogue(), *draft_.card().shape, name) : label,
            {rect.x + 2, rect.y - 22, rect.width, 20},
            {13, is_at_fault ? inks::alarm : inks::soft});
        if (is_at_fault) hall_.easel.canvas.stroke(rect.inset(-3), 8, 2, inks::alarm);
    }

    void draw_translated(const std::string& name, Rect row, std::size_t most) {
        // A card that has no name yet is shown with a stand-in, which nobody should have to delete.
        const Translated blank = name == "name" ? stand_in_name(hall_) : Translated{};
        const Translated stored = translated_in(draft_.graph().json(), name);
        const Translated before = stored == blank ? Translated{} : stored;
        Translated after = before;
        const float width = (row.width - 16) / 2;
        for (const Language language : enum_values<Language>) {
            const Rect rect = cut_left(row, width, 16);
            const std::string id = fmt::format("form.{}.{}", name, name_of(language));
            caption(name, rect, hall_.say(id));
            const bool takes_keyboard = name == "name" &&
                                        language == bench_.catalogue().language() &&
                                        std::exchange(bench_.wants_name, false);
            sheet_.field(id, rect, after.texts.at(index_of(language)), most, takes_keyboard,
                         {hall_.say(id_of(name) + ".hint")});
        }
        if (after == before) return;
        if (after == Translated{}) after = blank;
        draft_.set(name, after == Translated{} ? std::nullopt : std::optional(json_of(after)),
                   name);
    }

    void draw_plural(Rect rect) {
        std::string plural = draft_.card().word("plural");
        caption("plural", rect);
        sheet_.field("form.plural", rect, plural, 60, false, {hall_.say("form.plural.hint")});
        if (plural != draft_.card().word("plural"))
            draft_.set("plural", plural.empty() ? std::nullopt : std::optional(json_text(plural)),
                       "plural");
    }

    void draw_type(Rect rect) {
        const duel::CardType before = draft_.graph().type();
        duel::CardType type = before;
        caption("type", rect);
        sheet_.pick_among("type", rect, type);
        if (type == before) return;
        const bool has_plain_glyph = draft_.art("glyph") == design::plain_glyph(before);
        draft_.edit([&](design::Graph& graph) {
            design::change_type(graph, *hall_.library->pool, type);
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
            labels.push_back(word_label(bench_.catalogue(), name, word));
        }
        caption(name, rect);
        const std::size_t after = sheet_.options(id_of(name), rect, labels, before);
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
        const int after = sheet_.number(id_of(name), rect, before, limits.least, limits.most);
        if (after != before) draft_.set(name, json_number(after), std::string(name));
    }

    void draw_drop_down(const std::string& name, Rect& line) {
        if (!has(name)) return;
        const Rect rect = cut_left(line, 236, 16);
        const Json* value = draft_.card().value(name);
        caption(name, rect);
        if (sheet_.drop_down(id_of(name), rect,
                             value != nullptr ? value_label(hall_, draft_, &field(name), *value)
                                              : hall_.say("form.none"),
                             value != nullptr))
            choose_value(bench_, {draft_.card().id, name}, rect);
    }

    void draw_keywords(Rect row) {
        caption("keywords", row);
        const float width = (row.width + 6) / enum_count<duel::Keyword> - 6;
        for (const duel::Keyword keyword : enum_values<duel::Keyword>) {
            const std::string id = fmt::format("form.keyword.{}", name_of(keyword));
            if (sheet_.chip(id, cut_left(row, width, 6),
                            bench_.catalogue().name("keyword", keyword),
                            has_word(draft_.card().value("keywords"), name_of(keyword))))
                draft_.edit([&](design::Graph& graph) {
                    toggle_word(graph, {graph.card().id, "keywords"}, name_of(keyword));
                });
            if (hall_.desk.is_hovered(id))
                bench_.help = bench_.catalogue().name("explain", keyword);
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
        caption("token", rect, hall_.say("form.role"));
        sheet_.pick_among("form.role", rect, role);
        for (const Role one : enum_values<Role>) {
            if (hall_.desk.is_hovered(fmt::format("form.role.{}", index_of(one))))
                bench_.help = bench_.catalogue().name("form.role.help", one);
        }
        if (role != before) draft_.edit([&](design::Graph& graph) { give_role(graph, role); });
    }

    void draw_pack(Rect rect) {
        caption("pack", rect, hall_.say("collection.pack"));
        if (draft_.is_stored())
            return write_line(hall_, draft_.printed().id, rect.inset(2), {15, inks::faint});
        const auto move = [&bench = bench_](const std::string& pack) {
            if (const Result<> moved = bench.draft.move_to_pack(pack); !moved)
                bench.front.complain("editing.not_done", moved.error());
        };
        if (sheet_.drop_down("form.pack", rect, draft_.pack()))
            bench_.front.open(picker(hall_, pack_choices(hall_, draft_.pack(), rect, move)));
    }

    Bench& bench_;
    Hall& hall_;
    CardDraft& draft_;
    Sheet& sheet_;
};

}  // namespace

void draw_card_form(Bench& bench, Sheet& sheet, Rect area) {
    CardForm(bench, sheet).draw(area);
}

}  // namespace cardhall::ui::workshop
